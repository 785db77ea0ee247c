//! The first stones of a game of self-play. Left to itself, the network would repeat a few lines,
//! and misjudge all the others.

use fastrand::Rng;

use crate::board::Cell;
use crate::engine::network::sample;

/// The shares of the moves are raised to this power, which gives the unlikely ones more room.
const FLATTENING: f32 = 0.6;

/// How many stones fall before the search takes over. Now and then a long opening shows the
/// network shapes that it would not make.
pub(super) fn length(rng: &mut Rng) -> usize {
    match rng.u8(..8) {
        0 => rng.usize(6..=14),
        _ => rng.usize(0..=5),
    }
}

/// Any cell at all, or one that the network might play. Half of all first moves fall anywhere.
pub(super) fn stone(number: usize, priors: &[(Cell, f32)], rng: &mut Rng) -> Cell {
    let falls_anywhere = rng.f32() < if number == 0 { 0.5 } else { 0.2 };
    let power = if falls_anywhere { 0.0 } else { FLATTENING };
    let weights = priors
        .iter()
        .map(|&(cell, prior)| (cell, prior.powf(power)));
    sample(weights, rng).unwrap_or(priors[0].0)
}
