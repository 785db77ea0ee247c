//! Which games have something due, and the downtime that holds their clocks back.

use super::columns::{Count, Flag, SHARD_KEY, in_scope};
use super::sql::sql;
use super::{Result, Store};
use crate::engine::Level;
use crate::game::{Span, Time};
use crate::ids::{ChannelId, GameId, Scope, Shard, UserId};

pub(super) const BOT_IS_THERE: &str = "server NOT IN (SELECT server FROM departures)";

/// A move that the engine owes.
pub struct Owed {
    pub game: GameId,
    pub to: Option<UserId>,
    /// Whether the move before it has been shown, or has had its chance to be.
    pub is_announced: bool,
}

/// The moves that some levels of the engine owe, oldest first.
pub async fn owed_moves(
    store: &Store,
    scope: &Scope,
    levels: &[Level],
    now: Time,
) -> Result<Vec<Owed>> {
    let levels = Vec::from_iter(levels.iter().map(|level| level.id())).join("', '");
    let text = format!(
        "SELECT id, challenger,
            (SELECT COUNT(*) FROM notices WHERE game = games.id AND notices.created_at > $2) AS fresh
         FROM games WHERE engine_due_at <= $1 AND engine_level IN ('{levels}') AND {}
         ORDER BY engine_due_at LIMIT 2000",
        in_scope(scope)
    );
    let rows = store.rows(sql!(text, now, now - Span::seconds(3)));
    let owed = |(game, to, Flag(is_fresh))| Owed {
        game,
        to,
        is_announced: !is_fresh,
    };
    Ok(rows.await?.into_iter().map(owed).collect())
}

/// The games with a reminder, flag or expiry due. Clocks stop where the bot was removed.
pub async fn due_games(
    store: &Store,
    scope: &Scope,
    now: Time,
    most: usize,
) -> Result<Vec<GameId>> {
    let text = format!(
        "SELECT id FROM games
         WHERE due_at <= $1 AND {} AND {BOT_IS_THERE}
         ORDER BY due_at LIMIT $2",
        in_scope(scope)
    );
    store.list(sql!(text, now, Count(most))).await
}

/// Those of the games that are due whose clock is live.
pub async fn due_live_games(store: &Store, scope: &Scope, now: Time) -> Result<Vec<GameId>> {
    let text = format!(
        "SELECT id FROM games
         WHERE due_at <= $1 AND has_live_clock = 1 AND {} AND {BOT_IS_THERE}",
        in_scope(scope)
    );
    store.list(sql!(text, now)).await
}

/// Where the rated games are played whose time will have run out `by` then.
pub async fn channels_with_rated_flags(
    store: &Store,
    scope: &Scope,
    by: Time,
) -> Result<Vec<ChannelId>> {
    let text = format!(
        "SELECT DISTINCT COALESCE(thread, channel) FROM games
         WHERE due_at <= $1 AND deadline + downtime <= $1 AND rated = 1 AND phase = 'live'
            AND {} AND {BOT_IS_THERE}",
        in_scope(scope)
    );
    store.list(sql!(text, by)).await
}

/// Puts off all that a game has due, so that one which keeps failing starves no other.
pub async fn postpone(store: &Store, game: GameId, until: Time) -> Result<()> {
    let text = "UPDATE games SET
                    due_at = CASE WHEN due_at < $2 THEN $2 ELSE due_at END,
                    engine_due_at = CASE WHEN engine_due_at < $2 THEN $2 ELSE engine_due_at END
                WHERE id = $1";
    store.change(sql!(text, game, until)).await
}

/// Notes that the shard's time is accounted for up to `now`. If that was last done more than
/// `tolerance` ago, the whole gap is downtime for the shard's games.
pub async fn account_for(store: &Store, shard: Shard, now: Time, tolerance: Span) -> Result<()> {
    let mut transaction = store.begin().await?;
    let lock = "INSERT INTO shards (shard, total) VALUES ($1, $2)
                ON CONFLICT (shard, total) DO UPDATE SET seen_at = shards.seen_at RETURNING seen_at";
    let seen: Time = sql!(lock, i64::from(shard.id), i64::from(shard.total))
        .single(&mut transaction)
        .await?;
    if now - seen > tolerance {
        // The number of shards may have changed, so take the latest of all that have held the game.
        let gap = format!(
            "($1 - (SELECT MAX(seen_at) FROM shards WHERE seen_at > 0 AND {SHARD_KEY} % total = shard))"
        );
        let scope = in_scope(&Scope::Shards(vec![shard]));
        let owed = store.games_in_order(&format!("due_at IS NOT NULL AND {scope} AND {gap} > $2"));
        let text = format!(
            "UPDATE games SET downtime = downtime + {gap}, due_at = due_at + {gap} WHERE {owed}"
        );
        sql!(text, now, tolerance).run(&mut transaction).await?;
    }
    let text = "UPDATE shards SET seen_at = $3 WHERE shard = $1 AND total = $2";
    sql!(text, i64::from(shard.id), i64::from(shard.total), now)
        .run(&mut transaction)
        .await?;
    transaction.commit().await
}
