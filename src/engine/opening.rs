//! First moves that differ from game to game, so that no player meets the same opening every time.

use fastrand::Rng;

use super::analysis::Candidate;
use super::network::{Model, Network, sample};
use super::search::{Search, Stop};
use super::stones::Stones;
use crate::board::Cell;
use crate::rules::Position;

/// The opening lasts for so many stones, on a board of at least so many cells.
const STONES: usize = 4;
const FEWEST_CELLS: usize = 50;
/// How many cells are searched for one move.
const TRIED: u32 = 8;
/// The network's shares are raised to this power, which gives the unlikely cells more room.
pub(super) const FLATTENING: f32 = 0.5;
/// A cell is as good as the best if its chance is at most this much lower.
const MARGIN: f32 = 0.05;

pub(crate) struct Varied {
    pub cell: Cell,
    /// The chance of the best cell, which need not be that one.
    pub best_chance: f32,
}

pub(crate) fn has_many_good_moves(position: &Position) -> bool {
    let cells = position.board().cell_count();
    cells >= FEWEST_CELLS && cells - position.empty_cells().count() < STONES
}

/// Any one of a few likely cells that is about as good as the best of them.
pub(crate) fn varied(
    position: &Position,
    search: Search,
    rng: &mut Rng,
    stop: &Stop,
) -> Option<Varied> {
    let mut network = Network::new(position.board(), rng.fork());
    let (_, mut shares) = network.rate(Model::trained(), &Stones::of(position));
    (shares.iter_mut()).for_each(|(_, share)| *share = share.powf(FLATTENING));
    let mut rated = rate_some(position, search, shares, rng, stop);
    let best_chance = rated.iter().map(|it| it.chance).reduce(f32::max)?;
    rated.retain(|it| it.chance >= best_chance - MARGIN);
    let cell = rng.choice(rated)?.cell;
    Some(Varied { cell, best_chance })
}

/// For a game with the swap: of a few cells at random, the one that leaves the most even game.
pub(super) fn even(
    position: &Position,
    search: Search,
    rng: &mut Rng,
    stop: &Stop,
) -> Option<Cell> {
    let alike = position.empty_cells().map(|cell| (cell, 1.0)).collect();
    let edge = |candidate: &Candidate| (candidate.chance - 0.5).abs();
    let rated = rate_some(position, search, alike, rng, stop).into_iter();
    Some(rated.min_by(|a, b| edge(a).total_cmp(&edge(b)))?.cell)
}

/// Draws cells by their weights, and divides the search among them.
fn rate_some(
    position: &Position,
    search: Search,
    mut weights: Vec<(Cell, f32)>,
    rng: &mut Rng,
    stop: &Stop,
) -> Vec<Candidate> {
    let rate_next = |_| {
        let cell = sample(weights.iter().copied(), rng)?;
        weights.retain(|&(other, _)| other != cell);
        Some(search.share(TRIED).rate_until(position, cell, stop))
    };
    (0..TRIED).map_while(rate_next).collect()
}
