//! Letting a finished game be seen outside its channel.

use super::prelude::*;
use crate::store::{Phase, Summary, games};

const SHOWN: Opt = Opt::new("shown", Kind::Flag, "No to keep it to its channel again");

pub static SHARE: Definition = Definition::new(
    Handler::OnSummary(Purpose::LookBack, &share),
    Cost::Seconds(1),
)
.slash(
    "game share",
    "Let the whole server see a finished game",
    &[GAME, SHOWN],
)
.button("share", &[SHOWN])
.audience(|_| Audience::Channel)
.by_link(ByLink::Players);

async fn share(cx: Context<'_>, game: Summary) -> Result<Outcome> {
    let (id, player) = (game.id, &cx.request.person);
    if game.seating.seat_of(player.id).is_none() {
        refuse!("Only the players of game {id} can choose who sees it.", id);
    }
    if !game.seating.place.server.is_guild() {
        refuse!("Only a game in a server can be shared. `/export` gives you its record.");
    }
    if !matches!(game.phase, Phase::Finished | Phase::Cancelled) {
        refuse!("Game {id} is not over, or was never played.", id);
    }
    let is_shared = cx.given.flag(&SHOWN) != Some(false);
    if is_shared {
        games::share(&cx.store, id).await?;
    } else if game.is_shared {
        games::unshare(&cx.store, id).await?;
    }
    Ok(Message::new(match is_shared {
        true => text!("{player} has shared game {id}. Anyone in this server can see it with `/board game:{id}`.", player, id),
        false => text!("{player} has taken game {id} back to its own channel.", player, id),
    })
    .into())
}
