//! Boards: a surface whose vertices are the cells, their names, and where each is drawn.
//!
//! ```
//! use crosscap::board::Board;
//!
//! let board = Board::builtin("klein")?;
//! let corner = board.parse_cell("A1")?;
//! let across = board.parse_cell("e10")?;
//! assert!(board.edge(corner, across).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colour;
mod family;
pub(crate) mod grid;
mod mesh;
mod names;
mod node;
mod seams;
mod shapes;
mod sphere;
mod surface;
mod symmetry;
mod variant;

use std::fmt;
use std::sync::OnceLock;

use glam::Vec3;

pub use colour::{ByColour, Colour};
pub use family::{Family, UnknownBoard};
pub use mesh::MeshError;
pub(crate) use mesh::Recut;
pub use names::{CellError, looks_like_cell};
pub(crate) use names::{Name, words};
pub use node::{Cell, Neighbour, Node, Segment};
pub(crate) use sphere::Sphere;
pub(crate) use symmetry::{Recolouring, Symmetry};
pub use variant::Variant;

use crate::words::Text;
use grid::Grid;
use names::Names;
use surface::Surface;

/// All that makes a board, before its neighbours and twists are derived.
struct Blueprint {
    names: Names,
    /// A connected surface in which two nodes share at most one edge.
    faces: Vec<Vec<Node>>,
    /// Where the cells lie, if the board is drawn on the lattice.
    grid: Option<Grid>,
    /// A rough direction from the centre of the sphere for each cell of a projective board.
    /// Without them it is laid out from its faces.
    directions: Option<Vec<Vec3>>,
}

/// A surface to play on. Two boards with the same id are the same board.
pub struct Board {
    id: String,
    title: Said,
    goal: Said,
    variant: Variant,
    names: Names,
    surface: Surface,
    grid: Option<Grid>,
    directions: Option<Vec<Vec3>>,
    sphere: OnceLock<Sphere>,
    /// For each cell, those that it touches across a seam.
    far_neighbours: OnceLock<Vec<Vec<Cell>>>,
    obj: OnceLock<String>,
}

/// A text, after the English that the public library lends of it.
type Said = (String, Text);

impl Board {
    fn new(id: String, title: Text, goal: Text, variant: Variant, plan: Blueprint) -> Self {
        let Blueprint {
            names,
            faces,
            grid,
            directions,
        } = plan;
        let surface = Surface::new(names.cell_count(), faces);
        Self {
            id,
            title: (title.plain(), title),
            goal: (goal.plain(), goal),
            variant,
            names,
            surface,
            grid,
            directions,
            sphere: OnceLock::new(),
            far_neighbours: OnceLock::new(),
            obj: OnceLock::new(),
        }
    }

    /// The id, such as `icosa-4`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The board's name in plain words.
    pub fn title(&self) -> &str {
        &self.title.0
    }

    pub(crate) fn title_text(&self) -> Text {
        self.title.1.clone()
    }

    /// The game that is played on it.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A sentence or two on how to win, for a newcomer.
    pub fn goal(&self) -> &str {
        &self.goal.0
    }

    pub(crate) fn goal_text(&self) -> Text {
        self.goal.1.clone()
    }

    /// The number of cells. One that is drawn twice counts once.
    pub fn cell_count(&self) -> usize {
        self.names.cell_count()
    }

    /// The cells, in reading order.
    pub fn cells(
        &self,
    ) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The name of a cell, such as `f7`, or of a segment, such as `red1`.
    pub fn name(&self, node: impl Into<Node>) -> &str {
        match node.into() {
            Node::Cell(cell) => self.names.text(cell),
            Node::Segment(segment) => segment.name(),
        }
    }

    /// The second names of the cells that are drawn twice.
    pub fn aliases(&self) -> impl Iterator<Item = (String, Cell)> {
        self.names
            .aliases()
            .map(|(name, cell)| (name.to_string(), cell))
    }

    /// Reads a cell's name or alias as people type and paste it: in any case, with stray
    /// spaces, punctuation, Markdown or invisible characters.
    pub fn parse_cell(&self, typed: &str) -> Result<Cell, CellError> {
        self.names.parse(typed)
    }

    /// The neighbours in order round a node. A segment's run from one adjoining segment to the
    /// other; on a board with no window it has none.
    pub fn neighbours(&self, node: impl Into<Node>) -> &[Neighbour] {
        &self.surface.neighbours[node.into().index(self.cell_count())]
    }

    /// The edge between two nodes, if they are adjacent.
    pub fn edge(&self, from: impl Into<Node>, to: impl Into<Node>) -> Option<Neighbour> {
        let to = to.into();
        self.neighbours(from)
            .iter()
            .copied()
            .find(|neighbour| neighbour.node == to)
    }

    /// The faces of the surface, with any window left open.
    pub fn faces(&self) -> &[Vec<Node>] {
        &self.surface.faces
    }

    /// Whether every face is a triangle, in which case no game can be drawn.
    pub fn is_triangulated(&self) -> bool {
        self.faces().iter().all(|face| face.len() == 3)
    }

    /// Whether the board has the four segments.
    pub fn has_window(&self) -> bool {
        !self.neighbours(Segment::Red1).is_empty()
    }

    /// The same surface, with a further cell in the middle of each face that is no triangle.
    /// It is for the solver, and cannot be drawn.
    pub(crate) fn triangulated(&self) -> Self {
        let (mut names, mut faces) = (self.names.clone(), Vec::new());
        for face in self.faces() {
            if face.len() == 3 {
                faces.push(face.clone());
                continue;
            }
            // No real cell has the number 0.
            let middle = Node::Cell(names.add_cell(Name::new(0, 0)));
            let next = face.iter().cycle().skip(1);
            faces.extend(face.iter().zip(next).map(|(&a, &b)| vec![middle, a, b]));
        }
        let plan = Blueprint {
            names,
            faces,
            grid: None,
            directions: None,
        };
        let id = format!("{}-triangulated", self.id);
        Self::new(id, self.title_text(), self.goal_text(), self.variant, plan)
    }

    /// The letter and the number of a cell's name.
    pub(crate) fn coordinates(&self, cell: Cell) -> Name {
        self.names.name(cell)
    }

    /// Where the cells lie on the lattice, if they do.
    pub(crate) fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    /// The double cover of a projective board.
    pub(crate) fn sphere(&self) -> Option<&Sphere> {
        let lay_out = || match &self.directions {
            Some(directions) => Sphere::new(&self.surface, directions),
            None => mesh::spread(Sphere::unfold(&self.surface, self.cell_count())),
        };
        (self.variant == Variant::ProjectiveHex).then(|| self.sphere.get_or_init(lay_out))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.id).finish()
    }
}
