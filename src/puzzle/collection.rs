//! The puzzles that are compiled in, and the one that everyone gets each day.

use std::sync::LazyLock;

use super::problem::{Puzzle, PuzzleId};

pub(crate) fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let read = |line| serde_json::from_str(line).expect("the bundled puzzles are valid");
        include_str!("puzzles.jsonl").lines().map(read).collect()
    });
    &ALL
}

pub(crate) fn named(id: PuzzleId) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}

/// The ids of the boards that have puzzles.
pub(crate) fn boards() -> Vec<&'static str> {
    let mut boards = Vec::from_iter(all().iter().map(|puzzle| puzzle.board.as_str()));
    boards.dedup();
    boards
}

/// The puzzle of a day: neither plain nor long. Ids are digests, so their order mixes the boards.
pub(crate) fn daily(day: usize) -> &'static Puzzle {
    let is_middling = |it: &&Puzzle| (3..=5).contains(&it.length);
    let mut middling = Vec::from_iter(all().iter().filter(is_middling));
    middling.sort_by_key(|puzzle| puzzle.id);
    middling[day % middling.len()]
}
