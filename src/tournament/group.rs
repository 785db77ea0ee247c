//! One group's results: points, tie-breaks and the cross table.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;
use std::iter::Sum;

use super::pairing::{Outcome, Pairing, Seed, State};
use crate::game::Seat;

/// Counted in halves: a win is two, and a draw one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub usize);

/// The pairings of one round robin: at least one.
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

    /// What `player` has scored against `other`, once a game between them is over.
    pub fn against(self, player: Seed, other: Seed) -> Option<Points> {
        let scored = |pairing: &Pairing| {
            let seat = pairing.seat_of(player)?;
            match pairing.state {
                _ if pairing.seats[seat.other()] != other => None,
                State::Over(Outcome::Won(winner)) if winner == seat => Some(Points(2)),
                State::Over(Outcome::Drawn) => Some(Points(1)),
                State::Over(Outcome::Won(_) | Outcome::Void) => Some(Points(0)),
                State::Waiting | State::Playing(_) => None,
            }
        };
        let scores = self.0.iter().filter_map(scored);
        scores.reduce(|a, b| Points(a.0 + b.0))
    }

    pub fn points(self, player: Seed) -> Points {
        let others = self.players().into_iter();
        others.filter_map(|other| self.against(player, other)).sum()
    }

    /// The players with their points, best first. Ties break by the games between those tied,
    /// then by Sonneborn–Berger, and last by seed.
    pub fn standings(self) -> Vec<(Seed, Points)> {
        let with_points = |player| (player, self.points(player));
        let totals = Vec::from_iter(self.players().into_iter().map(with_points));
        let mut standings = totals.clone();
        standings.sort_by_cached_key(|&(player, points)| {
            let (mut among_tied, mut sonneborn_berger) = (0, 0);
            for &(other, theirs) in &totals {
                let Points(scored) = self.against(player, other).unwrap_or_default();
                among_tied += if theirs == points { scored } else { 0 };
                sonneborn_berger += scored * theirs.0;
            }
            (Reverse((points, among_tied, sonneborn_berger)), player)
        });
        standings
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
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
