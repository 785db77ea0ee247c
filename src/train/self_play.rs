//! The games that the network plays against itself, and what it is to learn from each move.
//!
//! A move is chosen by Gumbel search (Danihelka and others, 2022), which improves on the network
//! even with very few simulations.

use std::collections::HashMap;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::boards::{BoardIndex, Boards};
use super::opening;
use crate::board::Cell;
use crate::engine::guided::Tree;
use crate::engine::network::{Evaluation, Model, Network, softmax};
use crate::engine::stones::Stones;

/// How many moves are still in the running, and the simulations that each then gets.
const HALVING: [(usize, usize); 3] = [(8, 1), (4, 3), (2, 6)];
/// A move's logit gains this many times its chance.
const CHANCE_WEIGHT: f32 = 30.0;
/// Its old logit fades by this, so that a move once dismissed can come back.
const PRIOR_WEIGHT: f32 = 0.9;
/// How much of a position's target comes from later in the game, and not from its own search.
const LAMBDA: f32 = 0.85;
/// Most games stop once the search has been this sure of the winner three times running.
const DECIDED: f32 = 0.975;
const SHARE_PLAYED_OUT: f32 = 0.12;

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub board: BoardIndex,
    /// The cells taken, by index. Those of the opening have no lesson.
    moves: Vec<u16>,
    pub lessons: Vec<Lesson>,
}

/// What the search thought of one position.
#[derive(Serialize, Deserialize)]
pub(super) struct Lesson {
    policy: Vec<(u16, f32)>,
    pub chance: f32,
}

impl Lesson {
    pub fn policy(&self) -> Vec<(Cell, f32)> {
        let shares = self.policy.iter();
        shares
            .map(|&(cell, share)| (Cell::new(cell.into()), share))
            .collect()
    }
}

impl Game {
    pub fn play(boards: &Boards, index: BoardIndex, model: &Model, mut rng: Rng) -> Self {
        let board = &boards.all()[index.0];
        let mut network = Network::new(board, rng.fork());
        // Each search meets again many positions of the one before.
        let mut known = HashMap::new();
        let mut evaluate = |stones: &Stones| -> Evaluation {
            let entry = known.entry(stones.clone());
            (entry.or_insert_with(|| network.evaluate(model, stones))).clone()
        };
        let mut stones = Stones::empty(board);
        let (mut moves, mut lessons) = (Vec::new(), Vec::<Lesson>::new());
        let opening_length = opening::length(&mut rng);
        let may_stop = rng.f32() > SHARE_PLAYED_OUT;
        let mut result = loop {
            let (chance, priors) = match evaluate(&stones) {
                Evaluation::WinsAt(_) => break 1.0,
                Evaluation::LosesAt(_) | Evaluation::Lost => break 0.0,
                Evaluation::Drawn => break 0.5,
                Evaluation::Open { chance, moves } => (chance, moves),
            };
            let cell = if moves.len() < opening_length {
                opening::stone(moves.len(), &priors, &mut rng)
            } else {
                let mut search = Gumbel::new(chance, &priors, &mut rng);
                let cell = search.run(&stones, &mut evaluate);
                lessons.push(search.lesson());
                cell
            };
            moves.push(cell.index() as u16);
            stones.play(cell);
            if may_stop && let [.., a, b, c] = &lessons[..] {
                let chances = [a.chance, 1.0 - b.chance, c.chance];
                let is_sure = |chance: f32| chance > DECIDED;
                if chances.into_iter().all(is_sure) || chances.into_iter().all(|c| is_sure(1.0 - c))
                {
                    break 1.0 - c.chance;
                }
            }
        };
        for lesson in lessons.iter_mut().rev() {
            result = LAMBDA * (1.0 - result) + (1.0 - LAMBDA) * lesson.chance;
            lesson.chance = result;
        }
        Self {
            board: index,
            moves,
            lessons,
        }
    }

    /// The position of one of the lessons.
    pub fn stones(&self, boards: &Boards, lesson: usize) -> Stones {
        let mut stones = Stones::empty(&boards.all()[self.board.0]);
        for &cell in &self.moves[..self.moves.len() - self.lessons.len() + lesson] {
            stones.play(Cell::new(cell.into()));
        }
        stones
    }
}

/// The search for one move.
struct Gumbel {
    network_chance: f32,
    candidates: Vec<Candidate>,
}

struct Candidate {
    cell: Cell,
    prior: f32,
    /// The logit with Gumbel noise, so that the highest few are a sample from the prior.
    draw: f32,
    tree: Tree,
}

impl Candidate {
    fn chance(&self) -> Option<f32> {
        (self.tree.visits() > 0).then(|| 1.0 - self.tree.chance())
    }

    fn score(&self) -> f32 {
        self.draw + CHANCE_WEIGHT * self.chance().unwrap_or(0.0)
    }
}

impl Gumbel {
    fn new(network_chance: f32, priors: &[(Cell, f32)], rng: &mut Rng) -> Self {
        let candidate = |&(cell, prior): &(Cell, f32)| Candidate {
            cell,
            prior,
            draw: PRIOR_WEIGHT * prior.ln() - (-rng.f32().max(1e-9).ln()).ln(),
            tree: Tree::default(),
        };
        Self {
            network_chance,
            candidates: priors.iter().map(candidate).collect(),
        }
    }

    fn run(&mut self, stones: &Stones, mut evaluate: impl FnMut(&Stones) -> Evaluation) -> Cell {
        let rank = |left: &mut [Candidate]| left.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let mut left = &mut self.candidates[..];
        rank(left);
        for (count, simulations) in HALVING {
            let count = count.min(left.len());
            left = &mut left[..count];
            for Candidate { cell, tree, .. } in left.iter_mut() {
                for _ in 0..simulations {
                    let (mut leaf, mut path) = (stones.after(*cell), Vec::new());
                    if !tree.is_proved() && tree.descend(&mut leaf, &mut path) {
                        tree.back_up(&path, evaluate(&leaf));
                    }
                }
            }
            rank(left);
        }
        left[0].cell
    }

    /// The prior, improved by what the search found.
    fn lesson(&self) -> Lesson {
        // A move that was not searched is taken to be as good as those that were.
        let searched = || (self.candidates.iter()).filter_map(|c| Some((c.prior, c.chance()?)));
        let mean = searched()
            .map(|(prior, chance)| prior * chance)
            .sum::<f32>()
            / searched().map(|(prior, _)| prior).sum::<f32>();
        let usual = 0.9 * mean + 0.1 * self.network_chance;
        let chance = |candidate: &Candidate| candidate.chance().unwrap_or(usual);
        let logit = |c: &Candidate| PRIOR_WEIGHT * c.prior.ln() + CHANCE_WEIGHT * chance(c);
        let mut shares = Vec::from_iter(self.candidates.iter().map(logit));
        softmax(&mut shares);

        let pairs = || self.candidates.iter().zip(shares.iter().copied());
        // Tiny shares would be most of the checkpoint, and teach nothing.
        let kept = || pairs().filter(|&(_, share)| share > 0.001);
        let total: f32 = kept().map(|(_, share)| share).sum();
        Lesson {
            policy: Vec::from_iter(kept().map(|(c, share)| (c.cell.index() as u16, share / total))),
            chance: pairs().map(|(c, share)| share * chance(c)).sum(),
        }
    }
}
