//! Judging a solver's move, and answering it.

use super::problem::Puzzle;
use crate::board::Cell;
use crate::engine::solver::Prover;
use crate::engine::tactics::with_stone;
use crate::rules::{Position, Status};

/// Units of work for the result of a move, and for a whole line.
const WORK: u64 = 1_500;
/// The same for weighing one defence. One that takes longer to beat is stubborn enough.
const WORK_FOR_A_DEFENCE: u64 = 150;
const LONGEST_LINE: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The move ends the game.
    Solved,
    /// The move still wins, and this is the most stubborn reply.
    Right(Cell),
    /// The move loses, to this line.
    Wrong(Vec<Cell>),
    /// Neither can be proved in the time that a player will wait.
    Unclear,
}

impl Puzzle {
    /// Judges the last move of `position`, which is the solver's.
    pub fn judge(&self, position: &Position) -> Verdict {
        if position.status() != Status::Open {
            return Verdict::Solved;
        }
        let is_first = position.moves().len() == self.position().moves().len() + 1;
        let played = position
            .last_stone()
            .map(|cell| position.board().name(cell));
        let refuted = || Verdict::Wrong(best_line(position));
        if is_first && played != Some(&self.answer) {
            return refuted();
        }
        match Prover::new(WORK, WORK).prove(position) {
            Some(win) if win.winner == position.to_play() => refuted(),
            Some(win) => (Prover::new(WORK, WORK_FOR_A_DEFENCE).defence(position, &win.net))
                .map_or(Verdict::Unclear, Verdict::Right),
            None => Verdict::Unclear,
        }
    }
}

/// How a decided position goes on, with the best play of both sides.
pub(crate) fn best_line(position: &Position) -> Vec<Cell> {
    let mut prover = Prover::new(WORK, WORK / 2);
    let Some(key) = prover.prove(position).and_then(|win| win.key) else {
        return Vec::new();
    };
    let mut prover = Prover::new(WORK, WORK_FOR_A_DEFENCE);
    let rest = with_stone(position, key).map(|next| prover.line(&next, LONGEST_LINE - 1));
    [key]
        .into_iter()
        .chain(rest.into_iter().flatten())
        .collect()
}
