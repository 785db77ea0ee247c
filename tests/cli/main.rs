//! The command line, through the real binary.

#[path = "../support/page.rs"]
mod page;

mod analyse;
mod chat;
mod files;
mod gtp;
mod judge;
mod pictures;
mod puzzles;
mod run;
mod solve;
mod study;
mod train;
mod web;
