//! An empty database of either kind, for tests that must pass on both.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// Runs each `async fn(Database)` on SQLite, and on PostgreSQL when ignored tests are asked for.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test(super::Database::sqlite()).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
            async fn $test() {
                super::$test(super::Database::postgres().await).await;
            }
        )*}
    };
}
pub(crate) use on_both_databases;

/// A test's own database.
pub struct Database {
    /// The value for `DATABASE_URL`.
    pub url: String,
    _folder: Option<TempDir>,
}

impl Database {
    /// A file in a new folder. That is in memory where it can be, because a stalled disk would
    /// turn prompt answers into deferred ones.
    pub fn sqlite() -> Self {
        let folder = TempDir::new_in("/dev/shm")
            .or_else(|_| TempDir::new())
            .unwrap();
        let url = format!("sqlite://{}", folder.path().join("games.db").display());
        Self {
            url,
            _folder: Some(folder),
        }
    }

    /// A new schema in the scratch database that `CROSSCAP_TEST_POSTGRES` names.
    pub async fn postgres() -> Self {
        let server =
            std::env::var("CROSSCAP_TEST_POSTGRES").expect("CROSSCAP_TEST_POSTGRES is not set");
        // Not from `fastrand`, which a test may have seeded.
        let schema = format!("test_{:x}", RandomState::new().hash_one(()));
        let database = Self {
            url: format!("{server}?options=-c%20search_path%3D{schema}"),
            _folder: None,
        };
        database.execute(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    /// A connection beside the bot's own.
    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    /// Runs SQL behind the bot's back.
    pub async fn execute(&self, sql: &str) {
        let sql = AssertSqlSafe(sql.to_owned());
        let mut connection = self.connect().await;
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Keeps everyone else from writing events, until the connection is dropped.
    pub async fn lock(&self) -> AnyConnection {
        let lock = match self.url.starts_with("sqlite") {
            true => "BEGIN IMMEDIATE",
            false => "BEGIN; LOCK TABLE events IN EXCLUSIVE MODE",
        };
        let mut connection = self.connect().await;
        sqlx::raw_sql(lock).execute(&mut connection).await.unwrap();
        connection
    }

    /// Waits until `SELECT * FROM {rows}` gives `count` rows.
    pub async fn reaches(&self, rows: &str, count: i64) {
        let poll = async {
            while self.count(rows).await != count {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        let outcome = tokio::time::timeout(Duration::from_secs(45), poll).await;
        outcome.unwrap_or_else(|_| panic!("gave up waiting for {count} rows of {rows}"));
    }

    /// Counts the rows of `SELECT * FROM {rows}`.
    pub async fn count(&self, rows: &str) -> i64 {
        let sql = AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}"));
        sqlx::query_scalar(sql)
            .fetch_one(&mut self.connect().await)
            .await
            .unwrap()
    }
}
