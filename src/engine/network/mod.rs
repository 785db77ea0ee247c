//! A small graph network that rates a position and its moves, on any board.

// First, so that its macro is in scope in the others.
#[macro_use]
mod instructions;

mod backward;
mod fillings;
mod fixed;
mod forward;
mod inputs;
mod lanes;
mod model;
mod patterns;
mod rows;
mod sweeps;
#[cfg(test)]
mod tests;
mod trace;
mod weights;

use fastrand::Rng;

pub(crate) use backward::{Gradient, Loss, Target};
pub(crate) use fixed::LARGEST_WEIGHT;
pub(crate) use model::Model;
pub(crate) use weights::Weights;

use super::graph::Graph;
use super::stones::Stones;
use crate::board::{Board, Cell};
use forward::Pass;
use inputs::Inputs;
use trace::Trace;

/// Room to evaluate the positions of one board, one at a time.
pub(crate) struct Network {
    graph: Graph,
    inputs: Inputs,
    pass: Pass,
    /// For the fillings.
    rng: Rng,
}

/// What one look tells of a position.
#[derive(Clone)]
pub(crate) enum Evaluation {
    /// The mover wins at this cell.
    WinsAt(Cell),
    /// The opponent wins at this cell, and also at another.
    LosesAt(Cell),
    /// The last move won.
    Lost,
    /// The board is full.
    Drawn,
    /// The mover's chance, and the share of each move that does not lose at once.
    Open {
        chance: f32,
        moves: Vec<(Cell, f32)>,
    },
}

impl Network {
    pub fn new(board: &Board, rng: Rng) -> Self {
        Self {
            graph: Graph::new(board),
            inputs: Inputs::default(),
            pass: Pass::default(),
            rng,
        }
    }

    pub fn evaluate(&mut self, model: &Model, stones: &Stones) -> Evaluation {
        self.graph.read(stones);
        if self.graph.has_won(stones.to_play().opponent()) {
            return Evaluation::Lost;
        }
        if self.graph.cells.is_empty() {
            return Evaluation::Drawn;
        }
        if let Some(cell) = self.graph.winning_cells(stones.to_play()).next() {
            return Evaluation::WinsAt(cell);
        }
        let threats = self.graph.winning_cells(stones.to_play().opponent());
        let threats = Vec::from_iter(threats.take(2));
        if let [cell, _] = threats[..] {
            return Evaluation::LosesAt(cell);
        }
        let (chance, mut moves) = self.answer(model, stones);
        if let [block] = threats[..] {
            moves = vec![(block, 1.0)];
        }
        Evaluation::Open { chance, moves }
    }

    /// The network's word alone: the mover's chance, and the share of each empty cell.
    pub fn rate(&mut self, model: &Model, stones: &Stones) -> (f32, Vec<(Cell, f32)>) {
        self.graph.read(stones);
        self.answer(model, stones)
    }

    fn answer(&mut self, model: &Model, stones: &Stones) -> (f32, Vec<(Cell, f32)>) {
        self.run(model, stones, None);
        softmax(&mut self.pass.policy);
        let shares = self
            .graph
            .cells
            .iter()
            .copied()
            .zip(self.pass.policy.iter().copied());
        (sigmoid(self.pass.value), shares.collect())
    }

    /// How often each empty cell decides a random filling.
    pub fn urgencies(&mut self, stones: &Stones) -> Vec<f32> {
        const ROUNDS: usize = 16;
        self.graph.read(stones);
        let mut sums = vec![0.0; self.graph.cells.len()];
        let (inputs, graph, rng) = (&mut self.inputs, &self.graph, &mut self.rng);
        for _ in 0..ROUNDS {
            with_best_instructions!(|simd| inputs.urgencies(simd, graph, rng, &mut sums));
        }
        sums.into_iter().map(|sum| sum / ROUNDS as f32).collect()
    }

    /// The empty cells, the most urgent first. They are the most direct moves, since a random
    /// filling defends no bridge.
    pub fn most_direct(&mut self, stones: &Stones) -> Vec<Cell> {
        let urgencies = self.urgencies(stones);
        let mut ranked = Vec::from_iter(self.graph.cells.iter().zip(urgencies));
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|(&cell, _)| cell).collect()
    }

    /// Runs the network on `stones`, whose graph has been read.
    fn run(&mut self, model: &Model, stones: &Stones, trace: Option<&mut Trace>) {
        let (inputs, graph, rng) = (&mut self.inputs, &self.graph, &mut self.rng);
        with_best_instructions!(|simd| inputs.read(simd, graph, stones, rng));
        with_best_instructions!(|simd| self.pass.run(simd, model, graph, inputs, trace));
    }
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Turns logits into shares that add up to 1.
pub(crate) fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps the shares, and gradients made from them, clear of slow subnormal numbers.
    (logits.iter_mut()).for_each(|logit| *logit = (*logit - highest).max(-30.0).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|share| *share /= total);
}

/// Draws a cell, each in proportion to its weight.
pub(crate) fn sample(weights: impl Iterator<Item = (Cell, f32)>, rng: &mut Rng) -> Option<Cell> {
    // Each cell draws an exponential waiting time whose rate is its weight. Its chance to have
    // the shortest is in proportion to that rate.
    let waits = weights.map(|(cell, weight)| (cell, -rng.f64().ln() / f64::from(weight)));
    waits
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(cell, _)| cell)
}
