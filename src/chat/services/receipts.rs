//! Striking delivered notices from the outbox, at once: a kill before that repeats the board.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::store::Store;
use crate::store::outbox::{self, Notice};

#[derive(Default)]
pub struct Receipts {
    waiting: Mutex<Vec<Notice>>,
    /// Whoever holds it files all that have come in meanwhile, in one transaction.
    turn: tokio::sync::Mutex<()>,
}

impl Receipts {
    /// Files the receipt, with any that could not be filed before.
    pub async fn file(&self, store: &Store, receipt: Option<Notice>) {
        self.waiting().extend(receipt);
        let _turn = self.turn.lock().await;
        let batch = std::mem::take(&mut *self.waiting());
        if !batch.is_empty()
            && let Err(error) = outbox::mark_delivered(store, &batch).await
        {
            tracing::error!(%error, "could not note that notices were delivered");
            self.waiting().extend(batch);
        }
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Notice>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
