//! The order in which labels spread through a graph: down its nodes, then up, and so on.
//!
//! A node hears only from the neighbours that the sweep has passed, as no other can have changed.
//! Steps are all of one size, so that the processor has no branch to guess.

use crate::engine::graph::{Graph, Lift};

/// On a grid of hexagons, a sweep has passed this many of a cell's neighbours.
const SOURCES: usize = 3;

/// A node hears from some of its neighbours. If they are too few, the first is repeated.
#[derive(Clone, Copy)]
pub(super) struct Step {
    node: u16,
    pub sources: [Lift; SOURCES],
}

#[derive(Default)]
pub(super) struct Sweeps {
    down: Vec<Step>,
    up: Vec<Step>,
}

impl Step {
    #[inline(always)]
    pub fn node(self) -> usize {
        self.node.into()
    }
}

impl Sweeps {
    pub fn plan(&mut self, graph: &Graph) {
        self.down.clear();
        self.up.clear();
        for node in 0..graph.node_count() {
            let neighbours = graph.neighbours(node).iter().copied();
            add_steps(
                &mut self.down,
                node,
                neighbours.clone().filter(|n| n.node() > node),
            );
            add_steps(&mut self.up, node, neighbours.filter(|n| n.node() < node));
        }
        self.down.reverse();
    }

    pub fn in_turn(&self) -> impl Iterator<Item = &[Step]> {
        [&self.down[..], &self.up[..]].into_iter().cycle()
    }
}

fn add_steps(steps: &mut Vec<Step>, node: usize, sources: impl Iterator<Item = Lift>) {
    for (source, place) in sources.zip((0..SOURCES).cycle()) {
        if place == 0 {
            let (node, sources) = (node as u16, [source; SOURCES]);
            steps.push(Step { node, sources });
        } else if let Some(step) = steps.last_mut() {
            step.sources[place] = source;
        }
    }
}
