//! Custom projective boards, read from a mesh of a sphere with antipodal symmetry.
//!
//! The coordinates only tell which vertices coincide and which are opposite. The id, the names
//! and the picture follow from how the faces meet, so no rounding can change them.

mod cover;
mod diagonals;
mod error;
mod layout;
mod obj;
mod rings;
mod weld;

use std::sync::Arc;

use glam::DVec3;

pub(crate) use diagonals::Recut;
pub use error::MeshError;
pub(super) use layout::spread;

use super::{Blueprint, Board, Variant};
use crate::words::Text;
use cover::Cover;
use error::Fault;
use rings::Rings;

const MAX_CELLS: usize = 600;
const MAX_VERTICES: usize = 2 * MAX_CELLS;
const ID_PREFIX: &str = "mesh-";

/// Polygons in space, not yet known to form a surface.
struct Mesh {
    vertices: Vec<Vertex>,
    faces: Vec<Face>,
}

#[derive(Clone, Copy)]
struct Vertex {
    /// Its number in the file, from 1.
    number: usize,
    at: DVec3,
}

struct Face {
    line: usize,
    /// Indices into the mesh's vertices, in order round the face.
    corners: Vec<usize>,
}

impl Face {
    /// Each edge, the lower index first.
    fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let next = self.corners.iter().cycle().skip(1);
        (self.corners.iter().zip(next)).map(|(&a, &b)| [a.min(b), a.max(b)])
    }
}

/// The least way to list a cycle, from any start and in either direction.
fn least_listing(mut cycle: Vec<usize>) -> Vec<usize> {
    let start = (0..cycle.len()).min_by_key(|&i| cycle[i]).unwrap_or(0);
    cycle.rotate_left(start);
    if cycle.last() < cycle.get(1) {
        cycle[1..].reverse();
    }
    cycle
}

impl Board {
    /// The size of the largest file that [`Board::from_obj`] reads.
    pub const MAX_OBJ_BYTES: usize = 1 << 20;

    /// A Projective Hex board from a Wavefront OBJ mesh of a sphere with antipodal symmetry.
    /// Each pair of opposite vertices is a cell, and there may be up to 600 cells.
    ///
    /// Meshes whose faces meet in the same pattern give the same board, with the same id.
    /// Opposite faces that are cut along different diagonals are first cut alike.
    pub fn from_obj(bytes: &[u8]) -> Result<Arc<Self>, MeshError> {
        Ok(Self::read_obj(bytes)?.0)
    }

    /// As [`Self::from_obj`], and says what had to be changed.
    pub(crate) fn read_obj(bytes: &[u8]) -> Result<(Arc<Self>, Option<Recut>), MeshError> {
        if bytes.len() > Self::MAX_OBJ_BYTES {
            return Err(Fault::TooManyBytes.into());
        }
        let cover = Cover::new(weld::close(&obj::read(bytes)?)?)?;
        let rings = Rings::canonical(&cover);
        let hash = rings.hash();
        let plan = Blueprint {
            names: rings.names(),
            faces: rings.faces(&cover),
            grid: None,
            directions: None,
        };
        let id = format!("{ID_PREFIX}{hash}");
        let title = text!("custom-board", hash = &hash[..6]);
        let board = Self::new(id, title, goal(&plan), Variant::ProjectiveHex, plan);
        Ok((Arc::new(board), cover.recut))
    }

    /// A custom board as OBJ text, which [`Board::from_obj`] reads back to the same board.
    /// A built-in board has none.
    pub fn obj(&self) -> Option<&str> {
        let sphere = self.id.starts_with(ID_PREFIX).then(|| self.sphere())??;
        Some(self.obj.get_or_init(|| obj::write(self, sphere)))
    }
}

fn goal(plan: &Blueprint) -> Text {
    let can_be_drawn = plan.faces.iter().any(|face| face.len() > 3);
    let draw = can_be_drawn.then(|| text!("goal-or-draw"));
    Text::sentences([text!("goal-loop")].into_iter().chain(draw))
}
