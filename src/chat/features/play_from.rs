//! Starting an unrated game from a position on the analysis board, or from any move of a game.

use super::challenges::{self, COLOUR, LEVEL};
use super::prelude::*;
use crate::board::Colour;
use crate::chat::command::Command;
use crate::chat::play::line::{Bookmark, LINE, Line, MOVE};
use crate::engine::Level;
use crate::rules::{Position, Status};

pub static IN_GAME: Definition = Definition::new(
    Handler::OnGame(Purpose::Recall, &offer_game),
    Cost::Seconds(1),
)
.button("from-game", &[MOVE]);

pub static IN_LINE: Definition = Definition::new(Handler::Plain(&offer_line), Cost::Seconds(1))
    .button("from-line", &[LINE, MOVE, COLOUR])
    .audience(|given| match given.has(&COLOUR) {
        true => Audience::Page,
        false => Audience::Asker,
    });

pub static START: Definition = Definition::new(Handler::Plain(&start), Cost::Seconds(1))
    .button("start", &[LINE, MOVE, COLOUR, LEVEL]);

/// The button for the position after so many moves of a game.
pub fn in_game(stored: &StoredGame, at: usize) -> Button {
    IN_GAME
        .on(stored)
        .with(&MOVE, at)
        .button(text!("button-play-from-here"))
}

pub fn in_line(bookmark: Bookmark) -> Button {
    bookmark
        .command(&IN_LINE)
        .button(text!("button-play-from-here"))
}

async fn offer_game(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    offer(
        cx,
        Line::of(stored.game.position(), cx.given.number(&MOVE))?,
    )
    .await
}

async fn offer_line(cx: Context<'_>) -> Result<Outcome> {
    offer(cx, Line::load(cx).await?).await
}

/// Asks for the opponent. The asker has the move, unless they choose the other colour.
async fn offer(cx: Context<'_>, line: Line) -> Result<Outcome> {
    let to_play = open_position(&line)?.to_play();
    let own = cx.given.choice(&COLOUR, &Colour::ALL).unwrap_or(to_play);
    let bookmark = line.keep(cx).await?;
    let taking = |definition, colour: Colour| -> Command {
        bookmark
            .command(definition)
            .with(&COLOUR, colour.to_string().to_lowercase())
    };
    let against_me = |level: Level| taking(&START, own).with(&LEVEL, level).button(level);
    let mut buttons = Vec::from(Level::ALL.map(against_me));
    let mut words = vec![
        line.header(cx).await?,
        text!("play-from-here", to_play, own),
        text!("choose-a-level"),
    ];
    if !cx.request.is_at_home() {
        words.push(text!("friend-explained"));
        buttons.push(taking(&START, own).button(text!("button-a-friend")));
    }
    let other = own.opponent();
    buttons
        .push(taking(&IN_LINE, other).button(text!("button-take-colour-instead", colour = other)));
    Ok(Message::new(Text::lines(words))
        .with_buttons(buttons)
        .into())
}

async fn start(cx: Context<'_>) -> Result<Outcome> {
    let position = open_position(&Line::load(cx).await?)?;
    challenges::challenge(cx, Some(position)).await
}

fn open_position(line: &Line) -> Result<Position> {
    let position = line.shown();
    if position.status() != Status::Open {
        refuse!("position-decided");
    }
    Ok(position)
}
