//! Where a game is played and who sits at it: all that its events leave out.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::columns::Flag;
use super::rivalry::Pair;
use crate::engine::Level;
use crate::game::{BySeat, Seat};
use crate::ids::{ChannelId, Person, Place, Server, UserId};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub place: Place,
    /// The channel above, if the place is itself a thread.
    pub parent: Option<ChannelId>,
    pub thread: Thread,
    pub seats: BySeat<Occupant>,
    /// That of its public messages.
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thread {
    None,
    /// The first notice after the challenge will open it.
    Wanted,
    Open(ChannelId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    Person(Person),
    /// Always the opponent, since it challenges nobody.
    Engine(Level),
    /// Anyone may take the seat, by accepting the challenge.
    Open,
    /// Its player deleted their data, or the challenge ended with nobody in it.
    Vacant,
}

/// Which of a game's channels a notice is for. They differ only if the game has a thread.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    /// Where the moves are posted.
    Game,
    /// Where the challenge was made.
    Challenge,
}

impl Room {
    /// The room's channel, unless it is a thread that has yet to be opened.
    pub fn channel(self, seating: &Seating) -> Option<ChannelId> {
        match (self, seating.thread) {
            (Self::Challenge, _) => Some(seating.place.channel),
            (Self::Game, Thread::Wanted) => None,
            (Self::Game, _) => Some(seating.game_channel()),
        }
    }
}

impl Occupant {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }

    pub(super) fn stored_name(&self) -> Option<String> {
        self.person().map(|person| person.name.clone())
    }
}

impl Seating {
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.seats[seat].user() == Some(user))
    }

    pub fn engine(&self) -> Option<Level> {
        match self.seats.opponent {
            Occupant::Engine(level) => Some(level),
            _ => None,
        }
    }

    /// The people who have a seat.
    pub fn users(&self) -> impl Iterator<Item = UserId> + use<> {
        Seat::ALL
            .map(|seat| self.seats[seat].user())
            .into_iter()
            .flatten()
    }

    /// `None` unless both seats hold people.
    pub fn pair(&self) -> Option<Pair> {
        let (challenger, opponent) = (self.seats.challenger.user()?, self.seats.opponent.user()?);
        let players = BySeat {
            challenger,
            opponent,
        };
        Some(Pair {
            players,
            place: self.place,
        })
    }

    /// The channel in which the moves are posted.
    pub fn game_channel(&self) -> ChannelId {
        match self.thread {
            Thread::Open(thread) => thread,
            Thread::None | Thread::Wanted => self.place.channel,
        }
    }

    /// Whether `place` is the game's channel or its thread. A game that began with the bot as a
    /// guest stays where it is when the bot joins that server.
    pub fn is_at(&self, place: Place) -> bool {
        let channels = [self.place.channel, self.game_channel()];
        let servers = [place.server, Server::Guest(place.server.guild())];
        servers.contains(&self.place.server) && channels.contains(&place.channel)
    }
}

impl FromRow<'_, AnyRow> for Seating {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let occupant = |id: &str, name: &str| -> sqlx::Result<Occupant> {
            Ok(match (row.try_get(id)?, row.try_get(name)?) {
                (Some(id), Some(name)) => Occupant::Person(Person { id, name }),
                _ if row
                    .try_get("phase")
                    .map(|phase: &str| phase == "challenge")? =>
                {
                    Occupant::Open
                }
                _ => Occupant::Vacant,
            })
        };
        Ok(Self {
            place: Place {
                server: row.try_get("server")?,
                channel: row.try_get("channel")?,
            },
            parent: row.try_get("parent")?,
            language: row.try_get("language")?,
            thread: match (row.try_get("thread")?, row.try_get("wants_thread")?) {
                (Some(thread), _) => Thread::Open(thread),
                (None, Flag(true)) => Thread::Wanted,
                (None, Flag(false)) => Thread::None,
            },
            seats: BySeat {
                challenger: occupant("challenger", "challenger_name")?,
                opponent: match row.try_get("engine_level")? {
                    Some(level) => Occupant::Engine(level),
                    None => occupant("opponent", "opponent_name")?,
                },
            },
        })
    }
}
