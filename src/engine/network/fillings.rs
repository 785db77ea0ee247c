//! Many random fillings of the board at once, one in each byte of a vector.
//!
//! This is how the twist reaches the network. In each filling, every chain spreads the lowest
//! label that it holds. A label's last bit flips across a twisted edge, so a cell that sees a
//! label both ways would close a one-sided loop. Blue's labels are the complements of Red's, so
//! that a minimum finds only Red's, and a maximum only Blue's.

use std::sync::LazyLock;

use fastrand::Rng;

use super::instructions::Instructions;
use super::lanes::{Bytes, FILLINGS, Lanes, Set};
use super::sweeps::Sweeps;
use crate::board::{ByColour, Colour};
use crate::engine::graph::{Graph, Lift};

/// The label of a red chain that meets no side and no twisted edge.
const UNLABELLED: u8 = 126;
/// Only Blue's labels have this bit.
const BLUE_BIT: u8 = 128;
const BLUE: u8 = u8::MAX;

/// Random colours, of which each empty cell takes a stretch.
static COINS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(0);
    Vec::from_iter((0..8192).map(|_| if rng.bool() { BLUE } else { 0 }))
});

/// The fillings in which a colour wins, joins its sides, or has a one-sided loop.
#[derive(Clone, Copy)]
pub(super) struct Connections<S> {
    pub wins: Set,
    pub connects: Set,
    pub owns_loop: Set,
    /// The labels that [`Effect::reaches`] is about.
    goals: [Lanes<S>; 2],
}

/// The fillings in which a stone of one colour at a node would do something.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    /// It reaches each of its sides. On a board without sides, both are the winning loop.
    pub reaches: [Set; 2],
    /// It makes the colour's first one-sided loop.
    pub closes_loop: Set,
    pub wins: Set,
}

#[derive(Default)]
pub(super) struct Fillings {
    /// For each node, 0 where it is red and [`BLUE`] where it is blue.
    colours: Vec<Bytes>,
    labels: Vec<Bytes>,
    sweeps: Sweeps,
}

impl Fillings {
    /// Fills the empty cells. The two cells of each of `pairs` get opposite colours.
    #[inline(always)]
    pub fn fill<S: Instructions>(
        &mut self,
        simd: S,
        graph: &Graph,
        pairs: &[[usize; 2]],
        rng: &mut Rng,
    ) -> ByColour<Connections<S>> {
        self.colour(simd, graph, pairs, rng);
        self.label(simd, graph);
        self.spread(simd, graph);
        let (red, blue) = self.find_loops(simd, graph);
        ByColour {
            red: self.judge(simd, graph, Colour::Red, red),
            blue: self.judge(simd, graph, Colour::Blue, blue),
        }
    }

    #[inline(always)]
    fn colour<S: Instructions>(
        &mut self,
        simd: S,
        graph: &Graph,
        pairs: &[[usize; 2]],
        rng: &mut Rng,
    ) {
        let coins = &COINS[..];
        self.colours.resize(graph.node_count(), Bytes::ZERO);
        for (node, Bytes(colours)) in self.colours.iter_mut().enumerate() {
            match graph.group(node).map(|group| group.colour) {
                Some(Colour::Red) => colours.fill(0),
                Some(Colour::Blue) => colours.fill(BLUE),
                None => {
                    let start = rng.usize(..coins.len() - FILLINGS);
                    colours.copy_from_slice(&coins[start..][..FILLINGS]);
                }
            }
        }
        for &[first, second] in pairs {
            self.colours[second] = (!self.colours[first].load(simd)).bytes;
        }
    }

    /// Gives a label of its own to each side, and to each end of a twisted edge.
    #[inline(always)]
    fn label<S: Instructions>(&mut self, simd: S, graph: &Graph) {
        self.labels.resize(graph.node_count(), Bytes::ZERO);
        let mut sources = 0;
        // Groups come last, and go first here, so that no side has to share a label.
        for node in (0..graph.node_count()).rev() {
            let is_source = graph.group(node).is_some_and(|group| group.sides > 0)
                || graph.is_twisted && graph.neighbours(node).iter().any(|n| n.is_twisted());
            // The longest seams outrun a byte. They share the labels that seldom spread far.
            let label = match (is_source, sources) {
                (false, _) => UNLABELLED,
                (true, ..63) => 2 * sources as u8,
                (true, _) => 2 * (32 + sources % 31) as u8,
            };
            self.labels[node] = (self.colours[node].load(simd) ^ label).bytes;
            sources += usize::from(is_source);
        }
    }

    /// Sweeps down and up until no label changes.
    #[inline(always)]
    fn spread<S: Instructions>(&mut self, simd: S, graph: &Graph) {
        self.sweeps.plan(graph);
        let (labels, colours) = (&mut self.labels[..], &self.colours[..]);
        for (count, sweep) in self.sweeps.in_turn().enumerate() {
            let mut changes = Lanes::splat(simd, 0);
            for step in sweep {
                // Where the node is blue, all is complemented, so one minimum serves both colours.
                let colours = colours[step.node()].load(simd);
                let old = labels[step.node()].load(simd) ^ colours;
                let mut lowest = old;
                for next in step.sources {
                    lowest = lowest.min(seen(simd, labels, next) ^ colours);
                }
                labels[step.node()] = (lowest ^ colours).bytes;
                changes = changes | old ^ lowest;
            }
            // The first sweep has tried only one direction, so a calm there proves nothing.
            if count > 0 && changes.zeros() == Set::MAX {
                return;
            }
        }
    }

    /// The label of a one-sided chain of Red's and of Blue's, or else one of the other colour.
    /// Once labels have spread, only such a chain has the same one at both ends of a twisted edge.
    #[inline(always)]
    fn find_loops<S: Instructions>(&self, simd: S, graph: &Graph) -> (Lanes<S>, Lanes<S>) {
        let (mut red, mut blue) = (Lanes::splat(simd, BLUE), Lanes::splat(simd, 0));
        if graph.is_twisted {
            for node in 0..graph.cells.len() {
                for next in graph.neighbours(node).iter().filter(|n| n.is_twisted()) {
                    let own = self.labels[node].load(simd);
                    let is_loop = own.equals(self.labels[next.node()].load(simd));
                    (red, blue) = (red.min(own | !is_loop), blue.max(own & is_loop));
                }
            }
        }
        (red, blue)
    }

    #[inline(always)]
    fn judge<S: Instructions>(
        &self,
        simd: S,
        graph: &Graph,
        colour: Colour,
        loop_label: Lanes<S>,
    ) -> Connections<S> {
        let owns_loop = match graph.owns_one_sided_loop(colour) {
            true => Set::MAX,
            false => is_of(simd, colour, loop_label),
        };
        let Some([from, to]) = graph.sides(colour) else {
            return Connections {
                wins: owns_loop,
                connects: 0,
                owns_loop,
                goals: [loop_label; 2],
            };
        };
        let (from, to) = (seen(simd, &self.labels, from), seen(simd, &self.labels, to));
        let (two_sided, mobius) = ((from ^ to).zeros(), (from ^ to ^ 1).zeros());
        Connections {
            wins: two_sided | mobius & owns_loop,
            connects: two_sided | mobius,
            owns_loop,
            goals: [from, to],
        }
    }

    /// What a stone of each colour would do that touched just these nodes.
    #[inline(always)]
    pub fn effects<S: Instructions>(
        &self,
        simd: S,
        graph: &Graph,
        outcomes: &ByColour<Connections<S>>,
        round: &[Lift],
    ) -> ByColour<Effect> {
        let (red, blue) = self.closed_loops(simd, if graph.is_twisted { round } else { &[] });
        ByColour {
            red: self.effect(simd, graph, &outcomes.red, round, red),
            blue: self.effect(simd, graph, &outcomes.blue, round, blue),
        }
    }

    #[inline(always)]
    fn effect<S: Instructions>(
        &self,
        simd: S,
        graph: &Graph,
        outcome: &Connections<S>,
        round: &[Lift],
        loops: Set,
    ) -> Effect {
        let (closes_loop, has_loop) = (loops & !outcome.owns_loop, loops | outcome.owns_loop);
        let from = self.touches(simd, round, outcome.goals[0]);
        if !graph.has_sides() {
            return Effect {
                reaches: [(from[0] | from[1]) & outcome.owns_loop; 2],
                closes_loop,
                wins: has_loop,
            };
        }
        let to = self.touches(simd, round, outcome.goals[1]);
        let reaches = [from[0] | from[1], to[0] | to[1]];
        let connects = outcome.connects | reaches[0] & reaches[1];
        Effect {
            reaches,
            closes_loop,
            wins: outcome.wins | from[0] & to[0] | from[1] & to[1] | connects & has_loop,
        }
    }

    /// Where one of `round` has the label `goal`, and where it has it twisted.
    #[inline(always)]
    fn touches<S: Instructions>(&self, simd: S, round: &[Lift], goal: Lanes<S>) -> [Set; 2] {
        let [mut straight, mut twisted] = [Lanes::splat(simd, u8::MAX); 2];
        for &next in round {
            let difference = seen(simd, &self.labels, next) ^ goal;
            (straight, twisted) = (straight.min(difference), twisted.min(difference ^ 1));
        }
        [straight.zeros(), twisted.zeros()]
    }

    /// Where two of `round` have the same label but for its twist: Red's, and Blue's.
    #[inline(always)]
    fn closed_loops<S: Instructions>(&self, simd: S, round: &[Lift]) -> (Set, Set) {
        let (mut red, mut blue) = (0, 0);
        for (i, &first) in round.iter().enumerate().skip(1) {
            let twisted = seen(simd, &self.labels, first.twist(true));
            let mut least = Lanes::splat(simd, u8::MAX);
            for &second in &round[..i] {
                least = least.min(twisted ^ seen(simd, &self.labels, second));
            }
            let (is_paired, is_red) = (least.zeros(), is_of(simd, Colour::Red, twisted));
            (red, blue) = (red | is_paired & is_red, blue | is_paired & !is_red);
        }
        (red, blue)
    }

    #[cfg(test)]
    pub fn colour_at(&self, node: usize, filling: usize) -> Colour {
        Colour::ALL[usize::from(self.colours[node].0[filling] == BLUE)]
    }
}

/// A node's labels, as they look from across the edge that leads to it.
#[inline(always)]
fn seen<S: Instructions>(simd: S, labels: &[Bytes], lift: Lift) -> Lanes<S> {
    labels[lift.node()].load(simd) ^ u8::from(lift.is_twisted())
}

/// The fillings in which a label is one of this colour's.
#[inline(always)]
fn is_of<S: Instructions>(simd: S, colour: Colour, labels: Lanes<S>) -> Set {
    let red = (labels & Lanes::splat(simd, BLUE_BIT)).zeros();
    match colour {
        Colour::Red => red,
        Colour::Blue => !red,
    }
}
