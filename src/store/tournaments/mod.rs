//! Tournaments, with their entrants and pairings.

mod change;
mod news;
mod stored;

pub use change::{Change, Proposal, create};
pub use news::Bulletin;
pub(super) use news::{record_result, set_message};
pub use stored::{Entrant, Progress, Tournament};

use super::columns::in_scope;
use super::deadlines::BOT_IS_THERE;
use super::sql::sql;
use super::{Result, Store};
use crate::game::Time;
use crate::ids::{ChannelId, GameId, Scope, Server, TournamentId, UserId};
use crate::tournament::{Seed, Verdict};

pub(super) const UNDER_WAY: &str = "progress IN ('open', 'running')";

pub async fn load(store: &Store, id: TournamentId) -> Result<Option<Tournament>> {
    Tournament::read(&mut *store.read().await?, id).await
}

/// The channel's newest tournament, which is the only one that can be under way.
pub async fn latest_in(store: &Store, channel: ChannelId) -> Result<Option<TournamentId>> {
    let text = "SELECT id FROM tournaments WHERE channel = $1 ORDER BY id DESC LIMIT 1";
    Ok(store.list(sql!(text, channel)).await?.pop())
}

/// Those under way in a channel and its threads.
pub async fn under(store: &Store, channel: ChannelId) -> Result<Vec<TournamentId>> {
    let text = format!("SELECT id FROM tournaments WHERE $1 IN (channel, parent) AND {UNDER_WAY}");
    store.list(sql!(text, channel)).await
}

/// Those under way that the player has entered.
pub async fn entered_by(store: &Store, player: UserId) -> Result<Vec<TournamentId>> {
    let text = format!(
        "SELECT id FROM entrants JOIN tournaments ON id = tournament WHERE player = $1 AND {UNDER_WAY}"
    );
    store.list(sql!(text, player)).await
}

/// The names and channels of those that the player has won, latest first.
pub async fn won_by(
    store: &Store,
    player: UserId,
    server: Server,
) -> Result<Vec<(String, ChannelId)>> {
    let text = "SELECT tournaments.name, channel, seed, verdict
                FROM entrants JOIN tournaments ON id = tournament
                WHERE player = $1 AND server = $2 AND verdict IS NOT NULL ORDER BY id DESC";
    let won = |(name, channel, seed, verdict): (_, _, Seed, Verdict)| {
        verdict.winners.contains(&seed).then_some((name, channel))
    };
    let entered = store.rows(sql!(text, player, server)).await?;
    Ok(entered.into_iter().filter_map(won).collect())
}

pub async fn has_game(store: &Store, game: GameId) -> Result<bool> {
    store
        .exists(sql!("SELECT 1 FROM pairings WHERE game = $1", game))
        .await
}

/// Those that may have a next step.
pub async fn due(store: &Store, scope: &Scope, now: Time) -> Result<Vec<TournamentId>> {
    let text = format!(
        "SELECT id FROM tournaments WHERE due_at <= $1 AND {} AND {BOT_IS_THERE}
         ORDER BY due_at LIMIT 100",
        in_scope(scope)
    );
    store.list(sql!(text, now)).await
}

/// Puts off one that keeps failing, so that it starves no other.
pub async fn postpone(store: &Store, id: TournamentId, until: Time) -> Result<()> {
    let text = "UPDATE tournaments SET due_at = $2 WHERE id = $1";
    store.change(sql!(text, id, until)).await
}
