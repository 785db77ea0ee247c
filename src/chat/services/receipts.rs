//! Striking delivered notices from the outbox, at once: a kill before that repeats the board.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::clock::Clock;
use super::downtime::Downtime;
use super::old_posts::OldPosts;
use crate::store::receipts::{self, Receipt};
use crate::store::{Store, StoreError};

pub struct Receipts {
    store: Store,
    clock: Clock,
    downtime: Arc<Downtime>,
    old_posts: Arc<OldPosts>,
    waiting: Mutex<Batch>,
    /// Whoever holds it files all that have come in meanwhile, in one transaction.
    turn: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Batch {
    number: u64,
    receipts: Vec<Receipt>,
}

impl Batch {
    /// Gives the number of the batch that they joined.
    fn add(&mut self, new: impl IntoIterator<Item = Receipt>) -> u64 {
        self.receipts.extend(new);
        self.number
    }

    /// Takes that batch and starts the next, unless someone else has.
    fn take(&mut self, number: u64) -> Option<Vec<Receipt>> {
        (self.number == number).then(|| {
            self.number += 1;
            std::mem::take(&mut self.receipts)
        })
    }
}

impl Receipts {
    pub fn new(
        store: &Store,
        clock: &Clock,
        downtime: &Arc<Downtime>,
        old_posts: &Arc<OldPosts>,
    ) -> Self {
        Self {
            store: store.clone(),
            clock: clock.clone(),
            downtime: Arc::clone(downtime),
            old_posts: Arc::clone(old_posts),
            waiting: Mutex::default(),
            turn: tokio::sync::Mutex::default(),
        }
    }

    /// Files them, with any that could not be filed before.
    pub async fn file(&self, new: impl IntoIterator<Item = Receipt>) {
        let number = self.waiting().add(new);
        let _turn = self.turn.lock().await;
        // An earlier caller may have filed ours too. A commit for each would fall behind under load.
        let Some(batch) = self.waiting().take(number) else {
            return;
        };
        if !batch.is_empty()
            && let Err(error) = self.store(&batch).await
        {
            tracing::error!(%error, "could not note that notices were delivered");
            self.waiting().add(batch);
        }
    }

    async fn store(&self, batch: &[Receipt]) -> Result<(), StoreError> {
        // A receipt may start a live clock.
        for receipt in batch {
            self.downtime.settle(receipt.notice.place.server).await?;
        }
        let outdated = receipts::file(&self.store, batch, self.clock.now()).await?;
        self.old_posts.add(outdated);
        Ok(())
    }

    fn waiting(&self) -> MutexGuard<'_, Batch> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
