//! What the network is told about each node.

use fastrand::Rng;

use super::fillings::{Connections, Effect, Fillings};
use super::instructions::Instructions;
use super::lanes::share;
use super::patterns::{self, pattern};
use super::rows::{Row, TILE};
use crate::board::{ByColour, Colour};
use crate::engine::graph::{Graph, Lift};
use crate::engine::stones::Stones;

/// The inputs of one position after another.
#[derive(Default)]
pub(super) struct Inputs {
    /// A row for each node, and then empty rows to fill the last tile.
    pub rows: Vec<Row>,
    pub patterns: Vec<u8>,
    fillings: Fillings,
    is_in_bridge: Vec<ByColour<bool>>,
    pairs: Vec<[usize; 2]>,
}

/// Where a row says in how many fillings its cell decides the result.
const DECIDES: usize = 0;

impl Inputs {
    #[inline(always)]
    pub fn read<S: Instructions>(
        &mut self,
        simd: S,
        graph: &Graph,
        stones: &Stones,
        rng: &mut Rng,
    ) {
        self.find_bridges(graph, stones);
        let outcomes = self.fillings.fill(simd, graph, &self.pairs, rng);
        let mover = stones.to_play();
        let colours = [mover, mover.opponent()];
        let whole = whole_board(graph, &outcomes[colours[0]], &outcomes[colours[1]]);

        self.rows.clear();
        self.patterns.clear();
        let mut most_decisive = f32::MIN_POSITIVE;
        for node in 0..graph.node_count() {
            let (group, neighbours) = (graph.group(node), graph.neighbours(node));
            let itself = [Lift::new(node, false)];
            let round = if group.is_some() { &itself } else { neighbours };
            let effects = self.fillings.effects(simd, graph, &outcomes, round);
            let decides = share_decided(&outcomes, &effects);
            let described = ByColour {
                red: describe(effects.red),
                blue: describe(effects.blue),
            };
            most_decisive = most_decisive.max(decides);
            let is_group_of = |colour: Colour| group.is_some_and(|g| g.colour == colour);
            let local = [
                decides,
                3.0 * decides,
                decides.sqrt(),
                f32::from(group.is_none()),
                f32::from(is_group_of(colours[0])),
                f32::from(is_group_of(colours[1])),
                group.map_or(0.0, |group| group.sides.into()),
                group.map_or(0.0, |group| group.is_one_sided.into()),
                (neighbours.len() as f32).sqrt() - 2.0,
                self.is_in_bridge[node][colours[0]].into(),
                self.is_in_bridge[node][colours[1]].into(),
            ];
            let mut row = Row::default();
            row.0[..11].copy_from_slice(&local);
            row.0[11..16].copy_from_slice(&described[colours[0]]);
            row.0[16..21].copy_from_slice(&described[colours[1]]);
            row.0[21..].copy_from_slice(&whole);
            self.rows.push(row);
            self.patterns.push(match graph.cells.get(node) {
                Some(&cell) => pattern(graph.ring(cell).map(|slot| stones.at(slot)), mover),
                None => patterns::GROUP,
            });
        }
        for row in &mut self.rows {
            row.0[DECIDES] /= most_decisive;
        }
        let padded = graph.node_count().next_multiple_of(TILE);
        self.rows.resize(padded, Row::default());
        self.patterns.resize(padded, patterns::GROUP);
    }

    /// How often each empty cell decides a filling in which nobody defends a bridge.
    #[inline(always)]
    pub fn urgencies<S: Instructions>(
        &mut self,
        simd: S,
        graph: &Graph,
        rng: &mut Rng,
        sums: &mut [f32],
    ) {
        let outcomes = self.fillings.fill(simd, graph, &[], rng);
        for (node, sum) in sums.iter_mut().enumerate() {
            let round = graph.neighbours(node);
            let effects = self.fillings.effects(simd, graph, &outcomes, round);
            *sum += share_decided(&outcomes, &effects);
        }
    }

    /// Of bridges that overlap, the fillings defend only the first.
    fn find_bridges(&mut self, graph: &Graph, stones: &Stones) {
        self.is_in_bridge.clear();
        (self.is_in_bridge).resize(graph.node_count(), ByColour::default());
        self.pairs.clear();
        for (pair, colour) in graph.bridges(stones) {
            if !(self.pairs.as_flattened().iter()).any(|node| pair.contains(node)) {
                self.pairs.push(pair);
            }
            for node in pair {
                self.is_in_bridge[node][colour] = true;
            }
        }
    }
}

/// The share of the fillings in which a stone of the loser's would have won.
#[inline(always)]
fn share_decided<S: Instructions>(
    outcomes: &ByColour<Connections<S>>,
    effects: &ByColour<Effect>,
) -> f32 {
    share(effects.red.wins & !outcomes.red.wins | effects.blue.wins & !outcomes.blue.wins)
}

/// Nothing here says which side is the first, so the network cannot depend on that.
#[inline(always)]
fn describe(effect: Effect) -> [f32; 5] {
    let [first, second] = effect.reaches;
    let both = first & second;
    [
        share(first).min(share(second)),
        share(first).max(share(second)),
        share(both).sqrt(),
        share(both & !effect.wins).sqrt(),
        share(effect.closes_loop).sqrt(),
    ]
}

/// The inputs that are the same at every node. `own` is the mover's outcome.
#[inline(always)]
fn whole_board<S: Instructions>(
    graph: &Graph,
    own: &Connections<S>,
    other: &Connections<S>,
) -> [f32; 11] {
    let odds = (share(own.wins) + 0.01) / (share(other.wins) + 0.01);
    [
        share(own.wins) - 0.5,
        share(other.wins) - 0.5,
        odds.ln() / 2.0,
        share(own.connects),
        share(other.connects),
        share(own.owns_loop),
        share(other.owns_loop),
        graph.has_sides().into(),
        graph.is_twisted.into(),
        4.0 / (graph.cells.len() as f32).max(16.0).sqrt(),
        1.0,
    ]
}
