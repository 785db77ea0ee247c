//! Lending out connections to the database.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Dialect, PATIENCE, Result};

#[derive(Clone)]
pub struct Connections {
    pub pool: AnyPool,
    /// The pool pings each connection that comes back, which costs as much as a statement. One to
    /// SQLite cannot be lost, so the pool only opens it, and it is kept here.
    shelf: Option<Shelf>,
}

#[derive(Clone)]
pub struct Shelf {
    idle: Arc<Mutex<Vec<AnyConnection>>>,
    turns: Arc<Semaphore>,
}

/// Dropping it gives the connection back.
pub enum Lent {
    Pooled(PoolConnection<Any>),
    Kept {
        connection: Option<AnyConnection>,
        shelf: Shelf,
        _turn: OwnedSemaphorePermit,
    },
}

impl Connections {
    pub fn new(pool: AnyPool, dialect: Dialect) -> Self {
        let size = pool.options().get_max_connections() as usize;
        let shelf = (dialect == Dialect::Sqlite).then(|| Shelf {
            idle: Arc::default(),
            turns: Arc::new(Semaphore::new(size)),
        });
        Self { pool, shelf }
    }

    pub async fn lend(&self) -> Result<Lent> {
        let Some(shelf) = self.shelf.clone() else {
            return Ok(Lent::Pooled(self.pool.acquire().await?));
        };
        let turn = tokio::time::timeout(PATIENCE, Arc::clone(&shelf.turns).acquire_owned()).await;
        let turn = turn.or(Err(sqlx::Error::PoolTimedOut))?;
        let _turn = turn.or(Err(sqlx::Error::PoolClosed))?;
        let idle = shelf.idle().pop();
        let connection = match idle {
            Some(_) => idle,
            None => Some(self.pool.acquire().await?.detach()),
        };
        Ok(Lent::Kept {
            connection,
            shelf,
            _turn,
        })
    }

    /// Waits until all are back, and closes them.
    pub async fn close(&self) {
        if let Some(shelf) = &self.shelf {
            let size = self.pool.options().get_max_connections();
            let _all_turns = shelf.turns.acquire_many(size).await;
            shelf.turns.close();
            let idle = std::mem::take(&mut *shelf.idle());
            for connection in idle {
                let _ = connection.close().await;
            }
        }
        self.pool.close().await;
    }
}

impl Shelf {
    fn idle(&self) -> MutexGuard<'_, Vec<AnyConnection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        if let Self::Kept {
            connection, shelf, ..
        } = self
        {
            shelf.idle().extend(connection.take());
        }
    }
}

const HELD: &str = "it holds its connection until it is dropped";

impl Deref for Lent {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        match self {
            Self::Pooled(connection) => connection,
            Self::Kept { connection, .. } => connection.as_ref().expect(HELD),
        }
    }
}

impl DerefMut for Lent {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        match self {
            Self::Pooled(connection) => connection,
            Self::Kept { connection, .. } => connection.as_mut().expect(HELD),
        }
    }
}
