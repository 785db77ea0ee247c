//! What is remembered of each shard across restarts.

use super::columns::SHARD_KEY;
use super::deadlines::BOT_IS_THERE;
use super::sql::sql;
use super::{Result, Store};
use crate::game::Time;
use crate::ids::{Server, Shard};

/// A shard's recent logins to the gateway.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Logins {
    /// How many in a row have failed.
    pub failed: u32,
    pub last: Time,
}

pub async fn logins(store: &Store, shard: Shard) -> Result<Logins> {
    let text = "SELECT failed_logins, login_at FROM shards WHERE shard = $1 AND total = $2";
    let (id, total) = (i64::from(shard.id), i64::from(shard.total));
    let row = store.rows(sql!(text, id, total)).await?.pop();
    let (failed, last): (i64, _) = row.unwrap_or_default();
    let failed = failed.try_into().unwrap_or_default();
    Ok(Logins { failed, last })
}

/// Whether the bot is in the server, and some process has accounted for its time after `since`.
pub async fn was_seen(store: &Store, server: Server, since: Time) -> Result<bool> {
    let text = format!(
        "SELECT 1 FROM shards, (SELECT CAST($1 AS BIGINT) AS server) AS asked
         WHERE seen_at > $2 AND {SHARD_KEY} % total = shard AND {BOT_IS_THERE}"
    );
    store.exists(sql!(text, server, since)).await
}

pub async fn set_logins(store: &Store, shard: Shard, logins: Logins) -> Result<()> {
    let text = "INSERT INTO shards (shard, total, failed_logins, login_at) VALUES ($1, $2, $3, $4)
                ON CONFLICT (shard, total) DO UPDATE SET failed_logins = $3, login_at = $4";
    let [id, total, failed] = [shard.id, shard.total, logins.failed].map(i64::from);
    store
        .change(sql!(text, id, total, failed, logins.last))
        .await
}
