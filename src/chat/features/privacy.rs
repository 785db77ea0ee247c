//! Deleting a player's data.

use super::prelude::*;
use super::tournaments;
use crate::game::{Action, Game, Seat, Stage};
use crate::store::{erasure, games};

pub static DELETE: Definition = Definition::new(Handler::Plain(&ask), Cost::Free)
    .slash("me delete", &[])
    .button("delete", &[])
    .access(Access::Privately);

pub static CONFIRM_DELETE: Definition = Definition::new(Handler::Plain(&delete), Cost::Free)
    .button("delete-data", &[])
    .access(Access::Privately)
    .audience(|_| Audience::Page);

async fn ask(_: Context<'_>) -> Result<Outcome> {
    let question = text!("delete-question");
    let confirm = CONFIRM_DELETE
        .command()
        .button(text!("button-delete-my-data"))
        .danger();
    Ok(Message::new(question).with_buttons([confirm]).into())
}

async fn delete(cx: Context<'_>) -> Result<Outcome> {
    let player = cx.request.person.id;
    tournaments::withdraw_everywhere(&cx, player).await?;
    for game in games::active_games(&cx.store, player).await? {
        let Some(seat) = game.seating.seat_of(player) else {
            continue;
        };
        let leave = |game: &Game| match (game.stage(), seat) {
            (Stage::Challenge, Seat::Challenger) => game.decide(seat, Action::Withdraw),
            (Stage::Challenge, Seat::Opponent) => game.decide(seat, Action::Decline),
            _ => game.decide(seat, Action::Resign),
        };
        cx.games.end(game.id, leave).await?;
    }
    erasure::erase_player(&cx.store, player).await?;
    cx.wakeups.outbox.notify_one();
    Ok(Message::new(text!("data-deleted")).into())
}
