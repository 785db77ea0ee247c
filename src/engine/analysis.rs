//! What a search reports.

use crate::board::Cell;
use crate::rules::Move;
use crate::words::Text;

/// A move that the colour to play might make.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell. For the swap, it is that of the stone which is taken over.
    pub cell: Cell,
    /// Whether the move is the swap. Only advice and reviews for a game with the swap rate it.
    pub is_swap: bool,
    /// The estimated chance, from 0 to 1, that taking it wins. A draw counts as half.
    pub chance: f32,
    /// How many simulations began with it. With few, the chance is a rough guess.
    pub visits: u64,
    /// Whether the chance is no estimate, but the result of perfect play.
    pub is_proved: bool,
}

impl Candidate {
    /// The move to make.
    pub fn to_move(&self) -> Move {
        match self.is_swap {
            true => Move::Swap,
            false => Move::Place(self.cell),
        }
    }

    pub(crate) fn is_proved_loss(&self) -> bool {
        self.is_proved && self.chance == 0.0
    }

    /// A cell whose result is known without a search.
    pub(super) fn proved(cell: Cell, chance: f32) -> Self {
        Self {
            cell,
            is_swap: false,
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
    pub(crate) fn prospect(&self) -> Text {
        match self.chance {
            chance if !self.is_proved => text!(
                "prospect-guessed",
                percent = (100.0 * chance.clamp(0.01, 0.99)).round()
            ),
            1.0 => text!("prospect-wins"),
            0.0 => text!("prospect-loses"),
            _ => text!("prospect-draws"),
        }
    }
}

/// Of moves that are ranked best first, keeps those that a player could be advised to make: the
/// first, and any other that keeps half of its chance and is not proved to lose.
pub(crate) fn keep_the_best(ranked: &mut Vec<Candidate>) {
    if let Some(&first) = ranked.first() {
        let is_good = |it: &Candidate| !it.is_proved_loss() && it.chance >= first.chance / 2.0;
        ranked.retain(|it| *it == first || is_good(it));
    }
}
