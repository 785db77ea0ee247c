//! The engine's replies, found on its own threads.

use std::time::Duration;

use tokio::time::timeout;

use super::pool::{Pool, Priority};
use crate::chat::message::refusal::{Failure, Result};
use crate::engine::{self, Level};
use crate::game::{Action, Event, Game, Seat};
use crate::store::StoredGame;

/// How long the answer to a player's move waits for the engine's reply.
const QUICK: Duration = Duration::from_millis(600);

/// How fast a level replies. Each pace has its own queue, so no quick reply waits for a slow one.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Its reply goes with the answer to the player's move.
    Quick,
    Slow,
}

impl Pace {
    pub const ALL: [Self; 2] = [Self::Quick, Self::Slow];

    pub fn of(level: Level) -> Self {
        if level == Level::Expert {
            Self::Slow
        } else {
            Self::Quick
        }
    }

    pub fn levels(self) -> Vec<Level> {
        Level::ALL
            .into_iter()
            .filter(|&level| Self::of(level) == self)
            .collect()
    }
}

pub struct Engine([Pool; Pace::ALL.len()]);

impl Engine {
    pub fn new(threads: usize) -> Self {
        Self(Pace::ALL.map(|_| Pool::new(threads, threads + 16, Priority::Low)))
    }

    pub fn threads(&self) -> usize {
        self.0[0].threads()
    }

    /// The move that the engine owes, if it can be found in time to go with the player's. If it
    /// `must` go with it, that may take as long as it needs.
    pub async fn prompt_reply(&self, stored: &StoredGame, must: bool) -> Option<Event> {
        let level = stored.engine_to_play()?;
        let reply = self.reply(&stored.game, level);
        match (must, Pace::of(level)) {
            (true, _) => reply.await.ok(),
            (false, Pace::Quick) => timeout(QUICK, reply).await.ok()?.ok(),
            (false, Pace::Slow) => None,
        }
    }

    pub async fn reply(&self, game: &Game, level: Level) -> Result<Event> {
        let (position, may_swap) = (game.position().clone(), game.can_swap());
        let search = move || engine::choose(&position, level, may_swap, fastrand::u64(..));
        let choice = self.0[Pace::of(level) as usize].run(search).await?;
        let event = choice.and_then(|mv| game.decide(Seat::Opponent, Action::Play(mv)).ok());
        event.ok_or_else(|| Failure::Fault(anyhow::anyhow!("the engine gave no legal move")))
    }
}
