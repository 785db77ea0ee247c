//! A move, and why one may be refused.

use crate::board::{Board, Cell, CellError, Colour, Variant};
use crate::words::{Text, ToText};

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Claim an empty cell.
    Place(Cell),
    /// Take over Red instead of making the second move. The board does not change.
    Swap,
}

impl Move {
    /// Reads a cell, `swap` or `swap-sides`, as people type them.
    pub fn parse(board: &Board, typed: &str) -> Result<Self, CellError> {
        let spells = |word: &str| {
            let letters = typed.chars().filter(|c| c.is_alphanumeric());
            letters.map(|c| c.to_ascii_lowercase()).eq(word.chars())
        };
        if spells("swap") || spells("swapsides") {
            Ok(Self::Swap)
        } else {
            board.parse_cell(typed).map(Self::Place)
        }
    }

    /// The cell that is claimed, unless this is the swap.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Swap => None,
        }
    }

    /// The move as it is written: `f7`, or `swap-sides`.
    pub fn name(self, board: &Board) -> &str {
        match self {
            Self::Place(cell) => board.name(cell),
            Self::Swap => "swap-sides",
        }
    }
}

/// Why a move was refused, in words fit for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum IllegalMove {
    /// The cell holds a stone.
    Taken {
        /// The cell's name.
        cell: String,
        /// The stone's colour.
        by: Colour,
    },
    /// The cell belongs to some larger board.
    OffBoard,
    /// The game has been won or drawn.
    GameOver,
    /// This game's rules have no swap.
    NoSwapIn(Variant),
    /// It is not the second move.
    NoSwapNow,
}

impl ToText for IllegalMove {
    fn to_text(&self) -> Text {
        match self {
            Self::Taken { cell, by } => text!("cell-taken", cell, player = by),
            Self::OffBoard => text!("off-board"),
            Self::GameOver => text!("already-over"),
            Self::NoSwapIn(variant) => text!("no-swap-in", variant),
            Self::NoSwapNow => text!("no-swap-now"),
        }
    }
}
