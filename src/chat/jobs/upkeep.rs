//! What happens with no command: clocks, tournaments, and channels and servers that go.

use std::collections::HashSet;

use crate::chat::features::tournaments;
use crate::chat::message::refusal::{Failure, Result, catch_panic};
use crate::chat::play::line;
use crate::chat::services::club::Club;
use crate::game::{Ending, Game, Span, Time};
use crate::ids::{ChannelId, GameId, Scope, Server, Shard};
use crate::store::{self, daily_puzzles, deadlines, erasure, games, lines, outbox, settings};

const GAMES_A_ROUND: usize = 500;
const RETRY_AFTER: Span = Span::seconds(300);
/// How long the data of a server that removed the bot is kept, in case that was a mistake.
const KEPT_AFTER_DEPARTURE: Span = Span::days(30);

/// Gives the shard's games back any time in which it was not connected. Call it when the shard
/// connects, every few seconds, and before [`run_chores`].
pub async fn account_for(club: &Club, shard: Shard, connected: bool) -> anyhow::Result<()> {
    Ok(club.downtime.account_for(shard, connected).await?)
}

/// Does all that is due: clocks, tournaments, the daily puzzle and the dropping of old data.
pub async fn run_chores(club: &Club, scope: &Scope) -> anyhow::Result<()> {
    let store = &club.store;
    for id in deadlines::due_games(store, scope, club.now(), GAMES_A_ROUND).await? {
        postpone_on_failure(club, id, run_clock(club, id)).await?;
    }
    for id in store::tournaments::due(store, scope, club.now()).await? {
        if let Err(Failure::Fault(error)) = catch_panic(tournaments::advance(club, id)).await {
            tracing::error!(tournament = %id, error = format!("{error:#}"), "putting off a tournament that fails");
            store::tournaments::postpone(store, id, club.now() + RETRY_AFTER).await?;
        }
    }
    lines::expire(store, club.now() - line::KEPT_UNUSED).await?;
    if daily_puzzles::post_due(store, scope, club.now()).await? {
        club.wakeups.outbox.notify_one();
    }
    erasure::erase_departed(store, scope, club.now() - KEPT_AFTER_DEPARTURE).await?;
    Ok(erasure::empty_log(store).await?)
}

/// The part of [`run_chores`] that cannot wait for its next round.
pub async fn run_live_clocks(club: &Club, scope: &Scope) -> anyhow::Result<()> {
    for id in deadlines::due_live_games(&club.store, scope, club.now()).await? {
        let settled = async {
            let server = club.games.summary(id).await?.seating.place.server;
            club.downtime.settle(server).await?;
            run_clock(club, id).await
        };
        postpone_on_failure(club, id, settled).await?;
    }
    Ok(())
}

async fn run_clock(club: &Club, id: GameId) -> Result<()> {
    let stored = club.games.reload(id).await?;
    club.games.catch_up_clock(stored).await.map(drop)
}

/// Does work on a game that nobody asked for. If it fails, the game is put off for a while.
pub(super) async fn postpone_on_failure(
    club: &Club,
    game: GameId,
    work: impl Future<Output = Result<()>>,
) -> anyhow::Result<()> {
    if let Err(Failure::Fault(error)) = catch_panic(work).await {
        tracing::error!(%game, error = format!("{error:#}"), "putting off a game that fails");
        deadlines::postpone(&club.store, game, club.now() + RETRY_AFTER).await?;
    }
    Ok(())
}

/// Where the rated games are played whose time will have run out `by` then.
pub async fn channels_at_stake(
    club: &Club,
    scope: &Scope,
    by: Time,
) -> anyhow::Result<Vec<ChannelId>> {
    Ok(deadlines::channels_with_rated_flags(&club.store, scope, by).await?)
}

/// Cancels the tournaments and games of a channel or thread that no longer exists.
pub async fn channel_deleted(club: &Club, channel: ChannelId) -> anyhow::Result<()> {
    tournaments::cancel_under(club, channel).await?;
    for id in games::active_games_under(&club.store, channel).await? {
        let cancel = |game: &Game| game.cancel(Ending::ChannelDeleted);
        club.games.end(id, cancel).await?;
    }
    outbox::drop_channel(&club.store, channel).await?;
    daily_puzzles::drop_channel(&club.store, channel).await?;
    settings::unlist_channel(&club.store, channel).await?;
    club.wakeups.outbox.notify_one();
    Ok(())
}

/// Takes in a new gateway session. Moves may have been missed before it, and servers come or gone.
pub async fn note_new_session(
    club: &Club,
    shard: Shard,
    present: HashSet<Server>,
) -> anyhow::Result<()> {
    club.downtime.note_new_session(shard).await?;
    for server in erasure::known_servers(&club.store, shard).await? {
        note_server(club, server, present.contains(&server)).await?;
    }
    Ok(())
}

pub async fn note_server(club: &Club, server: Server, is_in_use: bool) -> anyhow::Result<()> {
    match is_in_use {
        true => Ok(erasure::note_presence(&club.store, server, club.now()).await?),
        false => Ok(erasure::note_departure(&club.store, server, club.now()).await?),
    }
}
