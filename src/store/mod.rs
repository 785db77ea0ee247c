//! What is kept, in SQLite or PostgreSQL through the same code. [`Store`] only runs statements;
//! each public module holds those of one subject.

mod columns;
pub mod commit;
mod connections;
mod copy;
pub mod daily_puzzles;
pub mod deadlines;
pub mod erasure;
mod examine;
pub mod games;
pub mod holds;
mod in_use;
pub mod ladder;
pub mod lessons;
pub mod lines;
pub mod links;
pub mod meshes;
pub mod outbox;
pub mod posts;
pub mod puzzles;
pub mod ratings;
pub mod receipts;
pub mod rivalry;
mod schema;
mod seating;
pub mod settings;
pub mod shards;
mod sql;
mod stored_game;
mod tables;
pub mod tournaments;
mod transaction;
mod url;
pub mod versions;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use sqlx::any::AnyPoolOptions;
use tokio::sync::Mutex;

pub use copy::{backup, copy};
pub use examine::examine;
pub use games::{Phase, Summary};
pub use schema::Schema;
pub use seating::{Occupant, Room, Seating, Thread};
#[cfg(test)]
pub use sql::take_statements;
pub use stored_game::{RatingChange, StoredGame};
pub use transaction::Transaction;
pub use url::DatabaseUrl;

use crate::game::Span;
use connections::{Connections, Lent};
use sql::{Column, Columns, Statement, sql};
use transaction::Groups;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Someone else changed the game first, or the same cause was stored before.
    #[error("another change came first")]
    Conflict,
    #[error(
        "it was written by a newer Crosscap (schema {found}; this one knows {known}) and has been \
         left untouched. Upgrade Crosscap, or restore a backup"
    )]
    Newer { found: usize, known: usize },
    #[error(
        "it needs an upgrade, but is in use, probably by an older Crosscap that the upgrade would \
         break. It has been left untouched. Stop all that uses it, and try again"
    )]
    InUse,
    #[error("{0}")]
    Unreadable(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Database(sqlx::Error),
    /// The commit that this change shared with others failed.
    #[error("{0}")]
    Group(Arc<Self>),
    /// The server did not answer a commit, which may have gone through all the same.
    #[error("a commit was not confirmed: {0}")]
    Unconfirmed(sqlx::Error),
}

impl StoreError {
    /// Whether someone else held a lock: SQLite's kinds of `BUSY`, or PostgreSQL's lock timeout.
    fn is_locked(&self) -> bool {
        let Self::Database(sqlx::Error::Database(cause)) = self else {
            return false;
        };
        matches!(cause.code().as_deref(), Some("5" | "261" | "517" | "55P03"))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() => Self::Conflict,
            // PostgreSQL broke a deadlock by rolling this transaction back.
            Some(cause) if cause.code().as_deref() == Some("40P01") => Self::Conflict,
            _ if matches!(error, sqlx::Error::ColumnDecode { .. }) => {
                Self::Unreadable(error.to_string())
            }
            _ => Self::Database(error),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialect {
    Sqlite,
    Postgres,
}

#[derive(Clone)]
pub struct Store {
    dialect: Dialect,
    readers: Connections,
    /// On SQLite a single connection, so that writers queue fairly and don't poll for the lock.
    writers: Connections,
    /// On SQLite, the queue for that connection.
    groups: Option<Groups>,
    /// Queries that may read very many rows take turns by this, so that they never use every reader.
    long_read: Arc<Mutex<()>>,
    /// Whether SQLite's log may hold erased data. At first it may, if the last run was killed.
    log_holds_erased: Arc<AtomicBool>,
    /// How long a sender has a notice to itself. It must give up on its requests sooner.
    pub lease: Span,
}

const USUAL_LEASE: Span = Span::seconds(20);
/// How long to wait for a connection. With the lock's timeout it stays well within the usual lease.
const PATIENCE: Duration = Duration::from_secs(8);

impl Store {
    /// Opens the database, creating or upgrading it as needed.
    pub async fn open(url: &DatabaseUrl) -> Result<Self> {
        if let DatabaseUrl::Sqlite(path) = url
            && let Some(folder) = path.parent()
        {
            std::fs::create_dir_all(folder)?;
        }
        if schema::peek(url).await? == Schema::Outdated {
            in_use::wait_until_unused(url).await?;
        }
        let store = Self::connect(url).await?;
        let began = Instant::now();
        loop {
            match schema::migrate(&store).await {
                // Another process is starting too. SQLite's change of journal mode waits for nobody.
                Err(error) if error.is_locked() && began.elapsed() < PATIENCE => {
                    tokio::time::sleep(Duration::from_millis(fastrand::u64(10..100))).await;
                }
                outcome => return outcome.map(|()| store),
            }
        }
    }

    async fn connect(url: &DatabaseUrl) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let dialect = url.dialect();
        let (writers, setup) = match dialect {
            Dialect::Sqlite => (
                1,
                "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 4000; PRAGMA secure_delete = ON",
            ),
            // A machine that dies in a transaction must not keep its locks.
            Dialect::Postgres => (
                6,
                "SET lock_timeout = '4s'; SET idle_in_transaction_session_timeout = '10s'",
            ),
        };
        let pool = |size: u32| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(dialect == Dialect::Postgres)
                .after_connect(move |connection, _| {
                    Box::pin(
                        async move { sqlx::Executor::execute(connection, setup).await.map(drop) },
                    )
                })
        };
        let url = url.for_sqlx();
        let writers = Connections::new(pool(writers).connect(&url).await?, dialect);
        Ok(Self {
            dialect,
            groups: (dialect == Dialect::Sqlite).then(|| Groups::start(writers.clone())),
            writers,
            long_read: Arc::default(),
            log_holds_erased: Arc::new(true.into()),
            // None is opened before the migration, since SQLite would prepare its first `SELECT *`
            // for the old columns.
            readers: Connections::new(pool(4).connect_lazy(&url)?, dialect),
            lease: USUAL_LEASE,
        })
    }

    /// Takes the locks that a move needs, and commits a change that leaves nothing behind.
    pub async fn check_writable(&self) -> Result<()> {
        self.try_a_write().await?.commit().await
    }

    async fn try_a_write(&self) -> Result<Transaction> {
        let mut transaction = self.begin().await?;
        for text in [
            "DELETE FROM games WHERE 1 = 0",
            "DELETE FROM events WHERE 1 = 0",
            "DELETE FROM notices WHERE 1 = 0",
            "INSERT INTO schema_versions (version) VALUES (0)",
            "DELETE FROM schema_versions WHERE version = 0",
        ] {
            sql!(text).run(&mut transaction).await?;
        }
        Ok(transaction)
    }

    /// Waits for the work in hand, and lets SQLite fold its log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    async fn read(&self) -> Result<Lent> {
        self.readers.lend().await
    }

    /// For the few statements that cannot run in a transaction.
    async fn write(&self) -> Result<Lent> {
        self.writers.lend().await
    }

    async fn rows<T: Columns>(&self, query: Statement) -> Result<Vec<T>> {
        query.rows(&mut *self.read().await?).await
    }

    /// Whether a query gives any row.
    async fn exists(&self, query: Statement) -> Result<bool> {
        Ok(!self.rows::<()>(query).await?.is_empty())
    }

    /// The first column of every row of a query.
    async fn list<T: Column>(&self, query: Statement) -> Result<Vec<T>> {
        query.list(&mut *self.read().await?).await
    }

    /// The one value that a query gives.
    async fn single<T: Column>(&self, query: Statement) -> Result<T> {
        query.single(&mut *self.read().await?).await
    }

    /// Commits one statement.
    async fn change(&self, statement: Statement) -> Result<()> {
        let mut transaction = self.begin().await?;
        statement.run(&mut transaction).await?;
        transaction.commit().await
    }

    /// The condition `which`, for a statement that changes many games. It locks them in the order
    /// of their numbers, as every transaction must, or two of them could deadlock.
    fn games_in_order(&self, which: &str) -> String {
        match self.dialect {
            Dialect::Sqlite => which.to_owned(),
            Dialect::Postgres => {
                format!("id IN (SELECT id FROM games WHERE {which} ORDER BY id FOR NO KEY UPDATE)")
            }
        }
    }

    pub async fn begin(&self) -> Result<Transaction> {
        match &self.groups {
            Some(groups) => groups.join().await,
            None => Ok(Transaction::Alone(self.writers.pool.begin().await?)),
        }
    }
}
