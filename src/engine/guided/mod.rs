//! The search that the network guides. Its threads share one tree.

mod tree;

use std::sync::{Mutex, PoisonError};

use fastrand::Rng;

pub(crate) use tree::Tree;

use super::analysis::{Analysis, Candidate};
use super::network::{Model, Network, sigmoid};
use super::search::{Budget, Run};
use super::stones::Stones;
use crate::board::Cell;
use crate::rules::Position;

/// A game is as good as over when the chance is this near 0 or 1 after so many simulations.
const DECIDED: f32 = 0.015;
const DECIDED_VISITS: u32 = 300;
/// The network learns from its own hasty games, in which a lead is less safe than in careful
/// ones. So the odds that a search reports are raised to this power.
const CONFIDENCE: f32 = 1.8;

/// The tree of the last search, which the next takes over if it is of a later position.
pub(super) struct Kept {
    position: Position,
    tree: Tree,
}

impl Kept {
    fn subtree(self, later: &Position) -> Option<Tree> {
        let (mut stones, goal) = (Stones::of(&self.position), Stones::of(later));
        let mut tree = (self.position.board().id() == later.board().id()).then_some(self.tree)?;
        while stones != goal {
            let branch = tree.follow(|cell| later.stone(cell) == Some(stones.to_play()))?;
            stones.play(branch.cell);
            tree = branch.tree;
        }
        Some(tree)
    }
}

struct Shared {
    tree: Tree,
    /// The simulations of this search, finished or not.
    begun: u32,
}

pub(super) fn search(run: &Run, kept: &mut Option<Kept>) -> Analysis {
    let position = run.position;
    let bytes_per_visit = Tree::bytes_per_visit(position.empty_cells().count());
    let room = u32::try_from(run.search.memory / bytes_per_visit).unwrap_or(u32::MAX);
    let tree = kept.take().and_then(|kept| kept.subtree(position));
    // A tree that has nearly filled the memory would leave none to think with.
    let tree = tree
        .filter(|tree| tree.visits() < room / 4 * 3)
        .unwrap_or_default();
    let room = room - tree.visits();
    let shared = Mutex::new(Shared { tree, begun: 0 });
    let mut networks = run
        .search
        .on_threads(position, |rng| grow(run, room, &shared, rng));
    let Shared { tree, begun } = shared.into_inner().unwrap_or_else(PoisonError::into_inner);

    let tried = tree.ranked().into_iter();
    let mut candidates = Vec::from_iter(tried.map(|branch| candidate(branch.cell, &branch.tree)));
    // A tree that a win in one or a double threat decided has only that cell, and has not tried it.
    let favourite = tree.best_untried().filter(|_| candidates.is_empty());
    let mut glance = |cell| glance(&mut networks[0], position, cell);
    candidates.extend(favourite.map(&mut glance));
    if !run.may_end_early {
        let is_new = |&cell: &Cell| candidates.iter().all(|known| known.cell != cell);
        let mut others = Vec::from_iter(position.empty_cells().filter(is_new).map(glance));
        others.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        candidates.extend(others);
    }
    let memory = tree.visits() as usize * bytes_per_visit;
    let position = position.clone();
    *kept = Some(Kept { position, tree });
    Analysis {
        candidates,
        simulations: begun.into(),
        memory,
    }
}

/// One thread's simulations. It holds the lock for the tree, and not for the network.
fn grow(run: &Run, room: u32, shared: &Mutex<Shared>, rng: Rng) -> Network {
    let (model, root) = (Model::trained(), Stones::of(run.position));
    let mut network = Network::new(run.position.board(), rng);
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let mut path = Vec::new();
    loop {
        let mut state = lock();
        if state.tree.visits() > 0 && is_finished(run, room, &state) {
            return network;
        }
        let mut stones = root.clone();
        path.clear();
        let is_found = state.tree.descend(&mut stones, &mut path);
        state.begun += u32::from(is_found);
        drop(state);
        if is_found {
            let evaluation = network.evaluate(model, &stones);
            lock().tree.back_up(&path, evaluation);
        } else {
            std::thread::yield_now();
        }
    }
}

fn is_finished(run: &Run, room: u32, Shared { tree, begun }: &Shared) -> bool {
    let left = match run.search.budget {
        Budget::Simulations(count) => count.saturating_sub(*begun) as f32,
        Budget::Time(time) => {
            let share_spent = run.began.elapsed().div_duration_f32(time);
            (*begun).max(DECIDED_VISITS) as f32 * (1.0 / share_spent - 1.0)
        }
    };
    let is_open = (DECIDED..=1.0 - DECIDED).contains(&tree.chance());
    let is_decided = tree.visits() >= DECIDED_VISITS && !is_open;
    let is_settled = || is_decided || tree.lead() as f32 > left;
    tree.is_proved()
        || *begun >= room
        || left <= 0.0
        || run.is_over()
        || run.may_end_early && is_settled()
}

/// A move with the tree that follows it.
fn candidate(cell: Cell, tree: &Tree) -> Candidate {
    let (chance, is_proved) = (1.0 - tree.chance(), tree.is_proved());
    let calibrated = sigmoid(CONFIDENCE * (chance / (1.0 - chance)).ln()).clamp(0.001, 0.999);
    Candidate {
        cell,
        is_swap: false,
        chance: if is_proved { chance } else { calibrated },
        visits: tree.visits().into(),
        is_proved,
    }
}

/// Rates a move that the search has not tried, by one look.
fn glance(network: &mut Network, position: &Position, cell: Cell) -> Candidate {
    let (mut stones, mut tree) = (Stones::of(position).after(cell), Tree::default());
    tree.descend(&mut stones, &mut Vec::new());
    tree.back_up(&[], network.evaluate(Model::trained(), &stones));
    Candidate {
        visits: 0,
        ..candidate(cell, &tree)
    }
}
