//! Where, how often and how many games a player may start, and which of them can be rated.

use crate::chat::command::Context;
use crate::chat::message::refusal::Result;
use crate::chat::widgets::describe;
use crate::game::Span;
use crate::ids::{ChannelId, Place, Server};
use crate::store::{Seating, Store, games, settings};

/// Unfinished games and own challenges, for one player. Challenges from others don't count.
const MOST_GAMES: usize = 100;
/// Challenges to one person that are open, or came to nothing in the last day.
const UNACCEPTED_CHALLENGES: usize = 3;
/// The same for challenges to anyone.
const OPEN_CHALLENGES: usize = 10;
/// Smaller boards are too nearly solved to rate.
pub const SMALLEST_RATED_BOARD: usize = 50;

pub async fn check_channel(store: &Store, place: Place, parent: Option<ChannelId>) -> Result<()> {
    let allowed = settings::game_channels(store, place.server).await?;
    let is_here = |&channel| [Some(place.channel), parent].contains(&Some(channel));
    if place.server.is_guild() && !allowed.is_empty() && !allowed.iter().any(is_here) {
        refuse!("channel-not-allowed", others = describe::channels(&allowed));
    }
    Ok(())
}

pub async fn check_room_for_game(cx: Context<'_>) -> Result<()> {
    if games::count_commitments(&cx.store, cx.request.person.id).await? >= MOST_GAMES {
        refuse!("too-many-games", limit = MOST_GAMES);
    }
    Ok(())
}

pub async fn check_repeats(cx: Context<'_>, seating: &Seating) -> Result<()> {
    if seating.engine().is_some() || seating.place.server == Server::Local {
        return Ok(());
    }
    let (from, to) = (cx.request.person.id, seating.seats.opponent.user());
    match (
        to,
        games::count_unaccepted(&cx.store, from, to, cx.now() - Span::days(1)).await?,
    ) {
        (Some(_), UNACCEPTED_CHALLENGES..) => {
            refuse!("too-many-challenges", limit = UNACCEPTED_CHALLENGES)
        }
        (None, OPEN_CHALLENGES..) => refuse!("too-many-open-challenges", limit = OPEN_CHALLENGES),
        _ => Ok(()),
    }
}
