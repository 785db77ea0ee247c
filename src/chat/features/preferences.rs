//! What each player can choose, for every server.

use super::prelude::*;
use crate::store::settings;

const WANTED: Opt =
    Opt::new("wanted", Kind::Flag, "Yes to turn it on, no to turn it off").required();

pub static REMINDERS: Definition = Definition::new(Handler::Plain(&reminders), Cost::Free).slash(
    "me reminders",
    "Turn your reminders on or off",
    &[WANTED],
);

pub static CONFIRM: Definition = Definition::new(Handler::Plain(&confirm), Cost::Free).slash(
    "me confirm",
    "See a typed move on the board before it is played",
    &[WANTED],
);

async fn confirm(cx: Context<'_>) -> Result<Outcome> {
    let wanted = cx.given.flag(&WANTED) == Some(true);
    settings::set_confirming(&cx.store, cx.request.person.id, wanted).await?;
    let done = match wanted {
        true => {
            text!("When you type a move I'll show it first, and wait until you press **Play**.")
        }
        false => text!("When you type a move I'll play it at once."),
    };
    Ok(Message::new(done).into())
}

async fn reminders(cx: Context<'_>) -> Result<Outcome> {
    let wanted = cx.given.flag(&WANTED) == Some(true);
    settings::set_reminders(&cx.store, cx.request.person.id, wanted).await?;
    let done = match wanted {
        true => "I'll remind you once before your time runs out.",
        false => "No more reminders, in any server. I'll still ping you when it's your turn.",
    };
    Ok(Message::new(done).into())
}
