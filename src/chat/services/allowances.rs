//! The allowance that paces each player's costly commands.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::chat::refusal::Refusal;
use crate::ids::UserId;

/// How far ahead a player may spend.
const CREDIT: Duration = Duration::from_secs(60);
/// The list is swept of those who owe nothing when it gets this long.
const SWEEP_AT: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub enum Cost {
    /// For what is quick, or what turns already pace.
    Free,
    /// The time in which its player earns it back.
    Seconds(u64),
}

/// For each player, when all that they have spent is earned back.
#[derive(Default)]
pub struct Allowances(Mutex<HashMap<UserId, Instant>>);

impl Allowances {
    pub fn spend(&self, player: UserId, cost: Cost, now: Instant) -> Result<(), Refusal> {
        let Cost::Seconds(seconds) = cost else {
            return Ok(());
        };
        let mut debts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if debts.len() >= SWEEP_AT {
            debts.retain(|_, paid_off| *paid_off > now);
        }
        let paid_off = debts.get(&player).map_or(now, |&earlier| earlier.max(now))
            + Duration::from_secs(seconds);
        if paid_off - now > CREDIT {
            return Err(refusal!(
                "That is a lot of work for me in a short time. Try again in {wait} s; moves are never held up.",
                wait = (paid_off - (now + CREDIT)).as_secs() + 1
            ));
        }
        debts.insert(player, paid_off);
        Ok(())
    }
}
