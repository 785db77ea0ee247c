//! Why a move was a mistake, by facts that can be checked.

use super::analysis::Candidate;
use super::solver::{Prover, Win, is_dead};
use super::tactics::bridges;
use crate::board::Cell;
use crate::rules::Position;

/// Units of work for finding the threat that a move ignored.
const THREAT_WORK: u64 = 40;
/// The neighbours of an ordinary cell.
const USUAL_NEIGHBOURS: usize = 6;

/// The first of these that holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The better move was a proved win, which needed these cells.
    MissedWin {
        net: Vec<Cell>,
    },
    /// The opponent had a proved threat within these cells, and the move lay outside them.
    IgnoredThreat {
        net: Vec<Cell>,
    },
    /// The opponent had taken one cell of a bridge, and the better move was the other.
    BridgeLost {
        taken: Cell,
        other: Cell,
    },
    /// The cell's colour could no longer matter.
    DeadCell,
    /// The better cell touches this stone across a seam, and the played one does not.
    SeamContact {
        stone: Cell,
    },
    /// The cell has fewer neighbours than most, and than the better one.
    WeakCell {
        neighbours: usize,
    },
    Judgement,
}

impl Cause {
    /// `solved` is the result of `before`, if that is proved.
    pub(super) fn of(
        before: &Position,
        played: Candidate,
        better: Candidate,
        solved: Option<Win>,
    ) -> Self {
        // With the swap in play, a strong cell can be the mistake.
        if played.is_swap || better.is_swap {
            return Self::Judgement;
        }
        if let Some(Win {
            key: Some(_), net, ..
        }) = solved
        {
            return Self::MissedWin { net };
        }
        let (board, played, better) = (before.board(), played.cell, better.cell);
        if let Some(Win { net, .. }) = Prover::new(THREAT_WORK, THREAT_WORK).threat(before)
            && !net.contains(&played)
        {
            return Self::IgnoredThreat { net };
        }
        if let Some(taken) = intrusion(before, better) {
            return Self::BridgeLost {
                taken,
                other: better,
            };
        }
        let ring = board
            .neighbours(played)
            .iter()
            .map(|it| before.owner(it.node));
        if board.is_triangulated() && is_dead(ring) {
            return Self::DeadCell;
        }
        let is_overlooked =
            |&cell: &Cell| before.stone(cell).is_some() && board.edge(played, cell).is_none();
        if let Some(stone) = board.across_a_seam(better).find(is_overlooked) {
            return Self::SeamContact { stone };
        }
        let neighbours = board.neighbours(played).len();
        match !board.has_window()
            && neighbours < USUAL_NEIGHBOURS.min(board.neighbours(better).len())
        {
            true => Self::WeakCell { neighbours },
            false => Self::Judgement,
        }
    }
}

/// The last stone, if it cut into a bridge of the mover's whose other cell is `reply`.
pub(crate) fn intrusion(position: &Position, reply: Cell) -> Option<Cell> {
    let last = position.last_stone()?;
    let earlier = position.after(position.moves().len() - 1);
    let mut bridges = bridges(&earlier, position.to_play()).into_iter();
    (bridges.any(|cells| cells == [last, reply] || cells == [reply, last])).then_some(last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::record::Pasted;

    #[test]
    fn each_cause_is_told_from_the_others() {
        for (board, moves, played, better, expected) in [
            ("hex-3", "b2 b1", "a3", "c1", "MissedWin"),
            (
                "hex-9",
                "setup blue a5 b5 c5 d5 e5 f5 g5 h5 red i4",
                "a1",
                "i5",
                "IgnoredThreat",
            ),
            ("hex-11", "e5 a11 f6 f5", "k11", "e6", "BridgeLost"),
            (
                "hex-11",
                "setup red e5 f5 blue e7 f7",
                "e6",
                "g7",
                "Judgement",
            ),
            (
                "hex-11",
                "setup red e5 f5 f6 e7 blue a11",
                "e6",
                "g7",
                "DeadCell",
            ),
            ("klein-12", "k5 e10", "k8", "a1", "SeamContact"),
            ("icosa-4", "", "a1", "c2", "WeakCell"),
        ] {
            let board = Board::builtin(board).unwrap();
            let before = Pasted::read(Some(Position::new(board.clone())), moves)
                .unwrap()
                .record
                .position;
            let [played, better] = [played, better]
                .map(|name| Candidate::proved(board.parse_cell(name).unwrap(), 0.5));
            let solved = Prover::new(5, 5)
                .prove(&before)
                .filter(|_| board.cell_count() < 10);
            let cause = format!("{:?}", Cause::of(&before, played, better, solved));
            assert!(cause.starts_with(expected), "{before:?}: {cause}");
        }
    }
}
