//! The weights as the network runs them, rounded to fixed point.

use std::sync::LazyLock;

use pulp::Scalar;

use super::fixed::{FixedMatrix, FixedRow};
use super::patterns::PATTERNS;
use super::rows::Row;
use super::weights::{self, LAYERS, Weights};

/// Rounded [`Weights`].
pub(crate) struct Model {
    pub(super) inputs: FixedMatrix,
    pub(super) patterns: [FixedRow; PATTERNS],
    pub(super) layers: [Layer; LAYERS],
    pub(super) policy: Row,
    pub(super) value_hidden: Pooling,
    pub(super) value: Row,
}

pub(super) struct Layer {
    pub own: FixedMatrix,
    pub mean: FixedMatrix,
    pub max: FixedMatrix,
    pub board: Pooling,
    pub output: FixedMatrix,
}

pub(super) struct Pooling {
    pub mean: FixedMatrix,
    pub max: FixedMatrix,
    pub bias: FixedRow,
}

impl Model {
    /// The model of the weights that are compiled in.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Box<Model>> = LazyLock::new(|| Model::of(&Weights::trained()));
        &TRAINED
    }

    pub fn of(weights: &Weights) -> Box<Self> {
        let pooling = |pooling: &weights::Pooling| Pooling {
            mean: FixedMatrix::of(&pooling.mean),
            max: FixedMatrix::of(&pooling.max),
            bias: FixedRow::of(Scalar, &pooling.bias),
        };
        let layer = |layer: &weights::Layer| Layer {
            own: FixedMatrix::of(&layer.own),
            mean: FixedMatrix::of(&layer.mean),
            max: FixedMatrix::of(&layer.max),
            board: pooling(&layer.board),
            output: FixedMatrix::of(&layer.output),
        };
        Box::new(Self {
            inputs: FixedMatrix::of(&weights.inputs),
            patterns: weights.patterns.map(|row| FixedRow::of(Scalar, &row)),
            layers: weights.layers.each_ref().map(layer),
            policy: weights.policy,
            value_hidden: pooling(&weights.value_hidden),
            value: weights.value,
        })
    }
}
