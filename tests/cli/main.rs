//! The command line, through the real binary.

mod files;
mod judge;
mod pictures;
mod run;
