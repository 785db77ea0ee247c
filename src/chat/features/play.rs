//! Moving, and ending a game early.

use super::prelude::*;
use crate::chat::act::{act, catch_up, conclude, seat};
use crate::chat::command::SEAT;
use crate::chat::message::Form;
use crate::game::{Action, Ending, NotAllowed, Seat};
use crate::rules::Move;
use crate::store::{Summary, commit};

const CELL: Opt = Opt::new("cell", Kind::Cell, "An empty cell's name, such as b2").required();

pub static MOVE: Definition = Definition {
    slash: slash("move", "Place a stone", &[CELL, GAME]),
    button: button("move", &[CELL]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Move, |cx, game| Box::pin(place(cx, game))),
};

pub static FORM: Definition = Definition {
    slash: None,
    button: button("form", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| Box::pin(form(cx, game))),
};

pub static SWAP: Definition = Definition {
    slash: slash(
        "swap",
        "Take over Red, in place of the second move",
        &[GAME],
    ),
    button: button("swap", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Move, |cx, game| {
        Box::pin(act(cx, game, Action::Play(Move::Swap)))
    }),
};

pub static RESIGN: Definition = Definition {
    slash: slash("resign", "Give up a game", &[GAME]),
    button: button("resign", &[SEAT]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| Box::pin(resign(cx, game))),
};

pub static ABORT: Definition = Definition {
    slash: slash(
        "game abort",
        "Call it off before both sides have moved",
        &[GAME],
    ),
    button: button("abort", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| {
        Box::pin(act(cx, game, Action::Abort))
    }),
};

pub static CANCEL: Definition = Definition {
    slash: slash(
        "game cancel",
        "For managers: end a stuck game, unrated",
        &[GAME],
    ),
    button: button("cancel", &[]),
    access: Access::Managers,
    cost: |_| Cost::Free,
    audience: |_| Audience::Channel,
    handler: Handler::OnSummary(Purpose::Cancel, |cx, game| Box::pin(cancel(cx, game))),
};

pub fn move_button(stored: &StoredGame, cell: &str) -> Button {
    let command = MOVE.on(stored).with(&CELL, cell);
    command.button(format!("Play {cell}"))
}

async fn place(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    stored.game.check_turn(seat(cx.request, &stored)?)?;
    let typed = cx.given.text(&CELL).unwrap_or_default();
    let mv = Move::parse(stored.game.position().board(), &typed)?;
    act(cx, stored, Action::Play(mv)).await
}

async fn form(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    stored.game.check_turn(seat(cx.request, &stored)?)?;
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let position = stored.game.position();
    let example = position.empty_cells().next();
    let example = example.map_or("", |cell| position.board().name(cell));
    Ok(Outcome::Form(Form {
        title: format!("Game {}: {} to play", stored.id, position.to_play()),
        label: "Cell",
        example: format!("Its name, such as {example}"),
        id: MOVE.on(&stored).form_id(),
    }))
}

/// Asks first. The answer names the seat that was asked, because a text command's question is public.
async fn resign(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let seat = seat(cx.request, &stored)?;
    match cx.given.choice(&SEAT, &Seat::ALL) {
        Some(asked) if asked == seat => return act(cx, stored, Action::Resign).await,
        Some(_) => refuse!("That question was for the other player."),
        None => stored.game.decide(seat, Action::Resign)?,
    };
    let (id, winner) = (stored.id, &stored.table.seats[seat.other()]);
    let question = text!(
        "Resign game {id}? Then {winner} wins. To play on, ignore this.",
        id,
        winner
    );
    let confirm = RESIGN.on(&stored).with(&SEAT, seat.id());
    let mut buttons = vec![confirm.button("Resign").danger()];
    if stored.game.decide(seat, Action::Abort).is_ok() {
        buttons.push(ABORT.on(&stored).button("Abort, with no result"));
    }
    Ok(Message::new(question).with_buttons(buttons).into())
}

async fn cancel(cx: Context<'_>, game: Summary) -> Result<Outcome> {
    let id = game.id;
    let stored = match cx.games.load(game).await {
        Err(failure) if failure.is_unreadable() => {
            if !commit::shelve(&cx.store, id, cx.now()).await? {
                return Err(NotAllowed::Over.into());
            }
            let done = text!(
                "**Game {id}** · Cancelled, unrated: I can no longer read it.",
                id
            );
            return Ok(Message::new(done).into());
        }
        loaded => cx.games.catch_up_clock(loaded?).await?,
    };
    let event = stored.game.cancel(Ending::CancelledByManager)?;
    conclude(cx, stored, event).await
}
