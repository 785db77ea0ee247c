//! The command line, through the real binary.

mod judge;
mod run;
