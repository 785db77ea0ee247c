//! An empty database of either kind, for tests that must pass on both.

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
    /// A file in a new folder.
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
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
        let schema = format!("test_{:x}", fastrand::u64(..));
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
        sqlx::raw_sql(sql)
            .execute(&mut self.connect().await)
            .await
            .unwrap();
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
