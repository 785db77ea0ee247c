//! What each player can choose, for every server.

use super::prelude::*;
use crate::store::settings;

const WANTED: Opt = Opt::new("wanted", Kind::Flag, "option-wanted").required();

pub static REMINDERS: Definition =
    Definition::new(Handler::Plain(&reminders), Cost::Free).slash("me reminders", &[WANTED]);

pub static CONFIRM: Definition =
    Definition::new(Handler::Plain(&confirm), Cost::Free).slash("me confirm", &[WANTED]);

async fn confirm(cx: Context<'_>) -> Result<Outcome> {
    let wanted = cx.given.flag(&WANTED) == Some(true);
    settings::set_confirming(&cx.store, cx.request.person.id, wanted).await?;
    let done = match wanted {
        true => {
            text!("confirm-on")
        }
        false => text!("confirm-off"),
    };
    Ok(Message::new(done).into())
}

async fn reminders(cx: Context<'_>) -> Result<Outcome> {
    let wanted = cx.given.flag(&WANTED) == Some(true);
    settings::set_reminders(&cx.store, cx.request.person.id, wanted).await?;
    let done = match wanted {
        true => text!("reminders-on"),
        false => text!("reminders-off"),
    };
    Ok(Message::new(done).into())
}
