//! Giving games back the time in which the bot was not there for them.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::clock::Clock;
use crate::chat::message::refusal::Result;
use crate::game::{Span, Time};
use crate::ids::{Server, Shard};
use crate::store::{Store, StoreError, deadlines, holds, shards};

/// A longer silence counts as downtime even for a connected shard: its machine may have slept.
const LONGEST_GAP: Span = Span::seconds(15);
/// Each settlement rewrites all of a shard's games, so a burst of replayed moves shares one.
const SHORTEST_SETTLED: Span = Span::seconds(1);

pub struct Downtime {
    store: Store,
    clock: Clock,
    accounts: Mutex<BTreeMap<Shard, Account>>,
}

/// How one of this process's shards stood when its time was last accounted for.
#[derive(Clone, Copy)]
struct Account {
    until: Time,
    connected: bool,
    /// When it was last known to be connected.
    last_heard: Time,
}

impl Downtime {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self {
            store,
            clock,
            accounts: Mutex::default(),
        }
    }

    pub async fn account_for(&self, shard: Shard, connected: bool) -> Result<(), StoreError> {
        let tolerance = match self.accounts().get(&shard) {
            Some(last) if last.connected && connected => LONGEST_GAP,
            _ => Span::ZERO,
        };
        self.give_back(shard, tolerance).await?;
        (self.accounts().entry(shard)).and_modify(|last| {
            last.connected = connected;
            last.last_heard = if connected {
                last.until
            } else {
                last.last_heard
            };
        });
        Ok(())
    }

    /// Discord replays nothing to a new session, so any player's move may have been missed.
    pub async fn note_new_session(&self, shard: Shard) -> Result<(), StoreError> {
        self.give_back(shard, Span::ZERO).await?;
        holds::recall_shard(&self.store, shard, self.clock.now()).await
    }

    /// Gives back the time since the last account if that is beyond `tolerance`. After a long
    /// absence, the players on turn are to be pinged again.
    async fn give_back(&self, shard: Shard, tolerance: Span) -> Result<(), StoreError> {
        let now = self.clock.now();
        deadlines::account_for(&self.store, shard, now, tolerance).await?;
        let last_heard = self
            .accounts()
            .get(&shard)
            .map_or(now, |last| last.last_heard);
        if now - last_heard > LONGEST_GAP {
            holds::recall_shard(&self.store, shard, now).await?;
        }
        let mut accounts = self.accounts();
        let connected = accounts.get(&shard).is_some_and(|last| last.connected);
        let last_heard = if connected { now } else { last_heard };
        accounts.insert(
            shard,
            Account {
                until: now,
                connected,
                last_heard,
            },
        );
        Ok(())
    }

    /// Accounts for any downtime that the server's games are still owed. Whatever judges or
    /// starts a clock does this before it reads the game.
    pub async fn settle(&self, server: Server) -> Result<(), StoreError> {
        let is_owed = |last: &Account| match last.connected {
            true => self.clock.now() - last.until > LONGEST_GAP,
            false => self.clock.now() - last.until > SHORTEST_SETTLED,
        };
        let owed = (self.accounts().iter())
            .find(|(shard, last)| shard.serves(server) && is_owed(last))
            .map(|(&shard, _)| shard);
        match owed {
            Some(shard) => self.give_back(shard, Span::ZERO).await,
            None => Ok(()),
        }
    }

    /// Refuses while no process keeps the server's time, since its clocks are then still owed
    /// that downtime. Only a command from the page or from home can meet this.
    pub async fn check_accounted(&self, server: Server) -> Result<()> {
        let since = self.clock.now() - LONGEST_GAP;
        if !shards::was_seen(&self.store, server, since).await? {
            refuse!("clocks-stand-still");
        }
        Ok(())
    }

    /// Whether this process knows that it has lost the server's gateway.
    pub fn is_cut_off(&self, server: Server) -> bool {
        (self.accounts().iter()).any(|(shard, last)| shard.serves(server) && !last.connected)
    }

    fn accounts(&self) -> MutexGuard<'_, BTreeMap<Shard, Account>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
