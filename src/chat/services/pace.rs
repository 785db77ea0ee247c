//! The engine's two queues, so that a quick reply never waits for a long search.

use crate::engine::Level;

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
