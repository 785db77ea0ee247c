//! The allowance that paces each player's costly commands.

use crate::chat::message::refusal::Refusal;
use crate::chat::message::request::Request;
use crate::ids::{Server, UserId};
use crate::plumbing::limiter::{Limiter, Monotonic};

/// A player's whole allowance, in seconds. It refills at one a second.
const CREDIT: u32 = 60;

#[derive(Clone, Copy, Debug)]
pub enum Cost {
    /// For quick commands, and for moves, since the players must take turns anyway.
    Free,
    /// Takes this many seconds from the player's allowance.
    Seconds(u32),
}

pub struct Allowances(Limiter<UserId>);

impl Allowances {
    pub fn new(clock: Monotonic) -> Self {
        Self(Limiter::new(CREDIT, 1, clock))
    }

    pub fn spend(&self, request: &Request, cost: Cost) -> Result<(), Refusal> {
        let (Cost::Seconds(seconds), false) = (cost, request.place.server == Server::Local) else {
            return Ok(());
        };
        self.0
            .spend(&request.person.id, seconds)
            .map_err(|wait| refusal!("too-much-work", wait = wait.as_secs().saturating_add(1)))
    }
}
