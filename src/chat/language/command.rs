//! What a person can ask for.

use crate::board::Colour;
use crate::game::{Offer, Seat, Sequence, TimeControl};
use crate::store::{GameId, Person};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Challenge(Challenge),
    Game(Target, GameCommand),
    Games { page: usize },
    Help,
    AllCommands,
    Rules { board: Option<String>, page: usize },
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
    Board,
}

/// What is `None` falls back on the server's default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Challenge {
    pub opponent: Option<Invitee>,
    pub board: Option<String>,
    pub colour: Option<Colour>,
    pub swap: Option<bool>,
    pub clock: Option<TimeControl>,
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
        matches!(self, Self::Game(_, GameCommand::Board))
    }
}
