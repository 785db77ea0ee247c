//! Ending a game early.

use super::prelude::*;
use crate::chat::command::SEAT;
use crate::chat::play::act::{act, conclude, seat};
use crate::game::{Action, Ending, NotAllowed, Seat};
use crate::store::{Summary, commit};

pub static RESIGN: Definition =
    Definition::new(Handler::OnGame(Purpose::Play, &resign), Cost::Free)
        .slash("resign", &[GAME])
        .button("resign", &[SEAT])
        .by_link(ByLink::Players);

pub static ABORT: Definition =
    Definition::new(Handler::Act(Purpose::Play, Action::Abort), Cost::Free)
        .slash("game abort", &[GAME])
        .button("abort", &[])
        .by_link(ByLink::Players);

pub static CANCEL: Definition =
    Definition::new(Handler::OnSummary(Purpose::Cancel, &cancel), Cost::Free)
        .slash("game cancel", &[GAME])
        .button("cancel", &[])
        .access(Access::Managers)
        .audience(|_| Audience::Channel);

/// Asks first. The answer names the seat that was asked, because a text command's question is public.
async fn resign(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let seat = seat(cx.request, &stored)?;
    match cx.given.choice(&SEAT, &Seat::ALL) {
        Some(asked) if asked == seat => return act(cx, stored, Action::Resign).await,
        Some(_) => refuse!("question-for-other"),
        None => stored.game.decide(seat, Action::Resign)?,
    };
    let (id, winner) = (stored.id, &stored.seating.seats[seat.other()]);
    let question = text!(
        "resign-question",
        id,
        winner,
        player = stored.seating.seats[seat]
    );
    let confirm = RESIGN.on(&stored).with(&SEAT, seat.id());
    let mut buttons = vec![confirm.button(text!("button-resign")).danger()];
    if stored.game.decide(seat, Action::Abort).is_ok() {
        buttons.push(
            ABORT
                .on(&stored)
                .button(text!("button-abort-with-no-result")),
        );
    }
    Ok(Message::new(question).with_buttons(buttons).into())
}

async fn cancel(cx: Context<'_>, game: Summary) -> Result<Outcome> {
    let id = game.id;
    let stored = match cx.games.load(game).await {
        Err(failure) if failure.is_unreadable() => {
            if !commit::cancel_unreadable(&cx.store, id, cx.now()).await? {
                return Err(NotAllowed::Over.into());
            }
            let done = text!("cancelled-unreadable", id);
            return Ok(Message::new(done).into());
        }
        loaded => cx.games.catch_up_clock(loaded?).await?,
    };
    let event = stored.game.cancel(Ending::CancelledByManager)?;
    conclude(cx, stored, event).await
}
