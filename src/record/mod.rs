//! Games as people bring them: SGF, lists of moves, and links. `docs/records.md` describes them.

mod error;
mod link;
mod list;
mod mirror;
mod paste;
mod read;
mod replay;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

use std::time::{Duration, SystemTime};

pub(crate) use error::{PasteError, RecordError};
pub(crate) use paste::Pasted;

use crate::board::{ByColour, Colour};
use crate::rules::Position;
use crate::words::{Text, ToText};

/// The property that holds the id of any board but classic Hex.
const BOARD: &str = "BOARD";
/// The property that holds a custom board, as OBJ text.
const MESH: &str = "MESH";

/// A game, finished or not.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub position: Position,
    /// Who holds each colour at the end, so after any swap.
    pub names: ByColour<Option<String>>,
    /// How the game ended, if the position does not show it.
    pub outcome: Option<Outcome>,
    /// Who won by the record's word alone, with neither the position nor a cause to show it.
    pub stated_winner: Option<Colour>,
    /// Whether the pieces were swapped, so that its writer saw `position` in a mirror.
    pub is_mirrored: bool,
    /// Whether the game was played with the swap, if the record shows that.
    pub swap_rule: Option<SwapRule>,
    pub left_out: LeftOut,
    /// When play began. This and the clock are written, and not read.
    pub date: Option<SystemTime>,
    pub clock: Option<TimeLimit>,
}

/// Whether the second player may take over Red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SwapRule {
    On,
    Off,
}

impl SwapRule {
    pub const fn on_if(may_swap: bool) -> Self {
        if may_swap { Self::On } else { Self::Off }
    }

    /// The value of `RU`.
    const fn name(self) -> &'static str {
        match self {
            Self::On => "swap",
            Self::Off => "no swap",
        }
    }
}

/// The moves in a file that are not on the main line of its first game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LeftOut {
    branches: bool,
    games: bool,
}

/// How long each player may think.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TimeLimit {
    PerMove(Duration),
    Fischer { start: Duration, bonus: Duration },
}

/// An ending away from the board. The colour is the loser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Resigned(Colour),
    OutOfTime(Colour),
    Forfeited(Colour),
    /// The game was called off.
    Void,
}

impl Record {
    /// The size of the largest file that [`Record::read`] reads.
    pub const MAX_BYTES: usize = 1 << 20;

    /// How to say what was left out, if anything was.
    pub fn note(&self) -> Option<Text> {
        Some(match (self.left_out.branches, self.left_out.games) {
            (false, false) => return None,
            (true, false) => text!("left-out-branches"),
            (false, true) => text!("left-out-games"),
            (true, true) => {
                text!("left-out-both")
            }
        })
    }

    /// The position after `moves` moves, with the cells and colours that the record's writer saw.
    pub fn as_written(&self, moves: usize) -> Position {
        let position = self.position.after(moves);
        let is_before_swap = self.position.is_swapped() && !position.is_swapped();
        match self.is_mirrored && !is_before_swap {
            true => mirror::position(&position),
            false => position,
        }
    }

    /// The last position, as [`Self::as_written`] gives it.
    pub fn end_as_written(&self) -> Position {
        self.as_written(self.position.moves().len())
    }
}

impl From<Position> for Record {
    fn from(position: Position) -> Self {
        Self {
            position,
            names: ByColour::from_fn(|_| None),
            outcome: None,
            stated_winner: None,
            is_mirrored: false,
            swap_rule: None,
            left_out: LeftOut::default(),
            date: None,
            clock: None,
        }
    }
}

impl ToText for Outcome {
    fn to_text(&self) -> Text {
        match *self {
            Self::Resigned(colour) => text!("outcome-resigned", colour),
            Self::OutOfTime(colour) => text!("outcome-out-of-time", colour),
            Self::Forfeited(colour) => text!("outcome-forfeited", colour),
            Self::Void => text!("outcome-called-off"),
        }
    }
}

display_as_text!(Outcome);

/// SGF's Black moves first and joins top to bottom, as Red does.
const fn letter(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "B",
        Colour::Blue => "W",
    }
}

fn colour_of(text: &str) -> Option<Colour> {
    Colour::ALL
        .into_iter()
        .find(|&colour| letter(colour) == text)
}
