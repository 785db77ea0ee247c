//! How each family's boards are built.

mod icosahedron;
mod lattice;
mod projective;
mod rhombus;
mod window;

use serde::Deserialize;

use super::{Blueprint, Cell, Node, Variant};

/// A way to build boards, with the parameters that the size alone does not give.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Shape {
    Icosahedron,
    Hexagon,
    Triangle,
    Window { grids: Vec<window::Dimensions> },
    Portals { holes: Vec<rhombus::Hole> },
    Rhombus,
}

impl Shape {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Icosahedron | Self::Hexagon | Self::Triangle => Variant::ProjectiveHex,
            Self::Window { .. } | Self::Portals { .. } => Variant::HexKb,
            Self::Rhombus => Variant::Hex,
        }
    }

    /// `None` if the shape needs parameters and has none for this size.
    pub fn blueprint(&self, size: i32) -> Option<Blueprint> {
        Some(match self {
            Self::Icosahedron => icosahedron::blueprint(size as usize),
            Self::Hexagon => projective::hexagon(size),
            Self::Triangle => projective::triangle(size),
            Self::Window { grids } => grids.iter().find(|grid| grid.size == size)?.blueprint(),
            Self::Portals { holes } => holes.iter().find(|hole| hole.size == size)?.blueprint(),
            Self::Rhombus => rhombus::plain(size),
        })
    }
}

fn triangle(cells: [Cell; 3]) -> Vec<Node> {
    cells.map(Node::Cell).to_vec()
}

/// Closes a rim of odd length, so that each of its cells touches the two directly across.
fn crosscap(rim: &[Cell]) -> impl Iterator<Item = Vec<Node>> {
    let at = |i: usize| rim[i % rim.len()];
    (0..rim.len()).map(move |i| triangle([at(i), at(i + 1), at(i + rim.len().div_ceil(2))]))
}
