//! The two sides of a game. A swap changes a player's colour, never their seat.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Challenger,
    Opponent,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::Challenger, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Challenger => Self::Opponent,
            Self::Opponent => Self::Challenger,
        }
    }

    /// The seat's name in the database and in button ids.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Challenger => "challenger",
            Self::Opponent => "opponent",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BySeat<T> {
    pub challenger: T,
    pub opponent: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self {
            challenger: value(Seat::Challenger),
            opponent: value(Seat::Opponent),
        }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Challenger => &self.challenger,
            Seat::Opponent => &self.opponent,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Challenger => &mut self.challenger,
            Seat::Opponent => &mut self.opponent,
        }
    }
}
