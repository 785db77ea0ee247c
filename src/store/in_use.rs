//! Whether another program is using a database that is about to be migrated.
//!
//! An older release leaves no sign that it is running, so this asks the database itself.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::time::{Instant, sleep};

use super::schema::{self, Schema};
use super::sql::sql;
use super::{DatabaseUrl, Dialect, PATIENCE, Result, StoreError};

/// Every release that is running reads its tables more often than this.
const QUIET: Duration = Duration::from_secs(5);

/// Returns once an outdated database is unused, or a process that started with this one has
/// migrated it.
pub(super) async fn wait_until_unused(url: &DatabaseUrl) -> Result<()> {
    let began = Instant::now();
    let mut last_read = (None, began);
    while began.elapsed() < PATIENCE {
        let is_unused = match url.dialect() {
            Dialect::Sqlite => is_only_opener(url).await?,
            Dialect::Postgres => {
                let reads = Some(count_reads(url).await?);
                if reads != last_read.0 {
                    last_read = (reads, Instant::now());
                }
                last_read.1.elapsed() > QUIET
            }
        };
        if is_unused || schema::peek(url).await? != Schema::Outdated {
            return Ok(());
        }
        // At random, so that processes that start together stop meeting each other.
        sleep(Duration::from_millis(fastrand::u64(50..400))).await;
    }
    Err(StoreError::InUse)
}

/// Each connection to a file in WAL mode holds a shared lock for as long as it is open.
async fn is_only_opener(url: &DatabaseUrl) -> Result<bool> {
    let mut connection = AnyConnection::connect(&url.for_sqlx()).await?;
    let lock =
        "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK";
    let locked = sqlx::raw_sql(lock).execute(&mut connection).await;
    connection.close().await?;
    match locked.map_err(StoreError::from) {
        Err(error) if error.is_locked() => Ok(false),
        outcome => outcome.map(|_| true),
    }
}

/// How often PostgreSQL has scanned the club's tables, for anyone.
async fn count_reads(url: &DatabaseUrl) -> Result<i64> {
    let text = "SELECT CAST(COALESCE(SUM(seq_scan + COALESCE(idx_scan, 0)), 0) AS BIGINT)
                FROM pg_stat_user_tables
                WHERE schemaname = current_schema() AND relname IN ('games', 'notices', 'shards')";
    let mut connection = url.connect_to_read().await?;
    let count = sql!(text).single(&mut connection).await;
    connection.close().await?;
    count
}
