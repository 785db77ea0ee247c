//! Fitting the weights to the lessons of recent games.
//!
//! The inner matrices take steps by Muon (Jordan and others, 2024), which moves them equally in
//! every direction of their mean gradient. The other weights take Adam's.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::self_play::Game;
use crate::engine::network::{Gradient, LARGEST_WEIGHT, Loss, Network, Target, Weights};

pub(super) const BATCH: usize = 64;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.03;
/// The weights that play are an average over about this many steps, which smooths out the noise.
const AVERAGED_STEPS: f32 = 1_200.0;

#[derive(Serialize, Deserialize)]
pub(super) struct Learner {
    steps: u32,
    parameters: Vec<Parameter>,
}

/// One weight, and its running averages.
#[derive(Default, Serialize, Deserialize)]
struct Parameter {
    value: f32,
    average: f32,
    gradient: f32,
    squared_gradient: f32,
}

impl Learner {
    pub fn new(start: &Weights) -> Self {
        let parameter = |&value: &f32| Parameter {
            value: within_range(value),
            average: within_range(value),
            ..Parameter::default()
        };
        Self {
            steps: 0,
            parameters: start.numbers().iter().map(parameter).collect(),
        }
    }

    /// The weights to play with.
    pub fn averaged(&self) -> Box<Weights> {
        self.weights(|parameter| parameter.average)
    }

    /// Takes some steps on lessons drawn from `games`, and returns their mean loss.
    pub fn learn(
        &mut self,
        boards: &Boards,
        games: &[Game],
        steps: usize,
        rate: f32,
        mut rng: Rng,
    ) -> Loss {
        let lessons = games
            .iter()
            .flat_map(|game| (0..game.lessons.len()).map(move |i| (game, i)));
        let lessons = Vec::from_iter(lessons);
        let networks = boards
            .all()
            .iter()
            .map(|board| Network::new(board, rng.fork()));
        let mut networks = Vec::from_iter(networks);
        let mut mean = Loss::default();
        for _ in 0..steps {
            let weights = self.weights(|parameter| parameter.value);
            let mut gradient = Gradient::new(&weights);
            for _ in 0..BATCH {
                let (game, index) = lessons[rng.usize(..lessons.len())];
                let target = Target {
                    policy: &game.lessons[index].policy(),
                    chance: game.lessons[index].chance,
                };
                let stones = game.stones(boards, index);
                let loss = gradient.add(&mut networks[game.board.0], &stones, &target);
                mean.policy += loss.policy / (steps * BATCH) as f32;
                mean.value += loss.value / (steps * BATCH) as f32;
            }
            self.step(&gradient.sum, rate);
        }
        mean
    }

    fn step(&mut self, gradient: &Weights, rate: f32) {
        self.steps += 1;
        for (p, &gradient) in self.parameters.iter_mut().zip(gradient.numbers()) {
            // An unused weight's averages would otherwise fade into slow subnormal numbers.
            let gradient = gradient + 1e-12;
            p.gradient += (1.0 - MOMENTUM) * (gradient - p.gradient);
            p.squared_gradient += (1.0 - SQUARE_MOMENTUM) * (gradient.powi(2) - p.squared_gradient);
        }
        let unbias = |momentum: f32| 1.0 / (1.0 - momentum.powi(self.steps as i32));
        let (unbias, unbias_square) = (unbias(MOMENTUM), unbias(SQUARE_MOMENTUM));
        let mut uphill = self.weights(|p| {
            p.gradient * unbias / ((p.squared_gradient * unbias_square).sqrt() + 1e-5)
        });
        uphill.set_orthogonal(self.weights(|p| p.gradient));
        let newest = 1.0 / AVERAGED_STEPS.min(1.0 + self.steps as f32 / 10.0);
        for (p, &uphill) in self.parameters.iter_mut().zip(uphill.numbers()) {
            p.value = within_range(p.value - rate * (uphill + WEIGHT_DECAY * p.value));
            p.average += newest * (p.value - p.average);
        }
    }

    fn weights(&self, pick: impl Fn(&Parameter) -> f32) -> Box<Weights> {
        let mut weights = Weights::zero();
        for (number, parameter) in weights.numbers_mut().iter_mut().zip(&self.parameters) {
            *number = pick(parameter);
        }
        weights
    }
}

fn within_range(weight: f32) -> f32 {
    weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)
}
