//! The review of a finished game: its chart, its mistakes, and trying one again.

use super::prelude::*;
use super::views::{look, post_button};
use super::{analysis, challenges, play_from};
use crate::board::Board;
use crate::chat::command::Command;
use crate::chat::message::refusal::Refusal;
use crate::chat::play::fair_play;
use crate::chat::widgets::describe::{caption, header, numbered_line, stone};
use crate::chat::widgets::reasons;
use crate::engine::{self, Mistake, Review};
use crate::render::{Caption, Diagram, View, better_move, chances_chart};
use crate::rules::{Move, Position};

/// The mistake's number.
const NUMBER: Opt = Opt::field("move", Kind::Number);
/// The move that the engine prefers.
const BETTER: Opt = Opt::field("better", Kind::Text);
/// The moves that punish the mistake.
const LINE: Opt = Opt::field("line", Kind::Text);

pub static REVIEW: Definition = Definition::new(
    Handler::OnGame(Purpose::LookBack, &review),
    Cost::Seconds(20),
)
.slash("game review", &[GAME])
.button("review", &[])
.by_link(ByLink::Anyone);

/// Its id holds what the review found, so that it needs no second search.
pub static MISTAKE: Definition = Definition::new(
    Handler::OnGame(Purpose::LookBack, &mistake),
    Cost::Seconds(1),
)
.button("mistake", &[NUMBER, BETTER, LINE])
.by_link(ByLink::Anyone);

pub static TRY_AGAIN: Definition = Definition::new(
    Handler::OnGame(Purpose::LookBack, &try_again),
    Cost::Seconds(1),
)
.button("try-again", &[NUMBER])
.by_link(ByLink::Players);

async fn review(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let (id, game, caption) = (stored.id, finished(&stored)?.clone(), caption(&stored));
    fair_play::check(cx, &game).await?;
    let may_swap = stored.game.terms().swap;
    let think = move || {
        // Seeded by the game, so that both players get the same review.
        let found = engine::review_with(&game, may_swap, id.0.unsigned_abs());
        let turn = found.turning_point;
        let chart = chances_chart(&game, &found.red_chances, turn, &caption);
        let mut files = vec![File::picture(&format!("game-{id}-chances"), chart)];
        let point = found.mistakes.iter().find(|it| Some(it.number) == turn);
        files.extend(point.map(|point| {
            let (then, caption) = (game.after(point.number), Caption::default().game(id));
            let picture = better_move(&then, point.better.cell, &caption);
            File::picture(&format!("game-{id}-turning-point"), picture)
        }));
        (found, files)
    };
    let (found, files) = cx.slow_pool.run(think).await?;
    let mut message = in_words(&stored, &found);
    message.files = files;
    Ok(message.into())
}

fn finished(stored: &StoredGame) -> Result<&Position> {
    if stored.game.ending().is_none() || !stored.game.has_started() {
        refuse!("not-over", id = stored.id);
    }
    Ok(stored.game.position())
}

fn in_words(stored: &StoredGame, review: &Review) -> Message {
    let game = stored.game.position();
    let turn = review.turning_point;
    let mut lines = vec![header(stored, game), text!("chart-explained")];
    lines.push(match turn {
        Some(number) => text!("turned-at", number),
        None => text!("no-turning-point"),
    });
    let decided = review
        .decided
        .filter(|from| from.number < game.moves().len());
    lines.extend(decided.map(|from| match (from.number, from.winner) {
        (0, winner) => text!("decided-from-start", winner),
        (number, winner) => text!("decided-from", number, winner),
    }));
    lines.extend(
        review
            .mistakes
            .iter()
            .map(|it| mistake_in_words(game.board(), it)),
    );

    let open = |mistake: &Mistake| match mistake_button(stored, mistake) {
        button if Some(mistake.number) == turn => button.primary(),
        button => button,
    };
    let from_the_turn = turn.into_iter().flat_map(|number| {
        let before = look(stored, View::Flat, Some(number - 1));
        [
            again(stored, number).button(text!("button-try-again")),
            before.button(text!("button-step-through-from-there")),
        ]
    });
    Message::new(Text::lines(lines))
        .with_buttons(review.mistakes.iter().map(open).chain(from_the_turn))
}

fn mistake_in_words(board: &Board, mistake: &Mistake) -> Text {
    text!(
        "mistake",
        stone = stone(mistake.colour),
        number = mistake.number,
        colour = mistake.colour,
        played = reasons::rated(board, &mistake.played),
        better = reasons::rated(board, &mistake.better),
    )
}

/// With as much of the line as an id has room for.
fn mistake_button(stored: &StoredGame, mistake: &Mistake) -> Button {
    let board = stored.game.position().board();
    let command = MISTAKE.on(stored).with(&NUMBER, mistake.number);
    let name = |mv: Move| mv.cell().map_or("swap", |cell| board.name(cell));
    let command = command.with(&BETTER, name(mistake.better.to_move()));
    let mut names = Vec::from_iter(mistake.punishment().map(name));
    loop {
        let command = command.clone().with(&LINE, names.join(","));
        let button = command.button(text!("button-see-move-number", number = mistake.number));
        if button.id.len() <= Button::LONGEST_ID || names.pop().is_none() {
            return button;
        }
    }
}

fn again(stored: &StoredGame, number: usize) -> Command {
    TRY_AGAIN.on(stored).with(&NUMBER, number)
}

/// The position in which the move that a button names was made.
fn before(cx: Context<'_>, stored: &StoredGame) -> Result<Position> {
    let game = finished(stored)?;
    let number = cx
        .given
        .number(&NUMBER)
        .filter(|number| (1..=game.moves().len()).contains(number));
    Ok(game.after(number.ok_or_else(Refusal::outdated)? - 1))
}

async fn mistake(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let before = before(cx, &stored)?;
    let (board, colour, earlier) = (before.board(), before.to_play(), before.moves().len());
    let better = Move::parse(board, &cx.given.text(&BETTER).unwrap_or_default())?;
    let better = reasons::move_name(board, better);
    let (number, mut end) = (earlier + 1, stored.game.position().after(earlier + 1));
    for name in cx
        .given
        .text(&LINE)
        .unwrap_or_default()
        .split_terminator(',')
    {
        end.play(Move::parse(board, name)?)
            .map_err(|_| Refusal::outdated())?;
    }
    let words = text!(
        "mistake-punished",
        colour,
        played = reasons::move_name(board, end.moves()[earlier]),
        number,
        better,
        line = numbered_line(&end, earlier),
    );
    let step =
        look(&stored, View::Flat, Some(earlier)).button(text!("button-step-through-from-there"));
    let message = Message::new(words)
        .headed(header(&stored, &before))
        .with_buttons([
            again(&stored, number)
                .button(text!("button-try-again"))
                .primary(),
            step,
        ])
        .with_buttons([
            analysis::open(&stored, Some(earlier)).button(text!("button-analyse")),
            play_from::in_game(&stored, earlier),
            post_button(&stored, earlier),
        ])
        .showing(end);
    let diagram = Diagram::new()
        .title(text!("better-was", better))
        .line_after(earlier);
    let (caption, name) = (
        Caption::default().game(stored.id),
        format!("game-{}-move-{number}", stored.id),
    );
    let draw = move |end: &Position| Some(diagram.draw(end, &caption));
    Ok(cx.pictures.attach_drawn(message, &name, draw).await.into())
}

async fn try_again(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let start = before(cx, &stored)?;
    challenges::practise(cx, &stored, &start).await
}
