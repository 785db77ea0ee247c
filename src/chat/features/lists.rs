//! The list of one's games.

use super::prelude::*;
use crate::chat::command::PAGE;
use crate::chat::game_list::{line, waits_on};
use crate::chat::pages::paged;
use crate::chat::text::Content;
use crate::store::{Summary, games};

pub static GAMES: Definition = Definition {
    slash: slash("games", "List your games in this server", &[]),
    button: button("games", &[PAGE]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Page,
    handler: Handler::Plain(|cx| Box::pin(list(cx))),
};

/// Those that wait on the asker come first.
async fn list(cx: Context<'_>) -> Result<Outcome> {
    let (user, server) = (cx.request.person.id, cx.request.place.server);
    let mut own = games::active_games(&cx.store, user).await?;
    own.retain(|game| game.table.place.server == server);
    if own.is_empty() {
        return Ok(Message::new(text!(
            "You have no game going here. `/challenge` starts one."
        ))
        .into());
    }
    own.sort_by_key(|it| (!waits_on(it, user), it.deadline.is_none(), it.deadline));
    let line = |game: &Summary| {
        let (line, channel) = (
            line(game, Some(user)),
            Content::Channel(game.table.game_channel()),
        );
        match server.is_guild() {
            true => text!("{line} · {channel}", line, channel),
            false => line,
        }
    };
    let lines = Vec::from_iter(own.iter().map(line));
    Ok(paged(text!("**Your games**"), &lines, cx.page(), &GAMES.command()).into())
}
