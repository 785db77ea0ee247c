//! Why a mesh is no board.

use super::MAX_CELLS;
use crate::words::{Text, ToText};

/// Why a file was refused as a board. Its message is fit to show to a server's manager: it names
/// the line, vertex or edge at fault, and repeats none of the file's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MeshError(#[from] Fault);

impl ToText for MeshError {
    fn to_text(&self) -> Text {
        self.0.to_text()
    }
}

/// Vertices have the numbers that the file gives them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub(super) enum Fault {
    TooManyBytes,
    TooManyCells,
    NoFaces,
    BadVertex(usize),
    BadFace(usize),
    NoSuchVertex {
        line: usize,
        index: i64,
    },
    CrossedFace {
        line: usize,
        vertex: usize,
    },
    Collapsed,
    Open {
        edge: [usize; 2],
        line: usize,
    },
    Branched {
        edge: [usize; 2],
        line: usize,
    },
    Pinched(usize),
    Apart(usize, usize),
    NotASphere {
        vertices: usize,
        edges: usize,
        faces: usize,
    },
    NoAntipode {
        vertex: usize,
        nearest: usize,
    },
    NoOppositeEdge {
        edge: [usize; 2],
        opposite: [usize; 2],
        line: usize,
    },
    NoOppositeFace(usize),
    FaceSpansAntipodes {
        line: usize,
        pair: [usize; 2],
    },
    DoubledEdge {
        vertex: usize,
        pair: [usize; 2],
    },
    TwoEdges(usize),
}

impl ToText for Fault {
    fn to_text(&self) -> Text {
        match self {
            Self::TooManyBytes => text!("mesh-too-many-bytes"),
            Self::TooManyCells => text!(
                "mesh-too-many-cells",
                vertices = 2 * MAX_CELLS,
                limit = MAX_CELLS
            ),
            Self::NoFaces => text!("mesh-no-faces"),
            Self::BadVertex(line) => text!("mesh-bad-vertex", line),
            Self::BadFace(line) => text!("mesh-bad-face", line),
            Self::NoSuchVertex { line, index } => text!("mesh-no-such-vertex", line, index),
            Self::CrossedFace { line, vertex } => text!("mesh-crossed-face", line, vertex),
            Self::Collapsed => text!("mesh-collapsed"),
            Self::Open { edge, line } => text!("mesh-open", line, from = edge[0], to = edge[1]),
            Self::Branched { edge, line } => {
                text!("mesh-branched", line, from = edge[0], to = edge[1])
            }
            Self::Pinched(vertex) => text!("mesh-pinched", vertex),
            Self::Apart(from, to) => text!("mesh-apart", from, to),
            Self::NotASphere {
                vertices,
                edges,
                faces,
            } => text!("mesh-not-a-sphere", vertices, edges, faces),
            Self::NoAntipode { vertex, nearest } => text!("mesh-no-antipode", vertex, nearest),
            Self::NoOppositeEdge {
                edge,
                opposite,
                line,
            } => text!(
                "mesh-no-opposite-edge",
                line,
                from = edge[0],
                to = edge[1],
                opposite_from = opposite[0],
                opposite_to = opposite[1]
            ),
            Self::NoOppositeFace(line) => text!("mesh-no-opposite-face", line),
            Self::FaceSpansAntipodes { line, pair } => text!(
                "mesh-face-spans-antipodes",
                line,
                one = pair[0],
                antipode = pair[1]
            ),
            Self::DoubledEdge { vertex, pair } => text!(
                "mesh-doubled-edge",
                vertex,
                one = pair[0],
                antipode = pair[1]
            ),
            Self::TwoEdges(vertex) => text!("mesh-two-edges", vertex),
        }
    }
}
