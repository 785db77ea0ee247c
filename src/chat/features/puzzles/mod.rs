//! Positions to win against the solver.

mod choice;
mod solving;

use super::prelude::*;
use super::{analysis, learn};
use crate::chat::command::{BOARD, Command, SEEN, choices};
use crate::chat::widgets::pad::PART;
use crate::course::Step;
use crate::puzzle::{self, Puzzle, PuzzleId, Theme, Verdict};
use crate::rules::Move;
use crate::store::lessons;
use crate::store::puzzles::Series;
use solving::Solving;

const THEME: Opt = Opt::new("theme", choices!(Theme::ALL), "option-theme");
pub const CELL: Opt = Opt::new("cell", Kind::Text, "option-cell").required();
const ID: Opt = Opt::new("id", Kind::Text, "option-puzzle-id");

pub static PUZZLE: Definition = Definition::new(Handler::Plain(&next_puzzle), Cost::Seconds(1))
    .slash("puzzle", &[BOARD, THEME, ID])
    .button("puzzle", &[THEME, BOARD])
    .audience(|_| Audience::Page);

pub static ANSWER: Definition = Definition::new(Handler::Plain(&answer), Cost::Seconds(2))
    .slash("answer", &[CELL])
    .button("puzzle-move", &[ID, SEEN, CELL])
    .audience(|_| Audience::Page);

pub static START: Definition = Definition::new(Handler::Plain(&next_puzzle), Cost::Seconds(1))
    .button("puzzle-start", &[ID])
    .audience(|_| Audience::Page);

pub static PAD: Definition = Definition::new(Handler::Plain(&show), Cost::Free)
    .button("puzzle-pad", &[ID, PART])
    .audience(|_| Audience::Page);

pub static HINT: Definition = Definition::new(Handler::Plain(&hint), Cost::Seconds(2))
    .button("puzzle-hint", &[ID])
    .audience(|_| Audience::Page);

pub static GIVE_UP: Definition = Definition::new(Handler::Plain(&give_up), Cost::Seconds(2))
    .button("puzzle-solution", &[ID])
    .audience(|_| Audience::Page);

pub static ANALYSE: Definition =
    Definition::new(Handler::Plain(&analyse), Cost::Seconds(1)).button("puzzle-analyse", &[ID]);

/// The command that sets one puzzle up.
pub fn start_of(puzzle: &Puzzle) -> Command {
    START.command().with(&ID, puzzle.id.to_string())
}

/// The command that shows a puzzle as the player left it.
pub fn open(id: PuzzleId) -> Command {
    PAD.command().with(&ID, id.to_string())
}

fn find(typed: &str) -> Option<&'static Puzzle> {
    puzzle::named(typed.trim().trim_start_matches('#').parse().ok()?)
}

fn named_puzzle(cx: Context<'_>) -> Result<Option<&'static Puzzle>> {
    let find =
        |id: String| find(&id).ok_or_else(|| refusal!("no-such-puzzle", id = Text::echo(&id)));
    Ok(cx.given.text(&ID).map(find).transpose()?)
}

async fn next_puzzle(cx: Context<'_>) -> Result<Outcome> {
    // In text, as in `puzzle 068becb4`, the id comes as the board.
    let named = named_puzzle(cx)?.or_else(|| find(&cx.given.text(&BOARD)?));
    let (puzzle, series) = match named {
        Some(puzzle) => (puzzle, Series::default()),
        None => choice::next(cx).await?,
    };
    Ok(Solving::begin(cx, puzzle, series)
        .await?
        .show(None)
        .await?
        .into())
}

async fn show(cx: Context<'_>) -> Result<Outcome> {
    Ok(Solving::resume(cx).await?.show(None).await?.into())
}

async fn answer(cx: Context<'_>) -> Result<Outcome> {
    let typed = cx.given.text(&CELL).unwrap_or_default();
    if !cx.given.has(&ID)
        && let Some(step) = lessons::open_step(&cx.store, cx.request.person.id).await?
        && let Some(step) = Step::named(&step)
    {
        return learn::play(cx, step, Some(typed)).await;
    }
    let mut solving = Solving::resume(cx).await?.unsolved()?;
    let (mut after, puzzle) = (solving.position.clone(), solving.puzzle);
    if (cx.given.number(&SEEN)).is_some_and(|seen| seen != after.moves().len()) {
        return Ok(solving
            .show(Some(text!("puzzle-earlier-position")))
            .await?
            .into());
    }
    let board = solving.position.board().clone();
    let cell = board.parse_cell(&typed)?;
    after.play(Move::Place(cell))?;
    let played = board.name(cell);
    let exhibit = match cx.slow_pool.run(move || puzzle.judge(&after)).await? {
        Verdict::Solved => {
            solving.play(&[cell]).await?;
            solving.conclude(text!("puzzle-solved", played), &[]).await
        }
        Verdict::Right(reply) => {
            solving.play(&[cell, reply]).await?;
            solving
                .show(Some(text!(
                    "puzzle-right",
                    played,
                    reply = board.name(reply)
                )))
                .await
        }
        Verdict::Wrong(refutation) => {
            let line = [vec![cell], refutation].concat();
            solving.conclude(text!("puzzle-wrong", played), &line).await
        }
        Verdict::Unclear => solving.show(Some(text!("puzzle-unclear", played))).await,
    };
    Ok(exhibit?.into())
}

async fn hint(cx: Context<'_>) -> Result<Outcome> {
    let mut solving = Solving::resume(cx).await?.unsolved()?;
    solving.take_a_hint().await?;
    Ok(solving.show(None).await?.into())
}

async fn give_up(cx: Context<'_>) -> Result<Outcome> {
    let solving = Solving::resume(cx).await?.unsolved()?;
    let position = solving.position.clone();
    let line = cx
        .slow_pool
        .run(move || puzzle::best_line(&position))
        .await?;
    Ok(solving
        .conclude(text!("puzzle-solution"), &line)
        .await?
        .into())
}

async fn analyse(cx: Context<'_>) -> Result<Outcome> {
    analysis::open_position(cx, &Solving::resume(cx).await?.position).await
}
