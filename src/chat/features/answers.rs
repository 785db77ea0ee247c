//! Accepting, declining and withdrawing a challenge or a request.

use super::prelude::*;
use crate::chat::play::act::{accept_in_turn, act};
use crate::chat::play::limits::check_room_for_game;
use crate::game::{Action, Stage};
use crate::store::Occupant;

pub static ACCEPT: Definition =
    Definition::new(Handler::OnGame(Purpose::Accept, &accept), Cost::Free)
        .slash("accept", &[GAME])
        .button("accept", &[])
        .by_link(ByLink::Players);

pub static DECLINE: Definition =
    Definition::new(Handler::Act(Purpose::Decline, Action::Decline), Cost::Free)
        .slash("decline", &[GAME])
        .button("decline", &[])
        .by_link(ByLink::Players);

pub static WITHDRAW: Definition = Definition::new(
    Handler::Act(Purpose::Withdraw, Action::Withdraw),
    Cost::Free,
)
.slash("game withdraw", &[GAME])
.button("withdraw", &[])
.by_link(ByLink::Players);

/// Only a question to one person can be declined.
pub fn buttons(stored: &StoredGame, is_to_one_person: bool) -> Vec<Button> {
    let mut buttons = vec![ACCEPT.on(stored).button(text!("button-accept")).primary()];
    buttons.extend(is_to_one_person.then(|| DECLINE.on(stored).button(text!("button-decline"))));
    buttons.push(WITHDRAW.on(stored).button(text!("button-withdraw")));
    buttons
}

async fn accept(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    let person = &cx.request.person;
    match (
        stored.seating.seat_of(person.id),
        &mut stored.seating.seats.opponent,
    ) {
        (Some(_), _) => {}
        (None, seat @ (Occupant::Open | Occupant::Vacant)) => {
            *seat = Occupant::Person(person.clone())
        }
        (None, _) => {
            refuse!("someone-elses-challenge")
        }
    }
    if stored.game.stage() == Stage::Challenge {
        check_room_for_game(cx).await?;
    }
    let action = accept_in_turn(cx, &stored).await?;
    act(cx, stored, action).await
}
