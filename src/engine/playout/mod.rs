//! The playout search: a Monte Carlo tree search with RAVE, which needs no training.

mod bridges;
mod cover;
mod node;
mod stones;
mod tree;

use fastrand::Rng;

use super::analysis::{Analysis, Candidate};
use super::search::{Budget, Run};
use crate::board::Cell;
use crate::rules::Position;
use node::Tally;
use tree::Tree;

/// How often a thread looks at its budget.
const BATCH: u64 = 64;
/// A move that has won this share of this many visits is good enough.
const SURE_CHANCE: f32 = 0.98;
const SURE_VISITS: f32 = 4000.0;
/// A count in `f32` stops growing at 2²⁴, so a thread stops before it.
const MOST_SIMULATIONS: u64 = 16_000_000;

pub(super) fn search(run: &Run) -> Analysis {
    let trees = run.search.on_threads(run.position, |rng| grow(run, rng));
    add_votes(run.position, &trees)
}

fn grow(run: &Run, rng: Rng) -> Tree {
    let threads = run.search.threads;
    let mut tree = Tree::new(run.position, run.search.memory / threads, rng);
    let limit = match run.search.budget {
        Budget::Simulations(count) => u64::from(count).div_ceil(threads as u64),
        Budget::Time(_) => MOST_SIMULATIONS,
    };
    let mut left = limit.clamp(1, MOST_SIMULATIONS);
    loop {
        let batch = left.min(BATCH);
        (0..batch).for_each(|_| tree.simulate());
        left -= batch;
        if left == 0 || run.is_over() || run.may_end_early && is_settled(run.position, &tree, left)
        {
            return tree;
        }
    }
}

/// Whether the favourite is sure to win, or cannot be overtaken in `left` more simulations.
fn is_settled(position: &Position, tree: &Tree, left: u64) -> bool {
    let (mut favourite, mut most, mut second_most) = (0, 0.0, 0.0_f32);
    for cell in 0..position.board().cell_count() as u16 {
        let visits = tree.root().visits(cell);
        second_most = second_most.max(visits.min(most));
        if visits > most {
            (favourite, most) = (cell, visits);
        }
    }
    let is_sure = most >= SURE_VISITS && tree.root().tally(favourite).wins >= SURE_CHANCE * most;
    is_sure || most - second_most > left as f32
}

fn add_votes(position: &Position, trees: &[Tree]) -> Analysis {
    let candidate = |cell: Cell| {
        let tallies = || (trees.iter()).map(|tree| tree.root().tally(cell.index() as u16));
        let total = |part: fn(Tally) -> f32| tallies().map(part).sum::<f32>();
        let (visits, wins) = (total(|tally| tally.visits), total(|tally| tally.wins));
        // The search's own estimate counts as one visit, which matters only where there are few.
        let estimate = total(|tally| tally.value) / trees.len() as f32;
        Candidate {
            cell,
            is_swap: false,
            chance: (wins + estimate) / (visits + 1.0),
            visits: visits as u64,
            is_proved: false,
        }
    };
    let mut candidates: Vec<_> = position.empty_cells().map(candidate).collect();
    candidates.sort_by(|a, b| (b.visits.cmp(&a.visits)).then(b.chance.total_cmp(&a.chance)));
    Analysis {
        simulations: candidates.iter().map(|candidate| candidate.visits).sum(),
        memory: trees.iter().map(Tree::size_in_bytes).sum(),
        candidates,
    }
}
