//! The puzzles that are compiled in, and those among them that teach or that everyone gets.

use std::sync::LazyLock;

use super::problem::{Puzzle, PuzzleId};
use super::theme::Theme;

/// In the order in which they are taught. A board has only some of them.
const LESSON: [Theme; 8] = [
    Theme::GlobalLoop,
    Theme::Simple,
    Theme::AcrossTheSeam,
    Theme::MakeABridge,
    Theme::SaveTheBridge,
    Theme::BlockTheLoop,
    Theme::BlockThePath,
    Theme::TwoThreats,
];
const LESSON_STEPS: usize = 6;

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

/// The easiest puzzle of each first theme on one board.
pub(crate) fn lesson(board: &str) -> Vec<&'static Puzzle> {
    let easiest = |&theme: &Theme| {
        let fitting = all()
            .iter()
            .filter(|it| it.board == board && it.theme == theme);
        fitting.min_by_key(|it| (it.length, it.grade, it.moves.len()))
    };
    LESSON
        .iter()
        .filter_map(easiest)
        .take(LESSON_STEPS)
        .collect()
}

/// The puzzle of a day: neither plain nor long. Ids are digests, so their order mixes the boards.
pub(crate) fn daily(day: usize) -> &'static Puzzle {
    let is_middling = |it: &&Puzzle| (3..=5).contains(&it.length);
    let mut middling = Vec::from_iter(all().iter().filter(is_middling));
    middling.sort_by_key(|puzzle| puzzle.id);
    middling[day % middling.len()]
}
