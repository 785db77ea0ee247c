//! Who has won: at the end, or when an organiser will wait no longer.

use serde::{Deserialize, Serialize};

use super::{Format, Group, Outcome, Pairing, Schedule, Seed, State, TieBreak};

/// Stored as JSON, so the names are fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Verdict {
    /// None if everyone has left, or no game had a result.
    pub winners: Vec<Seed>,
    /// What set them above someone with the same points.
    pub tie_break: Option<TieBreak>,
    /// Whether an organiser finished it.
    pub is_early: bool,
}

#[derive(Debug)]
pub struct EarlyEnd {
    pub verdict: Verdict,
    /// The pairings that no longer count, apart from those whose games have yet to be ended.
    pub struck: Vec<Pairing>,
}

#[derive(Debug, PartialEq)]
pub enum CannotFinish {
    /// Players of different groups have no results to be compared by.
    SeveralGroups,
    NoResults,
}

impl Schedule {
    /// The one who goes through from an earlier group, or who did and has left since.
    pub fn through_from(&self, group: Group) -> Verdict {
        let next = self.all_groups().filter(|it| it.stage() > group.stage());
        let mut contenders = self.present.clone();
        contenders.extend(next.flat_map(Group::players));
        group.ranking().first_of(&contenders, false)
    }

    /// As the Swiss or the final stands.
    pub(super) fn verdict(&self) -> Verdict {
        let has_result = |group: &Group| group.0.iter().any(|it| it.results().next().is_some());
        match (self.groups().pop().filter(has_result), self.format) {
            (None, _) => Verdict::default(),
            (Some(last), Format::Groups(groups)) => {
                last.ranking().first_of(&self.present, groups.shares_win)
            }
            (Some(all), Format::Swiss(_)) => {
                (self.ranking()).first_of(&(&self.present & &all.players()), true)
            }
        }
    }

    /// Counts only the finished rounds, or where all games start at once the finished games.
    pub fn end_early(&self) -> Result<EarlyEnd, CannotFinish> {
        let last = match self.groups()[..] {
            [] => return Err(CannotFinish::NoResults),
            [last] => last,
            _ => return Err(CannotFinish::SeveralGroups),
        };
        let unfinished = last.round().filter(|_| self.format.goes_by_rounds());
        let (mut counted, mut struck) = (self.clone(), Vec::new());
        for pairing in &mut counted.pairings {
            let is_struck = match pairing.state {
                _ if pairing.stage != last.stage() => false,
                State::Playing(_) => false,
                State::Waiting => true,
                State::Over(_) => unfinished.is_some_and(|round| pairing.round >= round),
            };
            if is_struck {
                pairing.state = State::Over(Outcome::Void);
                struck.push(*pairing);
            }
        }
        let verdict = Verdict {
            is_early: true,
            ..counted.verdict()
        };
        match verdict.winners.is_empty() {
            true => Err(CannotFinish::NoResults),
            false => Ok(EarlyEnd { verdict, struck }),
        }
    }
}
