//! Tells this process's loops that they have work, so that they need not wait for their next look.

use tokio::sync::Notify;

use super::engine::Pace;

#[derive(Default)]
pub struct Wakeups {
    pub outbox: Notify,
    engine: [Notify; Pace::ALL.len()],
}

impl Wakeups {
    pub fn engine(&self, pace: Pace) -> &Notify {
        &self.engine[pace as usize]
    }
}
