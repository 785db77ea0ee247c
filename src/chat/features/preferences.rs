//! What each player can choose, for every server.

use super::prelude::*;
use crate::store::settings;

const WANTED: Opt = Opt::new("wanted", Kind::Flag, "Yes to be reminded, no not to be").required();

pub static REMINDERS: Definition = Definition {
    slash: slash("me reminders", "Turn your reminders on or off", &[WANTED]),
    button: None,
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Asker,
    handler: Handler::Plain(|cx| Box::pin(reminders(cx))),
};

async fn reminders(cx: Context<'_>) -> Result<Outcome> {
    let wanted = cx.given.flag(&WANTED) == Some(true);
    settings::set_reminders(&cx.store, cx.request.person.id, wanted).await?;
    let done = match wanted {
        true => "I'll remind you once before your time runs out.",
        false => "No more reminders, in any server. I'll still ping you when it's your turn.",
    };
    Ok(Message::new(done).into())
}
