//! Commands as button ids, such as `accept:12:1`. Buttons outlive releases, so ids never change.
//!
//! An id for a game is `verb:game:sequence`, then whatever else the verb needs.

use super::{Command, GameCommand, Target};
use crate::game::{Offer, Seat, Sequence};
use crate::store::GameId;

/// Discord's limit.
const MAX_LENGTH: usize = 100;

/// The game commands that take nothing further.
const VERBS: [(&str, GameCommand); 11] = [
    ("accept", GameCommand::Accept),
    ("decline", GameCommand::Decline),
    ("withdraw", GameCommand::Withdraw),
    ("form", GameCommand::MoveForm),
    ("swap", GameCommand::Swap),
    ("undo", GameCommand::Offer(Offer::Undo)),
    ("pause", GameCommand::Offer(Offer::Pause)),
    ("resume", GameCommand::Resume),
    ("abort", GameCommand::Abort),
    ("resign", GameCommand::Resign),
    ("board", GameCommand::Board),
];

impl Command {
    /// The id of a button that gives this command, if there can be one.
    pub fn button_id(&self) -> Option<String> {
        let id = match self {
            Self::Game(Target { game, seen }, command) => {
                let (verb, rest) = command.verb()?;
                format!("{verb}:{}:{}{rest}", (*game)?, (*seen)?.0)
            }
            Self::Games { page } => format!("games:{page}"),
            Self::Help => "help".to_owned(),
            Self::AllCommands => "commands".to_owned(),
            Self::Rules { board, page } => {
                format!("rules:{page}:{}", board.as_deref().unwrap_or_default())
            }
            _ => return None,
        };
        (id.len() <= MAX_LENGTH).then_some(id)
    }

    pub fn from_button_id(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.splitn(4, ':').collect();
        Some(match parts[..] {
            ["games", page] => Self::Games {
                page: page.parse().ok()?,
            },
            ["help"] => Self::Help,
            ["commands"] => Self::AllCommands,
            ["rules", page, board] => Self::Rules {
                board: filled(board),
                page: page.parse().ok()?,
            },
            [verb, game, seen, ref rest @ ..] => {
                let command = GameCommand::from_verb(verb, rest.first().copied())?;
                command.on(GameId(game.parse().ok()?), Sequence(seen.parse().ok()?))
            }
            _ => return None,
        })
    }
}

impl GameCommand {
    /// The verb, and what follows the sequence.
    fn verb(&self) -> Option<(&'static str, String)> {
        Some(match self {
            Self::Move(cell) => ("move", format!(":{cell}")),
            Self::ConfirmResign(seat) => ("resign", format!(":{}", seat.id())),
            _ => (
                VERBS.iter().find(|(_, command)| command == self)?.0,
                String::new(),
            ),
        })
    }

    fn from_verb(verb: &str, rest: Option<&str>) -> Option<Self> {
        Some(match (verb, rest) {
            ("move", Some(cell)) => Self::Move(cell.to_owned()),
            ("resign", Some(seat)) => Self::ConfirmResign(Seat::from_id(seat)?),
            (_, None) => VERBS.into_iter().find(|(name, _)| *name == verb)?.1,
            _ => return None,
        })
    }
}

fn filled(part: &str) -> Option<String> {
    (!part.is_empty()).then(|| part.to_owned())
}
