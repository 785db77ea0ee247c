//! One game, from challenge to result: state, an action and the time give an event.
//!
//! A game is its list of events. Nothing here does I/O or reads the system clock.

mod clock;
mod decide;
mod event;
mod plans;
mod seat;
#[cfg(test)]
mod tests;
mod time_control;

use std::sync::Arc;

use crate::board::{Board, Colour};
use crate::record::Pasted;
use crate::rules::{Move, Position, Status};
use clock::Clock;

pub use crate::plumbing::time::{Span, Time};
pub use clock::{FIRST_MOVE_MINUTES, LONG_SILENCE_DAYS};
pub use decide::{Action, NotAllowed, REQUESTS_A_MOVE};
pub use event::{Ending, Entry, Event, Offer, Sequence, Terms};
pub use plans::{BadPlan, LINES_A_PLAN, MOVES_A_LINE, PlannedLine, Plans};
pub use seat::{BySeat, Seat};
pub use time_control::{BadTimeControl, MAX_DAYS, MIN_MINUTES, TimeControl};

const CHALLENGE_LIFE: Span = Span::days(7);
const LIVE_CHALLENGE_LIFE: Span = Span::minutes(15);

#[derive(Clone, Debug)]
pub struct Game {
    terms: Terms,
    history: Vec<Entry>,
    /// Who was to play when each event came.
    turns: Vec<Option<Seat>>,
    position: Position,
    /// How many of its moves were on the board before the game began.
    opening_moves: usize,
    stage: Stage,
    /// Who holds Red now; nobody before the challenge is accepted.
    red: Option<Seat>,
    clock: Clock,
    offer: Option<OpenOffer>,
    /// When the position last changed.
    changed: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Challenge,
    Playing,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenOffer {
    pub by: Seat,
    pub offer: Offer,
    made: Sequence,
}

/// Events that no game could have had.
#[derive(Debug, thiserror::Error)]
#[error("event {} cannot be replayed: {cause}", .sequence.0)]
pub struct BadHistory {
    sequence: Sequence,
    cause: String,
}

impl Game {
    pub fn challenge(board: Arc<Board>, terms: Terms, at: Time) -> Result<Self, BadHistory> {
        let opening = Pasted::read(Some(Position::new(board)), &terms.opening.join(" "));
        let opening = opening.map_err(|cause| BadHistory {
            sequence: Sequence(1),
            cause: cause.to_string(),
        })?;
        let position = opening.record.position;
        let event = Event::Challenged(terms.clone());
        Ok(Self {
            clock: Clock::start(&terms, at),
            terms,
            history: vec![Entry { at, event }],
            turns: vec![None],
            opening_moves: position.moves().len(),
            position,
            stage: Stage::Challenge,
            red: None,
            offer: None,
            changed: Sequence(1),
        })
    }

    pub fn replay(board: Arc<Board>, history: Vec<Entry>) -> Result<Self, BadHistory> {
        let mut entries = history.into_iter();
        let Some(Entry {
            at,
            event: Event::Challenged(terms),
        }) = entries.next()
        else {
            return Err(BadHistory {
                sequence: Sequence(1),
                cause: "a game starts with a challenge".to_owned(),
            });
        };
        let mut game = Self::challenge(board, terms, at)?;
        entries.try_for_each(|entry| game.apply(entry))?;
        Ok(game)
    }

    /// Adds an event that [`Self::decide`] or [`Self::tick`] gave, now or in the past.
    pub fn apply(&mut self, entry: Entry) -> Result<(), BadHistory> {
        let (sequence, turn) = (Sequence(self.history.len() + 1), self.to_play());
        self.evolve(&entry, sequence)
            .map_err(|cause| BadHistory { sequence, cause })?;
        if entry.event.changes_position() {
            self.changed = sequence;
            self.offer = None;
        }
        self.history.push(entry);
        self.turns.push(turn);
        Ok(())
    }

    fn evolve(&mut self, Entry { at, event }: &Entry, sequence: Sequence) -> Result<(), String> {
        match (self.stage, self.to_play(), event) {
            (Stage::Challenge | Stage::Playing, _, Event::Ended(ending)) => {
                self.stage = Stage::Over(*ending);
            }
            (Stage::Challenge, _, &Event::ClockChanged { clock }) => self.terms.clock = clock,
            (Stage::Challenge, _, Event::Accepted { red }) => {
                self.red = Some(*red);
                self.stage = Stage::Playing;
                self.clock = Clock::start(&self.terms, *at);
            }
            (_, Some(mover), Event::Moved { name }) => {
                if play_named(&mut self.position, name)? == Move::Swap {
                    self.red = self.red.map(Seat::other);
                }
                self.clock.finish_move(mover, *at);
                match self.position.status() {
                    Status::Won(_) => self.stage = Stage::Over(Ending::Won { winner: mover }),
                    Status::Drawn => self.stage = Stage::Over(Ending::Drawn),
                    _ => {}
                }
            }
            (
                _,
                Some(to_play),
                &Event::Undone {
                    moves,
                    restores_clocks,
                },
            ) if (1..=self.moves_played()).contains(&moves) => {
                let earlier = self.position.after(self.position.moves().len() - moves);
                if earlier.is_swapped() != self.position.is_swapped() {
                    self.red = self.red.map(Seat::other);
                }
                self.position = earlier;
                self.clock.take_back(moves, restores_clocks, to_play, *at);
            }
            (_, Some(_), &Event::Offered { by, offer }) => {
                self.offer = Some(OpenOffer {
                    by,
                    offer,
                    made: sequence,
                });
            }
            (_, Some(_), Event::OfferDropped { .. }) => self.offer = None,
            (_, Some(to_play), Event::Paused) => {
                self.offer = None;
                self.clock.set_paused(true, to_play, *at);
            }
            (_, Some(to_play), Event::Resumed) => self.clock.set_paused(false, to_play, *at),
            (_, Some(_), Event::Reminded | Event::Recalled) => self.clock.note_reminder(),
            (_, Some(_), Event::Hinted { .. }) => {}
            (stage, ..) => return Err(format!("{event:?} in the stage {stage:?}")),
        }
        Ok(())
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub fn last_event(&self) -> &Event {
        &self.history[self.history.len() - 1].event
    }

    pub fn sequence(&self) -> Sequence {
        Sequence(self.history.len())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn offer(&self) -> Option<OpenOffer> {
        self.offer
    }

    pub fn is_paused(&self) -> bool {
        self.stage == Stage::Playing && self.clock.is_paused()
    }

    /// Whether the challenge was ever accepted.
    pub fn has_started(&self) -> bool {
        self.red.is_some()
    }

    /// Who had Red at the start, before any swap.
    pub fn first_red(&self) -> Option<Seat> {
        self.history.iter().find_map(|entry| match entry.event {
            Event::Accepted { red } => Some(red),
            _ => None,
        })
    }

    pub fn seat_of(&self, colour: Colour) -> Option<Seat> {
        self.red.map(|red| match colour {
            Colour::Red => red,
            Colour::Blue => red.other(),
        })
    }

    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.seat_of(colour) == Some(seat))
    }

    pub fn to_play(&self) -> Option<Seat> {
        self.seat_of(self.position.to_play())
            .filter(|_| self.stage == Stage::Playing)
    }

    pub fn can_swap(&self) -> bool {
        self.terms.swap && self.stage == Stage::Playing && self.position.can_swap()
    }

    /// When the challenge expires or the player to move runs out of time.
    pub fn deadline(&self) -> Option<Time> {
        match self.stage {
            Stage::Challenge => Some(self.history[self.changed.0 - 1].at + self.challenge_life()),
            _ => self.clock.deadline(self.to_play()?),
        }
    }

    /// What `seat` has on its clock, while the game lasts.
    pub fn time_left(&self, seat: Seat, now: Time) -> Option<Span> {
        Some(self.clock.left(seat, self.to_play()?, now))
    }

    /// A live challenge stays open for as long as its clock allows one player, if that is longer
    /// than the usual time.
    fn challenge_life(&self) -> Span {
        match self.terms.clock.time() {
            Some(time) if self.terms.clock.is_live() => time.max(LIVE_CHALLENGE_LIFE),
            _ => CHALLENGE_LIFE,
        }
    }

    /// Whether the game has started or ended, or its position has changed, since `seen`.
    pub fn has_changed_since(&self, seen: Sequence) -> bool {
        self.changed > seen
    }

    /// Whether someone who saw the game at `seen` has missed something that bears on `action`.
    pub fn has_moved_on(&self, seen: Sequence, action: &Action) -> bool {
        let answers = matches!(
            action,
            Action::Accept { .. } | Action::Decline | Action::Withdraw
        );
        let newer_offer = self.offer.is_some_and(|offer| offer.made > seen);
        self.has_changed_since(seen) || (answers && newer_offer)
    }

    /// Who was to play when the event `at` came.
    pub fn turn_at(&self, at: Sequence) -> Option<Seat> {
        self.turns[at.0 - 1]
    }

    /// Whether a hint was taken in the turn that the event `at` ended.
    pub fn followed_a_hint(&self, at: Sequence) -> bool {
        let earlier = self.history[..at.0 - 1]
            .iter()
            .rev()
            .map(|entry| &entry.event);
        earlier
            .take_while(|event| !event.changes_position())
            .any(|event| matches!(event, Event::Hinted { .. }))
    }

    /// The moves made by the players themselves, without the opening.
    fn moves_played(&self) -> usize {
        self.position.moves().len() - self.opening_moves
    }

    pub fn both_have_moved(&self) -> bool {
        self.moves_played() >= 2
    }
}

fn play_named(position: &mut Position, name: &str) -> Result<Move, String> {
    let mv = Move::parse(position.board(), name).map_err(|error| error.to_string())?;
    position.play(mv).map_err(|error| error.to_string())?;
    Ok(mv)
}
