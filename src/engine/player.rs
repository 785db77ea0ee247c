//! From a search to a move: forced moves, the swap, and hints.

use fastrand::Rng;

use super::level::scaled_search;
use super::{Candidate, Level, Search};
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position, Status};

const HINT_CELLS: u32 = 6;
const HINT_SIMULATIONS: u32 = 100_000;

/// The move of `level`, or `None` if the game is over. The same arguments give the same move.
///
/// `may_swap` says whether this game is played with the swap, where its rules have one. The
/// engine then opens modestly as Red, and takes over a strong opening as Blue.
pub fn choose(position: &Position, level: Level, may_swap: bool, seed: u64) -> Option<Move> {
    let search = level.search(position.board()).seed(seed);
    let turn = position.moves().len() as u64;
    // Even random play that blocks every last step beats most first-time players.
    if level == Level::Beginner && turn > 1 && Rng::with_seed(seed ^ (turn << 32)).bool() {
        let win = winning_cell(position, position.to_play());
        let cell = win.or_else(|| Some(search.best(position)?.cell));
        return cell.map(Move::Place);
    }
    search.choose(position, may_swap)
}

/// A few of the best cells for the colour to play, best first. None if the game is over.
pub fn hint(position: &Position, seed: u64) -> Vec<Candidate> {
    let search = scaled_search(position.board(), HINT_SIMULATIONS).seed(seed);
    let mut best = search.analyse(position).candidates;
    // The search spends nearly all its time on its favourite, so look at each cell again.
    let forced = forced_cell(position);
    best.sort_by_key(|candidate| Some(candidate.cell) != forced);
    best.truncate(HINT_CELLS as usize);
    for candidate in &mut best {
        candidate.chance = (search.share(HINT_CELLS)).chance_after(position, candidate.cell);
    }
    let (_, unforced) = best.split_at_mut(usize::from(forced.is_some()));
    unforced.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    best
}

impl Search {
    /// The move that this search would make, as [`choose`] describes. It may not need its
    /// whole budget.
    pub fn choose(&self, position: &Position, may_swap: bool) -> Option<Move> {
        let may_swap = may_swap && position.board().variant().allows_swap();
        if may_swap && position.moves().is_empty() {
            return self.even_opening(position).map(Move::Place);
        }
        if let Some(cell) = forced_cell(position) {
            return Some(Move::Place(cell));
        }
        let best = self.best(position)?;
        let swaps = may_swap && position.can_swap() && best.chance < 0.5;
        Some(if swaps {
            Move::Swap
        } else {
            Move::Place(best.cell)
        })
    }

    /// The estimated chance that `colour` wins, which is exact once the game is over.
    pub(super) fn chance(&self, position: &Position, colour: Colour) -> f32 {
        let mover = position.to_play();
        let movers_chance = match position.status() {
            Status::Won(winner) => f32::from(winner == mover),
            Status::Drawn => 0.5,
            Status::Open if winning_cell(position, mover).is_some() => 1.0,
            Status::Open => self.best(position).map_or(0.5, |best| best.chance),
        };
        if colour == mover {
            movers_chance
        } else {
            1.0 - movers_chance
        }
    }

    /// The chance of the colour to play, if it takes the empty `cell`.
    pub(super) fn chance_after(&self, position: &Position, cell: Cell) -> f32 {
        let mut next = position.clone();
        let played = next.play(Move::Place(cell));
        played.map_or(0.0, |()| self.chance(&next, position.to_play()))
    }

    /// The first move that leaves the opponent the hardest choice of sides, found by bisecting
    /// the cells in order of strength.
    fn even_opening(&self, position: &Position) -> Option<Cell> {
        let search = self.share(position.board().cell_count().ilog2() + 2);
        let mut ranked = search.analyse(position).candidates;
        ranked.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        let (mut left, mut tried) = (&ranked[..], Vec::new());
        while let (weaker, [middle, stronger @ ..]) = left.split_at(left.len() / 2) {
            let edge = search.chance_after(position, middle.cell) - 0.5;
            tried.push((middle.cell, edge.abs()));
            left = if edge > 0.0 { weaker } else { stronger };
        }
        let evenest = tried.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        evenest.map(|(cell, _)| cell)
    }
}

/// A cell that wins at once, or else one that stops the opponent from doing so.
pub(super) fn forced_cell(position: &Position) -> Option<Cell> {
    let mover = position.to_play();
    winning_cell(position, mover).or_else(|| winning_cell(position, mover.opponent()))
}

fn winning_cell(position: &Position, colour: Colour) -> Option<Cell> {
    position.empty_cells().find(|&cell| {
        let mut next = position.with_turn(colour);
        next.play(Move::Place(cell)).is_ok() && next.status() == Status::Won(colour)
    })
}
