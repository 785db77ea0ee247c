//! A game together with all that the database holds of it beside its events.

use super::holds::Hold;
use super::seating::{Room, Seating, Thread};
use crate::engine::Level;
use crate::game::{
    BadHistory, Ending, Entry, Event, Game, Plans, Seat, Sequence, Span, Stage, Time,
};
use crate::ids::GameId;

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub seating: Seating,
    pub game: Game,
    /// Each is for its own player's eyes only.
    pub plans: Plans,
    pub rating_changes: Vec<RatingChange>,
    /// Once a game against the engine is over, another level that would suit its player.
    pub offered_level: Option<Level>,
    /// The game's own time lags the wall clock by this, so that nobody is charged for it.
    pub(super) downtime: Span,
    hold: Option<Hold>,
    /// If its clock is held, how long that had lasted when it was loaded.
    held: Option<Span>,
    /// The game's own time when it was loaded or last changed.
    present: Time,
    pub(super) saved: Sequence,
    pub(super) saved_plans: Plans,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: f64,
    pub after: f64,
}

impl StoredGame {
    pub fn new(id: GameId, seating: Seating, game: Game, downtime: Span) -> Self {
        Self {
            id,
            seating,
            saved: game.sequence(),
            plans: Plans::default(),
            saved_plans: Plans::default(),
            hold: None,
            held: None,
            present: Time::default(),
            game,
            rating_changes: Vec::new(),
            offered_level: None,
            downtime,
        }
    }

    pub fn with_plans(mut self, saved: Plans) -> Self {
        (self.plans, self.saved_plans) = (saved.clone(), saved);
        self
    }

    /// Notes what its clock waits for at the wall time `now`.
    pub fn set_hold(&mut self, hold: Option<Hold>, now: Time) {
        let game_time = now - self.downtime;
        let since = hold.and_then(|hold| match hold {
            Hold::Undelivered { event, .. } => {
                Some(self.game.history().get(event.0.checked_sub(1)?)?.at)
            }
            Hold::Recall { at } => Some(at).filter(|&at| at <= game_time),
        });
        (self.hold, self.held) = (hold, since.map(|since| game_time - since));
        self.present = now - self.lag();
    }

    /// Adds an event, which the next commit saves.
    pub fn record(&mut self, event: Event, now: Time) -> Result<(), BadHistory> {
        self.present = now - self.lag();
        self.plans.follow(&event);
        self.game.apply(Entry {
            at: self.present,
            event,
        })
    }

    /// What has fallen due by the wall time `now`.
    pub fn tick(&self, now: Time) -> Option<Event> {
        match self.hold {
            None => self.game.tick(now - self.downtime),
            Some(Hold::Recall { at }) => (at <= now - self.downtime).then_some(Event::Recalled),
            Some(Hold::Undelivered { until, .. }) => self
                .game
                .cancel(Ending::Undelivered)
                .ok()
                .filter(|_| until <= now),
        }
    }

    /// The deadline by the wall clock.
    pub fn deadline(&self) -> Option<Time> {
        self.game.deadline().map(|at| at + self.lag())
    }

    /// What `seat` had on its clock when the game was loaded or last changed.
    pub fn time_left(&self, seat: Seat) -> Option<Span> {
        self.game.time_left(seat, self.present)
    }

    /// Whether its clock waits for a board to be delivered.
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    fn lag(&self) -> Span {
        self.downtime + self.held.unwrap_or_default()
    }

    /// The engine's level, if it owes a move.
    pub fn engine_to_play(&self) -> Option<Level> {
        self.seating
            .engine()
            .filter(|_| self.game.check_turn(Seat::Opponent).is_ok())
    }

    /// Where its latest event is announced. Only the challenge and the result go outside a thread.
    pub fn rooms(&self) -> &'static [Room] {
        match (self.game.stage(), self.seating.thread) {
            (Stage::Playing, _) => &[Room::Game],
            (Stage::Over(ending), Thread::Open(_)) if ending != Ending::ChannelDeleted => {
                match self.game.is_in_tournament() {
                    // The standings tell the channel.
                    true => &[Room::Game],
                    false => &[Room::Game, Room::Challenge],
                }
            }
            _ => &[Room::Challenge],
        }
    }

    pub(super) fn unsaved(&self) -> &[Entry] {
        &self.game.history()[self.saved.0..]
    }
}
