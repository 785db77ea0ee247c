//! What can happen in a game. These types are stored as JSON, so their names are fixed.
//!
//! Events name seats and never users, so that a user can be erased.

use serde::{Deserialize, Serialize};

use super::{Seat, Time, TimeControl};
use crate::board::Colour;
use crate::ids::TournamentId;

/// How many events a game has had. Buttons carry it, to say what their player saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Sequence(pub usize);

/// An event and when it happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Time,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Challenged(Terms),
    /// By the challenger, before anyone had accepted. Only stored games have it.
    ClockChanged {
        clock: TimeControl,
    },
    Accepted {
        red: Seat,
    },
    Moved {
        name: String,
    },
    Offered {
        by: Seat,
        offer: Offer,
    },
    /// Declined or withdrawn, according to who did it.
    OfferDropped {
        by: Seat,
        offered_by: Seat,
        offer: Offer,
    },
    Undone {
        moves: usize,
        /// False in games that were stored when an undo left the clocks as they stood.
        #[serde(default)]
        restores_clocks: bool,
    },
    Paused,
    Resumed,
    Reminded,
    /// The player on turn is pinged again, since the bot was away and may have missed their move.
    Recalled,
    Hinted {
        seat: Seat,
    },
    Ended(Ending),
}

impl Event {
    /// Whether it is only something that a player did or said beside the board.
    pub fn is_remark(&self) -> bool {
        matches!(
            self,
            Self::Offered { .. } | Self::Paused | Self::Hinted { .. }
        )
    }

    /// Whether a player must hear of it before their clock may run.
    pub fn calls_to_move(&self) -> bool {
        matches!(
            self,
            Self::Accepted { .. }
                | Self::Moved { .. }
                | Self::Undone { .. }
                | Self::Resumed
                | Self::Recalled
        )
    }

    /// Whether it starts or ends the game, or changes its terms or position, which outdates older
    /// buttons, offers and notices.
    pub fn changes_position(&self) -> bool {
        matches!(
            self,
            Self::Accepted { .. }
                | Self::Moved { .. }
                | Self::Undone { .. }
                | Self::Ended(_)
                | Self::ClockChanged { .. }
        )
    }
}

/// What a challenge proposes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub board: String,
    /// What the server called a custom board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_name: Option<String>,
    /// The challenger's colour, or `None` to toss for it.
    pub colour: Option<Colour>,
    pub swap: bool,
    pub clock: TimeControl,
    pub rated: bool,
    /// The position at the start, as the words of a list of moves. It may have a setup and passes.
    pub opening: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Whether each player's first move is due within [`super::FIRST_MOVE_MINUTES`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub limits_first_move: bool,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Undo,
    Pause,
    CallOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "ending", rename_all = "snake_case")]
pub enum Ending {
    Declined,
    Withdrawn,
    Unanswered,
    /// Won on the board.
    Won {
        winner: Seat,
    },
    Drawn,
    Resigned {
        loser: Seat,
    },
    OutOfTime {
        loser: Seat,
    },
    /// A tournament game, given up or lost on time before the loser had moved. It is unrated.
    Forfeited {
        loser: Seat,
    },
    Aborted {
        by: Seat,
    },
    /// By both players.
    CalledOff,
    /// The clock ran out before both sides had moved, or a game with no clock fell silent.
    Abandoned,
    CancelledByManager,
    /// Both players left its tournament.
    BothWithdrew,
    ChannelDeleted,
    /// The player on turn could not be told, so their clock never started.
    Undelivered,
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won { winner } => Some(winner),
            Self::Resigned { loser } | Self::OutOfTime { loser } | Self::Forfeited { loser } => {
                Some(loser.other())
            }
            _ => None,
        }
    }

    /// Whether the game was won or drawn, and so counts for records.
    pub fn is_result(self) -> bool {
        self == Self::Drawn || self.winner().is_some()
    }

    pub fn can_be_rated(self) -> bool {
        self.is_result() && !matches!(self, Self::Forfeited { .. })
    }
}
