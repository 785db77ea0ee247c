//! The posts that wait to be tidied. They are only in memory, so a kill leaves them as they are.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use quick_cache::sync::Cache;
use tokio::sync::Notify;

use crate::chat::message::Message;
use crate::game::Sequence;
use crate::ids::GameId;
use crate::store::posts::Outdated;
use crate::store::settings::OldBoards;

/// At Discord's 50 requests a second, this many take about seven minutes to tidy.
const MOST_WAITING: usize = 20_000;
const MOST_LINES: usize = 10_000;

pub struct OldPosts {
    waiting: Mutex<VecDeque<Outdated>>,
    pub added: Notify,
    /// What a post will shrink to, by its first and last event. It saves loading the game again.
    pub lines: Cache<(GameId, Sequence, Sequence), Message>,
}

impl Default for OldPosts {
    fn default() -> Self {
        Self {
            waiting: Mutex::default(),
            added: Notify::new(),
            lines: Cache::new(MOST_LINES),
        }
    }
}

impl OldPosts {
    pub fn add(&self, outdated: Vec<Outdated>) {
        let mut waiting = self.waiting();
        let room = MOST_WAITING - waiting.len();
        let unwanted = (outdated.into_iter()).filter(|old| old.choice != OldBoards::Keep);
        waiting.extend(unwanted.take(room));
        self.added.notify_one();
    }

    /// They stay in the queue until they are struck off, so that an interruption loses none.
    pub fn oldest(&self, most: usize) -> Vec<Outdated> {
        self.waiting().iter().take(most).copied().collect()
    }

    pub fn strike_off(&self, count: usize) {
        self.waiting().drain(..count);
    }

    fn waiting(&self) -> MutexGuard<'_, VecDeque<Outdated>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
