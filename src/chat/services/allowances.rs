//! The allowance that paces each player's costly commands.

use crate::chat::message::refusal::Refusal;
use crate::ids::UserId;
use crate::plumbing::limiter::{Limiter, Monotonic};

/// How many seconds ahead a player may spend.
const CREDIT: u32 = 60;

#[derive(Clone, Copy, Debug)]
pub enum Cost {
    /// For what is quick, or what turns already pace.
    Free,
    /// The time in which its player earns it back.
    Seconds(u32),
}

pub struct Allowances(Limiter<UserId>);

impl Allowances {
    pub fn new(clock: Monotonic) -> Self {
        Self(Limiter::new(CREDIT, 1, clock))
    }

    pub fn spend(&self, player: UserId, cost: Cost) -> Result<(), Refusal> {
        let Cost::Seconds(seconds) = cost else {
            return Ok(());
        };
        self.0
            .spend(&player, seconds)
            .map_err(|wait| refusal!("too-much-work", wait = wait.as_secs().saturating_add(1)))
    }
}
