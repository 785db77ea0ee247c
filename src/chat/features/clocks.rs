//! Live clocks on a board, and a challenge whose clock may have been meant in minutes.

use super::prelude::*;
use crate::board::Colour;
use crate::chat::act::act;
use crate::chat::describe::stone;
use crate::game::{Action, Span};

pub static USE_MINUTES: Definition = Definition {
    slash: None,
    button: button("minutes", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Withdraw, |cx, game| {
        Box::pin(act(cx, game, Action::UseMinutes))
    }),
};

/// The warning for a clock that was written like `5+3`. A game against the bot has no challenge,
/// so there it goes under the first board.
pub fn doubt(stored: &StoredGame) -> Option<Text> {
    let (game, meant) = (&stored.game, stored.game.terms().clock_in_minutes?);
    if !game.has_started() {
        return Some(text!(
            "⚠️ A clock with no units counts **days**. For {meant}, press **Make it minutes**.",
            meant
        ));
    }
    (stored.table.engine().is_some() && !game.both_have_moved())
        .then(|| text!("⚠️ A clock with no units counts **days**. For minutes, challenge me with one like `5m+3s`."))
}

pub fn minutes_button(stored: &StoredGame) -> Option<Button> {
    let meant = stored.game.terms().clock_in_minutes;
    meant.map(|_| USE_MINUTES.on(stored).button("Make it minutes"))
}

/// Both players' time, in a live game.
pub fn faces(stored: &StoredGame) -> Option<Text> {
    let face = |colour: Colour| {
        let left = stored.time_left(stored.game.seat_of(colour)?)?;
        Some(text!(
            "{stone} **{left}**",
            stone = stone(colour),
            left = digits(left)
        ))
    };
    let (red, blue) = (face(Colour::Red)?, face(Colour::Blue)?);
    (stored.game.terms().clock.is_live()).then(|| text!("⏱️ {red} · {blue}", red, blue))
}

/// Rounded up, so that it shows 0:00 only when the flag has fallen.
fn digits(left: Span) -> String {
    let seconds = left.0.unsigned_abs().div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
