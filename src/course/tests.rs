use std::collections::HashSet;

use super::task::are_joined;
use super::*;
use crate::board::Segment;
use crate::engine::solver::solve;
use crate::engine::tactics::{winning_cells, with_stone};
use crate::rules::{Loop, LoopType, NearMiss, Status};

/// Whether a move does what a task says, by the rules or by the solver.
fn does(task: &Task, before: &Position, mv: Move) -> bool {
    let (board, own) = (before.board(), before.to_play());
    let winner = |position| solve(position, 50_000_000, || true).unwrap().winner;
    let Move::Place(cell) = mv else {
        return *task == Task::Force && winner(before) == Some(own.opponent());
    };
    let after = with_stone(before, cell).unwrap();
    let named = |name: &String| board.parse_cell(name).unwrap();
    let touches = |a: Cell, b: Cell| board.edge(a, b).is_some();
    let wins_at = |colour| {
        let wins = |&it: &Cell| {
            with_stone(&after.with_turn(colour), it).is_none_or(|it| it.proof().is_some())
        };
        after.empty_cells().filter(wins).count()
    };
    match task {
        Task::TouchASide => Segment::pair(own)
            .iter()
            .any(|&side| board.edge(cell, side).is_some()),
        Task::TouchAcross(stone) => board.across_a_seam(named(stone)).any(|it| it == cell),
        Task::Join(one, other) => are_joined(Some(after.clone()), [one, other]),
        Task::Bridge(stone) => {
            let between = after
                .empty_cells()
                .filter(|&it| touches(it, cell) && touches(it, named(stone)));
            !touches(cell, named(stone)) && between.count() >= 2
        }
        Task::CloseARing => {
            Loop::latest(&after).is_some_and(|it| it.kind == LoopType::Simple && !it.is_path)
        }
        Task::MobiusPath => matches!(after.near_miss(own), Some(NearMiss::MobiusPath(_))),
        Task::Win(kind) => after
            .proof()
            .inspect(|it| assert_eq!(it.win_type(), *kind))
            .is_some(),
        Task::Block => wins_at(own.opponent()) == 0,
        Task::TwoThreats => wins_at(own) >= 2 && wins_at(own.opponent()) == 0,
        Task::Force => winner(&after) == Some(own),
    }
}

fn legal_moves(position: &Position) -> Vec<Move> {
    let swap = position.can_swap().then_some(Move::Swap);
    position
        .empty_cells()
        .map(Move::Place)
        .chain(swap)
        .collect()
}

#[test]
fn every_accepted_move_does_what_its_step_says_and_no_other_does() {
    let mut wrong = Vec::new();
    for step in Step::all() {
        let position = step.position();
        let right = legal_moves(&position)
            .into_iter()
            .filter(|&mv| does(&step.task, &position, mv));
        let right = Vec::from_iter(right.map(|mv| mv.name(position.board()))).join(" ");
        if right != step.answers || right.is_empty() {
            wrong.push(format!("{}: {right}", step.id));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn every_wrong_move_is_shown_failing() {
    for step in Step::all() {
        let (before, opponent) = (step.position(), step.position().to_play().opponent());
        for mv in legal_moves(&before) {
            let Some(failure) = step.judge(mv) else {
                continue;
            };
            let mut end = before.clone();
            for mv in [mv]
                .into_iter()
                .chain(failure.replies.iter().copied().map(Move::Place))
            {
                end.play(mv).unwrap();
            }
            let is_shown = match step.task {
                Task::Block => end.status() == Status::Won(opponent),
                Task::Force => solve(&end, 50_000_000, || true).unwrap().winner == Some(opponent),
                Task::TwoThreats => winning_cells(&end, opponent.opponent()).is_empty(),
                _ => end.status() == Status::Open,
            };
            assert!(is_shown, "{}: {end:?}", step.id);
        }
    }
}

#[test]
fn the_steps_are_small_and_have_their_words() {
    let steps = Vec::from_iter(Step::all());
    assert_eq!(
        HashSet::<_>::from_iter(steps.iter().map(|it| &it.id)).len(),
        steps.len()
    );
    let crowded = steps.iter().filter(|it| it.position().stone_count() >= 12);
    assert!(5 * crowded.count() < steps.len());
    for step in steps {
        for words in [step.title(), step.question(), step.moral()].map(|it| it.plain()) {
            assert!(
                !words.starts_with("lesson-") && words.len() < 190,
                "{words}"
            );
        }
    }
}
