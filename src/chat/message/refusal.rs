//! Why a command did nothing: a player's mistake, a lost race, or our own fault.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use crate::board::{CellError, MeshError};
use crate::game::{BadHistory, BadTimeControl, MAX_DAYS, MIN_MINUTES, NotAllowed, REQUESTS_A_MOVE};
use crate::record::{PasteError, RecordError};
use crate::render::ViewError;
use crate::rules::IllegalMove;
use crate::store::StoreError;
use crate::words::{Text, ToText};

/// A [`Refusal`], written as for [`text!`].
macro_rules! refusal {
    ($($text:tt)*) => { $crate::chat::Refusal(text!($($text)*)) };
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
        refusal!("busy")
    }

    pub fn outdated() -> Self {
        refusal!("outdated")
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
                text!("not-started")
            }
            ChallengeClosed => {
                text!("challenge-closed")
            }
            Over => text!("game-over"),
            NotYourTurn(colour) => text!("not-your-turn", colour),
            Illegal(why) => why.to_text(),
            SwapIsOff => text!("swap-is-off"),
            NotYourSwap => {
                text!("not-your-swap")
            }
            YourOwnProposal => {
                text!("your-own-proposal")
            }
            NotYourProposal => text!("not-your-proposal"),
            NothingProposed => {
                text!("nothing-proposed")
            }
            OfferPending => {
                text!("request-pending")
            }
            AskedEnough => text!("asked-enough", limit = REQUESTS_A_MOVE),
            NothingToUndo => text!("nothing-to-undo"),
            NoClock => text!("no-clock-to-pause"),
            Paused => text!("is-paused"),
            NotPaused => text!("not-paused"),
            TooLateToAbort => {
                text!("too-late-to-abort")
            }
            InTournament => text!("in-tournament"),
            HintInRatedGame => text!("hint-in-rated-game"),
        })
    }
}

impl From<BadTimeControl> for Refusal {
    fn from(_: BadTimeControl) -> Self {
        refusal!("bad-clock", min_minutes = MIN_MINUTES, max_days = MAX_DAYS)
    }
}

/// Errors that explain themselves.
macro_rules! explained {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(why: $error) -> Self {
                Self(why.to_text())
            }
        }
    )*};
}

explained!(CellError, IllegalMove, ViewError, PasteError);

impl From<MeshError> for Refusal {
    fn from(why: MeshError) -> Self {
        refusal!("cannot-use-mesh", why)
    }
}

impl From<RecordError> for Refusal {
    fn from(why: RecordError) -> Self {
        refusal!("cannot-use-record", why)
    }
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
