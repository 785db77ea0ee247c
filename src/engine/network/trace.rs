//! What a pass through the network worked out on its way, which learning needs.

use super::fixed::{FixedRow, Summary};
use super::forward::Tile;
use super::instructions::Instructions;
use super::rows::Row;
use super::weights::LAYERS;

#[derive(Default)]
pub(super) struct Trace {
    pub layers: [LayerTrace; LAYERS],
    /// Each node's row after the last layer.
    pub state: Vec<Row>,
    pub pooled: Pooled,
    pub value_hidden: Row,
}

/// A row for each node, and then some to fill the last tile.
#[derive(Default)]
pub(super) struct LayerTrace {
    /// The rows that the layer was given.
    pub state: Vec<Row>,
    pub pooled: Pooled,
    pub means: Vec<Row>,
    pub maxes: Vec<Row>,
    pub hidden: Vec<Row>,
}

/// The mean and the maximum over all nodes.
#[derive(Clone, Copy, Default)]
pub(super) struct Pooled {
    pub mean: Row,
    pub max: Row,
}

impl Trace {
    #[inline(always)]
    pub fn note_end<S: Instructions>(
        &mut self,
        simd: S,
        state: &[FixedRow],
        summary: Summary,
        value_hidden: FixedRow,
    ) {
        self.state.clear();
        extend(simd, &mut self.state, state);
        self.pooled = Pooled::of(simd, summary);
        self.value_hidden = value_hidden.to_row(simd);
    }
}

impl LayerTrace {
    #[inline(always)]
    pub fn begin<S: Instructions>(&mut self, simd: S, summary: Summary) {
        self.pooled = Pooled::of(simd, summary);
        self.state.clear();
        self.means.clear();
        self.maxes.clear();
        self.hidden.clear();
    }

    #[inline(always)]
    pub fn note<S: Instructions>(&mut self, simd: S, state: &[FixedRow], tile: &Tile) {
        extend(simd, &mut self.state, state);
        extend(simd, &mut self.means, &tile.means);
        extend(simd, &mut self.maxes, &tile.maxes);
        extend(simd, &mut self.hidden, &tile.hidden);
    }
}

impl Pooled {
    #[inline(always)]
    fn of<S: Instructions>(simd: S, summary: Summary) -> Self {
        Self {
            mean: summary.mean.to_row(simd),
            max: summary.max.to_row(simd),
        }
    }
}

#[inline(always)]
fn extend<S: Instructions>(simd: S, rows: &mut Vec<Row>, more: &[FixedRow]) {
    for row in more {
        rows.push(row.to_row(simd));
    }
}
