//! Whatever is typed or pasted where moves are asked for.

use super::Record;
use super::error::{MOST_STEPS, PasteError};
use super::link::Link;
use super::list::List;
use super::replay::{Replay, Step};
use crate::board::Variant;
use crate::rules::Position;

/// A game that was read from a list of moves or from a link.
#[derive(Clone, Debug)]
pub(crate) struct Pasted {
    pub record: Record,
    /// The whole game, if a link shows it at an earlier move.
    pub whole: Option<Record>,
    /// How to say what was assumed, if anything was.
    pub note: Option<&'static str>,
}

const BARE_SWAP: &str = "\"swap\" was read as swap-sides, which leaves the first stone as it is. \
                         If that stone was mirrored and changed colour, write swap-pieces.";
const EARLIER_MOVE: &str = "The link shows its game before the last move, and is read as shown.";

impl Pasted {
    /// Whether `typed` holds a link, which names its own board.
    pub fn has_link(typed: &str) -> bool {
        typed.split_whitespace().any(Link::is_address)
    }

    /// Plays `typed` on from `start`. A link needs no start, and may be followed by more moves. If
    /// it has one, that is an empty Hex board of any size or a position in the link's game.
    pub fn read(start: Option<Position>, typed: &str) -> Result<Self, PasteError> {
        let Some(address) = typed.split_whitespace().find(|word| Link::is_address(word)) else {
            return Self::from_list(Replay::new(start.ok_or(PasteError::NoBoard)?), typed);
        };
        let (before, after) = typed.split_once(address).unwrap_or_default();
        if before.contains(char::is_numeric) {
            return Err(PasteError::MovesBeforeLink);
        }
        let link = Link::read(address)?;
        let shown = play(Replay::new(Position::new(link.board)), &link.shown)?;
        let linked = match after.contains(char::is_numeric) {
            true => Self::from_list(shown, after)?,
            false => Self::with_later_moves(shown, &link.later),
        };
        let position = &linked.record.position;
        match start.is_none_or(|start| fits(&start, position)) {
            true => Ok(linked),
            false => Err(PasteError::OtherGame(position.board().id().to_owned())),
        }
    }

    fn from_list(start: Replay, typed: &str) -> Result<Self, PasteError> {
        let list = List::read(typed, &start)?;
        Ok(Self {
            record: play(start, &list.steps)?.finish(),
            whole: None,
            note: list.has_bare_swap.then_some(BARE_SWAP),
        })
    }

    fn with_later_moves(shown: Replay, later: &[Step]) -> Self {
        let mut whole = shown.clone();
        // As on the site, the later moves count as far as they are legal.
        let _ = (later.iter().take(MOST_STEPS)).try_for_each(|step| whole.take(step));
        let goes_on = whole.next_move_number() > shown.next_move_number();
        Self {
            record: shown.finish(),
            whole: goes_on.then(|| whole.finish()),
            note: goes_on.then_some(EARLIER_MOVE),
        }
    }
}

impl From<Record> for Pasted {
    fn from(record: Record) -> Self {
        Self {
            record,
            whole: None,
            note: None,
        }
    }
}

fn play(mut replay: Replay, steps: &[Step]) -> Result<Replay, PasteError> {
    if steps.len() > MOST_STEPS {
        return Err(PasteError::TooLong);
    }
    for step in steps {
        let number = replay.next_move_number();
        replay.take(step).map_err(|cause| match step {
            Step::Put(..) => PasteError::Setup(cause),
            _ => PasteError::Move { number, cause },
        })?;
    }
    Ok(replay)
}

fn fits(start: &Position, linked: &Position) -> bool {
    match start.is_start() {
        true => start.board().variant() == Variant::Hex,
        false => start.leads_to(linked),
    }
}
