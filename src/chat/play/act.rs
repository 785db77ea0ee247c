//! Carrying out a player's action in a game.

use super::fair_play;
use crate::chat::command::{Context, Outcome};
use crate::chat::message::refusal::{Refusal, Result};
use crate::chat::message::request::Request;
use crate::game::{Action, Event, Seat};
use crate::store::{StoredGame, rivalry};

/// Does the action for the asker, unless they have missed something that bears on it.
pub async fn act(cx: Context<'_>, stored: StoredGame, action: Action) -> Result<Outcome> {
    let event = stored.game.decide(seat(cx.request, &stored)?, action)?;
    match stored.game.has_moved_on(cx.seen(), &action) {
        true => Ok(catch_up(stored)),
        false => conclude(cx, stored, event).await,
    }
}

/// Saves the event, with any replies that were planned. The engine grants every request at once,
/// and takes on no position that it must not analyse.
pub async fn conclude(cx: Context<'_>, mut stored: StoredGame, event: Event) -> Result<Outcome> {
    stored.record(event, cx.now())?;
    while let Some(reply) = stored.plans.reply(&stored.game) {
        stored.record(reply, cx.now())?;
    }
    if stored.seating.engine().is_some()
        && let Ok(consent) = stored.game.decide(Seat::Opponent, accept())
    {
        stored.record(consent, cx.now())?;
    }
    if stored.engine_to_play().is_some() {
        fair_play::check(cx, stored.game.position()).await?;
    }
    let is_only_answer = cx.request.can_only_answer(stored.seating.place.server);
    if let Some(reply) = cx.engine.prompt_reply(&stored, is_only_answer).await {
        stored.record(reply, cx.now())?;
    }
    let commit = cx.games.commit_for(cx.request);
    Ok(Outcome::Saved(cx.games.save(stored, commit).await?))
}

/// Answers a button from an older board with the present one.
pub fn catch_up(stored: StoredGame) -> Outcome {
    let why = text!("moved-on");
    Outcome::Card(stored, Some(why))
}

/// Accepting, with a coin tossed in case the colours are open.
pub fn accept() -> Action {
    let toss = Seat::ALL[fastrand::usize(..2)];
    Action::Accept { toss }
}

/// The same between two people, who take turns at Red if there is no swap.
pub async fn accept_in_turn(cx: Context<'_>, stored: &StoredGame) -> Result<Action> {
    let (terms, variant) = (
        stored.game.terms(),
        stored.game.position().board().variant(),
    );
    let due = match stored.seating.pair().filter(|_| !terms.swap) {
        Some(pair) => rivalry::due_red(&cx.store, pair, variant, terms.rated).await?,
        None => None,
    };
    Ok(due.map_or_else(accept, |toss| Action::Accept { toss }))
}

pub fn seat(request: &Request, stored: &StoredGame) -> Result<Seat, Refusal> {
    let (id, seat) = (stored.id, stored.seating.seat_of(request.person.id));
    seat.ok_or_else(|| refusal!("not-a-player", id))
}
