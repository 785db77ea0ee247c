//! The engine, against exhaustive search and weaker players.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crosscap::board::{Board, Cell, Colour, Family};
use crosscap::engine::{self, Budget, Level, Method, Player, Reason, Search, Stop};
use crosscap::rules::{Move, Position, Status};
use fastrand::Rng;

use crate::rules::position;
use crate::sparring;

fn search(simulations: u32) -> Search {
    Search::new(Budget::Simulations(simulations))
}

fn network(simulations: u32) -> Search {
    search(simulations).method(Method::Network)
}

pub fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

/// Plays at random until `empty` cells are left. `None` if the game ends first.
pub fn random_position(board: &Arc<Board>, empty: usize, rng: &mut Rng) -> Option<Position> {
    let mut position = Position::new(board.clone());
    let mut cells: Vec<_> = position.empty_cells().collect();
    rng.shuffle(&mut cells);
    for &cell in &cells[empty..] {
        position.play(Move::Place(cell)).ok()?;
    }
    (position.status() == Status::Open).then_some(position)
}

/// Exhaustive search, with a memory, on one board.
#[derive(Default)]
pub struct Solver(HashMap<Vec<Option<Colour>>, bool>);

impl Solver {
    pub fn mover_wins(&mut self, position: &Position) -> bool {
        if position.status() != Status::Open {
            return false;
        }
        let stones: Vec<_> = (position.board().cells().map(|c| position.stone(c))).collect();
        if let Some(&known) = self.0.get(&stones) {
            return known;
        }
        let wins = (position.empty_cells()).any(|cell| self.wins_with(position, cell));
        self.0.insert(stones, wins);
        wins
    }

    pub fn wins_with(&mut self, position: &Position, cell: Cell) -> bool {
        !self.mover_wins(&after(position, Move::Place(cell)))
    }
}

#[test]
fn it_finds_a_winning_move_wherever_exhaustive_search_does() {
    let mut rng = Rng::with_seed(1);
    for (board, empty) in [
        ("icosa-1", 4),
        ("triangle-5", 7),
        ("projex-3", 10),
        ("icosa-2", 10),
        ("hex-3", 8),
        ("hex-4", 10),
        ("klein-8", 9),
        ("portal-9", 8),
    ] {
        let board = Board::builtin(board).unwrap();
        let (mut solver, mut choices_that_matter) = (Solver::default(), 0);
        for _ in 0..60 {
            let Some(position) = random_position(&board, empty, &mut rng) else {
                continue;
            };
            let wins = |&cell: &Cell| solver.wins_with(&position, cell);
            let winning: Vec<_> = position.empty_cells().filter(wins).collect();
            if (1..empty).contains(&winning.len()) {
                let best = search(10_000).analyse(&position).candidates[0];
                assert!(winning.contains(&best.cell), "{position:?}");
                assert!(best.chance > 0.5, "{position:?}");
                let best = network(300).analyse(&position).candidates[0];
                assert!(winning.contains(&best.cell), "{position:?}");
                choices_that_matter += 1;
            }
        }
        assert!(choices_that_matter >= 3, "{board:?}");
    }
}

/// With one cell left every playout is the same, so this compares the two judges.
#[test]
fn playouts_are_judged_as_the_rules_judge() {
    let (mut rng, mut draws) = (Rng::with_seed(2), 0);
    let with_squares = Board::from_obj(include_bytes!("../../boards/quad-sphere.obj")).unwrap();
    let builtin = Family::all().iter().flat_map(Family::boards);
    for board in builtin.chain([with_squares]) {
        for _ in 0..150 {
            let Some(position) = random_position(&board, 1, &mut rng) else {
                continue;
            };
            let last = search(50).analyse(&position).candidates[0];
            let end = after(&position, Move::Place(last.cell));
            let score = match end.status() {
                Status::Won(winner) => f32::from(winner == position.to_play()),
                _ => 0.5,
            };
            assert!((last.chance - score).abs() < 0.05, "{end:?}");
            draws += usize::from(end.status() == Status::Drawn);
        }
    }
    assert!(draws > 0);
}

#[test]
fn every_level_takes_a_win_in_one_and_the_higher_ones_always_block_a_loss_in_one() {
    let rim = "g1 c1 g2 c2 g3 c3 g4 c4 g5 c5 g6 c6 g7 c7 g8 c8 g9";
    let (threat, win) = (
        position("icosa-4", rim),
        position("hex-4", "a1 d1 a2 d2 a3 d3"),
    );
    for level in Level::ALL {
        let always_plays = |position: &Position, cell| {
            let chosen = |seed| engine::choose(position, level, true, seed).unwrap();
            (0..20).all(|seed| chosen(seed).name(position.board()) == cell)
        };
        assert!(always_plays(&win, "a4"));
        if level >= Level::Strong || level.number() <= 2 {
            assert_eq!(always_plays(&threat, "g10"), level >= Level::Strong);
        }
        let over = position("hex-2", "a1 b1 a2");
        assert_eq!(engine::choose(&over, level, true, 3), None);
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn it_swaps_exactly_the_winning_openings_and_only_when_allowed() {
    let (empty, mut solver) = (position("hex-3", ""), Solver::default());
    for cell in empty.empty_cells() {
        let opened = after(&empty, Move::Place(cell));
        let swaps = |may_swap| search(20_000).choose(&opened, may_swap) == Some(Move::Swap);
        assert_eq!(swaps(true), solver.wins_with(&empty, cell), "{opened:?}");
        assert!(!swaps(false));
    }
    let klein = position("klein", "a5");
    assert_ne!(search(500).choose(&klein, true), Some(Move::Swap));
}

#[test]
fn it_opens_more_modestly_when_the_opponent_may_swap() {
    let empty = position("hex-7", "");
    let blues_chance = |may_swap| {
        let opened = after(&empty, search(30_000).choose(&empty, may_swap).unwrap());
        search(30_000).analyse(&opened).candidates[0].chance
    };
    assert!((blues_chance(true) - 0.5).abs() < (blues_chance(false) - 0.5).abs());
}

#[test]
fn a_search_is_repeatable_and_keeps_to_its_budgets() {
    let position = position("portal", "f6");
    let settings = search(6_000).threads(2).memory(100_000);
    let analysis = settings.analyse(&position);
    assert_eq!(analysis, settings.analyse(&position));
    assert_ne!(analysis, settings.seed(1).analyse(&position));
    assert_eq!(analysis.simulations, 6_000);
    assert!(analysis.memory <= 100_000);
    assert!(search(6_000).analyse(&position).memory > 100_000);
    let hurried = Search::new(Budget::Time(Duration::ZERO)).memory(0);
    assert!(hurried.choose(&position, false).is_some());
}

#[test]
fn a_hint_leads_with_a_winning_cell() {
    let position = position("hex-4", "c2 c1");
    let hint = engine::advise(&position, 4).best;
    assert!(Solver::default().wins_with(&position, hint[0].cell));
    assert!(hint.is_sorted_by(|a, b| a.chance >= b.chance));
    assert_eq!(
        engine::advise(&self::position("hex-2", "a1 b1 a2"), 4).best,
        []
    );
}

#[test]
fn a_hints_reason_agrees_with_exhaustive_search() {
    let (mut rng, mut counts) = (Rng::with_seed(6), [0; 3]);
    for id in ["hex-4", "projex-3", "icosa-2", "klein-8"] {
        let (board, mut solver) = (Board::builtin(id).unwrap(), Solver::default());
        let positions = (0..).filter_map(|_| random_position(&board, 9, &mut rng));
        for position in positions.take(25) {
            let advice = engine::advise(&position, 1);
            let kind = match advice.reason.unwrap() {
                Reason::Wins { cell, net, .. } => {
                    assert!(solver.wins_with(&position, cell), "{position:?}");
                    assert!(net.contains(&cell) && advice.best[0].cell == cell);
                    0
                }
                Reason::DoubleThreat { cells, .. } => {
                    for blocked in &cells {
                        let other = *cells.iter().find(|&cell| cell != blocked).unwrap();
                        let end =
                            after(&after(&position, Move::Place(*blocked)), Move::Place(other));
                        assert_eq!(end.status(), Status::Won(position.to_play().opponent()));
                    }
                    1
                }
                Reason::Loses { .. } => 2,
                other => panic!("{other:?} for {position:?}"),
            };
            assert_eq!(solver.mover_wins(&position), kind == 0, "{position:?}");
            for each in advice.best.iter().filter(|each| kind > 0 || each.is_proved) {
                let wins = solver.wins_with(&position, each.cell);
                assert!(
                    each.is_proved && each.chance == f32::from(wins),
                    "{position:?}"
                );
            }
            counts[kind] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn a_hint_gives_no_reason_that_it_cannot_prove() {
    assert_eq!(engine::advise(&position("klein", "a1 b2"), 1).reason, None);
}

#[test]
fn a_review_gives_both_colours_mistakes_and_the_move_that_decided() {
    // Red leaves a bridge cut, and Blue does not take it.
    let game = position("hex-4", "c2 c1 d4 a4");
    let (review, mut solver) = (engine::review(&game, 1), Solver::default());
    let threw_it_away = |&number: &usize| {
        solver.mover_wins(&game.after(number - 1)) && solver.mover_wins(&game.after(number))
    };
    let expected = Vec::from_iter((1..=game.moves().len()).filter(threw_it_away));
    let numbers = Vec::from_iter(review.mistakes.iter().map(|mistake| mistake.number));
    assert_eq!(numbers, expected);
    for colour in Colour::ALL {
        assert!(
            review
                .mistakes
                .iter()
                .any(|mistake| mistake.colour == colour)
        );
    }
    for mistake in &review.mistakes {
        assert!(solver.wins_with(&game.after(mistake.number - 1), mistake.better.cell));
        assert!(mistake.played.is_proved && mistake.better.is_proved);
        let line = mistake.line.iter();
        let end = line.fold(game.after(mistake.number), |at, &cell| {
            after(&at, Move::Place(cell))
        });
        assert_eq!(end.status(), Status::Won(mistake.colour.opponent()));
    }
    assert_eq!(
        review.decided.map(|from| from.number),
        expected.last().copied()
    );
}

#[test]
fn a_review_finds_the_move_that_threw_the_game_away() {
    // Red wins from the centre, but lets Blue cut one of its bridges.
    let game = position("hex-3", "b2 b1 a3 c1 c3 a2");
    let review = engine::review(&game, 5);
    assert_eq!(review.red_chances.len(), 7);
    assert!(review.red_chances[2] > 0.9 && review.red_chances[3] < 0.1);
    assert_eq!(review.red_chances[6], 0.0);
    let turn = review
        .mistakes
        .iter()
        .find(|it| Some(it.number) == review.turning_point)
        .unwrap();
    assert_eq!((turn.number, turn.colour), (3, Colour::Red));
    assert_eq!(game.board().name(turn.played.cell), "a3");
    assert!(Solver::default().wins_with(&game.after(2), turn.better.cell));

    let unplayed = engine::review(&game.after(0), 5);
    assert_eq!(
        (unplayed.red_chances.len(), unplayed.turning_point),
        (1, None)
    );
}

#[test]
fn what_the_search_calls_proved_is_so() {
    let (mut rng, mut proved) = (Rng::with_seed(3), [0, 0]);
    for (id, threads) in [("hex-4", 1), ("projex-3", 2), ("klein-8", 3)] {
        let (board, mut solver) = (Board::builtin(id).unwrap(), Solver::default());
        for position in (0..40).filter_map(|_| random_position(&board, 7, &mut rng)) {
            let analysis = network(5_000).threads(threads).analyse(&position);
            assert!(analysis.candidates.len() == 7 && analysis.candidates[0].is_proved);
            for candidate in analysis
                .candidates
                .iter()
                .filter(|candidate| candidate.is_proved)
            {
                let wins = solver.wins_with(&position, candidate.cell);
                assert_eq!(candidate.chance, f32::from(wins), "{position:?}");
                proved[usize::from(wins)] += 1;
            }
        }
    }
    assert!(proved[0] > 10 && proved[1] > 10, "{proved:?}");
}

#[test]
fn a_hint_on_the_smallest_board_is_certain() {
    let best = engine::advise(&position("icosa-1", ""), 1).best[0];
    assert!(best.is_proved && best.chance == 1.0);
}

#[test]
fn the_networks_search_keeps_to_its_budgets_and_can_be_stopped() {
    let position = position("portal", "f6");
    let analysis = network(200).analyse(&position);
    assert_eq!(analysis, network(200).analyse(&position));
    assert_ne!(analysis, network(200).seed(1).analyse(&position));

    let shared = network(200).threads(3).analyse(&position);
    let visits: u64 = shared
        .candidates
        .iter()
        .map(|candidate| candidate.visits)
        .sum();
    assert_eq!((shared.simulations, visits), (200, 199));
    let cramped = network(200).memory(analysis.memory / 2).analyse(&position);
    assert!(cramped.memory <= analysis.memory / 2 && cramped.simulations > 50);

    let stop = Stop::default();
    stop.request();
    let stopped = Player::new(network(u32::MAX)).analyse(&position, &stop);
    assert_eq!((stopped.simulations, stopped.candidates.len()), (1, 112));
}

#[test]
fn a_player_goes_on_from_its_last_search_where_it_can() {
    let (mut player, start) = (Player::new(network(200)), position("klein", "a1"));
    let mut visits = |position: &Position| {
        let candidates = player.analyse(position, &Stop::default()).candidates;
        (
            candidates[0],
            candidates.iter().map(|c| c.visits).sum::<u64>(),
        )
    };
    let (best, _) = visits(&start);
    let (_, kept) = visits(&after(&start, Move::Place(best.cell)));
    assert_eq!(kept, best.visits + 199);
    assert_eq!(visits(&position("klein", "a2")).1, 199);
    assert_eq!(visits(&position("portal", "a2")).1, 199);
}

#[test]
fn the_network_finishes_a_won_game_promptly_and_resists_in_a_lost_one() {
    // Red has a chain of six bridges, and Blue's stones are far from it.
    let mut game = position("hex-11", "h2 a1 g4 a2 f6 a3 e8 a4 d10 a5");
    let chain = "h1 i1 g3 h3 f5 g5 e7 f7 d9 e9 c11 d11";
    let mut player = Player::new(network(400));
    while let Some(mv) = player.choose(&game, false, &Stop::default()) {
        assert!(
            chain.split(' ').any(|name| name == mv.name(game.board())),
            "{game:?} {mv:?}"
        );
        game.play(mv).unwrap();
    }
    assert_eq!(game.status(), Status::Won(Colour::Red));
}

#[test]
fn the_network_beats_playouts_on_boards_that_it_never_saw() {
    let mesh = Board::from_obj(include_bytes!("../../boards/geodesic-octahedron.obj")).unwrap();
    let play =
        |search: Search| move |p: &Position, seed| search.seed(seed).choose(p, false).unwrap();
    for board in [mesh, Board::builtin("portal-13").unwrap()] {
        assert!(sparring::wins(&board, 4, &play(network(25)), &play(search(1_000))) >= 3);
    }
}
