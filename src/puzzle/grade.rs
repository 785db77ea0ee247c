//! How hard an answer is to find.
//!
//! The yardstick is the search by playouts. Like a person, it sees a plain connection at once and
//! a quiet move late; the network knows most answers without looking.

use crate::board::Cell;
use crate::engine::{Budget, Search};
use crate::rules::{Move, Position};

const FEWEST_SIMULATIONS: u32 = 8;
const HARDEST: u8 = 9;

/// How often the search has to be doubled before it finds `answer`, and keeps it when doubled
/// once more. A win in one and a forced block are 0.
pub(super) fn grade(position: &Position, answer: Cell) -> u8 {
    let finds = |grade: u8| {
        let search = Search::new(Budget::Simulations(FEWEST_SIMULATIONS << grade));
        search.seed(grade.into()).choose(position, false) == Some(Move::Place(answer))
    };
    let mut found_at = None;
    for grade in 0..HARDEST {
        match (finds(grade), found_at) {
            (true, Some(earlier)) => return earlier,
            (found, _) => found_at = found.then_some(grade),
        }
    }
    found_at.unwrap_or(HARDEST)
}
