//! Short proofs, and the questions that a few of them answer.
//!
//! They are bounded by work and not by the clock, so the same question gets the same answer
//! however busy the machine is.

use std::collections::BTreeSet;

use super::{MOST_CELLS, Means, solve_with};
use crate::board::{Cell, Colour};
use crate::engine::tactics::{by_promise, winning_cells, with_stone};
use crate::rules::{Position, Status};

/// The work in a *unit*, which is about a millisecond of one core.
const UNIT: u64 = 100_000;
/// A proof is first sought within so many of the cells that matter most. Most wins need few, and
/// the work for a position grows steeply with their number.
const SPANS: [usize; 3] = [14, 26, MOST_CELLS];

/// A proved win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub winner: Colour,
    /// A move that wins, if the winner is to play.
    pub key: Option<Cell>,
    /// The empty cells that the win needs, the key among them.
    pub net: Vec<Cell>,
}

/// The solver, with an allowance of work.
pub(crate) struct Prover {
    left: u64,
    each: u64,
    spans: &'static [usize],
}

impl Prover {
    /// It may spend `in_all` units of work, and `each` of them on one position.
    pub fn new(in_all: u64, each: u64) -> Self {
        Self {
            left: in_all * UNIT,
            each: each * UNIT,
            spans: &SPANS,
        }
    }

    /// It looks only for the wins that need few cells, and so gives up on the others sooner.
    pub fn short_sighted(self) -> Self {
        let spans = &SPANS[..SPANS.len() - 1];
        Self { spans, ..self }
    }

    /// Who wins, without the swap. `None` is a draw, or more than it can prove.
    pub fn prove(&mut self, position: &Position) -> Option<Win> {
        let (most, mut work) = (self.each.min(self.left), 0);
        let mut solution = None;
        for &cells in self.spans {
            let means = Means {
                cells,
                memory: 32_000_000,
                uses_symmetries: false,
                steps_to_drop_a_cell: 1,
            };
            if solution.is_none() && work < most {
                solution = solve_with(position, means, &mut work, |work| work < most).ok();
            }
        }
        self.left = self.left.saturating_sub(work);
        let solution = solution?;
        Some(Win {
            winner: solution.winner?,
            key: solution.winning_move,
            net: solution.cells,
        })
    }

    /// The opponent's win if the mover passed.
    pub fn threat(&mut self, position: &Position) -> Option<Win> {
        let opponent = position.to_play().opponent();
        let win = self.prove(&position.with_turn(opponent));
        win.filter(|win| win.winner == opponent)
    }

    /// The opponent's win after the mover takes `cell`. It serves as well against any other move
    /// outside its net.
    pub fn refutation(&mut self, position: &Position, cell: Cell) -> Option<Win> {
        let win = self.prove(&with_stone(position, cell)?);
        win.filter(|win| win.winner != position.to_play())
    }

    /// The cells that may stop a `threat`, the most promising first. Every other is proved to lose.
    /// If none is left, the opponent wins.
    pub fn must_play(&mut self, position: &Position, threat: &Win) -> Result<Vec<Cell>, Win> {
        let mut cells = within(&threat.net, position);
        let mut net = BTreeSet::from_iter(threat.net.iter().copied());
        // The least promising are the quickest to refute.
        for cell in cells.clone().into_iter().rev() {
            if cells.contains(&cell)
                && let Some(win) = self.refutation(position, cell)
            {
                cells.retain(|cell| win.net.contains(cell));
                net.extend(win.net);
            }
        }
        match cells.is_empty() {
            false => Ok(cells),
            true => Err(Win {
                winner: threat.winner,
                key: None,
                net: Vec::from_iter(net),
            }),
        }
    }

    /// The move that wins, if every other is proved to lose.
    pub fn only_win(&mut self, position: &Position) -> Option<Cell> {
        let key = self.prove(position)?.key?;
        let mut others = within(&self.threat(position)?.net, position);
        others.retain(|&cell| cell != key);
        while let Some(&cell) = others.first() {
            let win = self.refutation(position, cell)?;
            others.retain(|cell| win.net.contains(cell));
        }
        Some(key)
    }

    /// The most stubborn move against a win that needs `net`: the one after which the win needs
    /// the most cells.
    pub fn defence(&mut self, position: &Position, net: &[Cell]) -> Option<Cell> {
        let threats = winning_cells(position, position.to_play().opponent());
        if let Some(&block) = threats.first() {
            return Some(block);
        }
        let mut cells = within(net, position);
        let (mut best, mut longest) = (*cells.first()?, 0);
        while let Some(&cell) = cells.first() {
            // No defence is harder to beat than one that has no short refutation.
            let Some(win) = self.refutation(position, cell) else {
                return Some(cell);
            };
            if win.net.len() > longest {
                (best, longest) = (cell, win.net.len());
            }
            cells.retain(|cell| win.net.contains(cell));
        }
        Some(best)
    }

    /// How a decided position is played out against the most stubborn defence. The line stops
    /// at the win, after `most` stones, or where the work runs out.
    pub fn line(&mut self, position: &Position, most: usize) -> Vec<Cell> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        let mut known = None;
        while line.len() < most && position.status() == Status::Open {
            let cell = match known.take().or_else(|| self.prove(&position)) {
                Some(mut win) => match win.key.take() {
                    Some(key) => {
                        win.net.retain(|&cell| cell != key);
                        known = Some(win);
                        Some(key)
                    }
                    None => self.defence(&position, &win.net),
                },
                None => None,
            };
            let Some(next) = cell.and_then(|cell| with_stone(&position, cell)) else {
                break;
            };
            line.extend(cell);
            position = next;
        }
        line
    }
}

/// The cells of `net`, the most promising first.
fn within(net: &[Cell], position: &Position) -> Vec<Cell> {
    let mut cells = by_promise(position);
    cells.retain(|cell| net.contains(cell));
    cells
}
