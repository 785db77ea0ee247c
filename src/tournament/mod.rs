//! A tournament in groups or as a Swiss: the results so far give the next step. Nothing here does
//! I/O or reads the system clock.

mod forecast;
mod format;
mod group;
mod matching;
mod pairing;
mod ranking;
mod round_robin;
mod swiss;
#[cfg(test)]
mod tests;
mod verdict;

use std::collections::BTreeSet;

use crate::game::{Seat, Time};
use crate::ids::GameId;

pub use forecast::{Forecast, usual_game_length};
pub use format::{Format, Groups, MOST_ROUNDS, Swiss, is_quick};
pub use group::Group;
pub use pairing::{Outcome, Pairing, Points, Score, Seed, State};
pub use ranking::TieBreak;
pub use verdict::{CannotFinish, EarlyEnd, Verdict};

#[derive(Clone, Debug)]
pub struct Schedule {
    pub format: Format,
    /// Those who have not withdrawn.
    pub present: BTreeSet<Seed>,
    /// Those of them who missed a first move, and get no game until they are back.
    pub away: BTreeSet<Seed>,
    /// In the order of their stages and groups. A Swiss is one group.
    pub pairings: Vec<Pairing>,
    /// Set from the start of a break until the round after it is paired.
    pub break_until: Option<Time>,
}

/// What has to be done next.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// End a game whose player in this seat has left.
    Forfeit(GameId, Seat),
    /// Cancel a game that both players have left.
    Cancel(GameId),
    /// Announce the next round, and pair it at this time.
    Break(Time),
    /// Keep these pairings: a new stage's or round's, or those that were decided without a game.
    Record(Vec<Pairing>),
    /// Start these pairings' games.
    Play(Vec<Pairing>),
    Finish(Verdict),
}

impl Schedule {
    /// With no players yet.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            present: BTreeSet::new(),
            away: BTreeSet::new(),
            pairings: Vec::new(),
            break_until: None,
        }
    }

    /// The groups of every stage so far.
    pub fn all_groups(&self) -> impl Iterator<Item = Group<'_>> {
        let together = |a: &Pairing, b: &Pairing| (a.stage, a.group) == (b.stage, b.group);
        self.pairings.chunk_by(together).map(Group)
    }

    /// The groups of the latest stage.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let is_latest = |group: &Group| group.stage() + 1 == self.stages();
        self.all_groups().filter(is_latest).collect()
    }

    /// How many stages have been paired.
    pub fn stages(&self) -> usize {
        self.pairings.last().map_or(0, |pairing| pairing.stage + 1)
    }

    /// Whether it is the group that decides the tournament.
    pub fn is_final(&self, group: Group) -> bool {
        group.stage() + 1 == self.stages() && self.groups().len() == 1
    }

    /// Those who can be given a game.
    pub fn available(&self) -> BTreeSet<Seed> {
        &self.present - &self.away
    }

    /// Whether any game may yet be started.
    pub fn has_games_to_come(&self) -> bool {
        let is_waiting = |pairing: &Pairing| pairing.state == State::Waiting;
        self.pairings.iter().any(is_waiting)
            || match self.format {
                Format::Groups(_) => self.groups().len() != 1,
                Format::Swiss(swiss) => self.rounds_paired() < self.rounds_due(swiss),
            }
    }

    /// The next step, or `None` while games or a break have to end first.
    pub fn next_step(&self, now: Time) -> Option<Step> {
        if self.pairings.iter().all(Pairing::is_over) {
            return match self.format {
                Format::Groups(groups) => Some(self.next_stage(groups)),
                Format::Swiss(swiss) => self.next_round(swiss, now),
            };
        }
        let due = self.due();
        (self.forfeit_in_play())
            .or_else(|| walkovers(&self.pairings, &self.present))
            .or_else(|| walkovers(&due, &self.available()))
            .or_else(|| (!due.is_empty()).then_some(Step::Play(due)))
    }

    /// Each group's winner goes through, until one group is left.
    fn next_stage(&self, format: Groups) -> Step {
        let players: BTreeSet<Seed> = match &self.groups()[..] {
            [] => self.present.clone(),
            [_] => return Step::Finish(self.verdict()),
            groups => (groups.iter())
                .flat_map(|&group| self.through_from(group).winners)
                .collect(),
        };
        match Vec::from_iter(players) {
            players if players.len() > 1 => Step::Record(format.pair(self.stages(), &players)),
            winners => Step::Finish(Verdict {
                winners,
                ..Verdict::default()
            }),
        }
    }

    fn forfeit_in_play(&self) -> Option<Step> {
        let step = |pairing: &Pairing| match (pairing.state, &pairing.lacks(&self.present)[..]) {
            (State::Playing(game), &[seat]) => Some(Step::Forfeit(game, seat)),
            (State::Playing(game), [_, _]) => Some(Step::Cancel(game)),
            _ => None,
        };
        self.pairings.iter().find_map(step)
    }

    /// The pairings whose turn has come.
    fn due(&self) -> Vec<Pairing> {
        let mut due = Vec::new();
        for group in self.groups() {
            let round = group.round().filter(|_| self.format.goes_by_rounds());
            due.extend(group.pairings().iter().copied().filter(|pairing| {
                pairing.state == State::Waiting && round.is_none_or(|round| round == pairing.round)
            }));
        }
        due
    }
}

/// Decides the waiting pairings that need someone who is not among the `players`.
fn walkovers(pairings: &[Pairing], players: &BTreeSet<Seed>) -> Option<Step> {
    let decide = |pairing: &Pairing| {
        let outcome = match pairing.lacks(players)[..] {
            [] => return None,
            [seat] => Outcome::Walkover(seat.other()),
            _ => Outcome::Void,
        };
        let state = State::Over(outcome);
        (pairing.state == State::Waiting).then_some(Pairing { state, ..*pairing })
    };
    let decided = Vec::from_iter(pairings.iter().filter_map(decide));
    (!decided.is_empty()).then_some(Step::Record(decided))
}
