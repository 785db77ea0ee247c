//! What can be proved about a position, in the terms that a player needs.

use super::solver::{Prover, Win};
use super::tactics::winning_cells;
use crate::board::Cell;
use crate::rules::{Position, Status};

/// Units of work for the result, and then for the cells that may stop a threat.
const RESULT_WORK: u64 = 300;
const THREAT_WORK: u64 = 250;
const WORK_FOR_EACH_CELL: u64 = 50;

/// What is going on, for the colour to play. All of it is proved.
///
/// A *net* is the empty cells that a win needs: it holds even if the loser is given all the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The mover wins.
    #[non_exhaustive]
    Wins {
        /// A move that does.
        cell: Cell,
        /// The net, with that cell. If it has no other, the move wins at once.
        net: Vec<Cell>,
    },
    /// Red wins, so the second player wins by taking over Red.
    #[non_exhaustive]
    SwapWins {
        /// Red's net.
        net: Vec<Cell>,
    },
    /// The opponent is about to win, in more than one place.
    #[non_exhaustive]
    DoubleThreat {
        /// Where.
        cells: Vec<Cell>,
    },
    /// The opponent wins later, whatever the mover does.
    #[non_exhaustive]
    Loses {
        /// The opponent's net.
        net: Vec<Cell>,
    },
    /// The opponent threatens to win.
    #[non_exhaustive]
    MustPlay {
        /// Every move but these loses.
        cells: Vec<Cell>,
        /// The net of the threat. If it is one cell, the opponent would win there at once.
        net: Vec<Cell>,
    },
}

impl Reason {
    /// For a game without the swap.
    pub(super) fn find(position: &Position) -> Option<Self> {
        if position.status() != Status::Open {
            return None;
        }
        let result = Prover::new(RESULT_WORK, RESULT_WORK).prove(position);
        let cells = winning_cells(position, position.to_play().opponent());
        match result {
            Some(Win {
                key: Some(cell),
                net,
                ..
            }) => Some(Self::Wins { cell, net }),
            _ if cells.len() > 1 => Some(Self::DoubleThreat { cells }),
            Some(Win { net, .. }) => Some(Self::Loses { net }),
            None => Self::threatened(position),
        }
    }

    fn threatened(position: &Position) -> Option<Self> {
        let mut prover = Prover::new(THREAT_WORK, WORK_FOR_EACH_CELL);
        let threat = prover.threat(position)?;
        Some(match prover.must_play(position, &threat) {
            Ok(cells) => Self::MustPlay {
                cells,
                net: threat.net,
            },
            Err(Win { net, .. }) => Self::Loses { net },
        })
    }

    /// Whether it proves that taking `cell` loses.
    pub(super) fn refutes(&self, cell: Cell) -> bool {
        match self {
            Self::Wins { .. } => false,
            Self::SwapWins { .. } | Self::DoubleThreat { .. } | Self::Loses { .. } => true,
            Self::MustPlay { cells, .. } => !cells.contains(&cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::engine::tactics::with_stone;

    /// On a board so small the result is always proved, so the threat is asked for directly.
    #[test]
    fn a_threat_leaves_the_cells_that_stop_it() {
        let board = Board::builtin("hex-3").unwrap();
        let cell = |name| board.parse_cell(name).unwrap();
        let after = |names: &[&'static str]| {
            let play = |so_far, &name| with_stone(&so_far, cell(name)).unwrap();
            names.iter().fold(Position::new(board.clone()), play)
        };
        let reason = Reason::threatened(&after(&["a2", "b1", "a3", "c1"])).unwrap();
        assert!(
            !reason.refutes(cell("a1")) && reason.refutes(cell("b2")),
            "{reason:?}"
        );
        let hopeless = Reason::threatened(&after(&["b2"]));
        assert!(
            matches!(hopeless, Some(Reason::Loses { .. })),
            "{hopeless:?}"
        );
    }
}
