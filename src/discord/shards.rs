//! Which of this process's shards are connected.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::ids::{Scope, Shard};

#[derive(Default)]
pub struct Shards(Mutex<BTreeMap<Shard, bool>>);

impl Shards {
    pub fn set_connected(&self, shard: Shard, connected: bool) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(shard, connected);
    }

    pub fn scope(&self) -> Scope {
        Scope::Shards(self.states().into_keys().collect())
    }

    pub fn states(&self) -> BTreeMap<Shard, bool> {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}
