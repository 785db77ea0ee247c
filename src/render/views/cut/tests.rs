//! The pieces and edges that the picture shows are those of the surface.

use std::collections::HashSet;

use super::*;
use crate::board::Variant;
use crate::render::testing::{boards_of, klein_games, loops_of};

#[test]
fn pieces_meet_only_along_the_path_and_a_cut_edge_never_changes_colour() {
    let mut types = HashSet::new();
    for game in klein_games(boards_of(Variant::HexKb), 25) {
        let board = game.board();
        for along in loops_of(&game) {
            let cut = Cut::new(board, &along);
            for face in board.faces() {
                let pieces: HashSet<_> = face
                    .iter()
                    .filter_map(|node| cut.pieces.get(node))
                    .collect();
                let sides = face.iter().flat_map(|&a| face.iter().map(move |&b| (a, b)));
                let edges: HashSet<_> = sides.filter_map(|side| cut.edges.get(&side)).collect();
                assert!(pieces.len() <= 1 && edges.len() <= 1, "{game:?}");
            }
            if along.kind != LoopType::Simple {
                let expected = if along.kind == LoopType::Mobius { 1 } else { 2 };
                assert_eq!(
                    cut.edges.values().collect::<HashSet<_>>().len(),
                    expected,
                    "{game:?}"
                );
            }
            types.insert((along.kind, along.is_path));
        }
    }
    assert_eq!(types.len(), 8);
}
