//! From the inputs to the network's answer.

use super::fixed::{FixedRow, Summary, Sums, add_product};
use super::inputs::Inputs;
use super::instructions::Instructions;
use super::model::{Layer, Model, Pooling};
use super::rows::TILE;
use super::trace::{LayerTrace, Trace};
use crate::engine::graph::Graph;

/// The network's work on one position.
#[derive(Default)]
pub(super) struct Pass {
    /// Each node's row before a layer, and after it.
    state: Vec<FixedRow>,
    next: Vec<FixedRow>,
    /// The logit of each empty cell.
    pub policy: Vec<f32>,
    /// The logit of the mover's chance.
    pub value: f32,
}

impl Pass {
    /// Notes in `trace`, if there is one, all that it works out on the way.
    #[inline(always)]
    pub fn run<S: Instructions>(
        &mut self,
        simd: S,
        model: &Model,
        graph: &Graph,
        inputs: &Inputs,
        mut trace: Option<&mut Trace>,
    ) {
        self.state.resize(inputs.rows.len(), FixedRow::default());
        self.next.resize(inputs.rows.len(), FixedRow::default());
        self.embed(simd, model, inputs);
        for (index, layer) in model.layers.iter().enumerate() {
            let trace = trace.as_mut().map(|trace| &mut trace.layers[index]);
            layer.apply(simd, graph, &self.state, &mut self.next, trace);
            std::mem::swap(&mut self.state, &mut self.next);
        }

        let state = &self.state[..graph.node_count()];
        self.policy.clear();
        for row in &state[..graph.cells.len()] {
            let logit = row.to_row(simd).load(simd).dot(model.policy.load(simd));
            self.policy.push(logit);
        }
        let summary = Summary::of(simd, state.iter());
        let hidden = model.value_hidden.apply(simd, summary).finish().relu(simd);
        self.value = hidden.to_row(simd).load(simd).dot(model.value.load(simd));
        if let Some(trace) = trace {
            trace.note_end(simd, state, summary, hidden);
        }
    }

    /// Makes the rows that the first layer takes.
    #[inline(always)]
    fn embed<S: Instructions>(&mut self, simd: S, model: &Model, inputs: &Inputs) {
        for (index, tile) in self.state.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut sums = [Sums::new(simd); TILE];
            for (n, node) in (index * TILE..).take(TILE).enumerate() {
                tile[n] = FixedRow::of(simd, &inputs.rows[node]);
                sums[n] = sums[n].plus(&model.patterns[usize::from(inputs.patterns[node])]);
            }
            add_product(&mut sums, tile, &model.inputs);
            for n in 0..TILE {
                tile[n] = sums[n].finish();
            }
        }
    }
}

impl Pooling {
    #[inline(always)]
    fn apply<S: Instructions>(&self, simd: S, summary: Summary) -> Sums<S> {
        let mut sums = [Sums::new(simd).plus(&self.bias)];
        add_product(&mut sums, &[summary.mean], &self.mean);
        add_product(&mut sums, &[summary.max], &self.max);
        sums[0]
    }
}

/// What a layer works out on its way, for one tile of nodes.
#[derive(Default)]
pub(super) struct Tile {
    pub means: [FixedRow; TILE],
    pub maxes: [FixedRow; TILE],
    pub hidden: [FixedRow; TILE],
}

impl Layer {
    /// Works a tile at a time, which keeps all but the weights in the first cache.
    #[inline(always)]
    fn apply<S: Instructions>(
        &self,
        simd: S,
        graph: &Graph,
        state: &[FixedRow],
        next: &mut [FixedRow],
        mut trace: Option<&mut LayerTrace>,
    ) {
        let summary = Summary::of(simd, state[..graph.node_count()].iter());
        let bias = self.board.apply(simd, summary);
        if let Some(trace) = &mut trace {
            trace.begin(simd, summary);
        }
        let mut tile = Tile::default();
        let tiles = (state.as_chunks::<TILE>().0.iter()).zip(next.as_chunks_mut::<TILE>().0);
        for (index, (own, next)) in tiles.enumerate() {
            for (n, node) in (index * TILE..graph.node_count()).take(TILE).enumerate() {
                let neighbours = graph.neighbours(node).iter();
                let heard = Summary::of(simd, neighbours.map(|next| &state[next.node()]));
                (tile.means[n], tile.maxes[n]) = (heard.mean, heard.max);
            }
            let mut sums = [bias; TILE];
            add_product(&mut sums, own, &self.own);
            add_product(&mut sums, &tile.means, &self.mean);
            add_product(&mut sums, &tile.maxes, &self.max);
            for n in 0..TILE {
                tile.hidden[n] = sums[n].finish().relu(simd);
                sums[n] = Sums::new(simd).plus(&own[n]);
            }
            add_product(&mut sums, &tile.hidden, &self.output);
            for n in 0..TILE {
                next[n] = sums[n].finish();
            }
            if let Some(trace) = &mut trace {
                trace.note(simd, own, &tile);
            }
        }
    }
}
