//! One game of a tournament, and what it scores.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::game::{BySeat, Ending, Seat};
use crate::ids::GameId;

/// A player's place by rating at the start, from 0; latecomers follow. Pairings name no user, so
/// one can be erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seed(pub usize);

/// Stages, groups and rounds count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    pub stage: usize,
    pub group: usize,
    pub round: usize,
    /// The challenger's seat has Red at the start. A bye has its player in both.
    pub seats: BySeat<Seed>,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Waiting,
    Playing(GameId),
    Over(Outcome),
}

/// Stored as JSON, so the names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won(Seat),
    /// Won by this seat, since the other made no move.
    Walkover(Seat),
    Drawn,
    /// The point for whoever is left over in a round of a Swiss.
    Bye,
    /// Neither scores: both were missing, or the game was cancelled or does not count.
    Void,
}

/// Counted in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub usize);

/// What a player has from a pairing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Pending,
    NotPlayed,
    Bye,
    Earned(Points),
}

impl Pairing {
    pub fn seat_of(&self, player: Seed) -> Option<Seat> {
        let mut seats = Seat::ALL.into_iter();
        seats.find(|&seat| self.seats[seat] == player)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over(_))
    }

    pub fn is_bye(&self) -> bool {
        self.state == State::Over(Outcome::Bye)
    }

    pub fn score(&self, seat: Seat) -> Score {
        match self.state {
            State::Waiting | State::Playing(_) => Score::Pending,
            State::Over(Outcome::Void) => Score::NotPlayed,
            State::Over(Outcome::Bye) => Score::Bye,
            State::Over(Outcome::Drawn) => Score::Earned(Points::DRAW),
            State::Over(Outcome::Won(winner) | Outcome::Walkover(winner)) => match winner == seat {
                true => Score::Earned(Points::WIN),
                false => Score::Earned(Points::default()),
            },
        }
    }

    /// If it was won or drawn: each player, their opponent, and what they earned.
    pub(super) fn results(&self) -> impl Iterator<Item = (Seed, Seed, Points)> {
        (Seat::ALL.into_iter()).filter_map(|seat| match self.score(seat) {
            Score::Earned(points) => Some((self.seats[seat], self.seats[seat.other()], points)),
            Score::Pending | Score::NotPlayed | Score::Bye => None,
        })
    }

    /// Its seats that are not held by any of the `players`.
    pub(super) fn lacks(&self, players: &BTreeSet<Seed>) -> Vec<Seat> {
        let is_missing = |&seat: &Seat| !players.contains(&self.seats[seat]);
        Seat::ALL.into_iter().filter(is_missing).collect()
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match (ending.winner(), ending) {
            (Some(winner), Ending::Forfeited { .. }) => Self::Walkover(winner),
            (Some(winner), _) => Self::Won(winner),
            (None, Ending::Drawn) => Self::Drawn,
            (None, _) => Self::Void,
        }
    }
}

impl Points {
    pub const WIN: Self = Self(2);
    const DRAW: Self = Self(1);
}

impl AddAssign for Points {
    fn add_assign(&mut self, more: Self) {
        self.0 += more.0;
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.0 / 2, self.0 % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".to_owned(),
            (whole, _) => format!("{whole}½"),
        })
    }
}
