//! Any closed loop or connecting path, whether or not it wins, and its type.

use super::cut::{self, Piece, Shape};
use super::stone_graph::StoneGraph;
use super::{NearMiss, Position, Proof, window};
use crate::board::{Board, Colour, Node, Variant};
use crate::words::Text;

/// Loops are of one type if they can be slid onto each other, or onto each other's mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LoopType {
    /// It shrinks to a point.
    Simple,
    Cylinder,
    /// It is one-sided. In the projective plane it is a global loop.
    Mobius,
    DoubleMobius,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loop {
    pub colour: Colour,
    /// Each node once. If it runs through a segment, it starts there.
    pub nodes: Vec<Node>,
    /// Whether it is a connecting path, which only the bridge over the window closes.
    pub is_path: bool,
    pub kind: LoopType,
    /// What the surface falls into when it is cut along the loop.
    pub pieces: Vec<Piece>,
}

impl Loop {
    /// The winning path, or else what the last stone has completed.
    pub fn latest(position: &Position) -> Option<Self> {
        match position.proof() {
            Some(proof) => Self::winning_path(&proof),
            None => Self::completed(position),
        }
    }

    fn winning_path(proof: &Proof) -> Option<Self> {
        (!proof.path().is_empty()).then(|| Self {
            colour: proof.winner(),
            nodes: proof.path().to_vec(),
            is_path: true,
            kind: LoopType::of(proof.pieces(), !proof.closed_loop().is_empty()),
            pieces: proof.pieces().to_vec(),
        })
    }

    /// Of several loops it takes one that does not shrink, and then the shortest.
    fn completed(position: &Position) -> Option<Self> {
        let (board, last) = (position.board(), position.last_stone()?);
        let colour = position
            .stone(last)
            .filter(|_| board.variant() != Variant::Hex)?;
        let before = || position.after(position.moves().len() - 1);
        if let Some(NearMiss::MobiusPath(nodes)) = position.near_miss(colour)
            && before().near_miss(colour).is_none()
        {
            return Some(Self::cut(board, colour, nodes, true));
        }
        let rings = StoneGraph::of(position, colour).loops_through(last.into());
        let rings = rings.into_iter().filter_map(from_its_segment);
        (rings.map(|nodes| Self::cut(board, colour, nodes, false)))
            .min_by_key(|it| (it.kind == LoopType::Simple, it.nodes.len()))
    }

    /// A path that has not won is one-sided.
    fn cut(board: &Board, colour: Colour, nodes: Vec<Node>, is_path: bool) -> Self {
        let steps = nodes.iter().zip(nodes.iter().cycle().skip(1));
        let twists = steps.filter(|&(&a, &b)| board.edge(a, b).is_some_and(|edge| edge.twisted));
        let is_one_sided = is_path || twists.count() % 2 == 1;
        let mut faces = board.faces().to_vec();
        faces.extend(
            window::halves(colour)
                .into_iter()
                .filter(|_| board.has_window()),
        );
        let pieces = cut::along(&nodes, is_one_sided, &faces);
        Self {
            colour,
            nodes,
            is_path,
            kind: LoopType::of(&pieces, is_one_sided),
            pieces,
        }
    }

    /// Such as "cylinder loop".
    pub fn name(&self) -> Text {
        match (self.kind, self.is_path) {
            (LoopType::Simple, false) => text!("simple-loop"),
            (LoopType::Simple, true) => text!("simple-path"),
            (LoopType::Cylinder, false) => text!("cylinder-loop"),
            (LoopType::Cylinder, true) => text!("cylinder-path"),
            (LoopType::Mobius, false) => text!("mobius-loop"),
            (LoopType::Mobius, true) => text!("mobius-path"),
            (LoopType::DoubleMobius, false) => text!("double-mobius-loop"),
            (LoopType::DoubleMobius, true) => text!("double-mobius-path"),
        }
    }

    /// The nodes as a line to draw: a closed loop ends where it starts.
    pub fn line(&self) -> Vec<Node> {
        let again = self.nodes.first().filter(|_| !self.is_path);
        self.nodes.iter().chain(again).copied().collect()
    }
}

/// A ring through both segments is two connecting paths, and is left out.
fn from_its_segment(mut ring: Vec<Node>) -> Option<Vec<Node>> {
    let is_segment = |node: &Node| node.cell().is_none();
    let start = ring.iter().position(is_segment).unwrap_or(0);
    ring.rotate_left(start);
    (!ring[1..].iter().any(is_segment)).then_some(ring)
}

impl LoopType {
    pub(super) fn of(pieces: &[Piece], is_one_sided: bool) -> Self {
        let has = |shape| pieces.iter().any(|piece| piece.shape() == shape);
        match (is_one_sided, has(Shape::Disc), has(Shape::Tube)) {
            (true, ..) => Self::Mobius,
            (_, true, _) => Self::Simple,
            (.., true) => Self::Cylinder,
            _ => Self::DoubleMobius,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Move;

    /// What Red's last stone completes.
    fn completed(board: &str, stones: &str) -> Option<(LoopType, bool)> {
        let mut position = Position::new(Board::builtin(board).unwrap());
        for name in stones.split(' ') {
            position = position.with_turn(Colour::Red);
            (position.play(Move::parse(position.board(), name).unwrap())).unwrap();
        }
        Loop::latest(&position).map(|it| (it.kind, it.is_path))
    }

    #[test]
    fn loops_and_paths_are_named_by_their_type() {
        use LoopType::*;
        for (board, stones, expected) in [
            (
                "klein-8",
                "a8 b8 c8 d8 e8 f8 g8 h8",
                Some((Cylinder, false)),
            ),
            ("klein-8", "a8 b8 c8 d8 e8 f8 g8", None),
            ("klein-8", "a2 b2 a3 c3 a4 b4", Some((Simple, false))),
            ("klein-8", "a2 b2 b3", None),
            ("klein-8", "b1 a2 b3 a4 b5 b6 c7 c8", Some((Mobius, false))),
            ("klein-8", "e1 a8 b7 b6 c5", Some((Mobius, true))),
            ("klein-8", "e1 a8 b7 b6 c5 h3", None),
            ("klein-8", "g4 h4 a4 b4", Some((Cylinder, true))),
            ("projex-4", "c3 d3 d4 c5 b5 b4", Some((Simple, false))),
            ("projex-4", "d1 e1 c6 b6", None),
            ("hex-5", "c2 d2 d3 c4 b4 b3", None),
        ] {
            assert_eq!(completed(board, stones), expected, "{board}: {stones}");
        }
    }
}
