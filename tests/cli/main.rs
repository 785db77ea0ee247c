//! The command line, through the real binary.

mod judge;
mod pictures;
mod run;
