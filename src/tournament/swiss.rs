//! A Swiss from round to round.

use std::collections::{BTreeMap, BTreeSet};

use super::matching::{self, Player};
use super::ranking::Ranking;
use super::{Format, Group, Outcome, Pairing, Schedule, Score, Seed, State, Step, Swiss, TieBreak};
use crate::board::Colour;
use crate::game::{BySeat, Time};

impl Schedule {
    pub fn rounds_paired(&self) -> usize {
        self.groups().pop().map_or(0, Group::rounds)
    }

    /// How many rounds there will be, unless the pairings run out.
    pub fn rounds_due(&self, swiss: Swiss) -> usize {
        let rounds = swiss.rounds_for(self.field().len());
        rounds.max(self.rounds_paired())
    }

    /// Whether someone new can still join, now that it has begun.
    pub fn takes_latecomers(&self) -> bool {
        let paired = self.rounds_paired();
        let over = self.groups().pop().and_then(Group::round).unwrap_or(paired);
        matches!(self.format, Format::Swiss(swiss) if over < swiss.rounds_open() && paired < swiss.rounds)
    }

    pub fn ranking(&self) -> Ranking {
        Ranking::new(self.field(), &self.pairings, TieBreak::Buchholz)
    }

    /// What the player has from each round so far.
    pub fn scores(&self, player: Seed) -> Vec<Score> {
        let mut scores = vec![Score::NotPlayed; self.rounds_paired()];
        for pairing in &self.pairings {
            if let Some(seat) = pairing.seat_of(player) {
                scores[pairing.round] = pairing.score(seat);
            }
        }
        scores
    }

    /// Everyone who is in it, or has been paired.
    fn field(&self) -> BTreeSet<Seed> {
        let paired = self.all_groups().flat_map(Group::players);
        paired.chain(self.present.iter().copied()).collect()
    }

    /// A round is paired after its break, so that whoever joins or comes back in that plays.
    pub(super) fn next_round(&self, swiss: Swiss, now: Time) -> Option<Step> {
        if self.break_until.is_some_and(|end| now < end) {
            return None;
        }
        let finish = || Step::Finish(self.verdict());
        if !self.has_games_to_come() {
            return Some(finish());
        }
        let round = self.pair(&self.available());
        if !swiss.has_breaks || self.break_until.is_some() {
            return Some(round.map_or_else(finish, Step::Record));
        }
        Some(match round.or_else(|| self.pair(&self.present)) {
            Some(_) => Step::Break(now + Swiss::BREAK),
            None => finish(),
        })
    }

    /// The next round among these players, unless they have run out of pairings.
    fn pair(&self, players: &BTreeSet<Seed>) -> Option<Vec<Pairing>> {
        let round = self.rounds_paired();
        let pairing = |challenger, opponent, state| Pairing {
            stage: 0,
            group: 0,
            round,
            seats: BySeat {
                challenger,
                opponent,
            },
            state,
        };
        let paired = matching::pair(self.histories(players))?;
        let games = (paired.games.iter()).map(|&[red, blue]| pairing(red, blue, State::Waiting));
        let bye = (paired.bye).map(|player| pairing(player, player, State::Over(Outcome::Bye)));
        Some(games.chain(bye).collect())
    }

    /// A game that was forfeited or cancelled still counts as a meeting, with its colours.
    fn histories(&self, players: &BTreeSet<Seed>) -> Vec<Player<Seed>> {
        let rows = self.ranking().rows.into_iter();
        let mut all =
            BTreeMap::from_iter(rows.map(|it| (it.player, Player::new(it.player, it.points.0))));
        for pairing in &self.pairings {
            let (red, blue) = (pairing.seats.challenger, pairing.seats.opponent);
            for (seed, other, colour) in [(red, blue, Colour::Red), (blue, red, Colour::Blue)] {
                all.entry(seed).and_modify(|player| match pairing.is_bye() {
                    true => player.had_bye = true,
                    false => player.games.push((other, colour)),
                });
            }
        }
        players.iter().filter_map(|seed| all.remove(seed)).collect()
    }
}
