//! Who plays whom in a stage of groups, and when.

use super::format::{Groups, rounds_to_meet};
use super::pairing::{Pairing, Seed, State};
use crate::game::BySeat;

const LARGEST_GROUP: usize = 8;
/// Each game has a thread, and Discord allows a server 1,000 active ones.
const MOST_GAMES_A_STAGE: usize = 700;

impl Groups {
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

    /// Each game with its round. The players stand in a circle, and meet across an axis that turns
    /// by one each round. Whoever is on the axis meets the one in the middle, if there is one.
    fn round_robin(self, members: &[Seed]) -> Vec<(usize, BySeat<Seed>)> {
        let rounds = rounds_to_meet(members.len());
        let seats = |red: usize, blue: usize| {
            Some(BySeat {
                challenger: *members.get(red)?,
                opponent: *members.get(blue)?,
            })
        };
        let mut games = Vec::new();
        for round in 0..rounds {
            let axis = rounds - round;
            for step in 0..=rounds / 2 {
                let ahead = (axis + step) % rounds;
                let (other, parity) = match step {
                    0 => (rounds, round % 2),
                    _ => ((axis + rounds - step) % rounds, (step + 1) % 2),
                };
                let (red, blue) = match parity {
                    0 => (ahead, other),
                    _ => (other, ahead),
                };
                games.extend(seats(red, blue).map(|seats| (round, seats)));
                if self.both_colours {
                    // In the same order, the return games would give someone a colour three times
                    // running. So the first round's come last.
                    let later = rounds + (round + rounds - 1) % rounds;
                    games.extend(seats(blue, red).map(|seats| (later, seats)));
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
