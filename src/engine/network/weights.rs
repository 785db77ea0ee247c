//! The network's weights, and the file that holds them.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use super::patterns::PATTERNS;
use super::rows::{Matrix, Row, WIDTH, orthogonal, transposed};

pub(super) const LAYERS: usize = 10;

/// All that the network has learned. A gradient has the same shape.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Weights {
    pub(super) inputs: Matrix,
    pub(super) patterns: [Row; PATTERNS],
    pub(super) layers: [Layer; LAYERS],
    pub(super) policy: Row,
    pub(super) value_hidden: Pooling,
    pub(super) value: Row,
}

/// One step in which each node hears from its neighbours.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Layer {
    pub own: Matrix,
    pub mean: Matrix,
    pub max: Matrix,
    pub board: Pooling,
    pub output: Matrix,
}

/// From the mean and the maximum over all nodes to one row.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Pooling {
    pub mean: Matrix,
    pub max: Matrix,
    pub bias: Row,
}

impl Weights {
    /// The weights that are compiled in.
    pub fn trained() -> Box<Self> {
        Self::decode(include_bytes!("weights.bin"))
            .expect("the compiled-in weights fit the network")
    }

    pub fn zero() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    /// Weights to start learning from. Each layer's output is small, so that all begin shallow.
    pub fn random(rng: &mut Rng) -> Box<Self> {
        let mut weights = Self::zero();
        let mut scatter = |rows: &mut [Row], deviation: f32| {
            let reach = deviation * (3.0 / WIDTH as f32).sqrt();
            let numbers = rows.iter_mut().flat_map(|row| &mut row.0);
            numbers.for_each(|number| *number = reach * (2.0 * rng.f32() - 1.0));
        };
        scatter(&mut weights.inputs, 1.0);
        scatter(&mut weights.patterns, 0.5);
        for layer in &mut weights.layers {
            scatter(&mut layer.own, 1.0);
            scatter(&mut layer.mean, 0.7);
            scatter(&mut layer.max, 0.7);
            scatter(&mut layer.output, 0.2);
        }
        scatter(&mut weights.value_hidden.mean, 1.0);
        scatter(&mut weights.value_hidden.max, 0.5);
        scatter(std::slice::from_mut(&mut weights.policy), 0.1);
        scatter(std::slice::from_mut(&mut weights.value), 0.1);
        weights
    }

    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(bytemuck::bytes_of(self))
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(bytemuck::bytes_of_mut(self))
    }

    /// The file: every number in the order of the fields, as a little-endian `f32`.
    pub fn encode(&self) -> Vec<u8> {
        self.numbers()
            .iter()
            .flat_map(|n| n.to_le_bytes())
            .collect()
    }

    /// `None` if the file is not of this network's size.
    pub fn decode(bytes: &[u8]) -> Option<Box<Self>> {
        let mut weights = Self::zero();
        for (number, bytes) in weights.numbers_mut().iter_mut().zip(bytes.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
        }
        (bytes.len() == size_of::<Self>()).then_some(weights)
    }

    /// A copy in which the matrices that carry a gradient back are transposed.
    pub(super) fn transposed(&self) -> Box<Self> {
        let mut copy = Box::new(*self);
        (copy.inner_matrices()).for_each(|matrix| *matrix = transposed(matrix));
        copy
    }

    /// Puts the orthogonal matrix nearest to each inner matrix of `source` in its place here.
    pub fn set_orthogonal(&mut self, mut source: Box<Self>) {
        for (matrix, source) in self.inner_matrices().zip(source.inner_matrices()) {
            *matrix = orthogonal(*source);
        }
    }

    /// All the matrices but that of the inputs.
    fn inner_matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        let layers = self.layers.iter_mut().flat_map(|layer| {
            let Pooling { mean, max, .. } = &mut layer.board;
            [
                &mut layer.own,
                &mut layer.mean,
                &mut layer.max,
                mean,
                max,
                &mut layer.output,
            ]
        });
        layers.chain([&mut self.value_hidden.mean, &mut self.value_hidden.max])
    }
}
