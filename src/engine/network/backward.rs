//! The gradient of the loss, by backpropagation. A name that begins `d_` is the loss's
//! derivative by the rest of the name.

use pulp::Simd;

use super::model::Model;
use super::rows::{Row, TILE, Vector, add_outer_product, product};
use super::trace::{LayerTrace, Pooled, Trace};
use super::weights::{Pooling, Weights};
use super::{Network, sigmoid, softmax};
use crate::board::Cell;
use crate::engine::graph::Graph;
use crate::engine::stones::Stones;

/// What the network should say of a position.
pub(crate) struct Target<'a> {
    /// The share of each cell that has any. They add up to 1.
    pub policy: &'a [(Cell, f32)],
    pub chance: f32,
}

/// Cross-entropies, in nats.
#[derive(Clone, Copy, Default)]
pub(crate) struct Loss {
    pub policy: f32,
    pub value: f32,
}

/// The sum of the gradients of some positions, at one set of weights.
pub(crate) struct Gradient<'a> {
    weights: &'a Weights,
    model: Box<Model>,
    transposed: Box<Weights>,
    pub sum: Box<Weights>,
    trace: Trace,
    d_state: Vec<Row>,
    d_hidden: Vec<Row>,
}

impl<'a> Gradient<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            weights,
            model: Model::of(weights),
            transposed: weights.transposed(),
            sum: Weights::zero(),
            trace: Trace::default(),
            d_state: Vec::new(),
            d_hidden: Vec::new(),
        }
    }

    /// Adds the gradient of the two losses of one position.
    pub fn add(&mut self, network: &mut Network, stones: &Stones, target: &Target) -> Loss {
        network.graph.read(stones);
        let mut trace = std::mem::take(&mut self.trace);
        network.run(&self.model, stones, Some(&mut trace));
        let loss = self.add_traced(network, &trace, target);
        self.trace = trace;
        loss
    }

    /// The same for the position that `network` has just rated. Its rounding is ignored.
    pub(super) fn add_traced(&mut self, network: &Network, trace: &Trace, target: &Target) -> Loss {
        let chance = sigmoid(network.pass.value).clamp(1e-6, 1.0 - 1e-6);
        let mut loss = Loss {
            policy: 0.0,
            value: -target.chance * chance.ln() - (1.0 - target.chance) * (1.0 - chance).ln(),
        };
        let mut d_policy = network.pass.policy.clone();
        softmax(&mut d_policy);
        for (cell, share) in target.policy {
            if let Ok(node) = network.graph.cells.binary_search(cell) {
                loss.policy -= share * d_policy[node].max(f32::MIN_POSITIVE).ln();
                d_policy[node] -= share;
            }
        }
        let d_value = chance - target.chance;
        backward(self, network, trace, &d_policy, d_value);
        loss
    }

    #[inline(always)]
    fn propagate<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        trace: &Trace,
        d_policy: &[f32],
        d_value: f32,
    ) {
        let (graph, inputs) = (&network.graph, &network.inputs);
        let (weights, state) = (self.weights, &trace.state[..graph.node_count()]);
        self.d_state.clear();
        self.d_state.resize(inputs.rows.len(), Row::default());
        for (node, &d_logit) in d_policy.iter().enumerate() {
            self.d_state[node] = weights.policy.load(simd).times(d_logit).row();
            self.sum.policy.add(state[node].load(simd).times(d_logit));
        }
        let hidden = trace.value_hidden.load(simd);
        self.sum.value.add(hidden.times(d_value));
        let d_hidden = through_relu(simd, weights.value.load(simd).times(d_value), hidden);
        let (sum, transposed) = (&mut self.sum.value_hidden, &self.transposed.value_hidden);
        let d_pooled = through_pooling(simd, sum, transposed, trace.pooled, d_hidden);
        let (nodes, max) = (0..state.len(), &trace.pooled.max);
        share_out(simd, nodes, state, max, d_pooled, &mut self.d_state);

        for (layer, trace) in trace.layers.iter().enumerate().rev() {
            self.through_layer(simd, layer, graph, trace);
        }
        add_outer_product(simd, &mut self.sum.inputs, &inputs.rows, &self.d_state);
        for (&pattern, d_row) in inputs.patterns.iter().zip(&self.d_state) {
            self.sum.patterns[usize::from(pattern)].add(d_row.load(simd));
        }
    }

    /// Turns `d_state` from the derivative after the layer into the one before it.
    #[inline(always)]
    fn through_layer<S: Simd>(&mut self, simd: S, layer: usize, graph: &Graph, trace: &LayerTrace) {
        let (sum, transposed) = (&mut self.sum.layers[layer], &self.transposed.layers[layer]);
        let mut d_bias = Row::default();
        self.d_hidden.clear();
        for d_tile in self.d_state.as_chunks::<TILE>().0 {
            for d_hidden in product(simd, d_tile, &transposed.output) {
                let hidden = trace.hidden[self.d_hidden.len()].load(simd);
                let d_hidden = through_relu(simd, d_hidden, hidden);
                d_bias.add(d_hidden);
                self.d_hidden.push(d_hidden.row());
            }
        }
        add_outer_product(simd, &mut sum.output, &trace.hidden, &self.d_state);
        add_outer_product(simd, &mut sum.own, &trace.state, &self.d_hidden);
        add_outer_product(simd, &mut sum.mean, &trace.means, &self.d_hidden);
        add_outer_product(simd, &mut sum.max, &trace.maxes, &self.d_hidden);

        let (state, d_state) = (&trace.state[..graph.node_count()], &mut self.d_state);
        for (index, d_tile) in self.d_hidden.as_chunks::<TILE>().0.iter().enumerate() {
            let d_own = product(simd, d_tile, &transposed.own);
            let d_means = product(simd, d_tile, &transposed.mean);
            let d_maxes = product(simd, d_tile, &transposed.max);
            for (n, node) in (index * TILE..state.len()).take(TILE).enumerate() {
                d_state[node].add(d_own[n]);
                let sources = graph.neighbours(node).iter().map(|next| next.node());
                let max = &trace.maxes[node];
                share_out(simd, sources, state, max, [d_means[n], d_maxes[n]], d_state);
            }
        }
        let (pooled, d_bias) = (trace.pooled, d_bias.load(simd));
        let d_pooled = through_pooling(simd, &mut sum.board, &transposed.board, pooled, d_bias);
        share_out(simd, 0..state.len(), state, &pooled.max, d_pooled, d_state);
    }
}

#[pulp::with_simd(backward = pulp::Arch::new())]
#[inline(always)]
fn backward_with<'a, 'w, S: Simd>(
    simd: S,
    gradient: &'a mut Gradient<'w>,
    network: &'a Network,
    trace: &'a Trace,
    d_policy: &'a [f32],
    d_value: f32,
) {
    gradient.propagate(simd, network, trace, d_policy, d_value);
}

#[inline(always)]
fn through_relu<S: Simd>(simd: S, d_output: Vector<S>, output: Vector<S>) -> Vector<S> {
    (d_output.split_where_equal(output, Vector::splat(simd, 0.0))).1
}

/// Returns the derivatives by the mean and by the maximum.
#[inline(always)]
fn through_pooling<S: Simd>(
    simd: S,
    sum: &mut Pooling,
    transposed: &Pooling,
    Pooled { mean, max }: Pooled,
    d_output: Vector<S>,
) -> [Vector<S>; 2] {
    let d_row = [d_output.row()];
    sum.bias.add(d_output);
    add_outer_product(simd, &mut sum.mean, &[mean], &d_row);
    add_outer_product(simd, &mut sum.max, &[max], &d_row);
    let [d_mean] = product(simd, &d_row, &transposed.mean);
    let [d_max] = product(simd, &d_row, &transposed.max);
    [d_mean, d_max]
}

/// Gives all `sources` a share of the mean's derivative, and the first to reach the maximum all
/// of the maximum's.
#[inline(always)]
fn share_out<S: Simd>(
    simd: S,
    sources: impl ExactSizeIterator<Item = usize>,
    state: &[Row],
    max: &Row,
    [d_mean, mut d_max]: [Vector<S>; 2],
    d_state: &mut [Row],
) {
    let d_each = d_mean.times(1.0 / sources.len() as f32);
    for source in sources {
        let d_highest;
        (d_highest, d_max) = d_max.split_where_equal(state[source].load(simd), max.load(simd));
        d_state[source].add(d_each.plus(d_highest));
    }
}
