//! Commands as button ids, such as `accept:12:1`. Buttons outlive releases, so ids never change.
//!
//! An id for a game is `verb:game:sequence`, then whatever else the verb needs.

use super::{Command, GameCommand, Look, Target};
use crate::board::Variant;
use crate::game::{Offer, Seat, Sequence};
use crate::render::View;
use crate::store::GameId;

/// Discord's limit.
const MAX_LENGTH: usize = 100;

/// The game commands that take nothing further.
const VERBS: [(&str, GameCommand); 17] = [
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
    ("rematch", GameCommand::Rematch),
    ("cancel", GameCommand::Cancel),
    ("why", GameCommand::Why),
    ("export", GameCommand::Export),
    ("hint", GameCommand::Hint),
    ("review", GameCommand::Review),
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
            Self::Leaderboard { variant, page } => {
                format!("leaderboard:{page}:{}", (*variant)?.id())
            }
            Self::DeleteData { confirmed: true } => "delete-data".to_owned(),
            Self::Help => "help".to_owned(),
            Self::AllCommands => "commands".to_owned(),
            Self::AllBoards => "boards".to_owned(),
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
            ["leaderboard", page, id] => Self::Leaderboard {
                variant: Variant::ALL.into_iter().find(|variant| variant.id() == id),
                page: page.parse().ok()?,
            },
            ["delete-data"] => Self::DeleteData { confirmed: true },
            ["help"] => Self::Help,
            ["commands"] => Self::AllCommands,
            ["boards"] => Self::AllBoards,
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
            Self::Try(moves) => ("try", format!(":{moves}")),
            Self::Moves { page } => ("moves", format!(":{page}")),
            Self::Look(look) => (if look.post { "post" } else { "look" }, look.fields()),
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
            ("try", Some(moves)) => Self::Try(moves.to_owned()),
            ("moves", Some(page)) => Self::Moves {
                page: page.parse().ok()?,
            },
            ("look" | "post", Some(fields)) => {
                Self::Look(Look::from_fields(fields, verb == "post")?)
            }
            (_, None) => VERBS.into_iter().find(|(name, _)| *name == verb)?.1,
            _ => return None,
        })
    }
}

/// A look is `view:move:centre`, of which the last two may be empty.
impl Look {
    fn fields(&self) -> String {
        let at = self.at.map(|at| at.to_string()).unwrap_or_default();
        format!(
            ":{}:{at}:{}",
            self.view.id(),
            self.centre.as_deref().unwrap_or_default()
        )
    }

    fn from_fields(fields: &str, post: bool) -> Option<Self> {
        let (view, rest) = fields.split_once(':')?;
        let (at, centre) = rest.split_once(':')?;
        Some(Self {
            view: View::NAMED.into_iter().find(|named| named.id() == view)?,
            centre: filled(centre),
            at: filled(at).map(|at| at.parse()).transpose().ok()?,
            post,
        })
    }
}

fn filled(part: &str) -> Option<String> {
    (!part.is_empty()).then(|| part.to_owned())
}
