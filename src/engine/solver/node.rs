//! A position that is not yet proved, and the choice of which move to work on.
//!
//! The network's chances steer that choice, and decide nothing else.

use super::cells::Cells;
use super::threats::Threats;
use crate::board::{ByColour, Cell};
use crate::engine::stones::Stones;

const PRIOR_WEIGHT: f32 = 0.5;
/// A move that has not been tried is expected to leave this many replies.
const USUAL_REPLIES: f32 = 4.0;
/// How much a move that has taken long counts against it.
const IMPATIENCE: f32 = 0.15;

/// A position with its dead and captured cells filled in.
pub(super) struct Filled {
    pub stones: Stones,
    /// The cells that were moves of this search.
    pub played: Cells,
    /// The cells that were filled in as captured after the last move.
    pub captured: ByColour<Cells>,
}

pub(super) struct Unproved {
    pub position: Filled,
    pub threats: Threats,
    /// The moves that must still be tried.
    pub branches: Vec<Branch>,
    pub chances: Chances,
    /// The positions that have been searched from here.
    pub work: u64,
}

pub(super) struct Branch {
    pub cell: Cell,
    /// The logarithm of the network's liking for it.
    pub prior: f32,
    pub node: Option<Box<Unproved>>,
    /// What this branch has added to the chances of the node above.
    pub chances: Chances,
}

/// The mover's chances in the positions that have been searched, added up.
#[derive(Clone, Copy, Default)]
pub(super) struct Chances {
    sum: f64,
    count: f64,
}

impl Chances {
    pub fn add(&mut self, chance: f32) {
        self.sum += f64::from(chance);
        self.count += 1.0;
    }

    pub fn remove(&mut self, part: Self) {
        self.sum -= part.sum;
        self.count -= part.count;
    }

    fn logit(self) -> f32 {
        const FLOOR: f64 = 0.01;
        let mean = self.sum / self.count;
        ((mean + FLOOR) / (1.0 - mean + FLOOR)).ln() as f32
    }
}

impl Unproved {
    /// `moves` come with the network's liking for each.
    pub fn new(
        position: Filled,
        threats: Threats,
        chance: f32,
        mut moves: Vec<(Cell, f32)>,
    ) -> Box<Self> {
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let branch = |&(cell, prior): &(Cell, f32)| Branch {
            cell,
            prior: prior.ln(),
            node: None,
            chances: Chances::default(),
        };
        let mut chances = Chances::default();
        chances.add(chance);
        Box::new(Self {
            position,
            threats,
            branches: moves.iter().map(branch).collect(),
            chances,
            work: 1,
        })
    }

    /// The branch to work on. With no room to `spread`, it is the one that has been begun.
    pub fn select(&self, may_spread: bool) -> usize {
        let (logit, favourite) = (self.chances.logit(), self.branches[0].prior);
        let score = |branch: &Branch| {
            let (hope, replies, work) = match &branch.node {
                Some(node) => (
                    -node.chances.logit(),
                    node.branches.len() as f32,
                    node.work as f32,
                ),
                None if may_spread => (logit, USUAL_REPLIES, 1.0),
                None => return f32::MIN,
            };
            let promise = hope + PRIOR_WEIGHT * (branch.prior - favourite);
            if logit > 0.0 {
                // The winner needs one move, so it should be the quickest to prove.
                promise - replies.ln() - IMPATIENCE * work.ln()
            } else {
                // The loser's moves must all fail, and each that does rules out others.
                promise + work.ln()
            }
        };
        let scores = self.branches.iter().map(score).enumerate().rev();
        scores
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |(index, _)| index)
    }

    /// This node and all those below it.
    pub fn size(&self) -> usize {
        let below = self
            .branches
            .iter()
            .filter_map(|branch| branch.node.as_deref());
        1 + below.map(Self::size).sum::<usize>()
    }
}
