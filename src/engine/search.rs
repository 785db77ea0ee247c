//! Running the search within a budget, on one thread or several.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::node::Record;
use super::tree::Tree;
use crate::board::Cell;
use crate::rules::{Position, Status};

/// How often a thread looks at its budget.
const BATCH: u64 = 64;
/// A move that has won this share of this many visits is good enough.
const SURE_CHANCE: f32 = 0.98;
const SURE_VISITS: f32 = 4000.0;
/// A count in `f32` stops growing at 2²⁴, so a thread stops before it.
const MOST_SIMULATIONS: u64 = 16_000_000;

/// How long to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This many simulations, shared among the threads. The result depends only on the settings.
    Simulations(u32),
    /// This long.
    Time(Duration),
}

/// The settings of a search.
///
/// ```
/// use crosscap::board::Board;
/// use crosscap::engine::{Budget, Search};
/// use crosscap::rules::Position;
///
/// let position = Position::new(Board::builtin("hex-3")?);
/// let search = Search::new(Budget::Simulations(5_000)).threads(2).seed(7);
/// let best = search.analyse(&position).candidates[0];
/// assert!(best.chance > 0.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Search {
    budget: Budget,
    threads: usize,
    seed: u64,
    memory: usize,
}

/// A cell that the colour to play might take.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The estimated chance, from 0 to 1, that taking it wins. A draw counts as half.
    pub chance: f32,
    /// How many simulations began with it. With few, the chance is a rough guess.
    pub visits: u64,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Every empty cell, best first. None if the game is over.
    pub candidates: Vec<Candidate>,
    /// How many simulations ran.
    pub simulations: u64,
    /// The bytes that the trees came to hold.
    pub memory: usize,
}

impl Search {
    /// One thread, seed 0, and at most 32 MB of tree.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            threads: 1,
            seed: 0,
            memory: 32_000_000,
        }
    }

    /// Sets the number of threads. Each grows a tree of its own, and their votes are added.
    pub fn threads(self, threads: usize) -> Self {
        let threads = threads.max(1);
        Self { threads, ..self }
    }

    /// Sets the seed of the random playouts.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most bytes that all the trees may hold together. Each always has its root.
    pub fn memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// Spends the whole budget on ranking the empty cells.
    pub fn analyse(&self, position: &Position) -> Analysis {
        self.run(position, false)
    }

    /// The best cell, found by a search that stops once the choice is settled.
    pub(super) fn best(&self, position: &Position) -> Option<Candidate> {
        self.run(position, true).candidates.first().copied()
    }

    /// The same search, with one of `parts` equal shares of the budget.
    pub(super) fn share(self, parts: u32) -> Self {
        let budget = match self.budget {
            Budget::Simulations(count) => Budget::Simulations(count / parts),
            Budget::Time(time) => Budget::Time(time / parts),
        };
        Self { budget, ..self }
    }

    fn run(&self, position: &Position, may_stop_early: bool) -> Analysis {
        if position.status() != Status::Open {
            return Analysis::default();
        }
        let began = Instant::now();
        let mut seeds = Rng::with_seed(self.seed);
        // Mixing in the move number lets one seed serve a whole game.
        let mut rng = || Rng::with_seed(seeds.u64(..) ^ position.moves().len() as u64);
        let grow = |rng| self.grow(position, rng, began, may_stop_early);
        let trees: Vec<_> = std::thread::scope(|scope| {
            let helpers = (1..self.threads).map(|_| rng());
            let helpers: Vec<_> = helpers.map(|rng| scope.spawn(move || grow(rng))).collect();
            let own = grow(rng());
            let joined = helpers.into_iter().map(|helper| helper.join());
            let resume = |panic| std::panic::resume_unwind(panic);
            let others = joined.map(|tree| tree.unwrap_or_else(resume));
            others.chain([own]).collect()
        });
        add_votes(position, &trees)
    }

    fn grow(&self, position: &Position, rng: Rng, began: Instant, may_stop_early: bool) -> Tree {
        let mut tree = Tree::new(position, self.memory / self.threads, rng);
        let (limit, time) = match self.budget {
            Budget::Simulations(count) => (u64::from(count).div_ceil(self.threads as u64), None),
            Budget::Time(time) => (MOST_SIMULATIONS, Some(time)),
        };
        let mut left = limit.clamp(1, MOST_SIMULATIONS);
        loop {
            let batch = left.min(BATCH);
            (0..batch).for_each(|_| tree.simulate());
            left -= batch;
            if left == 0
                || time.is_some_and(|time| began.elapsed() >= time)
                || may_stop_early && is_settled(position, &tree, left)
            {
                return tree;
            }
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
    let is_sure = most >= SURE_VISITS && tree.root().record(favourite).wins >= SURE_CHANCE * most;
    is_sure || most - second_most > left as f32
}

fn add_votes(position: &Position, trees: &[Tree]) -> Analysis {
    let candidate = |cell: Cell| {
        let records = || (trees.iter()).map(|tree| tree.root().record(cell.index() as u16));
        let total = |part: fn(Record) -> f32| records().map(part).sum::<f32>();
        let (visits, wins) = (total(|record| record.visits), total(|record| record.wins));
        // The search's own estimate counts as one visit, which matters only where there are few.
        let estimate = total(|record| record.value) / trees.len() as f32;
        Candidate {
            cell,
            chance: (wins + estimate) / (visits + 1.0),
            visits: visits as u64,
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
