//! Why a command did nothing: a player's mistake, a lost race, or our own fault.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::text::{Text, ToText};
use crate::board::{CellError, MeshError};
use crate::game::{BadHistory, BadTimeControl, MAX_DAYS, MIN_MINUTES, NotAllowed, REQUESTS_A_MOVE};
use crate::record::{PasteError, RecordError};
use crate::render::ViewError;
use crate::rules::IllegalMove;
use crate::store::StoreError;

/// A [`Refusal`], written as for [`text!`].
macro_rules! refusal {
    ($($text:tt)*) => { $crate::chat::Refusal($crate::chat::text!($($text)*)) };
}
pub(crate) use refusal;

/// Returns a [`refusal!`].
macro_rules! refuse {
    ($($text:tt)*) => { return Err(refusal!($($text)*).into()) };
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A mistake, in words for the player who made it.
#[derive(Debug)]
pub struct Refusal(pub Text);

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    Busy,
    /// Someone else changed the game between our loading and saving it.
    Raced,
    Fault(anyhow::Error),
}

impl Refusal {
    pub fn busy() -> Self {
        refusal!("I'm too busy just now, and nothing was changed. Please try again in a moment.")
    }

    pub fn outdated() -> Self {
        refusal!(
            "I no longer know that button or command, and changed nothing. `/board` shows your game with new buttons, and `/help` lists the commands."
        )
    }
}

impl Failure {
    /// Whether a fault in loading a game lies in that game, and will not pass.
    pub fn is_unreadable(&self) -> bool {
        let Self::Fault(fault) = self else {
            return false;
        };
        fault.is::<BadHistory>() || matches!(fault.downcast_ref(), Some(StoreError::Unreadable(_)))
    }
}

/// Turns a panic into a fault, so that it harms no other work.
pub async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(Failure::Fault(anyhow::anyhow!("it panicked"))))
}

impl From<NotAllowed> for Refusal {
    fn from(reason: NotAllowed) -> Self {
        use NotAllowed::*;
        Self(match reason {
            NotStarted => {
                text!("That game has not started: its challenge still waits for `/accept`.")
            }
            ChallengeClosed => {
                text!("That challenge is no longer open. `/challenge` makes a new one.")
            }
            Over => text!("That game is over."),
            NotYourTurn(colour) => text!("It's not your turn: {colour} is to play.", colour),
            Illegal(why) => why.to_text(),
            SwapIsOff => text!("This game was agreed without the swap."),
            NotYourSwap => {
                text!("Only the second player may swap, and only in place of the second move.")
            }
            YourOwnProposal => {
                text!("That is for the other player to answer. `/game withdraw` takes it back.")
            }
            NotYourProposal => text!("Only the player who asked can withdraw. You can `/decline`."),
            NothingProposed => {
                text!("That game has already started, and no request is open in it.")
            }
            OfferPending => {
                text!("A request is already open in that game. Answer or withdraw it first.")
            }
            AskedEnough => text!(
                "You have asked {REQUESTS_A_MOVE} times since the last move, which is the limit.",
                REQUESTS_A_MOVE
            ),
            NothingToUndo => text!("You have made no move that could be taken back."),
            NoClock => text!("This game has no clock to pause."),
            Paused => text!("This game is paused. `/game resume` starts the clock again."),
            NotPaused => text!("This game is not paused."),
            TooLateToAbort => {
                text!(
                    "Both sides have moved, so it is too late to abort. You can `/resign`, or ask with `/game call-off`."
                )
            }
            InTournament => text!(
                "Others wait for a tournament game, so it can't be aborted, paused or called off. You can `/resign`."
            ),
            HintInRatedGame => text!("Hints are for unrated games, and this one is rated."),
        })
    }
}

impl From<BadTimeControl> for Refusal {
    fn from(_: BadTimeControl) -> Self {
        refusal!(
            "I can't read that clock. Write `3d` for 3 days a move, `10m+5s` for 10 minutes and 5 seconds \
             more with each move, or `none`. Times run from {MIN_MINUTES} minutes to {MAX_DAYS} days.",
            MIN_MINUTES,
            MAX_DAYS
        )
    }
}

/// Errors that explain themselves, each in the sentence that frames it.
macro_rules! explained {
    ($($error:ty => $template:literal,)*) => {$(
        impl From<$error> for Refusal {
            fn from(why: $error) -> Self {
                refusal!($template, why)
            }
        }
    )*};
}

explained! {
    CellError => "{why}",
    IllegalMove => "{why}",
    ViewError => "{why}",
    MeshError => "I can't use that mesh. {why}",
    PasteError => "{why}",
    RecordError => "I can't use that record. {why}",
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

impl From<Failure> for anyhow::Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => Self::msg(refusal.0.plain()),
            Failure::Busy => Self::msg("too much work is in hand"),
            Failure::Raced => StoreError::Conflict.into(),
            Failure::Fault(error) => error,
        }
    }
}
