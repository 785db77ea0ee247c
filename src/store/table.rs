//! Where a game is played and who sits at it: all that its events leave out.

use super::sql::{Row, stored_by_name};
use super::{ChannelId, Place, Result, UserId};
use crate::engine::Level;
use crate::game::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub place: Place,
    /// The channel above, if the place is itself a thread.
    pub parent: Option<ChannelId>,
    pub thread: Thread,
    pub seats: BySeat<Occupant>,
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
    /// The free seat of an open challenge, or that of a player who deleted their data.
    Nobody,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: UserId,
    /// For labels and records, where a mention cannot stand.
    pub name: String,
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

impl Table {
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

    /// The channel in which the moves are posted.
    pub fn game_channel(&self) -> ChannelId {
        match self.thread {
            Thread::Open(thread) => thread,
            Thread::None | Thread::Wanted => self.place.channel,
        }
    }

    /// Whether `place` is the game's channel or its thread.
    pub fn is_at(&self, place: Place) -> bool {
        let channels = [self.place.channel, self.game_channel()];
        self.place.server == place.server && channels.contains(&place.channel)
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let occupant = |id: &str, name: &str| -> Result<Occupant> {
            Ok(match (row.get(id)?, row.get(name)?) {
                (Some(id), Some(name)) => Occupant::Person(Person { id, name }),
                _ => Occupant::Nobody,
            })
        };
        Ok(Self {
            place: Place {
                server: row.get("server")?,
                channel: row.get("channel")?,
            },
            parent: row.get("parent")?,
            thread: match (row.get("thread")?, row.get("wants_thread")?) {
                (Some(thread), _) => Thread::Open(thread),
                (None, true) => Thread::Wanted,
                (None, false) => Thread::None,
            },
            seats: BySeat {
                challenger: occupant("challenger", "challenger_name")?,
                opponent: match row.get("engine_level")? {
                    Some(level) => Occupant::Engine(level),
                    None => occupant("opponent", "opponent_name")?,
                },
            },
        })
    }
}

stored_by_name!(Level, Level::id);
