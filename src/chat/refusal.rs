//! Why a command did nothing: a player's mistake, a lost race, or our own fault.

use super::pool::PoolError;
use super::say::markup::{Echo, Link};
use crate::board::{CellError, UnknownBoard};
use crate::game::{self, BadHistory, BadTimeControl};
use crate::store::{GameId, StoreError};

/// A mistake, in words for the player who made it.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Game(#[from] game::Refusal),
    #[error(transparent)]
    Cell(#[from] CellError),
    #[error(transparent)]
    Board(#[from] UnknownBoard),
    #[error(transparent)]
    Clock(#[from] BadTimeControl),

    #[error(
        "I don't know the command {0}. To move, name a cell, as in `f7`. `/help` has the rest."
    )]
    UnknownCommand(Echo),
    #[error("`{group}` needs one more word: {choices}.")]
    WhichSubcommand {
        group: &'static str,
        choices: String,
    },
    #[error("I don't know what {word} means here. The form is `{usage}`.")]
    StrayWord { word: Echo, usage: String },
    #[error("That needs `{option}`. {about}.")]
    MissingOption {
        option: &'static str,
        about: &'static str,
    },
    #[error("`{option}` can't be {typed}. It takes {takes}.")]
    BadOption {
        option: &'static str,
        typed: Echo,
        takes: String,
    },
    #[error("I don't know that button or command. `/help` lists the ones that I do.")]
    Outdated,

    #[error("I can't find game {0} here. `/games` lists yours.")]
    NoSuchGame(GameId),
    #[error("Game {0} is played in {1}. Give the command there.")]
    Elsewhere(GameId, Link),
    #[error(
        "You have no game going in this channel. `/challenge` starts one, and `/games` lists yours."
    )]
    NoGameOfYours,
    #[error("There is no game in this channel yet. `/challenge` starts one.")]
    NoGameHere,
    #[error("No challenge or request waits for your answer in this channel.")]
    NothingToAnswer,
    #[error("You have no open challenge or request in this channel.")]
    NothingToWithdraw,
    #[error("You are not a player in game {0}. `/challenge` starts one of your own.")]
    NotAPlayer(GameId),
    #[error("Someone else has that challenge. `/challenge` makes one of your own.")]
    ChallengeTaken,
    #[error("That question was for the other player.")]
    NotYourQuestion,

    #[error("You can't play yourself. Name a friend, or nobody to let anyone accept.")]
    ChallengedSelf,
    #[error("That is another bot, and it can't play. Name a person, or me.")]
    ChallengedBot,
    #[error("To play a person, challenge them in a server's channel.")]
    NeedsServer,
    #[error("Hex KB has no swap: its author allows no change to the rules.")]
    NoSwapInHexKb,

    #[error("I'm too busy just now, and nothing was changed. Please try again in a moment.")]
    Busy,
}

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    /// Someone else changed the game between our loading and saving it.
    Raced,
    Fault(anyhow::Error),
}

impl<R: Into<Refusal>> From<R> for Failure {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Self::Raced,
            error => Self::Fault(error.into()),
        }
    }
}

impl From<BadHistory> for Failure {
    fn from(error: BadHistory) -> Self {
        Self::Fault(error.into())
    }
}

impl From<PoolError> for Failure {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Busy => Self::Refused(Refusal::Busy),
            PoolError::Panicked => Self::Fault(error.into()),
        }
    }
}

impl From<Failure> for anyhow::Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => refusal.into(),
            Failure::Raced => StoreError::Conflict.into(),
            Failure::Fault(error) => error,
        }
    }
}
