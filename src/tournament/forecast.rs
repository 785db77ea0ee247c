//! What a field of some size is in for.

use super::{Format, Group, Groups, Schedule, Seed, Swiss};
use crate::game::{Span, TimeControl};

const LONGEST_SITTING: Span = Span::hours(3);
/// With a limit for each move, we expect the average move to take this fraction of it.
const SHARE_OF_A_MOVES_LIMIT: i64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The most that anyone has, in the first stage.
    pub games: usize,
    /// Whether some have fewer, through a bye or a smaller group.
    pub is_uneven: bool,
    /// The most that anyone has in all, if there are further stages.
    pub finalists_games: Option<usize>,
    pub length: Span,
    /// The rounds of a shorter Swiss, if this is too long for one sitting.
    pub shorter: Option<usize>,
}

/// In moves. The engine's games fill about three fifths of a board.
pub fn usual_game_length(cells: usize) -> usize {
    (3 * cells).div_ceil(5)
}

impl Forecast {
    /// For two or more players, whose games last about so many `moves`.
    pub fn new(format: Format, clock: TimeControl, moves: usize, players: usize) -> Self {
        let round = round_length(clock, moves);
        let forecast = match format {
            Format::Groups(groups) => Self::of_groups(groups, round, players),
            Format::Swiss(swiss) => Self::of_swiss(swiss, round, players),
        };
        let length = |rounds| Self::of_swiss(Swiss::new(clock, rounds), round, players).length;
        // With fewer rounds, several players could win all their games.
        let fewest = players.next_power_of_two().ilog2() as usize;
        let fitting = (fewest..=fewest + 2).rfind(|&rounds| length(rounds) <= LONGEST_SITTING);
        let is_too_long = clock.is_live() && forecast.length > LONGEST_SITTING;
        let shorter = Some(fitting.unwrap_or(fewest))
            .filter(|&rounds| is_too_long && length(rounds) < forecast.length)
            .map(|rounds| Swiss::new(clock, rounds).rounds_for(players));
        Self {
            shorter,
            ..forecast
        }
    }

    fn of_swiss(swiss: Swiss, round: Span, players: usize) -> Self {
        let rounds = swiss.rounds_for(players);
        let round = match swiss.has_breaks {
            true => round + Swiss::BREAK,
            false => round,
        };
        let games = rounds.min(players - 1);
        Self {
            games,
            is_uneven: players % 2 == 1 && rounds < players,
            finalists_games: None,
            length: Span(round.0 * rounds as i64),
            shorter: None,
        }
    }

    fn of_groups(format: Groups, round: Span, players: usize) -> Self {
        let stage = Schedule {
            pairings: format.pair(0, &Vec::from_iter((0..players).map(Seed))),
            ..Schedule::new(Format::Groups(format))
        };
        let groups = stage.groups();
        let games_each = |group: &Group| 2 * group.pairings().len() / group.players().len();
        let games = groups.iter().map(games_each).max().unwrap_or_default();
        let rounds = (groups.iter().map(|group| group.rounds()).max())
            .filter(|_| format.by_rounds)
            .unwrap_or(1);
        let later = (groups.len() > 1).then(|| Self::of_groups(format, round, groups.len()));
        Self {
            games,
            is_uneven: groups.iter().any(|group| games_each(group) < games),
            finalists_games: later.map(|it| games + it.finalists_games.unwrap_or(it.games)),
            length: Span(round.0 * rounds as i64) + later.map_or(Span::ZERO, |it| it.length),
            shorter: None,
        }
    }
}

/// A round waits for its slowest game, whose players use about all the time that they have.
fn round_length(clock: TimeControl, moves: usize) -> Span {
    let (time, moves) = (clock.time().unwrap_or_default().0, moves as i64);
    Span(match clock.increment() {
        Some(increment) => 2 * time + moves * increment.0,
        None => moves * time / SHARE_OF_A_MOVES_LIMIT,
    })
}
