//! A player's clock, as `time_settings` and `time_left` describe it.

use std::time::Duration;

/// Kept back from the time left, for the pipe and the controller.
const MARGIN: Duration = Duration::from_millis(50);
/// Kept back for each move that may still come, since even a hurried one takes a moment.
const HURRIED_MOVE: Duration = Duration::from_millis(5);

/// So much time for so many moves. With no number of moves, it is for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Period {
    pub time: Duration,
    pub moves: u32,
}

impl Period {
    /// What one move may take of it. A game seldom fills half the board.
    fn share(self, empty_cells: u32) -> Duration {
        let (likely, most) = match self.moves {
            0 => (empty_cells / 4 + 2, empty_cells.div_ceil(2)),
            moves => (moves, moves),
        };
        let spare = self.time.saturating_sub(MARGIN + HURRIED_MOVE * most);
        // A search ends a little after it is told to.
        spare / likely / 10 * 9
    }
}

/// Main time, and then perhaps Canadian overtime: one period after another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Clock {
    /// `None` is no limit.
    left: Option<Period>,
    overtime: Option<Period>,
}

impl Clock {
    pub fn new(main_time: Duration, overtime: Period) -> Self {
        let left = Some(Period {
            time: main_time,
            moves: 0,
        });
        match (overtime.time.is_zero(), overtime.moves) {
            (true, _) => Self {
                left,
                overtime: None,
            },
            // The protocol's way to say that there is no limit.
            (false, 0) => Self::default(),
            (false, _) => Self {
                left,
                overtime: Some(overtime),
            },
        }
    }

    pub fn set(&mut self, left: Period) {
        self.left = Some(left);
    }

    /// The most that the next move may take, if there is a limit.
    pub fn allowance(&self, empty_cells: u32) -> Option<Duration> {
        let left = self.left?;
        let still_to_come = self.overtime.filter(|_| left.moves == 0);
        let later = still_to_come.map(|period| period.share(empty_cells));
        Some(left.share(empty_cells).max(later.unwrap_or_default()))
    }

    /// Counts a move, since a controller need not send `time_left`.
    pub fn charge(&mut self, mut spent: Duration) {
        let Some(left) = &mut self.left else {
            return;
        };
        if let Some(overtime) = self
            .overtime
            .filter(|_| left.moves == 0 && spent >= left.time)
        {
            spent -= left.time;
            *left = overtime;
        }
        left.time = left.time.saturating_sub(spent);
        match (left.moves, self.overtime) {
            (0, _) => {}
            (1, Some(next)) => *left = next,
            (moves, _) => left.moves = moves - 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn period(seconds: u64, moves: u32) -> Period {
        let time = Duration::from_secs(seconds);
        Period { time, moves }
    }

    /// What each move takes in a game that fills the largest Hex board, if each runs a little over.
    fn game(mut clock: Clock) -> Vec<Duration> {
        let take = |empty_cells| {
            let spent = clock.allowance(empty_cells).unwrap() + HURRIED_MOVE / 2;
            clock.charge(spent);
            spent
        };
        (1..=361).rev().step_by(2).map(take).collect()
    }

    #[test]
    fn main_time_lasts_the_longest_game_and_is_mostly_used() {
        for seconds in [1, 10, 1800] {
            let main_time = Duration::from_secs(seconds);
            let spent: Duration = game(Clock::new(main_time, period(0, 0))).iter().sum();
            assert!((main_time / 3..main_time).contains(&spent), "{spent:?}");
        }
    }

    #[test]
    fn every_period_of_overtime_is_kept() {
        for overtime in [period(1, 1), period(5, 10)] {
            let moves = game(Clock::new(Duration::ZERO, overtime));
            for moves in moves.chunks_exact(overtime.moves as usize) {
                let spent: Duration = moves.iter().sum();
                assert!((overtime.time / 2..overtime.time).contains(&spent));
            }
        }
    }

    #[test]
    fn the_controllers_word_on_the_time_left_is_believed() {
        let mut clock = Clock::new(Duration::ZERO, period(1, 0));
        assert_eq!(clock.allowance(121), None);
        clock.set(period(1, 0));
        assert!(clock.allowance(121).unwrap() < Duration::from_millis(50));
        clock.set(period(0, 0));
        assert_eq!(clock.allowance(121), Some(Duration::ZERO));
    }
}
