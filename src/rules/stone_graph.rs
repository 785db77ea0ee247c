//! Paths and loops through one player's stones, in polynomial time.
//!
//! A *walk* may repeat a node; a *path* may not. Either is twisted when it has an odd number of
//! twisted edges.

use std::collections::{HashSet, VecDeque};

use super::{Position, slot, slot_count};
use crate::board::{Board, Colour, Neighbour, Node};

/// The graph that some nodes of a board span.
#[derive(Clone)]
pub(super) struct StoneGraph<'a> {
    board: &'a Board,
    /// The nodes, each at its slot.
    nodes: Vec<Option<Node>>,
}

impl<'a> StoneGraph<'a> {
    /// The stones and segments of `colour`.
    pub fn of(position: &'a Position, colour: Colour) -> Self {
        let board = &**position.board();
        let mut nodes = vec![None; slot_count(board)];
        for &node in board.faces().iter().flatten() {
            if position.owner(node) == Some(colour) {
                nodes[slot(board, node)] = Some(node);
            }
        }
        Self { board, nodes }
    }

    /// A shortest one-sided loop, naming each node once.
    pub fn one_sided_loop(&self) -> Option<Vec<Node>> {
        // The shortest of all twisted closed walks repeats nothing: it would split at a repeat
        // into two shorter ones, one of them twisted.
        let mut walk = self
            .members()
            .filter(|&node| self.links(node).any(|link| link.twisted))
            .filter_map(|node| self.shortest_walk([node, node], true))
            .min_by_key(Vec::len)?;
        walk.pop();
        Some(walk)
    }

    /// The loops that `node` closes: for each two of its neighbours that are not already joined
    /// round it, the shortest way back of either twist.
    pub fn loops_through(mut self, node: Node) -> Vec<Vec<Node>> {
        let ends = Vec::from_iter(self.links(node).map(|link| link.node));
        self.nodes[slot(self.board, node)] = None;
        let mut round = self.clone();
        for member in &mut round.nodes {
            *member = member.filter(|member| ends.contains(member));
        }
        let mut loops = Vec::new();
        for (index, &from) in ends.iter().enumerate() {
            for &to in &ends[..index] {
                let ways =
                    |graph: &Self| [false, true].map(|it| graph.shortest_walk([from, to], it));
                if ways(&round) == [None, None] {
                    let ways = ways(&self).into_iter().flatten();
                    let paths = ways.filter(|way| !repeats_a_node(way));
                    loops.extend(paths.map(|path| [path, vec![node]].concat()));
                }
            }
        }
        loops
    }

    /// A short path between `ends`, twisted or not as asked.
    ///
    /// The shortest such walk usually is one. When it repeats a node, advance one step at a
    /// time, always to a node from which the path can still be finished.
    pub fn path(mut self, ends: [Node; 2], mut twisted: bool) -> Option<Vec<Node>> {
        let [mut here, goal] = ends;
        let mut path = Vec::new();
        let mut walk = self.shortest_walk(ends, twisted)?;
        while repeats_a_node(&walk) {
            path.push(here);
            self.nodes[slot(self.board, here)] = None;
            let (step, block, onward) = self
                .links(here)
                .filter_map(|step| {
                    let ends = [step.node, goal];
                    let block = self.block(ends);
                    let onward = block.shortest_walk(ends, twisted ^ step.twisted)?;
                    Some((step, block, onward))
                })
                .min_by_key(|(_, _, onward)| onward.len())?;
            (here, twisted) = (step.node, twisted ^ step.twisted);
            (self, walk) = (block, onward);
        }
        path.extend(walk);
        Some(path)
    }

    /// The nodes that lie on some path between `ends`: those that no single node cuts off from
    /// both. Within this block a walk of either twist implies a path of that twist, since two
    /// disjoint paths lead from the ends to any one-sided loop, and may go round it either way.
    fn block(&self, ends: [Node; 2]) -> Self {
        let mut block = self.clone();
        for gate in self.members() {
            let mut reached = vec![None; self.nodes.len()];
            reached[slot(self.board, gate)] = block.nodes[slot(self.board, gate)];
            let mut frontier = ends.to_vec();
            while let Some(node) = frontier.pop() {
                if reached[slot(self.board, node)].replace(node).is_none() {
                    frontier.extend(block.links(node).map(|link| link.node));
                }
            }
            block.nodes = reached;
        }
        block
    }

    /// Breadth-first search on the double cover, which has each node twisted and untwisted.
    fn shortest_walk(&self, [from, to]: [Node; 2], twisted: bool) -> Option<Vec<Node>> {
        let index = |(node, twisted)| 2 * slot(self.board, node) + usize::from(twisted);
        let (start, goal) = ((from, false), (to, twisted));
        let mut came_from = vec![None; 2 * self.nodes.len()];
        came_from[index(start)] = Some(start);
        let mut frontier = VecDeque::from([start]);
        while came_from[index(goal)].is_none() {
            let (node, twisted) = frontier.pop_front()?;
            for link in self.links(node) {
                let next = (link.node, twisted ^ link.twisted);
                if came_from[index(next)].is_none() {
                    came_from[index(next)] = Some((node, twisted));
                    frontier.push_back(next);
                }
            }
        }
        let mut walk = vec![to];
        let mut here = goal;
        while here != start {
            here = came_from[index(here)]?;
            walk.push(here.0);
        }
        walk.reverse();
        Some(walk)
    }

    fn members(&self) -> impl Iterator<Item = Node> {
        self.nodes.iter().flatten().copied()
    }

    fn links(&self, node: Node) -> impl Iterator<Item = &'a Neighbour> {
        let neighbours = self.board.neighbours(node).iter();
        neighbours.filter(|next| self.nodes[slot(self.board, next.node)].is_some())
    }
}

fn repeats_a_node(walk: &[Node]) -> bool {
    let mut seen = HashSet::new();
    !walk.iter().all(|node| seen.insert(node))
}
