//! A move, and why one may be refused.

use crate::board::{Board, Cell, CellError, Colour, Variant};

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
pub enum IllegalMove {
    /// The cell holds a stone.
    #[error("{cell} is already taken by {by}.")]
    Taken {
        /// The cell's name.
        cell: String,
        /// The stone's colour.
        by: Colour,
    },
    /// The cell belongs to some larger board.
    #[error("That cell is not on this board.")]
    OffBoard,
    /// The game has been won or drawn.
    #[error("The game is already over.")]
    GameOver,
    /// This game's rules have no swap.
    #[error("{0} has no swap.")]
    NoSwapIn(Variant),
    /// It is not the second move.
    #[error("Only the second player can swap, straight after the first move.")]
    NoSwapNow,
}
