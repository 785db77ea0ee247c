//! Why a mesh is no board.

use super::MAX_CELLS;

/// Why a file was refused as a board. Its message is fit to show to a server's manager: it names
/// the line, vertex or edge at fault, and repeats none of the file's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MeshError(#[from] Fault);

/// Vertices have the numbers that the file gives them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("The file is too large: the limit is 1 MB.")]
    TooManyBytes,
    #[error(
        "The mesh is too large: the limit is {MAX_CELLS} cells, which is {} vertices.",
        2 * MAX_CELLS
    )]
    TooManyCells,
    #[error("The file has no faces. Export the mesh as Wavefront OBJ.")]
    NoFaces,
    #[error("Line {0}: a vertex needs three finite numbers, as in \"v 0.5 -1 0\".")]
    BadVertex(usize),
    #[error("Line {0}: a face needs three or more vertex numbers, as in \"f 1 2 3\".")]
    BadFace(usize),
    #[error("Line {line}: there is no vertex {index}.")]
    NoSuchVertex { line: usize, index: i64 },
    #[error("Line {line}: the face passes through vertex {vertex} twice.")]
    CrossedFace { line: usize, vertex: usize },
    #[error("The mesh has no extent: every face shrinks to a point or a line.")]
    Collapsed,
    #[error(
        "The mesh is open: the edge from vertex {} to vertex {} has a face on one side only \
         (line {line}). Fill the hole.", edge[0], edge[1]
    )]
    Open { edge: [usize; 2], line: usize },
    #[error(
        "The mesh is not a sphere: more than two faces meet at the edge from vertex {} to vertex \
         {} (line {line}). Remove inner or repeated faces.", edge[0], edge[1]
    )]
    Branched { edge: [usize; 2], line: usize },
    #[error("The mesh is not a sphere: two sheets of it touch at vertex {0}.")]
    Pinched(usize),
    #[error(
        "The mesh is not a sphere: it is in several pieces, and no edges lead from vertex {0} to \
         vertex {1}. Export one object only."
    )]
    Apart(usize, usize),
    #[error(
        "The mesh is not a sphere: it has a handle or a twist. Its {vertices} vertices, less \
         {edges} edges, plus {faces} faces should make 2."
    )]
    NotASphere {
        vertices: usize,
        edges: usize,
        faces: usize,
    },
    #[error(
        "The mesh is not symmetric: vertex {vertex} has no antipode. The nearest is vertex {nearest}, \
         which is not opposite it through the centre."
    )]
    NoAntipode { vertex: usize, nearest: usize },
    #[error(
        "The mesh is not symmetric: the edge from vertex {} to vertex {} (line {line}) has no \
         opposite edge, from vertex {} to vertex {}. Divide opposite faces alike.",
        edge[0], edge[1], opposite[0], opposite[1]
    )]
    NoOppositeEdge {
        edge: [usize; 2],
        opposite: [usize; 2],
        line: usize,
    },
    #[error("The mesh is not symmetric: the face on line {0} has no opposite face.")]
    NoOppositeFace(usize),
    #[error(
        "The mesh is too coarse: the face on line {line} holds both vertex {} and its antipode, \
         vertex {}, which are one cell. Subdivide it.", pair[0], pair[1]
    )]
    FaceSpansAntipodes { line: usize, pair: [usize; 2] },
    #[error(
        "The mesh is too coarse: vertex {vertex} touches both vertex {} and its antipode, vertex \
         {}, so two cells would touch twice. Subdivide it.", pair[0], pair[1]
    )]
    DoubledEdge { vertex: usize, pair: [usize; 2] },
    #[error(
        "Vertex {0} has only two edges, and a cell needs three sides. Dissolve it and its \
         antipode, or give each another edge."
    )]
    TwoEdges(usize),
}
