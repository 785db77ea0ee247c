//! The players' clocks. They only do sums: the game says whose turn it is.

use super::{BySeat, Seat, Span, Terms, Time, TimeControl};

/// How long a game with no clock may stay silent, and how long a pause may last.
pub const LONG_SILENCE_DAYS: i64 = 60;
const LONG_SILENCE: Span = Span::days(LONG_SILENCE_DAYS);
/// How long a first move may take, where the terms limit it.
pub const FIRST_MOVE_MINUTES: i64 = 2;
/// Losing an increment to an undo never leaves a player less than this to move in.
const LEAST_AFTER_UNDO: Span = Span::seconds(10);

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    control: TimeControl,
    /// What each seat had left at `since`.
    left: BySeat<Span>,
    since: Time,
    /// How long a seat has for its first move, until it is made. No clock is shorter.
    limit: BySeat<Option<Span>>,
    paused: bool,
    reminded: bool,
    /// For each move on the board, who made it and what the other player then had left.
    moves: Vec<(Seat, Span)>,
}

/// What the clock does next if nobody acts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alarm {
    Remind,
    Flag,
    EndPause,
}

impl Clock {
    pub fn start(terms: &Terms, now: Time) -> Self {
        let (control, first_move) = (terms.clock, Span::minutes(FIRST_MOVE_MINUTES));
        Self {
            control,
            left: BySeat::from_fn(|_| allowance(control)),
            since: now,
            limit: BySeat::from_fn(|_| terms.limits_first_move.then_some(first_move)),
            paused: false,
            reminded: false,
            moves: Vec::new(),
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn deadline(&self, to_play: Seat) -> Option<Time> {
        (!self.paused).then(|| self.since + self.limit[to_play].unwrap_or(self.left[to_play]))
    }

    /// What `seat` has left, if its clock stops `now`.
    pub fn left(&self, seat: Seat, to_play: Seat, now: Time) -> Span {
        match seat == to_play && !self.paused {
            true => self.since + self.left[seat] - now.max(self.since),
            false => self.left[seat],
        }
    }

    pub fn next_alarm(&self, to_play: Seat) -> (Time, Alarm) {
        match self.deadline(to_play) {
            None => (self.since + LONG_SILENCE, Alarm::EndPause),
            Some(deadline) if self.reminded || self.control.is_live() => (deadline, Alarm::Flag),
            Some(deadline) => {
                let warning = Span(self.left[to_play].0 / 4).min(Span::days(1));
                (deadline - warning, Alarm::Remind)
            }
        }
    }

    pub fn note_reminder(&mut self) {
        self.reminded = true;
    }

    /// Ends `seat`'s turn with a move, which earns the increment.
    pub fn finish_move(&mut self, seat: Seat, now: Time) {
        self.restart_turn(seat, now);
        self.limit[seat] = None;
        self.left[seat] = self.left[seat] + self.control.increment().unwrap_or_default();
        self.moves.push((seat, self.left[seat.other()]));
    }

    /// Undoes moves, of which the first was the asker's. With `restores`, the asker loses its
    /// increment, and the other player gets back the time that they had when it was made.
    pub fn take_back(&mut self, moves: usize, restores: bool, to_play: Seat, now: Time) {
        self.restart_turn(to_play, now);
        let first = self.moves.drain(self.moves.len() - moves..).next();
        if restores
            && let Some(((asker, others_time), increment)) = first.zip(self.control.increment())
        {
            let left = self.left[asker];
            self.left[asker] = Span(left.0 - increment.0).max(left.min(LEAST_AFTER_UNDO));
            self.left[asker.other()] = others_time;
        }
    }

    fn restart_turn(&mut self, seat: Seat, now: Time) {
        self.charge(seat, now);
        self.reminded = false;
        if self.control.increment().is_none() {
            self.left[seat] = allowance(self.control);
        }
    }

    pub fn set_paused(&mut self, paused: bool, to_play: Seat, now: Time) {
        self.charge(to_play, now);
        self.paused = paused;
    }

    fn charge(&mut self, seat: Seat, now: Time) {
        self.left[seat] = self.left(seat, seat, now);
        self.since = now;
    }
}

fn allowance(control: TimeControl) -> Span {
    control.time().unwrap_or(LONG_SILENCE)
}
