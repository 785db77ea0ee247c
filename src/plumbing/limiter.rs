//! Pacing each of many people or addresses by itself.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

/// Those who owe nothing are forgotten once in about so many calls.
const SWEEP_EVERY: u32 = 4096;

/// Tells the time, so that a test can move it.
#[derive(Clone)]
pub struct Monotonic(pub Arc<dyn Fn() -> Instant + Send + Sync>);

impl Monotonic {
    pub fn system() -> Self {
        Self(Arc::new(Instant::now))
    }
}

impl governor::clock::Clock for Monotonic {
    type Instant = Instant;

    fn now(&self) -> Instant {
        (self.0)()
    }
}

pub struct Limiter<K: Clone + Eq + Hash>(
    RateLimiter<K, HashMapStateStore<K>, Monotonic, NoOpMiddleware<Instant>>,
);

impl<K: Clone + Eq + Hash> Limiter<K> {
    /// Each key may spend `credit` points at once, and earns back so many a second.
    pub fn new(credit: u32, a_second: u32, clock: Monotonic) -> Self {
        let quota = Quota::per_second(at_least_one(a_second)).allow_burst(at_least_one(credit));
        Self(RateLimiter::hashmap_with_clock(quota, clock))
    }

    /// If the key has too few points, gives how long it must wait.
    pub fn spend(&self, key: &K, points: u32) -> Result<(), Duration> {
        if fastrand::u32(..SWEEP_EVERY) == 0 {
            self.0.retain_recent();
        }
        let verdict = self
            .0
            .check_key_n(key, at_least_one(points))
            .or(Err(Duration::MAX))?;
        verdict.map_err(|too_soon| too_soon.wait_time_from((self.0.clock().0)()))
    }
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}
