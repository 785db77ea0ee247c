//! What a player's action, or the passing of time, does to a game.

use super::clock::Alarm;
use super::{Ending, Entry, Event, Game, Offer, OpenOffer, Seat, Stage, Time, TimeControl};
use crate::board::Colour;
use crate::rules::{IllegalMove, Move, Position};

/// Each request pings the other player, and no turn paces it.
const REQUESTS_A_MOVE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Accepts a challenge or an offer. `toss` gets Red if the terms leave that open.
    Accept {
        toss: Seat,
    },
    Decline,
    Withdraw,
    Play(Move),
    Offer(Offer),
    Resume,
    TakeHint,
    Abort,
    Resign,
}

/// Why an action is not allowed, in words for the player.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("That game has not started: its challenge still waits for `/accept`.")]
    NotStarted,
    #[error("That challenge is no longer open. `/challenge` makes a new one.")]
    ChallengeClosed,
    #[error("That game is over.")]
    Over,
    #[error("It's not your turn: {0} is to play.")]
    NotYourTurn(Colour),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("This game was agreed without the swap.")]
    SwapIsOff,
    #[error("Only the second player may swap, and only in place of the second move.")]
    NotYourSwap,
    #[error("That is for the other player to answer. `/game withdraw` takes it back.")]
    YourOwnProposal,
    #[error("Only the player who asked can withdraw. You can `/decline`.")]
    NotYourProposal,
    #[error("That game has already started, and no request is open in it.")]
    NothingProposed,
    #[error("A request is already open in that game. Answer or withdraw it first.")]
    OfferPending,
    #[error("You have asked {REQUESTS_A_MOVE} times since the last move, which is the limit.")]
    AskedEnough,
    #[error("You have made no move that could be taken back.")]
    NothingToUndo,
    #[error("This game has no clock to pause.")]
    NoClock,
    #[error("This game is paused. `/game resume` starts the clock again.")]
    Paused,
    #[error("This game is not paused.")]
    NotPaused,
    #[error("Both sides have moved, so it is too late to abort. You can `/resign`.")]
    TooLateToAbort,
    #[error("Hints are for unrated games, and this one is rated.")]
    HintInRatedGame,
}

impl Game {
    pub fn decide(&self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        match self.stage {
            Stage::Challenge => self.answer_challenge(seat, action),
            Stage::Playing => self.decide_in_play(seat, action),
            Stage::Over(_) => Err(self.why_closed()),
        }
    }

    /// Checks that `seat` may move now, whatever the move.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.to_play() {
            None => Err(self.why_closed()),
            Some(_) if self.is_paused() => Err(Refusal::Paused),
            Some(to_play) if to_play == seat => Ok(()),
            Some(_) => Err(Refusal::NotYourTurn(self.position.to_play())),
        }
    }

    /// Makes a move in `line`, whoever is to play, if the rules and this game's terms allow it.
    pub fn try_move(&self, line: &mut Position, mv: Move) -> Result<(), Refusal> {
        if mv == Move::Swap && line.can_swap() && !self.terms.swap {
            return Err(Refusal::SwapIsOff);
        }
        Ok(line.play(mv)?)
    }

    /// Ends the game from outside, with no result.
    pub fn cancel(&self, ending: Ending) -> Result<Event, Refusal> {
        match self.stage {
            Stage::Over(_) => Err(self.why_closed()),
            _ => Ok(Event::Ended(ending)),
        }
    }

    /// When [`Self::tick`] next has something to do.
    pub fn next_due(&self) -> Option<Time> {
        match self.to_play() {
            Some(to_play) => Some(self.clock.next_alarm(to_play).0),
            None => self.deadline(),
        }
    }

    /// What has fallen due by `now`, if anything.
    pub fn tick(&self, now: Time) -> Option<Event> {
        if now < self.next_due()? {
            return None;
        }
        let Some(to_play) = self.to_play() else {
            return Some(Event::Ended(Ending::Unanswered));
        };
        Some(match self.clock.next_alarm(to_play).1 {
            Alarm::Remind => Event::Reminded,
            Alarm::EndPause => Event::Resumed,
            Alarm::Flag if self.can_be_lost_on_time() => {
                Event::Ended(Ending::OutOfTime { loser: to_play })
            }
            Alarm::Flag => Event::Ended(Ending::Abandoned),
        })
    }

    /// Otherwise running out of time only cancels it.
    pub fn can_be_lost_on_time(&self) -> bool {
        self.both_have_moved() && self.terms.clock != TimeControl::NoClock
    }

    fn why_closed(&self) -> Refusal {
        match self.stage {
            Stage::Challenge => Refusal::NotStarted,
            _ if self.has_started() => Refusal::Over,
            _ => Refusal::ChallengeClosed,
        }
    }

    fn answer_challenge(&self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        match (seat, action) {
            (Seat::Opponent, Action::Accept { toss }) => {
                let red = match self.terms.colour {
                    Some(Colour::Red) => Seat::Challenger,
                    Some(Colour::Blue) => Seat::Opponent,
                    None => toss,
                };
                Ok(Event::Accepted { red })
            }
            (Seat::Opponent, Action::Decline) => Ok(Event::Ended(Ending::Declined)),
            (Seat::Opponent, Action::Withdraw) => Err(Refusal::NotYourProposal),
            (Seat::Challenger, Action::Withdraw) => Ok(Event::Ended(Ending::Withdrawn)),
            (Seat::Challenger, Action::Accept { .. } | Action::Decline) => {
                Err(Refusal::YourOwnProposal)
            }
            _ => Err(Refusal::NotStarted),
        }
    }

    fn decide_in_play(&self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        match action {
            Action::Play(mv) => self.play(seat, mv),
            Action::Offer(offer) => self.make_offer(seat, offer),
            Action::Accept { .. } | Action::Decline | Action::Withdraw => {
                self.answer_offer(seat, action)
            }
            Action::Resume if self.is_paused() => Ok(Event::Resumed),
            Action::Resume => Err(Refusal::NotPaused),
            Action::TakeHint if self.terms.rated => Err(Refusal::HintInRatedGame),
            Action::TakeHint => self.check_turn(seat).map(|()| Event::Hinted { seat }),
            Action::Abort if self.both_have_moved() => Err(Refusal::TooLateToAbort),
            Action::Abort => Ok(Event::Ended(Ending::Aborted { by: seat })),
            Action::Resign => Ok(Event::Ended(Ending::Resigned { loser: seat })),
        }
    }

    fn play(&self, seat: Seat, mv: Move) -> Result<Event, Refusal> {
        if mv == Move::Swap {
            self.try_move(&mut self.position.clone(), mv)?;
            if self.to_play() != Some(seat) {
                return Err(Refusal::NotYourSwap);
            }
        }
        self.check_turn(seat)?;
        self.position.clone().play(mv)?;
        let name = mv.name(self.position.board()).to_string();
        Ok(Event::Moved { name })
    }

    fn make_offer(&self, by: Seat, offer: Offer) -> Result<Event, Refusal> {
        let is_own =
            |entry: &&Entry| matches!(entry.event, Event::Offered { by: asker, .. } if asker == by);
        let asked = self.history[self.changed.0..].iter().filter(is_own).count();
        match offer {
            _ if self.offer.is_some() => Err(Refusal::OfferPending),
            _ if asked >= REQUESTS_A_MOVE => Err(Refusal::AskedEnough),
            Offer::Undo if self.moves_to_undo(by) > self.moves_played() => {
                Err(Refusal::NothingToUndo)
            }
            Offer::Pause if self.terms.clock == TimeControl::NoClock => Err(Refusal::NoClock),
            Offer::Pause if self.is_paused() => Err(Refusal::Paused),
            _ => Ok(Event::Offered { by, offer }),
        }
    }

    fn answer_offer(&self, seat: Seat, answer: Action) -> Result<Event, Refusal> {
        let OpenOffer { by, offer, .. } = self.offer.ok_or(Refusal::NothingProposed)?;
        match (answer, by == seat) {
            (Action::Withdraw, false) => Err(Refusal::NotYourProposal),
            (Action::Accept { .. } | Action::Decline, true) => Err(Refusal::YourOwnProposal),
            (Action::Accept { .. }, false) => Ok(match offer {
                Offer::Undo => Event::Undone {
                    moves: self.moves_to_undo(by),
                },
                Offer::Pause => Event::Paused,
            }),
            _ => Ok(Event::OfferDropped {
                by: seat,
                offered_by: by,
                offer,
            }),
        }
    }

    /// An undo takes back the asker's last move, and the reply to it if there is one.
    pub fn moves_to_undo(&self, asker: Seat) -> usize {
        if self.to_play() == Some(asker) { 2 } else { 1 }
    }
}
