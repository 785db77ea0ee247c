//! Tells this process's loops that they have work, so that they need not wait for their next look.

use tokio::sync::Notify;

use crate::engine::Level;

#[derive(Default)]
pub struct Wakeups {
    pub outbox: Notify,
    pub tidying: Notify,
    engine: [Notify; Level::ALL.len()],
}

impl Wakeups {
    pub fn engine(&self, level: Level) -> &Notify {
        &self.engine[level as usize]
    }
}
