//! The time, which tests can move.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::game::Time;
use crate::plumbing::limiter::Monotonic;

#[derive(Clone)]
pub struct Clock {
    pub wall: Arc<dyn Fn() -> Time + Send + Sync>,
    /// It does not jump when the system's time is set.
    pub monotonic: Monotonic,
}

impl Clock {
    pub fn system() -> Self {
        let since_epoch = || SystemTime::now().duration_since(UNIX_EPOCH);
        Self {
            wall: Arc::new(move || Time::default() + since_epoch().unwrap_or_default().into()),
            monotonic: Monotonic::system(),
        }
    }

    pub fn now(&self) -> Time {
        (self.wall)()
    }
}
