//! The command line, through the real binary.

mod chat;
mod files;
mod judge;
mod pictures;
mod run;
