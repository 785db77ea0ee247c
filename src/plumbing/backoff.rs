//! How long to wait before trying again.

use std::time::Duration;

/// Nothing before the first failure, then `first`, doubling with each further one up to `most`.
pub fn backoff(first: Duration, failures: u32, most: Duration) -> Duration {
    match failures.checked_sub(1) {
        None => Duration::ZERO,
        Some(doublings) => first
            .saturating_mul(2_u32.saturating_pow(doublings))
            .min(most),
    }
}
