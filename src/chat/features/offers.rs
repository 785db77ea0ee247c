//! What needs both players' consent: taking a move back, pausing, and calling a game off.

use super::prelude::*;
use crate::chat::act::act;
use crate::chat::describe::Names;
use crate::game::{Action, Game, Offer};

pub static UNDO: Definition = Definition {
    slash: slash("game undo", "Ask to take back your last move", &[GAME]),
    button: button("undo", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Undo, |cx, game| {
        Box::pin(act(cx, game, Action::Offer(Offer::Undo)))
    }),
};

pub static PAUSE: Definition = Definition {
    slash: slash("game pause", "Ask to stop the clock", &[GAME]),
    button: button("pause", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| {
        Box::pin(act(cx, game, Action::Offer(Offer::Pause)))
    }),
};

pub static RESUME: Definition = Definition {
    slash: slash("game resume", "Start the clock again", &[GAME]),
    button: button("resume", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| {
        Box::pin(act(cx, game, Action::Resume))
    }),
};

pub static CALL_OFF: Definition = Definition {
    slash: slash("game call-off", "Ask to end it with no result", &[GAME]),
    button: button("call-off", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| {
        Box::pin(act(cx, game, Action::Offer(Offer::CallOff)))
    }),
};

/// The request that is open, if there is one.
pub fn question(game: &Game, names: &Names) -> Option<Text> {
    let open = game.offer()?;
    let (a, b) = (&names[open.by], &names[open.by.other()]);
    Some(match (open.offer, game.moves_to_undo(open.by)) {
        (Offer::Pause, _) => text!("{a} asks to pause the game. {b}, do you agree?", a, b),
        (Offer::CallOff, _) => text!(
            "{a} asks to call the game off, unrated. {b}, do you agree?",
            a,
            b
        ),
        (Offer::Undo, 1) => text!(
            "{a} asks to take back the last move. {b}, do you agree?",
            a,
            b
        ),
        (Offer::Undo, _) => text!(
            "{a} asks to take back the last two moves. {b}, do you agree?",
            a,
            b
        ),
    })
}
