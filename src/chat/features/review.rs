//! The review of a finished game: its chart, its mistakes, and trying one again.

use std::sync::Arc;

use super::prelude::*;
use super::views::{look, post_button};
use super::{analysis, challenges};
use crate::board::{Board, Colour};
use crate::chat::command::Command;
use crate::chat::message::refusal::Failure;
use crate::chat::message::request::Via;
use crate::chat::play::fair_play;
use crate::chat::play::line::MOVE;
use crate::chat::widgets::describe::{after, caption, game_on, numbered_line, stone};
use crate::chat::widgets::reasons;
use crate::engine::{self, Mistake, Review};
use crate::ids::GameId;
use crate::render::{Caption, Diagram, View, chances_chart};
use crate::rules::Status;

const FEWEST_MOVES: usize = 6;
/// On top of a command's own cost, the first time that a game's review is asked for.
const WORKING_IT_OUT: Cost = Cost::Seconds(15);

pub static REVIEW: Definition = Definition::new(
    Handler::OnGame(Purpose::LookBack, &summary),
    Cost::Seconds(1),
)
.slash("game review", &[GAME])
.button("review", &[])
.by_link(ByLink::Anyone);

pub static MOVE_BY_MOVE: Definition = Definition::new(
    Handler::OnGame(Purpose::LookBack, &one_move),
    Cost::Seconds(1),
)
.button("review-move", &[MOVE])
.by_link(ByLink::Anyone);

pub static TRY_AGAIN: Definition = Definition::new(
    Handler::OnGame(Purpose::LookBack, &try_again),
    Cost::Seconds(1),
)
.button("practise", &[MOVE]);

/// A game of a few moves has nothing to review.
pub fn button(stored: &StoredGame) -> Option<Button> {
    is_long_enough(stored).then(|| REVIEW.on(stored).button(text!("button-review")))
}

/// The command that shows a review after so many moves, or all of them.
pub fn open(game: GameId, at: Option<usize>) -> Command {
    MOVE_BY_MOVE
        .command()
        .with(&GAME, game)
        .with_some(&MOVE, at)
}

fn is_long_enough(stored: &StoredGame) -> bool {
    stored.game.position().moves().len() >= FEWEST_MOVES
}

fn check_over(stored: &StoredGame) -> Result<()> {
    if stored.game.ending().is_none() || !stored.game.has_started() {
        refuse!("not-over", id = stored.id);
    }
    Ok(())
}

async fn review(cx: Context<'_>, stored: &StoredGame) -> Result<Arc<Review>> {
    check_over(stored)?;
    fair_play::check(cx, stored.game.position()).await?;
    if !is_long_enough(stored) {
        refuse!("too-short-to-review", id = stored.id);
    }
    let (id, game, may_swap) = (
        stored.id,
        stored.game.position().clone(),
        stored.game.terms().swap,
    );
    let work_out = async {
        cx.allowances.spend(cx.request, WORKING_IT_OUT)?;
        // Seeded by the game, so that every process gives the same review.
        let think = move || engine::review_with(&game, may_swap, id.0.unsigned_abs());
        Ok::<_, Failure>(Arc::new(cx.slow_pool.run(think).await?))
    };
    cx.reviews.get_or_insert_async(&id, work_out).await
}

/// All the mistakes in words, with the chart and the picture of the one that mattered most.
async fn summary(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let review = review(cx, &stored).await?;
    let (game, turn) = (stored.game.position().clone(), review.turning_point);
    let weight = |it: &Mistake| (Some(it.number) == turn, it.cost());
    let worst = review
        .mistakes
        .iter()
        .reduce(|a, b| if weight(b) > weight(a) { b } else { a });
    let mut exhibit = at_move(
        &stored,
        &review,
        worst.map_or(game.moves().len(), |it| it.number),
    );
    if cx.request.via == Via::Browser {
        return Ok(exhibit.into());
    }
    let mistakes = review.mistakes.iter().map(|it| in_words(game.board(), it));
    exhibit.words = overview(&review).into_iter().chain(mistakes).collect();
    if let Some(worst) = worst {
        exhibit.diagram = marks(game.board(), worst);
    }
    let see = |it: &Mistake| {
        let (number, command) = (it.number, MOVE_BY_MOVE.on(&stored).with(&MOVE, it.number));
        command.button(text!("button-see-move-number", number))
    };
    exhibit.buttons = review.mistakes.iter().map(see).collect();
    exhibit
        .buttons
        .extend(worst.map(|it| again(&stored, it.number)));

    let caption = caption(&stored).in_language(cx.request.language);
    let draw = move || chances_chart(&game, &review.red_chances, turn, &caption);
    let name = format!("game-{}-chances", stored.id);
    exhibit
        .files
        .push(File::picture(&name, cx.slow_pool.run(draw).await?));
    Ok(exhibit.into())
}

async fn one_move(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let review = review(cx, &stored).await?;
    let at = after(stored.game.position(), cx.given.number(&MOVE))?
        .moves()
        .len();
    Ok(at_move(&stored, &review, at).into())
}

fn at_move(stored: &StoredGame, review: &Arc<Review>, at: usize) -> Exhibit {
    let (id, game) = (stored.id, stored.game.position());
    let title = text!("review-title", id, game = game_on(&stored.game));
    let (position, analyse) = (game.after(at), analysis::open(stored, Some(at)));
    let mut exhibit = Exhibit {
        at,
        words: overview(review),
        caption: Caption::default().game(id),
        cell_form: (position.status() == Status::Open).then(|| analyse.form_id()),
        review: Some(Arc::clone(review)),
        ..Exhibit::new(Subject::Review(id), title, game.clone())
    };
    let mut numbers = review.mistakes.iter().map(|it| it.number);
    let next = numbers
        .clone()
        .find(|&it| it > at)
        .or(numbers.next())
        .filter(|&it| it != at);
    let next = next.map(|it| MOVE_BY_MOVE.on(stored).with(&MOVE, it));
    exhibit
        .buttons
        .extend(next.map(|it| it.button(text!("button-next-mistake"))));
    exhibit
        .buttons
        .push(analyse.button(text!("button-analyse")));
    if let Some(mistake) = review.mistakes.iter().find(|it| it.number == at) {
        exhibit.diagram = marks(game.board(), mistake).expected(mistake.punishment());
        let end = exhibit.diagram.end(&position);
        exhibit.words = vec![in_words(game.board(), mistake)];
        let line = (end.moves().len() > at).then(|| numbered_line(&end, at));
        exhibit
            .words
            .extend(line.map(|line| text!("mistake-punished", line)));
        let step = look(stored, View::Flat, Some(at - 1));
        exhibit.buttons.extend([
            again(stored, at),
            step.button(text!("button-step-through-from-there"))
                .for_chats(),
            post_button(stored, at - 1),
        ]);
    }
    exhibit
}

fn overview(review: &Review) -> Vec<Text> {
    let is_reds = review
        .red_chances
        .last()
        .is_some_and(|&chance| chance >= 0.5);
    let winner = if is_reds { Colour::Red } else { Colour::Blue };
    let mut lines = vec![text!("chart-explained")];
    lines.push(match review.turning_point {
        Some(number) => text!("turned-at", winner, number),
        None => text!("no-turning-point", winner),
    });
    let decided = (review.decided).filter(|from| from.number + 1 < review.red_chances.len());
    lines.extend(decided.map(|from| match (from.number, from.winner) {
        (0, winner) => text!("decided-from-start", winner),
        (number, winner) => text!("decided-from", number, winner),
    }));
    lines
}

fn in_words(board: &Board, mistake: &Mistake) -> Text {
    text!(
        "mistake",
        stone = stone(mistake.colour),
        number = mistake.number,
        colour = mistake.colour,
        played = reasons::rated(board, &mistake.played),
        better = reasons::rated(board, &mistake.better),
        why = reasons::why_wrong(board, mistake).0,
    )
}

fn marks(board: &Board, mistake: &Mistake) -> Diagram {
    let played = reasons::move_name(board, mistake.played.to_move());
    let title = text!("diagram-mistake", number = mistake.number, played);
    let (_, cells) = reasons::why_wrong(board, mistake);
    Diagram::new()
        .titled(title)
        .best([mistake.better.cell])
        .marked(cells)
}

fn again(stored: &StoredGame, number: usize) -> Button {
    let command = TRY_AGAIN.on(stored).with(&MOVE, number - 1);
    command.button(text!("button-try-again")).primary()
}

async fn try_again(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    check_over(&stored)?;
    let start = after(stored.game.position(), cx.given.number(&MOVE))?;
    if start.status() != Status::Open {
        refuse!("position-decided");
    }
    challenges::practise(cx, &stored, &start).await
}
