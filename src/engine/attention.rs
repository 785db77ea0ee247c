//! How the weak levels play: by the network's first impression, and with a person's blind spots.
//!
//! They look near the last few stones, and hardly across a seam. On some turns they are absorbed in
//! their own chain, and do not look at the opponent's at all.

use std::collections::VecDeque;

use fastrand::Rng;

use super::graph::Graph;
use super::network::{Model, Network, sample};
use super::stones::Stones;
use super::{opening, route};
use crate::board::{Board, Cell};
use crate::rules::Position;

/// How many of the last stones draw the eye.
const RECENT_STONES: usize = 3;
/// Looking across a seam is like looking this many steps away.
const STEPS_ACROSS_A_SEAM: i32 = 3;
/// With a chance this near 0 or 1 the network likes all moves alike, so the most direct count.
const DECIDED: f32 = 0.05;
/// In extending its chain, how much a level likes a cell that touches none of its stones, one that
/// touches several, and each stone by which a route is longer than the shortest.
const LOOSE_STONE: f32 = 0.02;
const CLUMP: f32 = 0.4;
const DETOUR: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Attention {
    /// The share of its turns on which it only extends its own chain.
    pub absorbed: f32,
    /// Each step away from the last few stones multiplies a cell's appeal by this.
    pub reach: f32,
    /// The network's shares are raised to this power. Near 0, it hardly heeds them.
    pub sharpness: f32,
}

impl Attention {
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Cell> {
        let (stones, colour) = (Stones::of(position), position.to_play());
        let mut graph = Graph::new(position.board());
        graph.read(&stones);
        let recent = position.moves().iter().rev().filter_map(|mv| mv.cell());
        let last_own = recent
            .clone()
            .find(|&cell| position.stone(cell) == Some(colour));
        let last_own = last_own.filter(|_| rng.f32() < self.absorbed);
        let threat = graph
            .winning_cells(colour.opponent())
            .next()
            .filter(|_| last_own.is_none());
        if let Some(cell) = graph.winning_cells(colour).next().or(threat) {
            return Some(cell);
        }

        let mut network = Network::new(position.board(), rng.fork());
        let (chance, shares) = network.rate(Model::trained(), &stones);
        let purpose = match last_own {
            Some(_) => extending(position, &graph),
            None if (DECIDED..1.0 - DECIDED).contains(&chance) => vec![1.0; shares.len()],
            None => network
                .urgencies(&stones)
                .iter()
                .map(|it| it * it + 1e-6)
                .collect(),
        };
        let focus = match last_own {
            Some(stone) => vec![stone],
            None => recent.take(RECENT_STONES).collect(),
        };
        let steps = steps_from(position.board(), &focus);
        let sharpness = match opening::has_many_good_moves(position) {
            true => self.sharpness.min(opening::FLATTENING),
            false => self.sharpness,
        };
        let appeal = |((cell, share), purpose): ((Cell, f32), f32)| {
            (
                cell,
                share.powf(sharpness) * self.reach.powi(steps[cell.index()]) * purpose,
            )
        };
        sample(shares.into_iter().zip(purpose).map(appeal), rng)
    }
}

/// How well each empty cell extends a chain of the mover's toward a win.
fn extending(position: &Position, graph: &Graph) -> Vec<f32> {
    let (board, colour) = (position.board(), position.to_play());
    let lengths = route::lengths(graph, colour);
    let shortest = lengths.iter().flatten().min().copied().unwrap_or_default();
    let worth = |(&cell, length): (&Cell, Option<i32>)| {
        let beside = board
            .neighbours(cell)
            .iter()
            .filter_map(|next| next.node.cell());
        let shape = match beside
            .filter(|&next| position.stone(next) == Some(colour))
            .count()
        {
            0 => LOOSE_STONE,
            1 => 1.0,
            _ => CLUMP,
        };
        shape * length.map_or(1e-4, |length| DETOUR.powi(length - shortest))
    };
    graph.cells.iter().zip(lengths).map(worth).collect()
}

/// How far each cell seems from the nearest of `focus`. With no focus, all are near.
fn steps_from(board: &Board, focus: &[Cell]) -> Vec<i32> {
    let mut steps = vec![if focus.is_empty() { 0 } else { i32::MAX }; board.cell_count()];
    let mut queue = VecDeque::from_iter(focus.iter().map(|&cell| (cell, 0)));
    while let Some((cell, so_far)) = queue.pop_front() {
        if so_far < steps[cell.index()] {
            steps[cell.index()] = so_far;
            for edge in board.neighbours(cell) {
                let Some(next) = edge.node.cell() else {
                    continue;
                };
                let is_far = edge.twisted || board.across_a_seam(cell).any(|far| far == next);
                queue.push_back((next, so_far + if is_far { STEPS_ACROSS_A_SEAM } else { 1 }));
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_neighbour_across_a_seam_seems_far_whether_the_seam_is_mirrored_or_not() {
        let board = Board::builtin("klein-12").unwrap();
        let mut twists = Vec::new();
        for cell in board.cells() {
            let steps = steps_from(&board, &[cell]);
            for next in board.across_a_seam(cell) {
                assert_eq!(steps[next.index()], STEPS_ACROSS_A_SEAM);
                twists.push(board.edge(cell, next).unwrap().twisted);
            }
        }
        assert!(twists.contains(&true) && twists.contains(&false));
    }
}
