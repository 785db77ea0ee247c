//! What is remembered of each shard across restarts.

use super::sql::{Row, sql};
use super::{Result, Shard, Store};
use crate::game::Time;

/// A shard's recent logins to the gateway.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Logins {
    /// How many in a row came to nothing.
    pub failed: u32,
    pub last: Time,
}

impl Store {
    pub async fn logins(&self, shard: Shard) -> Result<Logins> {
        let text = "SELECT failed_logins, login_at FROM shards WHERE shard = $1 AND total = $2";
        let read = |row: &Row| {
            Ok(Logins {
                failed: row.get("failed_logins")?,
                last: row.get("login_at")?,
            })
        };
        let mut rows = self.rows(sql!(text, shard.id, shard.total), read).await?;
        Ok(rows.pop().unwrap_or_default())
    }

    pub async fn set_logins(&self, shard: Shard, logins: Logins) -> Result<()> {
        let text =
            "INSERT INTO shards (shard, total, failed_logins, login_at) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (shard, total) DO UPDATE SET failed_logins = $3, login_at = $4";
        self.change(sql!(
            text,
            shard.id,
            shard.total,
            logins.failed,
            logins.last
        ))
        .await
    }
}
