//! One thread's search tree, and the simulation that grows it.

use fastrand::Rng;

use super::bridges::Bridges;
use super::cover::Cover;
use super::node::{Holdings, PlayoutNode};
use super::stones::Stones;
use crate::board::{ByColour, Colour};
use crate::rules::Position;

/// A move gets a node of its own after this many visits.
const VISITS_TO_EXPAND: f32 = 12.0;
/// The head start, in imaginary wins, of saving a bridge and of touching the last stone.
const BRIDGE_PRIOR: f32 = 10.0;
const CONTACT_PRIOR: f32 = 3.0;

pub(super) struct Tree {
    bridges: Bridges,
    cover: Cover,
    start: Stones,
    to_play: Colour,
    /// The root comes first.
    nodes: Vec<PlayoutNode>,
    node_limit: usize,
    rng: Rng,
    // Scratch space, so that a simulation allocates nothing but a new node.
    stones: Stones,
    descent: Vec<(usize, u16)>,
    holdings: ByColour<Holdings>,
}

impl Tree {
    /// A tree for an open position. It stops growing at `bytes`, and then only refines itself.
    pub fn new(position: &Position, bytes: usize, mut rng: Rng) -> Self {
        let (board, start) = (position.board(), Stones::new(position));
        let mut root = PlayoutNode::new(&start);
        root.shuffle(&mut rng);
        Self {
            bridges: Bridges::new(board),
            cover: Cover::new(board),
            to_play: position.to_play(),
            nodes: vec![root],
            node_limit: bytes / PlayoutNode::size_in_bytes(board.cell_count()),
            rng,
            stones: Stones::new(position),
            descent: Vec::with_capacity(board.cell_count()),
            holdings: ByColour::from_fn(|_| Holdings::new(board.cell_count())),
            start,
        }
    }

    pub fn root(&self) -> &PlayoutNode {
        &self.nodes[0]
    }

    pub fn size_in_bytes(&self) -> usize {
        self.nodes.len() * PlayoutNode::size_in_bytes(self.start.cells().len())
    }

    /// A descent, a full playout and a backup.
    pub fn simulate(&mut self) {
        self.stones.reset(&self.start);
        let (colour, last) = self.descend();
        (self.bridges).play_out(&mut self.stones, colour, last, &mut self.rng);
        let score = self.cover.score(&self.stones);
        self.back_up(score);
    }

    /// Plays the best moves down to a leaf. Returns the colour to play there, and the last cell.
    fn descend(&mut self) -> (Colour, u16) {
        self.descent.clear();
        let (mut node, mut colour) = (0, self.to_play);
        loop {
            let cell = self.nodes[node].select();
            self.descent.push((node, cell));
            self.stones.place(cell, colour);
            colour = colour.opponent();
            let child = self.nodes[node].child(cell);
            match child.or_else(|| self.expand(node, cell, colour)) {
                Some(child) => node = child,
                None => return (colour, cell),
            }
        }
    }

    fn expand(&mut self, parent: usize, cell: u16, to_play: Colour) -> Option<usize> {
        let child = self.nodes.len();
        let is_ripe = self.nodes[parent].visits(cell) >= VISITS_TO_EXPAND;
        (is_ripe && child < self.node_limit && self.stones.empty_count() > 0).then(|| {
            let mut node = PlayoutNode::new(&self.stones);
            for touching in self.bridges.empty_round(&self.stones, cell) {
                node.favour(touching, CONTACT_PRIOR);
            }
            if let Some(reply) = self
                .bridges
                .reply(&self.stones, cell, to_play, self.rng.bool())
            {
                node.favour(reply, BRIDGE_PRIOR);
            }
            self.nodes.push(node);
            self.nodes[parent].set_child(cell, child);
            child
        })
    }

    fn back_up(&mut self, red_score: f32) {
        for colour in Colour::ALL {
            self.holdings[colour].read(&self.stones, colour);
        }
        let scores = ByColour {
            red: red_score,
            blue: 1.0 - red_score,
        };
        let mut colour = self.to_play;
        for &(node, cell) in &self.descent {
            self.nodes[node].update(cell, &self.holdings[colour], scores[colour]);
            colour = colour.opponent();
        }
    }
}
