//! Whatever is typed or pasted where moves are asked for.

use super::error::{MOST_STEPS, PasteError};
use super::link::Link;
use super::list::{self, List};
use super::replay::{Replay, Step};
use super::{MESH, Record, syntax};
use crate::board::Variant;
use crate::rules::Position;
use crate::words::Text;

/// A game that was read from a list of moves, a link or the text of a record.
#[derive(Clone, Debug)]
pub(crate) struct Pasted {
    pub record: Record,
    /// The whole game, if a link shows it at an earlier move.
    pub whole: Option<Record>,
    /// How to say what was assumed, if anything was.
    pub note: Option<Text>,
}

impl Pasted {
    /// Whether `typed` holds a link or a record, which names its own board.
    pub fn is_whole_game(typed: &str) -> bool {
        syntax::split_at_game(typed).is_some() || typed.split_whitespace().any(Link::is_address)
    }

    /// Refuses moves of which some are in brackets.
    pub fn check_for_side_line(typed: &str) -> Result<(), PasteError> {
        list::check_for_side_line(typed)
    }

    /// Plays `typed` on from `start`. A whole game needs no start. If it has one, that is an empty
    /// Hex board of any size or a position in that game.
    pub fn read(start: Option<Position>, typed: &str) -> Result<Self, PasteError> {
        let game = if syntax::split_at_game(typed).is_some() {
            Self::from_record(typed)?
        } else if let Some(address) = typed.split_whitespace().find(|word| Link::is_address(word)) {
            Self::from_link(address, typed)?
        } else {
            return Self::from_list(Replay::new(start.ok_or(PasteError::NoBoard)?), typed);
        };
        let position = &game.record.position;
        match start.is_none_or(|start| fits(&start, position)) {
            true => Ok(game),
            false => Err(PasteError::OtherGame(position.board().id().to_owned())),
        }
    }

    fn from_record(typed: &str) -> Result<Self, PasteError> {
        let game = syntax::first_game(typed)?;
        if game
            .surroundings
            .iter()
            .any(|text| list::first_cell(text).is_some())
        {
            return Err(PasteError::MovesRoundRecord);
        }
        // A custom board is slow to build, and moves are read where nothing slow may run.
        if game.main_line.iter().any(|property| property.name == MESH) {
            return Err(PasteError::PastedMesh);
        }
        Ok(Record::of_game(game)?.into())
    }

    /// More moves may follow the link.
    fn from_link(address: &str, typed: &str) -> Result<Self, PasteError> {
        let (before, after) = typed.split_once(address).unwrap_or_default();
        if before.contains(char::is_numeric) {
            return Err(PasteError::MovesBeforeLink);
        }
        let link = Link::read(address)?;
        let shown = play(Replay::new(Position::new(link.board)), &link.shown)?;
        match after.contains(char::is_numeric) {
            true => Self::from_list(shown, after),
            false => Ok(Self::with_later_moves(shown, &link.later)),
        }
    }

    fn from_list(start: Replay, typed: &str) -> Result<Self, PasteError> {
        let list = List::read(typed, &start)?;
        Ok(Self {
            record: play(start, &list.steps)?.finish(),
            whole: None,
            note: list.has_bare_swap.then_some(text!("bare-swap")),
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
            note: goes_on.then_some(text!("link-at-earlier-move")),
        }
    }
}

impl From<Record> for Pasted {
    fn from(record: Record) -> Self {
        Self {
            note: record.note(),
            record,
            whole: None,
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

fn fits(start: &Position, game: &Position) -> bool {
    let is_hex = |position: &Position| position.board().variant() == Variant::Hex;
    start.is_start() && is_hex(start) && is_hex(game) || start.leads_to(game)
}
