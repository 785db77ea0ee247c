//! Spacing requests out.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// Lets callers through one at a time, `gap` apart, in order of arrival.
pub struct Pace {
    gap: Duration,
    next: Mutex<Instant>,
    queue: tokio::sync::Mutex<()>,
}

impl Pace {
    pub fn new(gap: Duration) -> Self {
        Self {
            gap,
            next: Mutex::new(Instant::now()),
            queue: tokio::sync::Mutex::new(()),
        }
    }

    pub async fn wait(&self) {
        let _first_in_line = self.reach_the_front().await;
        self.delay(self.gap);
    }

    /// Waits as long as [`Self::wait`] would, but holds up nobody after.
    pub async fn is_free(&self) {
        drop(self.reach_the_front().await);
    }

    /// Makes everyone wait so much longer.
    pub fn delay(&self, length: Duration) {
        let mut next = self.next();
        *next = Instant::now().max(*next) + length;
    }

    pub fn hold_until(&self, time: Instant) {
        let mut next = self.next();
        *next = time.max(*next);
    }

    async fn reach_the_front(&self) -> tokio::sync::MutexGuard<'_, ()> {
        let first_in_line = self.queue.lock().await;
        loop {
            // It may be put off while we sleep.
            let next = *self.next();
            if next <= Instant::now() {
                return first_in_line;
            }
            sleep_until(next).await;
        }
    }

    fn next(&self) -> MutexGuard<'_, Instant> {
        self.next.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
