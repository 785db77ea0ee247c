//! What a person can ask for.

use crate::board::{Colour, Variant};
use crate::game::{Offer, Seat, Sequence, TimeControl};
use crate::store::{ChannelId, Defaults, GameId, Person};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Challenge(Challenge),
    Game(Target, GameCommand),
    Games {
        page: usize,
    },
    Leaderboard {
        variant: Option<Variant>,
        page: usize,
    },
    Profile(Option<Invitee>),
    Reminders(bool),
    DeleteData {
        confirmed: bool,
    },
    Settings(Setting),
    Help,
    AllCommands,
    Rules {
        board: Option<String>,
        page: usize,
    },
}

/// Which game a command means, as far as the player said.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Target {
    pub game: Option<GameId>,
    /// How far the game had got on the message whose button was pressed.
    pub seen: Option<Sequence>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    Accept,
    Decline,
    Withdraw,
    /// The cell as it was typed, since only the game's board can read it.
    Move(String),
    MoveForm,
    Swap,
    Offer(Offer),
    Resume,
    Abort,
    Resign,
    /// Names the seat that was asked, because a text command's question is public.
    ConfirmResign(Seat),
    Rematch,
    /// By a manager.
    Cancel,
    /// The present board, for the whole channel.
    Board,
    Look(Look),
    Try(String),
    Moves {
        page: usize,
    },
}

/// Any other picture of a game. It is for the asker alone, until they post it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// After this many moves, and not at the last.
    pub at: Option<usize>,
    pub post: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Show,
    Defaults(Defaults),
    Channel { channel: ChannelId, allowed: bool },
    AllChannels,
}

/// What is `None` falls back on the server's default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Challenge {
    pub opponent: Option<Invitee>,
    pub board: Option<String>,
    pub colour: Option<Colour>,
    pub swap: Option<bool>,
    pub clock: Option<TimeControl>,
    pub rated: Option<bool>,
    pub thread: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Invitee {
    Person(Person),
    Crosscap,
    OtherBot,
}

impl GameCommand {
    /// This command as a button gives it: for one game, as it stood at `seen`.
    pub fn on(self, game: GameId, seen: Sequence) -> Command {
        Command::Game(
            Target {
                game: Some(game),
                seen: Some(seen),
            },
            self,
        )
    }
}

impl Command {
    /// Whether the answer is for the whole channel, though it pings nobody.
    pub fn shows_publicly(&self) -> bool {
        matches!(
            self,
            Self::Game(
                _,
                GameCommand::Board | GameCommand::Look(Look { post: true, .. })
            )
        )
    }
}
