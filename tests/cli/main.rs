//! The command line, through the real binary.

mod chat;
mod files;
mod gtp;
mod judge;
mod pictures;
mod released;
mod run;
mod solve;
mod study;
mod train;
