//! The two kinds of tournament, and how their games' terms shape them.

use crate::game::{Span, Terms, TimeControl};

pub const MOST_ROUNDS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Groups(Groups),
    Swiss(Swiss),
}

/// Round robins in stages: the winners of each stage's groups make the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Groups {
    /// Each pair plays twice, once with each colour, where no swap evens out the first move.
    pub both_colours: bool,
    /// A group plays one round at a time, and not all its games at once.
    pub by_rounds: bool,
    /// Otherwise the better seed wins a final that no tie-break decides.
    pub shares_win: bool,
}

/// One game a round, against someone new with a like score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swiss {
    pub rounds: usize,
    pub has_breaks: bool,
}

/// Whether the players wait at their screens for each round.
pub fn is_quick(clock: TimeControl) -> bool {
    clock.is_live() && clock.time().is_some_and(|time| time <= Span::hours(1))
}

impl Format {
    /// A Swiss if it has `rounds`.
    pub fn new(terms: &Terms, rounds: Option<usize>, shares_win: bool) -> Self {
        match rounds {
            Some(rounds) => Self::Swiss(Swiss::new(terms.clock, rounds)),
            None => Self::Groups(Groups {
                both_colours: !terms.swap,
                by_rounds: terms.clock.is_live(),
                shares_win,
            }),
        }
    }

    pub fn goes_by_rounds(self) -> bool {
        match self {
            Self::Groups(groups) => groups.by_rounds,
            Self::Swiss(_) => true,
        }
    }
}

impl Swiss {
    pub(super) const BREAK: Span = Span::minutes(1);

    pub(super) fn new(clock: TimeControl, rounds: usize) -> Self {
        let has_breaks = is_quick(clock);
        Self { rounds, has_breaks }
    }

    /// Fewer than were asked for, if by then everyone would have met everyone.
    pub fn rounds_for(self, players: usize) -> usize {
        self.rounds.min(rounds_to_meet(players))
    }

    /// People can join until this many rounds are over.
    pub fn rounds_open(self) -> usize {
        self.rounds.div_ceil(2)
    }
}

/// The rounds in which everyone meets everyone once. With an odd number, each sits one out.
pub(super) fn rounds_to_meet(players: usize) -> usize {
    players.saturating_sub(1) | 1
}
