//! Write transactions. On SQLite, those that wait at the same time share one commit, and so one
//! wait for the disk. PostgreSQL does that by itself.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{Any, AnyConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::connections::{Connections, Lent};
use super::sql::sql;
use super::{PATIENCE, Result, StoreError};

/// After this a group commits, so that its first member does not wait too long.
const LONGEST_GROUP: Duration = Duration::from_millis(20);

/// Dropping it undoes its changes, and nobody else's.
pub enum Transaction {
    Alone(sqlx::Transaction<'static, Any>),
    InGroup(Member),
}

/// One writer's turn with the group's connection.
pub struct Member {
    connection: OwnedMutexGuard<Lent>,
    finished: oneshot::Sender<CommitWaiter>,
}

/// Where a writer waits for its turn.
type Waiter = oneshot::Sender<Result<Member>>;
/// Where a writer waits for the group's commit.
type CommitWaiter = oneshot::Sender<Result<()>>;

/// The queue for SQLite's one writing connection, served in order of arrival.
#[derive(Clone)]
pub struct Groups(mpsc::UnboundedSender<Waiter>);

impl Groups {
    pub fn start(writers: Connections) -> Self {
        let (sender, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(writers, queue));
        Self(sender)
    }

    pub async fn join(&self) -> Result<Transaction> {
        let (waiter, turn) = oneshot::channel();
        // If the queue is gone, so is the waiter, which ends the wait.
        let _ = self.0.send(waiter);
        let turn = tokio::time::timeout(PATIENCE, turn).await;
        let turn = turn.map_err(|_| sqlx::Error::PoolTimedOut)?;
        turn.map_err(|_| sqlx::Error::WorkerCrashed)?
            .map(Transaction::InGroup)
    }
}

async fn serve(writers: Connections, mut queue: mpsc::UnboundedReceiver<Waiter>) {
    while let Some(first) = queue.recv().await {
        if first.is_closed() {
            continue;
        }
        let connection = match begin(&writers).await {
            Ok(connection) => Arc::new(Mutex::new(connection)),
            Err(error) => {
                let _ = first.send(Err(error));
                continue;
            }
        };
        let mut members = Vec::new();
        let outcome = write_group(&connection, first, &mut queue, &mut members).await;
        if outcome.is_err() || members.is_empty() {
            // It fails if SQLite has rolled back by itself, as it may on a full disk.
            let _ = sql!("ROLLBACK").run(&mut *connection.lock().await).await;
        }
        let outcome = outcome.map_err(Arc::new);
        for member in members {
            let _ = member.send(outcome.clone().map_err(StoreError::Group));
        }
    }
}

async fn begin(writers: &Connections) -> Result<Lent> {
    let mut connection = writers.lend().await?;
    sql!("BEGIN IMMEDIATE").run(&mut connection).await?;
    Ok(connection)
}

/// Gives each writer that waits its turn, and commits for the `members` that finished theirs.
async fn write_group(
    connection: &Arc<Mutex<Lent>>,
    first: Waiter,
    queue: &mut mpsc::UnboundedReceiver<Waiter>,
    members: &mut Vec<CommitWaiter>,
) -> Result<()> {
    let run = async |text: &'static str| {
        sql!(text)
            .run(&mut *connection.lock().await)
            .await
            .map(drop)
    };
    let began = Instant::now();
    // The first needs no savepoint, so a writer that is alone pays nothing for the groups.
    members.extend(give_turn(connection, first).await);
    if members.is_empty() {
        return Ok(());
    }
    while began.elapsed() < LONGEST_GROUP && !queue.is_empty() {
        run("SAVEPOINT member").await?;
        let Some(next) = queue.recv().await else {
            break;
        };
        match give_turn(connection, next).await {
            Some(member) => members.push(member),
            None => run("ROLLBACK TO member").await?,
        }
    }
    run("COMMIT").await
}

/// Gives `None` if the writer gave up.
async fn give_turn(connection: &Arc<Mutex<Lent>>, waiter: Waiter) -> Option<CommitWaiter> {
    let (finished, has_finished) = oneshot::channel();
    let connection = Arc::clone(connection).lock_owned().await;
    waiter
        .send(Ok(Member {
            connection,
            finished,
        }))
        .ok()?;
    has_finished.await.ok()
}

impl Transaction {
    /// Returns once the changes are on the disk.
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Alone(transaction) => {
                #[cfg(test)]
                super::sql::note_statement("COMMIT");
                transaction.commit().await.map_err(StoreError::Unconfirmed)
            }
            Self::InGroup(Member {
                connection,
                finished,
            }) => {
                drop(connection);
                let (outcome, committed) = oneshot::channel();
                let _ = finished.send(outcome);
                committed.await.map_err(|_| sqlx::Error::WorkerCrashed)?
            }
        }
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        match self {
            Self::Alone(transaction) => transaction,
            Self::InGroup(member) => &member.connection,
        }
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        match self {
            Self::Alone(transaction) => transaction,
            Self::InGroup(member) => &mut member.connection,
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::super::{DatabaseUrl, Store};
    use super::*;

    async fn store_in(folder: &tempfile::TempDir) -> Store {
        Store::open(&DatabaseUrl::Sqlite(folder.path().join("games.db")))
            .await
            .unwrap()
    }

    /// Runs the statements side by side, and says which were committed and what is stored.
    async fn write_at_once(store: &Store, writes: Vec<(String, bool)>) -> (Vec<bool>, Vec<i64>) {
        let write = async |(text, commits): (String, bool)| {
            let mut transaction = store.begin().await.unwrap();
            let ran = sql!(text).run(&mut transaction).await.is_ok();
            ran && commits && transaction.commit().await.is_ok()
        };
        let committed = join_all(writes.into_iter().map(write)).await;
        let stored = store.list(sql!("SELECT player FROM reminders_off ORDER BY player"));
        (committed, stored.await.unwrap())
    }

    fn insert(player: usize) -> String {
        format!("INSERT INTO reminders_off (player) VALUES ({player})")
    }

    #[tokio::test]
    async fn a_writer_that_gives_up_undoes_only_its_own_changes() {
        let folder = tempfile::tempdir().unwrap();
        let writes = (0..9).map(|player| (insert(player), player % 3 != 0));
        let (_, stored) = write_at_once(&store_in(&folder).await, writes.collect()).await;
        assert_eq!(stored, [1, 2, 4, 5, 7, 8]);
    }

    #[tokio::test]
    async fn nobody_is_told_of_a_commit_that_sqlite_rolled_back() {
        let folder = tempfile::tempdir().unwrap();
        let fatal = insert(0).replace("INSERT", "INSERT OR ROLLBACK") + ", (0)";
        let writes = [insert(1), insert(2), fatal, insert(4)].map(|text| (text, true));
        let (committed, stored) = write_at_once(&store_in(&folder).await, writes.into()).await;
        let told = (1..)
            .zip(committed)
            .filter_map(|(player, told)| told.then_some(player));
        assert_eq!(stored, Vec::from_iter(told));
        assert_eq!(stored.last(), Some(&4));
    }
}
