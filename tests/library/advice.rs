//! Which moves are advised, and the swap among them.

use crosscap::board::{Board, Colour};
use crosscap::engine::{self, Budget, Method, Reason, Search};
use crosscap::rules::Move;
use fastrand::Rng;

use crate::engine::{Solver, after, random_position};
use crate::rules::position;

#[test]
fn no_loss_and_no_long_shot_is_listed_beside_a_better_move() {
    let (board, mut rng) = (Board::builtin("hex-4").unwrap(), Rng::with_seed(7));
    let (mut solver, mut counts) = (Solver::default(), [0, 0]);
    for position in (0..)
        .filter_map(|_| random_position(&board, 10, &mut rng))
        .take(20)
    {
        let (best, is_won) = (
            engine::advise(&position, 1).best,
            solver.mover_wins(&position),
        );
        match is_won {
            true => assert!(best.iter().all(|it| it.chance >= 0.5), "{position:?}"),
            false => assert_eq!(best.len(), 1, "{position:?}"),
        }
        counts[usize::from(is_won)] += 1;
    }
    assert!(counts[0] > 0 && counts[1] > 0);
}

#[test]
fn the_swap_is_advised_after_exactly_the_winning_openings() {
    let (empty, mut solver) = (position("hex-3", ""), Solver::default());
    for cell in empty.empty_cells() {
        let opened = after(&empty, Move::Place(cell));
        let advice = engine::advise_with(&opened, true, 1);
        let swaps = Vec::from_iter(advice.best.iter().map(|it| it.is_swap));
        assert!(advice.best[0].is_proved && advice.best[0].chance == 1.0);
        if solver.wins_with(&empty, cell) {
            assert!(swaps == [true] && matches!(advice.reason, Some(Reason::SwapWins { .. })));
        } else {
            assert!(!swaps.contains(&true) && matches!(advice.reason, Some(Reason::Wins { .. })));
        }
        assert!(engine::advise(&opened, 1).best.iter().all(|it| !it.is_swap));
    }
}

#[test]
fn the_advised_opening_is_one_that_a_swap_does_not_punish() {
    let empty = position("hex-9", "");
    let search = Search::new(Budget::Simulations(300)).method(Method::Network);
    let edge = |cell| {
        let reply = search.analyse(&after(&empty, Move::Place(cell))).candidates[0];
        (reply.chance - 0.5).abs()
    };
    let modest = engine::advise_with(&empty, true, 1).best;
    assert!(modest.iter().all(|it| it.chance <= 0.5));
    let centre = empty.board().parse_cell("e5").unwrap();
    assert!(edge(modest[0].cell) < edge(centre));

    let opened = after(&empty, Move::Place(centre));
    let reply = engine::advise_with(&opened, true, 1).best[0];
    assert!(reply.is_swap && reply.chance > 0.5);
}

#[test]
fn a_game_with_no_swap_in_its_rules_gets_none() {
    for moves in ["", "a1"] {
        let position = position("klein-8", moves);
        assert_eq!(
            engine::advise_with(&position, true, 1),
            engine::advise(&position, 1)
        );
    }
}

#[test]
fn a_review_judges_the_choice_of_sides() {
    let second_moves = |moves, may_swap| {
        let game = position("hex-3", moves);
        let review = engine::review_with(&game, may_swap, 1);
        let early = review.mistakes.into_iter().filter(|it| it.number <= 2);
        Vec::from_iter(early.map(|it| (it.number, it.played.is_swap, it.better.is_swap)))
    };
    assert_eq!(second_moves("b2 b1 c1 a3 b3", true), [(2, false, true)]);
    assert_eq!(second_moves("b2 b1 c1 a3 b3", false), []);
    assert_eq!(second_moves("b2 swap b1 c1 a3 b3", true), []);
    assert_eq!(second_moves("a1 swap b2", true), [(2, true, false)]);
    // With the swap every opening here loses, so none is better than another.
    assert_eq!(second_moves("a1 b2", true), []);
    assert_eq!(second_moves("a1 b2", false), [(1, false, false)]);
}

#[test]
fn a_review_blames_an_opening_that_invites_the_swap() {
    let review = engine::review(&position("hex-9", "e5 swap"), 1);
    let [mistake] = &review.mistakes[..] else {
        panic!("{review:?}");
    };
    assert_eq!((mistake.number, mistake.colour), (1, Colour::Red));
    assert!(mistake.invites_swap && mistake.better.chance <= 0.5);
    assert!(review.red_chances.iter().all(|&chance| chance >= 0.5));
}
