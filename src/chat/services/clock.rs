//! The time, which tests can move.

use std::sync::Arc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use crate::game::Time;

#[derive(Clone)]
pub struct Clock {
    pub wall: Arc<dyn Fn() -> Time + Send + Sync>,
    /// Unlike the other, it cannot be set.
    pub monotonic: Arc<dyn Fn() -> Instant + Send + Sync>,
}

impl Clock {
    pub fn system() -> Self {
        let since_epoch = || SystemTime::now().duration_since(UNIX_EPOCH);
        Self {
            wall: Arc::new(move || Time::default() + since_epoch().unwrap_or_default().into()),
            monotonic: Arc::new(Instant::now),
        }
    }

    pub fn now(&self) -> Time {
        (self.wall)()
    }
}
