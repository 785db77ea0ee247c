//! Letting a finished game be seen outside its channel.

use super::prelude::*;
use crate::store::{Phase, Summary, games};

const SHOWN: Opt = Opt::new("shown", Kind::Flag, "option-shown");

pub static SHARE: Definition = Definition::new(
    Handler::OnSummary(Purpose::LookBack, &share),
    Cost::Seconds(1),
)
.slash("game share", &[GAME, SHOWN])
.button("share", &[SHOWN])
.audience(|_| Audience::Channel)
.not_as_a_guest()
.by_link(ByLink::Players);

async fn share(cx: Context<'_>, game: Summary) -> Result<Outcome> {
    let (id, player) = (game.id, &cx.request.person);
    if game.seating.seat_of(player.id).is_none() {
        refuse!("only-players-share", id);
    }
    if !game.seating.place.server.is_guild() {
        refuse!("share-needs-server");
    }
    if !matches!(game.phase, Phase::Finished | Phase::Cancelled) {
        refuse!("not-over", id);
    }
    let is_shared = cx.given.flag(&SHOWN) != Some(false);
    if is_shared {
        games::share(&cx.store, id).await?;
    } else if game.is_shared {
        games::unshare(&cx.store, id).await?;
    }
    Ok(Message::new(match is_shared {
        true => text!("shared", player, id),
        false => text!("unshared", player, id),
    })
    .into())
}
