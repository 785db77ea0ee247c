//! Striking delivered notices from the outbox, at once: a kill before that repeats the board.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::clock::Clock;
use crate::store::Store;
use crate::store::receipts::{self, Receipt};

pub struct Receipts {
    store: Store,
    clock: Clock,
    waiting: Mutex<Vec<Receipt>>,
    /// Whoever holds it files all that have come in meanwhile, in one transaction.
    turn: tokio::sync::Mutex<()>,
}

impl Receipts {
    pub fn new(store: Store, clock: Clock) -> Self {
        let (waiting, turn) = Default::default();
        Self {
            store,
            clock,
            waiting,
            turn,
        }
    }

    /// Files them, with any that could not be filed before.
    pub async fn file(&self, new: impl IntoIterator<Item = Receipt>) {
        self.waiting().extend(new);
        let _turn = self.turn.lock().await;
        let batch = std::mem::take(&mut *self.waiting());
        if !batch.is_empty()
            && let Err(error) = receipts::file(&self.store, &batch, self.clock.now()).await
        {
            tracing::error!(%error, "could not note that notices were delivered");
            self.waiting().extend(batch);
        }
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Receipt>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
