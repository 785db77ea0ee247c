//! Puts a mesh's cells in an order that depends only on how its faces meet.
//!
//! Stored games and exported records rest on this order and on its hash: neither may ever change.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sha2::{Digest, Sha256};

use super::{Cover, least_listing};
use crate::board::names::{Name, Names};
use crate::board::{Cell, Node};

/// The cells in rings round a centre, each ring in turning order.
pub(super) struct Rings {
    /// For each cell, how many steps it lies from the centre.
    distances: Vec<usize>,
    /// For each vertex, twice its cell's index, plus one at the copy that was reached second.
    labels: Vec<u16>,
    /// For each cell, its number of neighbours and then their labels. This fixes the board.
    code: Vec<u16>,
}

impl Rings {
    /// Centres on a cell with the rarest number of neighbours, which is where a symmetric board
    /// has its axis. The least code settles all other choices.
    pub fn canonical(cover: &Cover) -> Self {
        let mut by_degree: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (vertex, near) in cover.neighbours.iter().enumerate() {
            by_degree.entry(near.len()).or_default().push(vertex);
        }
        let rarest = (by_degree.iter()).min_by_key(|&(degree, all)| (all.len(), Reverse(degree)));
        // Turning the other way round a vertex is turning this way round its antipode.
        (rarest.into_iter().flat_map(|(_, centres)| centres))
            .flat_map(|&centre| {
                let near = cover.neighbours[centre].iter();
                near.map(move |&first| Self::grow(cover, centre, first))
            })
            .min_by(|a, b| a.code.cmp(&b.code))
            .expect("a sphere has an edge")
    }

    /// Breadth-first search, going round each vertex from the one that found it.
    fn grow(cover: &Cover, centre: usize, first: usize) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let mut labels = vec![UNSEEN; cover.neighbours.len()];
        (labels[centre], labels[cover.antipodes[centre]]) = (0, 1);
        let mut found = vec![(centre, first)];
        let (mut distances, mut code) = (vec![0], Vec::new());
        for cell in 0..labels.len() / 2 {
            let (vertex, from) = found[cell];
            let near = &cover.neighbours[vertex];
            let (before, after) = near.split_at(near.iter().take_while(|&&v| v != from).count());
            code.push(near.len() as u16);
            for &next in after.iter().chain(before) {
                if labels[next] == UNSEEN {
                    let label = 2 * found.len() as u16;
                    (labels[next], labels[cover.antipodes[next]]) = (label, label + 1);
                    found.push((next, vertex));
                    distances.push(distances[cell] + 1);
                }
                code.push(labels[next]);
            }
        }
        Self {
            distances,
            labels,
            code,
        }
    }

    /// Sixteen hexadecimal digits that stand for the board.
    pub fn hash(&self) -> String {
        let bytes: Vec<u8> = self.code.iter().flat_map(|n| n.to_le_bytes()).collect();
        format!("{:.16x}", Sha256::digest(bytes))
    }

    /// The letter is the ring, and `z` takes in any rings beyond it.
    pub fn names(&self) -> Names {
        let mut names = Names::default();
        let mut counts = [0; 26];
        for &distance in &self.distances {
            let ring = distance.min(counts.len() - 1);
            counts[ring] += 1;
            names.add_cell(Name::new(ring as i32, counts[ring]));
        }
        names
    }

    /// One face for each opposite pair, in a fixed order.
    pub fn faces(&self, cover: &Cover) -> Vec<Vec<Node>> {
        let cell = |&vertex: &usize| usize::from(self.labels[vertex] / 2);
        let faces: BTreeSet<Vec<usize>> = (cover.faces())
            .map(|face| least_listing(face.iter().map(cell).collect()))
            .collect();
        let node = |index| Node::Cell(Cell::new(index));
        (faces.into_iter())
            .map(|face| face.into_iter().map(node).collect())
            .collect()
    }
}
