//! A game together with all that the database holds of it beside its events.

use super::table::{Room, Table, Thread};
use crate::engine::Level;
use crate::game::{BadHistory, Ending, Entry, Event, Game, Seat, Sequence, Span, Stage, Time};
use crate::ids::GameId;

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub table: Table,
    pub game: Game,
    pub rating_changes: Vec<RatingChange>,
    /// The game's own time lags the wall clock by this, so that nobody is charged for it.
    pub(super) downtime: Span,
    pub(super) saved: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: f64,
    pub after: f64,
}

impl StoredGame {
    pub fn new(id: GameId, table: Table, game: Game, downtime: Span) -> Self {
        Self {
            id,
            table,
            saved: game.sequence(),
            game,
            rating_changes: Vec::new(),
            downtime,
        }
    }

    /// Adds an event, which the next commit saves.
    pub fn record(&mut self, event: Event, now: Time) -> Result<(), BadHistory> {
        self.game.apply(Entry {
            at: now - self.downtime,
            event,
        })
    }

    /// What has fallen due by the wall time `now`.
    pub fn tick(&self, now: Time) -> Option<Event> {
        self.game.tick(now - self.downtime)
    }

    /// The deadline by the wall clock.
    pub fn deadline(&self) -> Option<Time> {
        self.game.deadline().map(|at| at + self.downtime)
    }

    /// The engine's level, if it owes a move.
    pub fn engine_to_play(&self) -> Option<Level> {
        self.table
            .engine()
            .filter(|_| self.game.check_turn(Seat::Opponent).is_ok())
    }

    /// Where its latest event is announced. Only the challenge and the result go outside a thread.
    pub fn rooms(&self) -> &'static [Room] {
        match (self.game.stage(), self.table.thread) {
            (Stage::Playing, _) => &[Room::Game],
            (Stage::Over(ending), Thread::Open(_)) if ending != Ending::ChannelDeleted => {
                &[Room::Game, Room::Challenge]
            }
            _ => &[Room::Challenge],
        }
    }

    pub(super) fn unsaved(&self) -> &[Entry] {
        &self.game.history()[self.saved.0..]
    }
}
