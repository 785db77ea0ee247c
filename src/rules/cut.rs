//! Cutting the surface along a loop. Counting seam crossings misnames loops; the pieces do not.

use std::collections::{HashMap, HashSet};
use std::{fmt, mem};

use crate::board::Node;

/// What a piece of a cut surface is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A disc.
    Disc,
    /// What is left of a Klein bottle when a disc is cut out.
    PuncturedBottle,
    /// A cylinder, with two cut edges.
    Tube,
    /// A Möbius band, with one cut edge.
    MobiusBand,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Disc => "a disc",
            Self::PuncturedBottle => "the rest of the bottle",
            Self::Tube => "a tube",
            Self::MobiusBand => "a Möbius band",
        })
    }
}

/// One connected piece of a cut surface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    shape: Shape,
    faces: Vec<Vec<Node>>,
}

impl Piece {
    /// What the piece is.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its faces, as the board lists them. A face of three segments is half of the window.
    pub fn faces(&self) -> &[Vec<Node>] {
        &self.faces
    }
}

/// The pieces of the closed surface `faces`, cut along `closed_loop`.
pub(super) fn along(closed_loop: &[Node], one_sided: bool, faces: &[Vec<Node>]) -> Vec<Piece> {
    let regions = regions(closed_loop, faces);
    // A two-sided loop that separates nothing leaves both of its edges on one piece.
    let has_two_edges = !one_sided && regions.len() == 1;
    let name = |faces: Vec<Vec<Node>>| {
        let shape = match euler_characteristic(&faces) {
            1.. => Shape::Disc,
            0 if has_two_edges => Shape::Tube,
            0 => Shape::MobiusBand,
            ..0 => Shape::PuncturedBottle,
        };
        Piece { shape, faces }
    };
    regions.into_iter().map(name).collect()
}

/// Flood-fills the faces without crossing the loop.
fn regions(closed_loop: &[Node], faces: &[Vec<Node>]) -> Vec<Vec<Vec<Node>>> {
    let mut beside: HashMap<Edge, Vec<usize>> = HashMap::new();
    for (index, face) in faces.iter().enumerate() {
        for edge in edges(face) {
            beside.entry(edge).or_default().push(index);
        }
    }
    for edge in edges(closed_loop) {
        beside.remove(&edge);
    }
    let mut filled = vec![false; faces.len()];
    let fill_from = |start: usize| {
        let mut region = Vec::new();
        let mut frontier = vec![start];
        while let Some(index) = frontier.pop() {
            if !mem::replace(&mut filled[index], true) {
                region.push(faces[index].clone());
                let across = edges(&faces[index]).filter_map(|edge| beside.get(&edge));
                frontier.extend(across.flatten());
            }
        }
        (!region.is_empty()).then_some(region)
    };
    (0..faces.len()).filter_map(fill_from).collect()
}

/// V − E + F. The cut adds as many vertices as edges, so its second copy need not be counted.
fn euler_characteristic(faces: &[Vec<Node>]) -> isize {
    let vertices: HashSet<_> = faces.iter().flatten().collect();
    let edges: HashSet<_> = faces.iter().flat_map(|face| edges(face)).collect();
    (vertices.len() + faces.len()) as isize - edges.len() as isize
}

type Edge = (Node, Node);

fn edges(polygon: &[Node]) -> impl Iterator<Item = Edge> {
    let ends = polygon.iter().zip(polygon.iter().cycle().skip(1));
    ends.map(|(&a, &b)| (a.min(b), a.max(b)))
}
