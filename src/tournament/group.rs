//! One group's results.

use std::collections::BTreeSet;

use super::pairing::{Pairing, Points, Score, Seed};
use super::ranking::{Ranking, TieBreak};
use crate::game::Seat;

/// The pairings of one round robin, or of a whole Swiss: at least one.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a>(pub(super) &'a [Pairing]);

impl<'a> Group<'a> {
    pub fn pairings(self) -> &'a [Pairing] {
        self.0
    }

    pub fn stage(self) -> usize {
        self.0[0].stage
    }

    /// Its place among the groups of its stage.
    pub fn index(self) -> usize {
        self.0[0].group
    }

    pub fn players(self) -> BTreeSet<Seed> {
        let both = |pairing: &Pairing| Seat::ALL.map(|seat| pairing.seats[seat]);
        self.0.iter().flat_map(both).collect()
    }

    /// The first round that has a game left.
    pub fn round(self) -> Option<usize> {
        let left = self.0.iter().filter(|pairing| !pairing.is_over());
        left.map(|pairing| pairing.round).min()
    }

    pub fn rounds(self) -> usize {
        let counts = self.0.iter().map(|pairing| pairing.round + 1);
        counts.max().unwrap_or(0)
    }

    /// What `player` has from their one or two games against `other`.
    pub fn against(self, player: Seed, other: Seed) -> Score {
        let score = |pairing: &Pairing| {
            let seat = pairing.seat_of(player)?;
            (pairing.seats[seat.other()] == other).then(|| pairing.score(seat))
        };
        let both = |first, second| match (first, second) {
            (Score::Earned(a), Score::Earned(b)) => Score::Earned(Points(a.0 + b.0)),
            (Score::Earned(_), _) | (_, Score::NotPlayed) => first,
            _ => second,
        };
        self.0.iter().filter_map(score).fold(Score::NotPlayed, both)
    }

    pub fn ranking(self) -> Ranking {
        Ranking::new(self.players(), self.0, TieBreak::HeadToHead)
    }
}
