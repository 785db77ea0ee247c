//! Who plays whom: the groups of a stage, and the round robin within each.

use serde::{Deserialize, Serialize};

use crate::game::{BySeat, Ending, Seat, Terms};
use crate::ids::GameId;

const LARGEST_GROUP: usize = 8;
/// Each game has a thread, and Discord allows a server 1,000 active ones.
const MOST_GAMES_A_STAGE: usize = 700;

/// A player's place by rating at the start, from 0. Pairings name no user, so one can be erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    /// Each pair plays twice, once with each colour, where no swap evens out the first move.
    pub both_colours: bool,
    /// A group plays one round at a time, and not all its games at once.
    pub by_rounds: bool,
}

/// One game of a tournament. Stages, groups and rounds count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    pub stage: usize,
    pub group: usize,
    pub round: usize,
    /// The challenger's seat has Red at the start.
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
    Drawn,
    /// Neither scores: both had left, or the game was cancelled.
    Void,
}

impl Pairing {
    pub fn seat_of(&self, player: Seed) -> Option<Seat> {
        let mut seats = Seat::ALL.into_iter();
        seats.find(|&seat| self.seats[seat] == player)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over(_))
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending.winner() {
            Some(winner) => Self::Won(winner),
            None if ending.is_result() => Self::Drawn,
            None => Self::Void,
        }
    }
}

impl Format {
    pub fn for_games_on(terms: &Terms) -> Self {
        Self {
            both_colours: !terms.swap,
            by_rounds: terms.clock.is_live(),
        }
    }

    /// All the games of a stage among two or more `players`, who come best first.
    pub(super) fn pair(self, stage: usize, players: &[Seed]) -> Vec<Pairing> {
        let in_groups_of = |size: usize| -> Vec<Pairing> {
            let groups = deal(players, players.len().div_ceil(size));
            let games = |(group, members): (usize, &Vec<Seed>)| {
                let games = self.round_robin(members).into_iter();
                games.map(move |(round, seats)| Pairing {
                    stage,
                    group,
                    round,
                    seats,
                    state: State::Waiting,
                })
            };
            groups.iter().enumerate().flat_map(games).collect()
        };
        // Groups of at most three have at least two players each, so nobody is left out.
        let mut candidates = (4..=LARGEST_GROUP).rev().map(in_groups_of);
        candidates
            .find(|pairings| pairings.len() <= MOST_GAMES_A_STAGE)
            .unwrap_or_else(|| in_groups_of(3))
    }

    /// Berger's tables: each game with its round. With an odd number, each player has one bye.
    fn round_robin(self, members: &[Seed]) -> Vec<(usize, BySeat<Seed>)> {
        let rounds = (members.len() - 1) | 1;
        let seats = |red: usize, blue: usize| BySeat {
            challenger: members[red],
            opponent: members[blue],
        };
        let mut games = Vec::new();
        for high in 0..members.len() {
            for low in 0..high {
                // With an even number, the last player meets whoever would have had the bye.
                let round = (low + if high == rounds { low } else { high }) % rounds;
                let (red, blue) = match (low + high) % 2 {
                    0 => (high, low),
                    _ => (low, high),
                };
                games.push((round, seats(red, blue)));
                if self.both_colours {
                    games.push((rounds + round, seats(blue, red)));
                }
            }
        }
        games
    }
}

/// Deals the players out to and fro, so that the groups are about equally strong.
fn deal(players: &[Seed], count: usize) -> Vec<Vec<Seed>> {
    let mut groups = vec![Vec::new(); count];
    let to_and_fro = (0..count).chain((0..count).rev()).cycle();
    for (&player, group) in players.iter().zip(to_and_fro) {
        groups[group].push(player);
    }
    groups
}
