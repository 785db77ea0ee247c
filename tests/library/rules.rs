//! The rules, against recorded games and an independent referee.

use std::collections::BTreeSet;
use std::sync::Arc;

use crosscap::board::{Board, Cell, Colour, Family, Node, Variant};
use crosscap::rules::{IllegalMove, Move, NearMiss, Position, Shape, Status, WinType};
use fastrand::Rng;
use serde::Deserialize;

use crate::referee::{self, assert_one_sided_loop, assert_path, assert_proof};

#[derive(Deserialize)]
struct RecordedGame {
    board: String,
    moves: String,
    note: String,
    winner: Option<Colour>,
    types: Vec<WinType>,
}

fn recorded_games() -> impl Iterator<Item = RecordedGame> {
    let lines = include_str!("../data/games.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

pub fn position(board: &str, moves: &str) -> Position {
    let mut position = Position::new(Board::builtin(board).unwrap());
    for typed in moves.split_whitespace() {
        try_move(&mut position, typed).unwrap();
    }
    position
}

fn try_move(position: &mut Position, typed: &str) -> Result<(), IllegalMove> {
    position.play(Move::parse(position.board(), typed).unwrap())
}

fn every_board() -> impl Iterator<Item = Arc<Board>> {
    Family::all().iter().flat_map(Family::boards)
}

/// Plays at random to the end, and also returns the cells that are left.
fn random_game(board: &Arc<Board>, rng: &mut Rng) -> (Position, Vec<Cell>) {
    let mut cells: Vec<_> = board.cells().collect();
    rng.shuffle(&mut cells);
    let mut position = Position::new(board.clone());
    while position.status() == Status::Open {
        position.play(Move::Place(cells.pop().unwrap())).unwrap();
    }
    (position, cells)
}

fn winners(board: &Board, owner: impl Fn(Node) -> Option<Colour>) -> Vec<Colour> {
    let wins = |&colour: &Colour| referee::wins(board, colour, |node| owner(node) == Some(colour));
    Colour::ALL.into_iter().filter(wins).collect()
}

#[test]
fn recorded_games_get_their_verdict_on_the_last_move() {
    assert_eq!(recorded_games().count(), 182);
    for game in recorded_games() {
        let position = position(&game.board, &game.moves);
        let expected = game.winner.map_or(Status::Open, Status::Won);
        assert_eq!(position.status(), expected, "{position:?}");
        let proof = position.proof();
        assert_eq!(proof.as_ref().map(|proof| proof.winner()), game.winner);
        if let Some(proof) = proof {
            assert!(game.types.contains(&proof.win_type()), "{position:?}");
            assert_proof(&position, &proof);
        }
    }
}

#[test]
fn random_games_end_when_a_recomputation_says_so_and_have_one_winner() {
    let mut rng = Rng::with_seed(1);
    for board in every_board() {
        for _ in 0..4 {
            let (end, left) = random_game(&board, &mut rng);
            let proof = end.proof().unwrap();
            assert_proof(&end, &proof);
            let before = end.after(end.moves().len() - 1);
            assert_eq!(winners(&board, |node| referee::owner(&before, node)), []);
            let at_end = winners(&board, |node| referee::owner(&end, node));
            assert_eq!(at_end, [proof.winner()], "{end:?}");

            let red: Vec<_> = left.into_iter().filter(|_| rng.bool()).collect();
            let when_full = winners(&board, |node| match node {
                Node::Cell(cell) if red.contains(&cell) => Some(Colour::Red),
                _ => referee::owner(&end, node).or(Some(Colour::Blue)),
            });
            assert_eq!(when_full, at_end, "{end:?}");
        }
    }
}

/// A Möbius proof whose path and loop share at most one node does not rule out a two-sided path
/// elsewhere, so list every path on a board small enough for that.
#[test]
fn a_win_is_mobius_only_when_no_path_wins_alone() {
    fn has_two_sided(end: &Position, surface: &referee::Surface, path: &mut Vec<Node>) -> bool {
        let (colour, here) = (referee::owner(end, path[0]), path[path.len() - 1]);
        if path.len() > 1 && matches!(here, Node::Segment(_)) {
            return !surface.is_one_sided(path);
        }
        end.board().neighbours(here).iter().any(|next| {
            if referee::owner(end, next.node) != colour || path.contains(&next.node) {
                return false;
            }
            path.push(next.node);
            let found = has_two_sided(end, surface, path);
            path.pop();
            found
        })
    }

    let (board, mut rng) = (Board::builtin("klein-8").unwrap(), Rng::with_seed(2));
    let games = std::iter::repeat_with(|| random_game(&board, &mut rng).0).take(5_000);
    let mobius = |end: &Position| end.proof().unwrap().win_type() == WinType::Mobius;
    let games: Vec<_> = games.filter(mobius).take(20).collect();
    assert_eq!(games.len(), 20);
    for end in games {
        let winner = end.to_play().opponent();
        let surface = referee::Surface::new(&board, winner);
        let mut path = vec![referee::segments(winner)[0]];
        assert!(!has_two_sided(&end, &surface, &mut path), "{end:?}");
    }
}

#[test]
fn every_klein_bottle_has_all_four_wins_and_each_cuts_into_its_pieces() {
    let mut rng = Rng::with_seed(3);
    for board in every_board().filter(|board| board.variant() == Variant::HexKb) {
        let mut seen = BTreeSet::new();
        for game in 0..5_000 {
            let (end, _) = random_game(&board, &mut rng);
            let proof = end.proof().unwrap();
            assert_proof(&end, &proof);
            let mut shapes: Vec<_> = proof.pieces().iter().map(|piece| piece.shape()).collect();
            shapes.sort_by_key(|&shape| shape != Shape::Disc);
            let expected: &[Shape] = match proof.win_type() {
                WinType::GlobalLoop => &[Shape::Disc],
                WinType::Simple => &[Shape::Disc, Shape::PuncturedBottle],
                WinType::Cylinder => &[Shape::Tube],
                WinType::Mobius => &[Shape::MobiusBand],
                WinType::DoubleMobius => &[Shape::MobiusBand; 2],
            };
            assert_eq!(shapes, expected, "{end:?}");
            let faces = proof.pieces().iter().map(|piece| piece.faces().len());
            assert_eq!(faces.sum::<usize>(), board.faces().len() + 2);
            seen.insert(proof.win_type());
            if game >= 60 && seen.len() == 4 {
                break;
            }
        }
        assert_eq!(seen.len(), 4, "{}: {seen:?}", board.id());
    }
}

#[test]
fn half_a_mobius_win_is_a_near_miss() {
    let halves: Vec<_> = recorded_games().filter(|g| g.winner.is_none()).collect();
    let halves = halves.iter().filter(|game| game.note.contains("Mobius"));
    assert_ne!(halves.clone().count(), 0);
    for game in halves {
        let position = position(&game.board, &game.moves);
        let colour = position.to_play().opponent();
        match position.near_miss(colour).unwrap() {
            NearMiss::MobiusPath(path) => {
                assert!(game.note.contains("path alone"));
                assert_path(&position, colour, &path, WinType::Mobius);
            }
            NearMiss::MobiusLoop(nodes) => {
                assert!(game.note.contains("loop alone"));
                assert_one_sided_loop(&position, colour, &nodes);
            }
        }
        assert_eq!(position.after(2).near_miss(colour), None);
    }
}

#[test]
fn the_rim_wins_under_either_name_of_its_cells() {
    let moves = "g1 c1 g12 c2 g3 c3 g14 c4 g5 c5 g16 c6 g7 c7 g18 c8 g9 c9 g20";
    let end = position("icosa-4", moves);
    assert_eq!(end.status(), Status::Won(Colour::Red));
    assert_eq!(end.proof().unwrap().closed_loop().len(), 10);
    assert_eq!(end.proof().unwrap().pieces()[0].shape(), Shape::Disc);

    let refusal = try_move(&mut end.after(1), "g11").unwrap_err();
    assert_eq!(refusal.to_string(), "g1 is already taken by Red.");
}

#[test]
fn the_swap_changes_no_stone_and_leaves_blue_to_play() {
    let mut game = position("hex-2", "b1");
    assert!(game.can_swap());
    try_move(&mut game, " Swap-Sides.").unwrap();
    assert!(game.is_swapped() && !game.can_swap() && !game.after(1).is_swapped());
    assert_eq!(game.to_play(), Colour::Blue);
    assert_eq!(game.stone(game.last_stone().unwrap()), Some(Colour::Red));
    try_move(&mut game, "a2").unwrap();
    try_move(&mut game, "b2").unwrap();
    assert_eq!(game.status(), Status::Won(Colour::Red));
    assert_eq!(format!("{game:?}"), "hex-2: b1 swap-sides a2 b2");
}

#[test]
fn a_refused_move_changes_nothing() {
    let far_cell = Board::builtin("hex-19").unwrap().cells().last().unwrap();
    for (board, moves, mv, refusal) in [
        ("icosa", "", Move::Swap, IllegalMove::NoSwapNow),
        ("icosa", "a1 b1", Move::Swap, IllegalMove::NoSwapNow),
        ("icosa", "a1 swap", Move::Swap, IllegalMove::NoSwapNow),
        (
            "klein",
            "a1",
            Move::Swap,
            IllegalMove::NoSwapIn(Variant::HexKb),
        ),
        ("icosa", "", Move::Place(far_cell), IllegalMove::OffBoard),
        ("hex-2", "a1 b1 a2", Move::Swap, IllegalMove::GameOver),
    ] {
        let mut game = position(board, moves);
        let before = game.moves().to_vec();
        assert_eq!(game.play(mv), Err(refusal));
        assert_eq!(game.moves(), before);
    }
}

#[test]
fn a_setup_gets_the_referees_verdict_whatever_the_order_of_its_stones() {
    let (mut rng, mut won) = (Rng::with_seed(13), 0);
    for board in every_board() {
        let mut cells = Vec::from_iter(board.cells());
        rng.shuffle(&mut cells);
        cells.truncate(rng.usize(cells.len() * 3 / 4..=cells.len()));
        let stones = Vec::from_iter(
            cells
                .iter()
                .map(|&cell| (cell, Colour::ALL[rng.usize(..2)])),
        );
        let position = Position::set_up(board.clone(), stones, Colour::Blue).unwrap();
        assert_eq!(position.setup_stones().count(), cells.len());
        match winners(&board, |node| referee::owner(&position, node))[..] {
            [] => assert_eq!(position.status(), Status::Open),
            [winner] => {
                assert_eq!(position.status(), Status::Won(winner));
                assert_proof(&position, &position.proof().unwrap());
                won += 1;
            }
            _ => panic!("both colours have won {position:?}"),
        }
    }
    assert!(won > 10);
}

#[test]
fn a_setup_is_validated_has_no_swap_and_outlasts_stepping_back() {
    let board = Board::builtin("hex-3").unwrap();
    let set_up = |stones: &[_]| Position::set_up(board.clone(), stones.to_vec(), Colour::Blue);
    let stone = (board.parse_cell("b2").unwrap(), Colour::Red);
    assert!(matches!(
        set_up(&[stone, stone]),
        Err(IllegalMove::Taken { .. })
    ));
    let far = Board::builtin("hex-9").unwrap().parse_cell("i9").unwrap();
    assert_eq!(
        set_up(&[(far, Colour::Red)]).unwrap_err(),
        IllegalMove::OffBoard
    );

    let mut position = set_up(&[stone]).unwrap();
    assert_eq!(try_move(&mut position, "swap"), Err(IllegalMove::NoSwapNow));
    try_move(&mut position, "a1").unwrap();
    let start = position.after(0);
    assert_eq!(start.to_play(), Colour::Blue);
    assert!(start.setup_stones().eq([stone]) && start.empty_cells().count() == 8);
}
