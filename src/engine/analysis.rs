//! What a search reports.

use crate::board::Cell;

/// A cell that the colour to play might take.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The estimated chance, from 0 to 1, that taking it wins. A draw counts as half.
    pub chance: f32,
    /// How many simulations began with it. With few, the chance is a rough guess.
    pub visits: u64,
    /// Whether the chance is no estimate, but the result of perfect play.
    pub is_proved: bool,
}

impl Candidate {
    /// A cell whose result is known without a search.
    pub(super) fn proved(cell: Cell, chance: f32) -> Self {
        Self {
            cell,
            chance,
            visits: 0,
            is_proved: true,
        }
    }
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Every empty cell, best first. None if the game is over.
    pub candidates: Vec<Candidate>,
    /// How many simulations ran.
    pub simulations: u64,
    /// The bytes that the trees came to hold.
    pub memory: usize,
}

impl Candidate {
    /// `wins`, `loses` or `draws` if that is proved. Only a guess is a percentage, and never 0 or 100.
    pub(crate) fn prospect(&self) -> String {
        match self.chance {
            chance if !self.is_proved => format!("{:.0}%", 100.0 * chance.clamp(0.01, 0.99)),
            1.0 => "wins".into(),
            0.0 => "loses".into(),
            _ => "draws".into(),
        }
    }
}
