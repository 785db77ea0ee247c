//! A tree of positions that the network has rated, searched by PUCT.

use std::cmp::Ordering;

use crate::board::Cell;
use crate::engine::network::Evaluation;
use crate::engine::stones::Stones;

/// How much the network's liking for a move counts against the results so far.
const EXPLORATION: f32 = 0.7;
/// An untried move is taken to be up to this much worse than its position.
const UNTRIED_PENALTY: f32 = 0.12;

/// A certain result for the colour to play, and the number of moves until it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Loss(u16),
    Draw,
    Win(u16),
}

impl Verdict {
    fn a_move_earlier(self) -> Self {
        match self {
            Self::Loss(moves) => Self::Win(moves + 1),
            Self::Draw => Self::Draw,
            Self::Win(moves) => Self::Loss(moves + 1),
        }
    }

    /// Higher is better: a quick win, or else a slow loss.
    fn merit(self) -> i32 {
        match self {
            Self::Loss(moves) => i32::from(moves) - 0x1_0000,
            Self::Draw => 0,
            Self::Win(moves) => 0x1_0000 - i32::from(moves),
        }
    }

    fn chance(self) -> f32 {
        match self {
            Self::Loss(_) => 0.0,
            Self::Draw => 0.5,
            Self::Win(_) => 1.0,
        }
    }
}

/// A position, and all that has been searched from it.
#[derive(Default)]
pub(crate) struct Tree {
    visits: u32,
    /// Simulations that have passed through here and await the network.
    pending: u32,
    /// The sum, over the visits, of the chance of the colour to play.
    total: f64,
    verdict: Option<Verdict>,
    /// Moves with their priors. Once any has been tried, the most promising is last.
    untried: Vec<(Cell, f32)>,
    branches: Vec<Branch>,
}

/// A move that has been tried.
pub(crate) struct Branch {
    pub cell: Cell,
    prior: f32,
    pub tree: Tree,
}

impl Branch {
    /// The chance of the colour that makes the move.
    pub fn chance(&self) -> f32 {
        1.0 - self.tree.chance()
    }

    /// Greater is the better move to play.
    fn compare(&self, other: &Self) -> Ordering {
        let merit = |branch: &Self| branch.tree.verdict.map_or(0, |v| -v.merit());
        (merit(self).cmp(&merit(other)))
            .then(self.tree.visits.cmp(&other.tree.visits))
            .then(self.chance().total_cmp(&other.chance()))
    }
}

impl Tree {
    pub fn visits(&self) -> u32 {
        self.visits
    }

    pub fn is_proved(&self) -> bool {
        self.verdict.is_some()
    }

    /// How many more visits the favourite move has than any other.
    pub fn lead(&self) -> u32 {
        let open = self
            .branches
            .iter()
            .filter(|branch| !branch.tree.is_proved());
        let two_most = |(most, second): (u32, u32), branch: &Branch| {
            let visits = branch.tree.visits;
            (most.max(visits), second.max(most.min(visits)))
        };
        let (most, second) = open.fold((0, 0), two_most);
        most - second
    }

    /// The chance of the colour to play.
    pub fn chance(&self) -> f32 {
        let mean = || (self.total / f64::from(self.visits.max(1))) as f32;
        self.verdict.map_or_else(mean, Verdict::chance)
    }

    /// The moves that have been tried, best first.
    pub fn ranked(&self) -> Vec<&Branch> {
        let mut branches = Vec::from_iter(&self.branches);
        branches.sort_by(|a, b| b.compare(a));
        branches
    }

    /// The most promising of the other moves.
    pub fn best_untried(&self) -> Option<Cell> {
        let best = self.untried.iter().copied().max_by_key(by_prior);
        best.map(|(cell, _)| cell)
    }

    /// Keeps only what follows the first move that `is_played`.
    pub fn follow(self, is_played: impl Fn(Cell) -> bool) -> Option<Branch> {
        self.branches.into_iter().find(|b| is_played(b.cell))
    }

    /// The most bytes that one visit adds, with so many cells empty.
    pub fn bytes_per_visit(empty_cells: usize) -> usize {
        // A vector of branches may have room for four times as many as it holds.
        4 * size_of::<Branch>() + empty_cells * size_of::<(Cell, f32)>()
    }

    /// Walks down to a new position, playing its moves on `stones` and noting each branch in
    /// `path`. Returns false, having changed no tree, if every way ends at another thread's.
    pub fn descend(&mut self, stones: &mut Stones, path: &mut Vec<usize>) -> bool {
        let is_found = if self.visits == 0 || self.verdict.is_some() {
            self.pending == 0
        } else if let Some(index) = self.select() {
            path.push(index);
            stones.play(self.branches[index].cell);
            self.branches[index].tree.descend(stones, path)
        } else {
            false
        };
        self.pending += u32::from(is_found);
        is_found
    }

    /// Counts the evaluation of the position at the end of `path`. Returns its chance for the
    /// colour to play here.
    pub fn back_up(&mut self, path: &[usize], evaluation: Evaluation) -> f32 {
        let chance = match path.split_first() {
            None => self.expand(evaluation),
            Some((&index, rest)) => {
                let below = &mut self.branches[index].tree;
                let chance = 1.0 - below.back_up(rest, evaluation);
                if below.verdict.is_some() {
                    self.verdict = self.derive_verdict();
                }
                chance
            }
        };
        let chance = self.verdict.map_or(chance, Verdict::chance);
        self.pending -= 1;
        self.visits += 1;
        self.total += f64::from(chance);
        chance
    }

    fn expand(&mut self, evaluation: Evaluation) -> f32 {
        let (verdict, cell) = match evaluation {
            Evaluation::WinsAt(cell) => (Verdict::Win(1), Some(cell)),
            Evaluation::LosesAt(cell) => (Verdict::Loss(2), Some(cell)),
            Evaluation::Lost => (Verdict::Loss(0), None),
            Evaluation::Drawn => (Verdict::Draw, None),
            Evaluation::Open { chance, moves } => {
                self.untried = moves;
                return chance;
            }
        };
        self.verdict = Some(verdict);
        self.untried = Vec::from_iter(cell.map(|cell| (cell, 1.0)));
        verdict.chance()
    }

    /// A win if any move wins, and otherwise the best result once every move has one.
    fn derive_verdict(&self) -> Option<Verdict> {
        let verdicts = self.branches.iter().map(|branch| branch.tree.verdict);
        let known = verdicts.clone().flatten().map(Verdict::a_move_earlier);
        let best = known.max_by_key(|verdict| verdict.merit())?;
        let is_complete = self.untried.is_empty() && verdicts.into_iter().all(|v| v.is_some());
        (matches!(best, Verdict::Win(_)) || is_complete).then_some(best)
    }

    /// The branch to search next, which may be a new one.
    fn select(&mut self) -> Option<usize> {
        // Most positions are visited only once, and so never pay for this.
        if self.branches.is_empty() {
            self.untried.sort_unstable_by_key(by_prior);
        }
        let curiosity = EXPLORATION * ((self.visits + self.pending) as f32).sqrt();
        let (mut best, mut best_score, mut tried) = (None, f32::MIN, 0.0);
        for (index, Branch { prior, tree, .. }) in self.branches.iter().enumerate() {
            tried += prior;
            if tree.visits == 0 || matches!(tree.verdict, Some(Verdict::Win(_))) {
                continue;
            }
            // A pending simulation counts as a loss, which sends other threads elsewhere.
            let visits = (tree.visits + tree.pending) as f32;
            let chance = (1.0 - tree.chance()) * tree.visits as f32 / visits;
            let score = chance + curiosity * prior / (1.0 + visits);
            if score > best_score {
                (best, best_score) = (Some(index), score);
            }
        }
        let guess = self.chance() - UNTRIED_PENALTY * tried.sqrt();
        let is_better = |&mut (_, prior): &mut (Cell, f32)| guess + curiosity * prior > best_score;
        if let Some((cell, prior)) = self.untried.pop_if(is_better) {
            let tree = Self::default();
            self.branches.push(Branch { cell, prior, tree });
            return Some(self.branches.len() - 1);
        }
        best
    }
}

/// Positive numbers sort as their bits do, which is quicker.
fn by_prior(&(_, prior): &(Cell, f32)) -> u32 {
    prior.to_bits()
}
