//! What needs both players' consent: taking a move back, pausing, and calling a game off.

use super::prelude::*;
use crate::chat::widgets::describe::Names;
use crate::game::{Action, Game, Offer};

pub static UNDO: Definition = Definition::new(
    Handler::Act(Purpose::Undo, Action::Offer(Offer::Undo)),
    Cost::Seconds(1),
)
.slash("game undo", &[GAME])
.button("undo", &[])
.by_link(ByLink::Players);

pub static PAUSE: Definition = Definition::new(
    Handler::Act(Purpose::Play, Action::Offer(Offer::Pause)),
    Cost::Seconds(1),
)
.slash("game pause", &[GAME])
.button("pause", &[])
.by_link(ByLink::Players);

pub static RESUME: Definition =
    Definition::new(Handler::Act(Purpose::Play, Action::Resume), Cost::Free)
        .slash("game resume", &[GAME])
        .button("resume", &[])
        .by_link(ByLink::Players);

pub static CALL_OFF: Definition = Definition::new(
    Handler::Act(Purpose::Play, Action::Offer(Offer::CallOff)),
    Cost::Seconds(1),
)
.slash("game call-off", &[GAME])
.button("call-off", &[])
.by_link(ByLink::Players);

/// The request that is open, if there is one.
pub fn question(game: &Game, names: &Names) -> Option<Text> {
    let open = game.offer()?;
    let (a, b) = (&names[open.by], &names[open.by.other()]);
    Some(match (open.offer, game.moves_to_undo(open.by)) {
        (Offer::Pause, _) => text!("asks-pause", player = a, other = b),
        (Offer::CallOff, _) => text!("asks-call-off", player = a, other = b),
        (Offer::Undo, 1) => text!("asks-undo-one", player = a, other = b),
        (Offer::Undo, _) => text!("asks-undo-two", player = a, other = b),
    })
}
