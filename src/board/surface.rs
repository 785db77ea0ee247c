//! Neighbours and twists, derived from the faces alone.

use std::collections::VecDeque;

use super::{Neighbour, Node, Segment};

/// Faces glued along their edges, with a sense of clockwise at every node.
#[derive(Debug)]
pub(super) struct Surface {
    pub faces: Vec<Vec<Node>>,
    /// For each node, its neighbours in order round it.
    pub neighbours: Vec<Vec<Neighbour>>,
    /// For each node, the face that lies between neighbour `i` and the next.
    pub faces_round: Vec<Vec<usize>>,
}

/// The part of a face that touches one node, from one neighbour to the next.
#[derive(Clone, Copy)]
struct Corner {
    face: usize,
    from: Node,
    to: Node,
    /// Whether the node's clockwise runs against the order in which the face is listed.
    reversed: bool,
}

impl Corner {
    fn reverse(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            reversed: !self.reversed,
            ..self
        }
    }
}

impl Surface {
    /// The faces must form a connected surface, open only along the window.
    pub fn new(cell_count: usize, faces: Vec<Vec<Node>>) -> Self {
        let mut corners = vec![Vec::new(); cell_count + Segment::ALL.len()];
        for (face, nodes) in faces.iter().enumerate() {
            for (i, node) in nodes.iter().enumerate() {
                let from = nodes[(i + 1) % nodes.len()];
                let to = nodes[(i + nodes.len() - 1) % nodes.len()];
                corners[node.index(cell_count)].push(Corner {
                    face,
                    from,
                    to,
                    reversed: false,
                });
            }
        }
        let mut fans = Fans {
            cell_count,
            fans: corners.into_iter().map(fan).collect(),
        };
        fans.agree();
        Self {
            faces,
            neighbours: (0..fans.fans.len())
                .map(|node| fans.neighbours(node))
                .collect(),
            faces_round: (fans.fans.iter())
                .map(|fan| fan.iter().map(|corner| corner.face).collect())
                .collect(),
        }
    }
}

/// Chains the corners at one node. Round a segment the chain is open, so it starts at an end.
fn fan(mut loose: Vec<Corner>) -> Vec<Corner> {
    let touches = |corner: &Corner, node| corner.from == node || corner.to == node;
    let mut ends = loose.iter().flat_map(|corner| [corner.from, corner.to]);
    let open_end = ends.find(|&end| loose.iter().filter(|c| touches(c, end)).count() == 1);
    let mut next = open_end.or(loose.first().map(|corner| corner.from));
    let mut chain = Vec::with_capacity(loose.len());
    while let Some(from) = next
        && let Some(found) = loose.iter().position(|corner| touches(corner, from))
    {
        let corner = loose.swap_remove(found);
        let corner = if corner.from == from {
            corner
        } else {
            corner.reverse()
        };
        next = Some(corner.to);
        chain.push(corner);
    }
    chain
}

/// The chain of corners round every node.
struct Fans {
    cell_count: usize,
    fans: Vec<Vec<Corner>>,
}

impl Fans {
    /// The edge from the node of `corner` to `node`, another node of its face.
    fn edge(&self, corner: &Corner, node: Node) -> Neighbour {
        let twisted = self.fans[node.index(self.cell_count)]
            .iter()
            .any(|other| other.face == corner.face && other.reversed != corner.reversed);
        Neighbour { node, twisted }
    }

    fn neighbours(&self, node: usize) -> Vec<Neighbour> {
        let fan = &self.fans[node];
        let open_end = fan.last().filter(|last| last.to != fan[0].from);
        fan.iter()
            .map(|corner| self.edge(corner, corner.from))
            .chain(open_end.map(|corner| self.edge(corner, corner.to)))
            .collect()
    }

    /// Spreads the first cell's clockwise, so that a two-sided surface has no twist at all.
    fn agree(&mut self) {
        let mut settled = vec![false; self.fans.len()];
        settled[0] = true;
        let mut queue = VecDeque::from([0]);
        while let Some(node) = queue.pop_front() {
            for neighbour in self.neighbours(node) {
                let next = neighbour.node.index(self.cell_count);
                if std::mem::replace(&mut settled[next], true) {
                    continue;
                }
                if neighbour.twisted {
                    self.fans[next] = self.fans[next].iter().rev().map(|c| c.reverse()).collect();
                }
                queue.push_back(next);
            }
        }
    }
}
