//! The boards that the network trains on.

use std::sync::Arc;

use fastrand::Rng;

use crate::board::{Board, UnknownBoard};

/// Each board, and how often it is drawn. `icosa-5`, `portal-13` and all meshes are left out, to
/// show whether the network carries over to boards that it has not seen.
const MIX: [(&str, usize); 20] = [
    ("hex-5", 1),
    ("hex-7", 1),
    ("hex-9", 2),
    ("hex-11", 10),
    ("hex-13", 1),
    ("icosa-2", 1),
    ("icosa-3", 1),
    ("icosa-4", 10),
    ("projex-4", 1),
    ("projex-5", 1),
    ("projex-7", 10),
    ("projex-8", 1),
    ("triangle-9", 1),
    ("triangle-11", 1),
    ("triangle-15", 9),
    ("klein-8", 2),
    ("klein-12", 14),
    ("klein-16", 1),
    ("portal-9", 2),
    ("portal-11", 12),
];

pub(super) struct Boards(Vec<Arc<Board>>);

/// A board's place in the mix.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub(super) struct BoardIndex(pub usize);

impl Boards {
    pub fn new() -> Result<Self, UnknownBoard> {
        let boards = MIX.iter().map(|(id, _)| Board::builtin(id));
        boards.collect::<Result<_, _>>().map(Self)
    }

    pub fn all(&self) -> &[Arc<Board>] {
        &self.0
    }

    /// A board of at most so many cells.
    pub fn draw(&self, most_cells: usize, rng: &mut Rng) -> BoardIndex {
        let fitting = (0..MIX.len()).filter(|&index| self.0[index].cell_count() <= most_cells);
        let lots = Vec::from_iter(fitting.flat_map(|index| vec![index; MIX[index].1]));
        BoardIndex(lots[rng.usize(..lots.len())])
    }
}
