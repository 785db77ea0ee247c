//! The built-in boards, their twists, and reading their names.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crosscap::board::{Board, Cell, Family, Node, Segment, Variant, looks_like_cell};
use serde::Deserialize;

#[derive(Deserialize)]
struct Reference {
    id: String,
    surface: String,
    cells: Vec<String>,
    aliases: BTreeMap<String, String>,
    triangles: Vec<BTreeSet<String>>,
}

fn all_boards() -> impl Iterator<Item = Arc<Board>> {
    Family::all().iter().flat_map(Family::boards)
}

fn nodes(board: &Board) -> impl Iterator<Item = Node> {
    board
        .cells()
        .map(Node::Cell)
        .chain(Segment::ALL.map(Node::Segment))
}

fn is_one_sided(board: &Board, names: &str) -> bool {
    let cells: Vec<Cell> = names
        .split(' ')
        .map(|name| board.parse_cell(name).unwrap())
        .collect();
    let edges = cells.iter().zip(cells.iter().cycle().skip(1));
    edges
        .filter(|&(&a, &b)| board.edge(a, b).unwrap().twisted)
        .count()
        % 2
        == 1
}

#[test]
fn every_board_equals_its_reference() {
    let mut ids = BTreeSet::new();
    for line in include_str!("../data/boards.jsonl").lines() {
        let mut reference: Reference = serde_json::from_str(line).unwrap();
        let board = Board::builtin(&reference.id).unwrap();
        let name = |node: Node| board.name(node).to_owned();
        let cells: Vec<_> = board.cells().map(|cell| name(cell.into())).collect();
        let aliases: BTreeMap<_, _> = board
            .aliases()
            .map(|(alias, cell)| (alias, name(cell.into())))
            .collect();
        let mut triangles: Vec<BTreeSet<_>> = board
            .faces()
            .iter()
            .map(|face| face.iter().copied().map(name).collect())
            .collect();
        triangles.sort();
        reference.triangles.sort();
        assert_eq!(board.variant().surface(), reference.surface, "{board:?}");
        assert_eq!(cells, reference.cells, "{board:?}");
        assert_eq!(aliases, reference.aliases, "{board:?}");
        assert_eq!(triangles, reference.triangles, "{board:?}");
        ids.insert(reference.id);
    }
    assert_eq!(
        ids,
        all_boards().map(|board| board.id().to_owned()).collect()
    );
}

#[test]
fn twists_follow_from_the_order_of_neighbours() {
    for board in all_boards() {
        let follows = |round: Node, first: Node, second: Node| {
            let order = board.neighbours(round);
            let at = order
                .iter()
                .position(|neighbour| neighbour.node == first)
                .unwrap();
            order[(at + 1) % order.len()].node == second
        };
        for face in board.faces() {
            for i in 0..3 {
                let [u, v, w] = [0, 1, 2].map(|step| face[(i + step) % 3]);
                assert!(follows(u, v, w) != follows(u, w, v), "{board:?}");
                let twisted = follows(u, v, w) != follows(v, w, u);
                assert_eq!(board.edge(u, v).unwrap().twisted, twisted, "{board:?}");
                assert_eq!(board.edge(v, u).unwrap().twisted, twisted, "{board:?}");
            }
        }
    }
}

#[test]
fn only_classic_hex_has_no_twist() {
    for board in all_boards() {
        let twisted = nodes(&board)
            .flat_map(|node| board.neighbours(node))
            .any(|edge| edge.twisted);
        assert_eq!(twisted, board.variant() != Variant::Hex, "{board:?}");
        assert_eq!(
            board.has_window(),
            board.variant() != Variant::ProjectiveHex
        );
    }
}

#[test]
fn loops_are_one_sided_where_the_rules_say() {
    let icosa = Board::builtin("icosa").unwrap();
    assert!(is_one_sided(&icosa, "g1 g2 g3 g4 g5 g6 g7 g8 g9 g10"));
    assert!(!is_one_sided(&icosa, "b1 b2 b3 b4 b5"));
    let klein = Board::builtin("klein").unwrap();
    assert!(!is_one_sided(&klein, "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1"));
    assert!(is_one_sided(&klein, "c1 c2 c3 c4 c5 c6 c7 c8 c9 c10"));
}

#[test]
fn an_id_is_read_in_any_case_and_a_family_means_its_default() {
    for (typed, id) in [
        ("ICOSA", "icosa-4"),
        (" Klein-8 ", "klein-8"),
        ("hex 7", "hex-7"),
    ] {
        assert_eq!(Board::builtin(typed).unwrap().id(), id);
    }
    for family in Family::all() {
        assert!(family.suggested_sizes().contains(&family.default_size()));
        assert!(
            family
                .suggested_sizes()
                .iter()
                .all(|&size| family.board(size).is_some())
        );
    }
}

#[test]
fn an_unknown_id_is_told_what_exists() {
    for (typed, hint) in [
        ("klein-10", "8, 12, 16"),
        ("hex-99999999999999999999", "2 to 19"),
        ("icosa-0", "1 to 8"),
        ("@everyone", "icosa, projex"),
        ("", "icosa, projex"),
    ] {
        let message = Board::builtin(typed).unwrap_err().to_string();
        assert!(
            message.contains(hint) && !message.contains('@'),
            "{message}"
        );
    }
}

#[test]
fn a_cell_is_read_as_people_type_it() {
    let board = Board::builtin("icosa").unwrap();
    let typings = [
        "F7",
        "f 7",
        "f-7",
        "f7.",
        "`f7`",
        "ｆ７",
        "f7 ",
        "**f7**",
        "||F7||",
        "_f7_",
        "“f7”",
        "f07",
        "\u{feff}f\u{200b}7\u{200e}",
        "f\u{a0}7",
        "f7\r\n",
        "f7 👍",
    ];
    for typed in typings {
        assert_eq!(
            board.name(board.parse_cell(typed).unwrap()),
            "f7",
            "{typed:?}"
        );
        assert!(looks_like_cell(typed), "{typed:?}");
    }
    assert_eq!(board.name(board.parse_cell("f1\u{200d}0").unwrap()), "f10");
    assert_eq!(board.name(board.parse_cell("G11").unwrap()), "g1");
}

#[test]
fn a_bad_cell_is_told_the_cause_and_an_example() {
    let (letters, digits) = ("x".repeat(4000), format!("f{}", "7".repeat(4000)));
    for (id, typed, cause) in [
        ("icosa", "f77", "no such cell"),
        ("icosa", "f0", "no such cell"),
        ("icosa", "7", "not a cell"),
        ("icosa", "", "not a cell"),
        ("icosa", "f1 0", "not a cell"),
        ("icosa", "@everyone", "not a cell"),
        ("icosa", &letters, "not a cell"),
        ("icosa", &digits, "not a cell"),
        ("icosa", "f7 g8", "more than one"),
        ("klein", "f5", "in the window"),
        ("portal", "c3", "hole"),
        ("portal", "i9", "hole"),
    ] {
        let board = Board::builtin(id).unwrap();
        let message = board.parse_cell(typed).unwrap_err().to_string();
        assert!(message.contains(cause) && message.len() < 150, "{message}");
        assert!(
            board
                .parse_cell(message.rsplit(' ').next().unwrap())
                .is_ok(),
            "{message}"
        );
    }
}

#[test]
fn talk_that_mentions_a_cell_is_not_a_cell() {
    for talk in ["I like f7", "f7 g8", "f7 was good", "gg", "42", "mp3", ""] {
        assert!(!looks_like_cell(talk), "{talk:?}");
    }
}
