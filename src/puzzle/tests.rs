use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::board::{Board, Family};
use crate::engine::solver::solve;
use crate::engine::tactics::{winning_cells, with_stone};
use crate::rules::{Move, Position, Status};

fn position(board: &str, moves: &str) -> Position {
    let mut position = Position::new(Board::builtin(board).unwrap());
    for name in moves.split_whitespace() {
        let mv = Move::parse(position.board(), name).unwrap();
        position.play(mv).unwrap();
    }
    position
}

fn sample(count: usize) -> Vec<&'static Puzzle> {
    Rng::with_seed(1).choose_multiple(all(), count)
}

#[test]
fn every_puzzle_is_an_open_position_of_its_own() {
    let (mut symmetries, mut ids) = (HashMap::new(), HashSet::new());
    for puzzle in all() {
        let position = puzzle.position();
        assert_eq!(position.status(), Status::Open, "{}", puzzle.id);
        let answer = position.board().parse_cell(&puzzle.answer).unwrap();
        let wins_at_once = with_stone(&position, answer).unwrap().proof().is_some();
        assert_eq!(wins_at_once, puzzle.length == 1, "{}", puzzle.id);
        let symmetries =
            (symmetries.entry(&puzzle.board)).or_insert_with(|| position.board().symmetries());
        assert_eq!(PuzzleId::of(&position, symmetries), puzzle.id);
        assert!(ids.insert(puzzle.id), "{} is there twice", puzzle.id);
    }
    assert!(ids.len() >= 1_000);
}

#[test]
fn every_default_board_and_every_theme_has_puzzles() {
    for family in Family::all() {
        let board = Board::builtin(family.name()).unwrap();
        let own = Vec::from_iter(all().iter().filter(|puzzle| puzzle.board == board.id()));
        assert!(own.len() > 150, "{board:?}");
        assert!(own.iter().any(|puzzle| puzzle.length == 1), "{board:?}");
        assert!(own.iter().any(|puzzle| puzzle.grade > 4), "{board:?}");
    }
    for theme in Theme::ALL {
        assert!(all().iter().any(|p| p.theme == theme), "{theme:?}");
        assert_eq!(serde_json::to_value(theme).unwrap(), theme.id());
    }
}

#[test]
fn a_sample_is_proved_again_and_a_wrong_answer_is_not() {
    for puzzle in sample(30) {
        assert!(puzzle.is_proved(), "{}", puzzle.id);
    }
    let mut wrong = all()[0].clone();
    let position = wrong.position();
    let mut names = position.empty_cells().map(|c| position.board().name(c));
    wrong.answer = names.find(|&name| name != wrong.answer).unwrap().into();
    assert!(!wrong.is_proved());
}

/// Without the prover's way of ruling out many moves by one refutation.
#[test]
fn of_all_the_moves_only_the_answer_wins() {
    for puzzle in sample(40)
        .into_iter()
        .filter(|it| it.position().empty_cells().count() < 35)
        .take(3)
    {
        let position = puzzle.position();
        let wins = |&cell: &_| {
            let next = with_stone(&position, cell).unwrap();
            solve(&next, 50_000_000, || true).unwrap().winner == Some(position.to_play())
        };
        let winning = position.empty_cells().filter(wins);
        let names = Vec::from_iter(winning.map(|cell| position.board().name(cell)));
        assert_eq!(names, [&puzzle.answer]);
    }
}

#[test]
fn a_turned_board_keeps_its_id() {
    let symmetries = Board::builtin("hex").unwrap().symmetries();
    let id = |moves| PuzzleId::of(&position("hex", moves), &symmetries);
    assert_eq!(id("a1 b3 c2"), id("i10 j9 k11"));
    assert_ne!(id("a1 b3 c2"), id("b3 a1 c2"));
}

#[test]
fn themes_are_read_off_the_position() {
    for (board, moves, answer, theme) in [
        ("hex-4", "b2 a4 c3 b3", "c2", Some(Theme::SaveTheBridge)),
        ("hex-3", "b1 a1", "b2", Some(Theme::MakeABridge)),
        ("hex-3", "b1 a1 b3 c1", "b2", None),
        (
            "hex-4",
            "b1 a3 c1 b3 a1 d3",
            "c3",
            Some(Theme::BlockThePath),
        ),
        ("hex-4", "b2 a4 c3 d1", "c2", None),
    ] {
        let position = position(board, moves);
        let answer = position.board().parse_cell(answer).unwrap();
        assert_eq!(Theme::of_move(&position, answer), theme, "{position:?}");
    }
}

/// By the rules alone.
#[test]
fn each_theme_is_true_of_its_puzzles() {
    for puzzle in all() {
        let position = puzzle.position();
        let (mover, answer) = (
            position.to_play(),
            position.board().parse_cell(&puzzle.answer).unwrap(),
        );
        let wins = |from: &Position, cell| with_stone(from, cell).unwrap().proof().is_some();
        let again = || with_stone(&position, answer).unwrap().with_turn(mover);
        let is_true = match puzzle.theme {
            Theme::AcrossTheSeam => puzzle.length == 1 && !puzzle.board.starts_with("hex"),
            Theme::MakeABridge | Theme::TwoThreats => {
                let again = again();
                again
                    .empty_cells()
                    .filter(|&cell| wins(&again, cell))
                    .count()
                    > 1
            }
            Theme::BlockTheLoop | Theme::BlockThePath => {
                wins(&position.with_turn(mover.opponent()), answer)
            }
            Theme::SaveTheBridge => position
                .board()
                .edge(answer, position.last_stone().unwrap())
                .is_some(),
            Theme::MobiusPair => position.near_miss(mover).is_some(),
            Theme::GlobalLoop => !position.board().has_window(),
            _ => position.board().has_window(),
        };
        assert!(is_true, "{puzzle:?}");
    }
}

#[test]
fn the_same_seed_finds_the_same_puzzles() {
    let board = Board::builtin("icosa").unwrap();
    let found = find(&board, Wanted::default(), 2, 7, || {});
    assert_eq!(found, find(&board, Wanted::default(), 2, 7, || {}));
    assert!(found.len() == 2 && found.iter().all(Puzzle::is_proved));
}

#[test]
fn any_move_that_wins_is_right_and_a_wrong_one_is_refuted() {
    let (mut rng, mut other_ways) = (Rng::with_seed(2), 0);
    for puzzle in sample(25) {
        let start = puzzle.position();
        let answer = start.board().parse_cell(&puzzle.answer).unwrap();
        let others = Vec::from_iter(start.empty_cells().filter(|&cell| cell != answer));
        let wrong = with_stone(&start, rng.choice(others).unwrap()).unwrap();
        let Verdict::Wrong(line) = puzzle.judge(&wrong) else {
            panic!("{wrong:?} is accepted");
        };
        assert!(!line.is_empty(), "{wrong:?}");
        let end = (line.into_iter()).fold(wrong, |so_far, cell| with_stone(&so_far, cell).unwrap());
        assert_ne!(end.status(), Status::Won(start.to_play()), "{end:?}");

        let right = with_stone(&start, answer).unwrap();
        let next = match puzzle.judge(&right) {
            Verdict::Right(reply) => with_stone(&right, reply).unwrap(),
            verdict => {
                assert_eq!((verdict, puzzle.length), (Verdict::Solved, 1));
                continue;
            }
        };
        let key = best_line(&next)[0];
        let threatens = |cell: &_| {
            !winning_cells(&with_stone(&next, *cell).unwrap(), start.to_play()).is_empty()
        };
        for cell in next
            .empty_cells()
            .filter(|&cell| cell != key)
            .filter(|cell| with_stone(&next, *cell).unwrap().status() == Status::Open)
            .filter(threatens)
            .take(2)
        {
            let tried = with_stone(&next, cell).unwrap();
            let wins = solve(&tried, 50_000_000, || true).unwrap().winner == Some(start.to_play());
            assert_eq!(
                matches!(puzzle.judge(&tried), Verdict::Right(_)),
                wins,
                "{tried:?}"
            );
            other_ways += usize::from(wins);
        }
    }
    assert!(other_ways > 0);
}

#[test]
fn there_are_puzzles_for_newcomers_for_good_players_and_for_each_way_to_win_hex_kb() {
    let count = |fits: &dyn Fn(&&Puzzle) -> bool| all().iter().filter(fits).count();
    assert!(count(&|it| it.is_sparse()) >= 400 && count(&|it| it.grade > 1) >= 400);
    assert!(count(&|it| it.theme == Theme::MobiusPair) >= 60);
    for theme in [
        Theme::Simple,
        Theme::Cylinder,
        Theme::Mobius,
        Theme::DoubleMobius,
    ] {
        assert!(count(&|it| it.theme == theme && !it.board.starts_with("hex")) >= 20);
    }
    assert_eq!(HashSet::<_>::from_iter(boards()).len(), boards().len());
}

#[test]
fn a_hint_holds_the_answer_and_fading_leaves_the_stones_that_win() {
    let mut faded = 0;
    for puzzle in sample(40) {
        let position = puzzle.position();
        let answer = position.board().parse_cell(&puzzle.answer).unwrap();
        let hinted = where_to_look(&position, answer);
        assert!(
            hinted.contains(&answer) && hinted.len() >= 3,
            "{}",
            puzzle.id
        );

        let idle = idle_stones(puzzle);
        faded += usize::from(!idle.is_empty());
        let proof = with_stone(&position, answer).unwrap().proof();
        let mut used = proof
            .iter()
            .flat_map(|it| it.path().iter().chain(it.closed_loop()));
        assert!(
            used.all(|node| node.cell().is_none_or(|it| !idle.contains(&it))),
            "{}",
            puzzle.id
        );
    }
    assert!(faded >= 10, "{faded}");
}

#[test]
fn no_day_of_a_year_repeats() {
    let year = HashSet::<_>::from_iter((20_000..20_365).map(|day| daily(day).id));
    assert_eq!(year.len(), 365);
}
