//! The symmetries of a board, found from its surface alone.

use std::collections::{BTreeMap, BTreeSet};

use super::{Board, Cell, Colour, Node};

/// Where a symmetry takes each node.
pub(crate) type Symmetry = BTreeMap<Node, Node>;
/// What a symmetry does to the colours.
pub(crate) type Recolouring = fn(Colour) -> Colour;

impl Board {
    /// The cells, grouped so that symmetries take each to just the others of its class.
    pub(crate) fn symmetry_classes(&self) -> Vec<Vec<Cell>> {
        let symmetries = self.symmetries();
        let class = |cell: Cell| -> BTreeSet<Cell> {
            let images = symmetries.iter().map(|symmetry| symmetry[&cell.into()]);
            images.filter_map(Node::cell).collect()
        };
        let classes: BTreeSet<_> = self.cells().map(class).collect();
        classes.into_iter().map(Vec::from_iter).collect()
    }

    /// Every symmetry that keeps the colours of the segments.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        self.symmetries_with(|colour| colour)
    }

    /// Every symmetry that recolours the segments so. Each is fixed by where it takes one edge,
    /// and whether it mirrors there.
    pub(crate) fn symmetries_with(&self, recolour: Recolouring) -> Vec<Symmetry> {
        let edges = self.cells().flat_map(|cell| {
            let neighbours = self.neighbours(cell).iter();
            neighbours.map(move |next| [cell.into(), next.node])
        });
        let mut edges: Vec<[Node; 2]> = edges.collect();
        // Few cells are like the one with the fewest neighbours, so most matchings fail at once.
        edges.sort_by_key(|&[from, _]| self.neighbours(from).len());
        let both_ways =
            |&image| [false, true].map(|mirrors| spread(self, edges[0], image, mirrors, recolour));
        edges.iter().flat_map(both_ways).flatten().collect()
    }
}

/// Carries a matching of two edges from each node to its neighbours, unless it breaks.
fn spread(
    board: &Board,
    edge: [Node; 2],
    image: [Node; 2],
    mirrors: bool,
    recolour: Recolouring,
) -> Option<Symmetry> {
    let segment_colour = |node| match node {
        Node::Cell(_) => None,
        Node::Segment(segment) => Some(segment.colour()),
    };
    let mut symmetry = Symmetry::from([(edge[0], image[0])]);
    let mut frontier = vec![(edge, image, mirrors)];
    while let Some((edge, image, mirrors)) = frontier.pop() {
        let (round, image_round) = (board.neighbours(edge[0]), board.neighbours(image[0]));
        let count = round.len();
        if count != image_round.len()
            || segment_colour(edge[0]).map(recolour) != segment_colour(image[0])
        {
            return None;
        }
        let start = round.iter().position(|next| next.node == edge[1])?;
        let image_start = image_round.iter().position(|next| next.node == image[1])?;
        for step in 0..count {
            let image_step = if mirrors { count - step } else { step };
            let next = round[(start + step) % count];
            let next_image = image_round[(image_start + image_step) % count];
            match symmetry.insert(next.node, next_image.node) {
                Some(earlier) if earlier != next_image.node => return None,
                Some(_) => {}
                None => frontier.push((
                    [next.node, edge[0]],
                    [next_image.node, image[0]],
                    mirrors ^ next.twisted ^ next_image.twisted,
                )),
            }
        }
    }
    Some(symmetry)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_have_their_known_symmetries_and_each_keeps_the_faces() {
        for (id, count) in [
            ("icosa-4", 60),
            ("triangle-15", 24),
            ("projex-7", 6),
            ("hex-11", 2),
        ] {
            let board = Board::builtin(id).unwrap();
            let faces = |moved: &dyn Fn(&Node) -> Node| -> BTreeSet<BTreeSet<Node>> {
                let faces = board.faces().iter();
                faces.map(|face| face.iter().map(moved).collect()).collect()
            };
            let symmetries = board.symmetries();
            assert_eq!(symmetries.len(), count, "{id}");
            for symmetry in symmetries {
                assert_eq!(faces(&|node| symmetry[node]), faces(&|&node| node));
            }
        }
    }

    #[test]
    fn the_six_pentagons_are_one_class() {
        let classes = Board::builtin("icosa-4").unwrap().symmetry_classes();
        assert_eq!(
            Vec::from_iter(classes.iter().map(Vec::len)),
            [6, 30, 15, 30]
        );
    }
}
