//! The players in order: by points, and then by tie-breaks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pairing::{Pairing, Points, Seed};
use super::verdict::Verdict;

/// Stored as JSON, so the names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// What each scored against the others with the same points.
    HeadToHead,
    /// The points of one's opponents.
    Buchholz,
    /// The points of those whom one beat, and half of those with whom one drew.
    SonnebornBerger,
    /// The last resort, where only one can be first.
    Seeding,
}

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub player: Seed,
    pub points: Points,
    /// By the tie-break that the format tries first.
    pub tie_break: Points,
    /// In quarters.
    sonneborn_berger: usize,
}

#[derive(Clone, Debug)]
pub struct Ranking {
    /// Best first. Those who are level in everything come by seed.
    pub rows: Vec<Standing>,
    first_tie_break: TieBreak,
}

impl Standing {
    fn merit(&self) -> (Points, Points, usize) {
        (self.points, self.tie_break, self.sonneborn_berger)
    }
}

impl Ranking {
    /// `players` must hold everyone in the `pairings`.
    pub(super) fn new(
        players: BTreeSet<Seed>,
        pairings: &[Pairing],
        first_tie_break: TieBreak,
    ) -> Self {
        let mut points = BTreeMap::from_iter(players.iter().map(|&it| (it, Points::default())));
        let mut results = BTreeMap::<Seed, Vec<(Seed, Points)>>::new();
        for (player, other, earned) in pairings.iter().flat_map(Pairing::results) {
            *points.entry(player).or_default() += earned;
            results.entry(player).or_default().push((other, earned));
        }
        for bye in pairings.iter().filter(|pairing| pairing.is_bye()) {
            *points.entry(bye.seats.challenger).or_default() += Points::WIN;
        }
        let standing = |player: Seed| {
            let (mut tie_break, mut sonneborn_berger) = (Points::default(), 0);
            for &(other, earned) in results.get(&player).into_iter().flatten() {
                if first_tie_break == TieBreak::Buchholz {
                    tie_break += points[&other];
                } else if points[&other] == points[&player] {
                    tie_break += earned;
                }
                sonneborn_berger += earned.0 * points[&other].0;
            }
            Standing {
                player,
                points: points[&player],
                tie_break,
                sonneborn_berger,
            }
        };
        let mut rows = Vec::from_iter(players.into_iter().map(standing));
        rows.sort_by_key(|row| Reverse(row.merit()));
        Self {
            rows,
            first_tie_break,
        }
    }

    /// Counted from 1. Those who are level in everything have the same.
    pub fn place(&self, row: &Standing) -> usize {
        1 + self.rows.partition_point(|it| it.merit() > row.merit())
    }

    /// The best of the `contenders`, and what set them above the next.
    pub(super) fn first_of(&self, contenders: &BTreeSet<Seed>, may_share: bool) -> Verdict {
        let is_contender = |row: &&Standing| contenders.contains(&row.player);
        let rows = Vec::from_iter(self.rows.iter().filter(is_contender));
        let Some(best) = rows.first() else {
            return Verdict::default();
        };
        let level = rows.partition_point(|row| row.merit() == best.merit());
        let (winners, others) = rows.split_at(if may_share { level } else { 1 });
        let rival = others.first().filter(|next| next.points == best.points);
        let tie_break = rival.map(|rival| {
            if rival.tie_break != best.tie_break {
                self.first_tie_break
            } else if rival.sonneborn_berger != best.sonneborn_berger {
                TieBreak::SonnebornBerger
            } else {
                TieBreak::Seeding
            }
        });
        Verdict {
            winners: winners.iter().map(|row| row.player).collect(),
            tie_break,
            is_early: false,
        }
    }
}
