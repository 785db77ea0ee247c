//! Positions to win against the solver, rated or as a first lesson.

mod choice;
mod solving;

use super::prelude::*;
use crate::board::Board;
use crate::chat::command::{BOARD, Command, SEEN, choices};
use crate::chat::message::refusal::Refusal;
use crate::chat::widgets::pad::PART;
use crate::puzzle::{self, Puzzle, Theme, Verdict};
use crate::rules::Move;
use crate::store::puzzles::Series;
use choice::puzzle_board;
use solving::Solving;

const THEME: Opt = Opt::new("theme", choices!(Theme::ALL), "option-theme");
const CELL: Opt = Opt::new("cell", Kind::Text, "option-cell").required();
/// The puzzle's id.
const ID: Opt = Opt::field("puzzle", Kind::Text);
/// Whether it is a step of the first lesson.
const IN_LESSON: Opt = Opt::field("lesson", Kind::Flag);

pub static PUZZLE: Definition = Definition::new(Handler::Plain(&next_puzzle), Cost::Seconds(1))
    .slash("puzzle", &[BOARD, THEME])
    .button("puzzle", &[THEME, BOARD])
    .audience(|_| Audience::Page);

pub static ANSWER: Definition = Definition::new(Handler::Plain(&answer), Cost::Seconds(2))
    .slash("answer", &[CELL])
    .button("puzzle-move", &[ID, SEEN, CELL])
    .audience(|_| Audience::Page);

pub static START: Definition = Definition::new(Handler::Plain(&start), Cost::Seconds(1))
    .button("puzzle-start", &[ID, IN_LESSON])
    .audience(|_| Audience::Page);

pub static PAD: Definition = Definition::new(Handler::Plain(&show_pad), Cost::Free)
    .button("puzzle-pad", &[ID, PART])
    .audience(|_| Audience::Page);

pub static GIVE_UP: Definition = Definition::new(Handler::Plain(&give_up), Cost::Seconds(2))
    .button("puzzle-solution", &[ID])
    .audience(|_| Audience::Page);

/// The command that sets one puzzle up.
pub fn start_of(puzzle: &Puzzle) -> Command {
    START.command().with(&ID, puzzle.id.to_string())
}

/// Leads to the first lesson on the board's family, or else on the first board.
pub fn lesson_button(board: &Board) -> Button {
    let board = puzzle_board(board).unwrap_or(&puzzle::all()[0].board);
    lesson_step(puzzle::lesson(board)[0]).button(text!("button-first-lesson"))
}

fn lesson_step(puzzle: &Puzzle) -> Command {
    start_of(puzzle).with(&IN_LESSON, true)
}

async fn next_puzzle(cx: Context<'_>) -> Result<Outcome> {
    let (puzzle, series) = choice::next(cx).await?;
    Solving::begin(cx, puzzle, series).await?.show(None).await
}

fn named_puzzle(cx: Context<'_>) -> Result<Option<&'static Puzzle>, Refusal> {
    let find = |id: String| id.parse().ok().and_then(puzzle::named).ok_or_else(retired);
    cx.given.text(&ID).map(find).transpose()
}

fn retired() -> Refusal {
    refusal!("puzzle-retired")
}

async fn start(cx: Context<'_>) -> Result<Outcome> {
    let puzzle = named_puzzle(cx)?.ok_or_else(retired)?;
    let series = match cx.given.flag(&IN_LESSON) {
        Some(true) => Series::Lesson,
        _ => Series::Rated {
            board: None,
            theme: None,
        },
    };
    Solving::begin(cx, puzzle, series).await?.show(None).await
}

async fn show_pad(cx: Context<'_>) -> Result<Outcome> {
    Solving::resume(cx).await?.show(None).await
}

async fn answer(cx: Context<'_>) -> Result<Outcome> {
    let mut solving = Solving::resume(cx).await?;
    if cx
        .given
        .number(&SEEN)
        .is_some_and(|seen| seen != solving.position.moves().len())
    {
        return solving.show(Some(text!("puzzle-earlier-position"))).await;
    }
    let (mut after, puzzle) = (solving.position.clone(), solving.puzzle);
    let board = solving.position.board().clone();
    let cell = board.parse_cell(&cx.given.text(&CELL).unwrap_or_default())?;
    after.play(Move::Place(cell))?;
    let judge = move || puzzle.judge(&after);
    let played = board.name(cell);
    match cx.slow_pool.run(judge).await? {
        Verdict::Solved => {
            solving.play(&[cell]).await?;
            solving
                .conclude(true, text!("puzzle-solved", played), &[])
                .await
        }
        Verdict::Right(reply) => {
            solving.play(&[cell, reply]).await?;
            let words = text!("puzzle-right", played, reply = board.name(reply));
            solving.show(Some(words)).await
        }
        Verdict::Wrong(refutation) => {
            let words = text!("puzzle-wrong", played);
            solving
                .conclude(false, words, &[vec![cell], refutation].concat())
                .await
        }
        Verdict::Unclear => {
            let words = text!("puzzle-unclear", played);
            solving.show(Some(words)).await
        }
    }
}

async fn give_up(cx: Context<'_>) -> Result<Outcome> {
    let solving = Solving::resume(cx).await?;
    let position = solving.position.clone();
    let line = cx
        .slow_pool
        .run(move || puzzle::best_line(&position))
        .await?;
    solving
        .conclude(false, text!("puzzle-solution"), &line)
        .await
}
