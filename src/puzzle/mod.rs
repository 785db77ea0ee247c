//! Positions to win: the collection, how it is found, and how a try is judged.

mod collection;
mod find;
mod focus;
mod grade;
mod problem;
#[cfg(test)]
mod tests;
mod theme;
mod verdict;

pub(crate) use collection::{all, boards, daily, named};
pub(crate) use find::{Wanted, find};
pub(crate) use focus::{idle_stones, where_to_look};
pub(crate) use problem::{Puzzle, PuzzleId};
pub(crate) use theme::Theme;
pub(crate) use verdict::{Verdict, best_line};
