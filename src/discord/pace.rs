//! Spacing requests out.

use std::sync::{Mutex, PoisonError};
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
        let _first_in_line = self.queue.lock().await;
        sleep_until(self.book(self.gap)).await;
    }

    /// Costs everyone a few turns, so that answers of 429 stay far from getting us banned.
    pub fn slow_down(&self) {
        self.book(5 * self.gap);
    }

    /// Takes the next `length` of time, and gives its start.
    fn book(&self, length: Duration) -> Instant {
        let mut next = self.next.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now().max(*next);
        *next = start + length;
        start
    }
}

/// Nothing before the first failure, then `first`, doubling with each further one up to `most`.
pub fn backoff(first: Duration, failures: u32, most: Duration) -> Duration {
    match failures.checked_sub(1) {
        None => Duration::ZERO,
        Some(doublings) => first
            .saturating_mul(2_u32.saturating_pow(doublings))
            .min(most),
    }
}
