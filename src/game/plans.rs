//! Conditional moves: the replies that players have chosen in advance.
//!
//! They are secret, so they are kept beside a game's events and never in them.

use serde::{Deserialize, Serialize};

use super::Game;
use super::decide::Action;
use super::event::Event;
use super::seat::{BySeat, Seat};
use crate::rules::{Move, Position};

pub const LINES_A_PLAN: usize = 10;
pub const MOVES_A_LINE: usize = 12;

/// Both sides' moves from the present position on, by name. The last is the planner's.
pub type PlannedLine = Vec<String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans(BySeat<Vec<PlannedLine>>);

#[derive(Debug, PartialEq)]
pub enum BadPlan {
    /// It does not go on from the game's position, or a colour moves twice running.
    OtherGame,
    LacksReply,
    TooLong,
    TooManyLines,
}

impl Plans {
    pub fn of(&self, seat: Seat) -> &[PlannedLine] {
        &self.0[seat]
    }

    pub fn clear(&mut self, seat: Seat) {
        self.0[seat].clear();
    }

    /// Drops the lines that begin with these moves, and says whether there were any. A player on
    /// turn may leave out the move that they have yet to play.
    pub fn drop_lines(&mut self, game: &Game, seat: Seat, start: &[String]) -> bool {
        let (before, own) = (
            self.0[seat].len(),
            usize::from(game.to_play() == Some(seat)),
        );
        self.0[seat].retain(|line| !line.starts_with(start) && !line[own..].starts_with(start));
        self.0[seat].len() < before
    }

    /// Adds the moves that lead from the game's position to `end`, in place of any line that
    /// they contradict or extend. For a player on turn, the first is one that they have yet to play.
    pub fn add(&mut self, game: &Game, seat: Seat, end: &Position) -> Result<(), BadPlan> {
        let moves = end.moves().get(game.position().moves().len()..);
        let (moves, mut line) = (moves.unwrap_or_default(), game.position().clone());
        let is_legal = moves.iter().all(|&mv| game.try_move(&mut line, mv).is_ok());
        if !is_legal || !line.leads_to(end) {
            return Err(BadPlan::OtherGame);
        }
        let new = Vec::from_iter(moves.iter().map(|mv| mv.name(end.board()).to_owned()));
        let is_own = |index: usize| index.is_multiple_of(2) == (game.to_play() == Some(seat));
        if new.len() < 2 || !is_own(new.len() - 1) {
            return Err(BadPlan::LacksReply);
        }
        if new.len() > MOVES_A_LINE {
            return Err(BadPlan::TooLong);
        }
        if self.0[seat].iter().any(|old| old.starts_with(&new)) {
            return Ok(());
        }
        let mut lines = self.0[seat].clone();
        lines.retain(|old| {
            let fork = old.iter().zip(&new).position(|(old, new)| old != new);
            fork.is_some_and(|index| index == 0 || !is_own(index))
        });
        if lines.len() >= LINES_A_PLAN {
            return Err(BadPlan::TooManyLines);
        }
        lines.push(new);
        self.0[seat] = lines;
        Ok(())
    }

    /// Keeps what is left of the lines that foresaw the event.
    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Moved { name } => {
                for seat in Seat::ALL {
                    self.0[seat].retain_mut(|line| line.len() > 1 && line.remove(0) == *name);
                }
            }
            event if event.changes_position() => *self = Self::default(),
            _ => {}
        }
    }

    /// The planned answer to the move that has just been made.
    pub fn reply(&self, game: &Game) -> Option<Event> {
        let (Event::Moved { .. }, Some(seat)) = (game.last_event(), game.to_play()) else {
            return None;
        };
        let mv = Move::parse(game.position().board(), self.0[seat].first()?.first()?);
        game.decide(seat, Action::Play(mv.ok()?)).ok()
    }
}
