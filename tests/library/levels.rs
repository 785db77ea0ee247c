//! The ladder in outline. `cargo bench --bench engine -- ladder` measures each step.

use std::collections::HashSet;

use crosscap::board::{Board, Family};
use crosscap::engine::Level;
use crosscap::rules::{Position, Status};

use crate::sparring::{Player, level, novice, wins};

fn numbered(number: u8) -> impl Player {
    level(Level::new(number).unwrap())
}

/// Of 60 games, ten on each default board.
fn wins_everywhere(ours: impl Player, theirs: impl Player) -> u64 {
    let boards = Family::all()
        .iter()
        .map(|family| Board::builtin(family.name()).unwrap());
    boards.map(|board| wins(&board, 10, &ours, &theirs)).sum()
}

#[test]
fn a_novice_beats_the_lowest_level_but_not_a_middling_one() {
    assert!(wins_everywhere(novice, numbered(1)) >= 42);
    assert!(wins_everywhere(novice, numbered(6)) <= 12);
}

#[test]
fn each_of_the_lower_levels_beats_the_one_two_below() {
    for number in [3, 5, 7] {
        assert!(
            wins_everywhere(numbered(number), numbered(number - 2)) >= 42,
            "{number}"
        );
    }
}

#[test]
fn the_lowest_level_builds_a_chain() {
    let (mut touching, mut stones) = (0, 0);
    for family in Family::all() {
        let mut game = Position::new(Board::builtin(family.name()).unwrap());
        while game.status() == Status::Open {
            let mv = numbered(1)(&game, 1);
            let beside = game.board().neighbours(mv.cell().unwrap()).iter();
            let mut beside = beside.filter_map(|next| game.stone(next.node.cell()?));
            touching += usize::from(beside.any(|colour| colour == game.to_play()));
            stones += 1;
            game.play(mv).unwrap();
        }
    }
    assert!(touching * 4 > stones * 3, "{touching} of {stones}");
}

#[test]
fn games_at_one_level_begin_in_many_ways() {
    for number in [1, 8, 9] {
        let opening = |seed| {
            let mut game = Position::new(Board::builtin("klein").unwrap());
            (0..4).for_each(|_| game.play(numbered(number)(&game, seed)).unwrap());
            game.moves().to_vec()
        };
        assert!(
            HashSet::<_>::from_iter((0..20).map(opening)).len() >= 17,
            "{number}"
        );
    }
}
