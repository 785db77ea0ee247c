//! What a player's action, or the passing of time, does to a game.

use super::clock::Alarm;
use super::{Ending, Entry, Event, Game, Offer, OpenOffer, Seat, Stage, Time, TimeControl};
use crate::board::Colour;
use crate::rules::{IllegalMove, Move, Position};

/// Each request pings the other player and needs no turn, so their number is limited.
pub const REQUESTS_A_MOVE: usize = 3;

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

/// Why an action is not allowed.
#[derive(Debug)]
pub enum NotAllowed {
    NotStarted,
    ChallengeClosed,
    Over,
    NotYourTurn(Colour),
    Illegal(IllegalMove),
    SwapIsOff,
    NotYourSwap,
    YourOwnProposal,
    NotYourProposal,
    NothingProposed,
    OfferPending,
    AskedEnough,
    NothingToUndo,
    NoClock,
    Paused,
    NotPaused,
    TooLateToAbort,
    InTournament,
    HintInRatedGame,
}

impl Game {
    pub fn decide(&self, seat: Seat, action: Action) -> Result<Event, NotAllowed> {
        match self.stage {
            Stage::Challenge => self.answer_challenge(seat, action),
            Stage::Playing => self.decide_in_play(seat, action),
            Stage::Over(_) => Err(self.why_closed()),
        }
    }

    pub fn check_playing(&self) -> Result<(), NotAllowed> {
        self.to_play().map(drop).ok_or_else(|| self.why_closed())
    }

    /// Checks that `seat` may move now, whatever the move.
    pub fn check_turn(&self, seat: Seat) -> Result<(), NotAllowed> {
        match self.to_play() {
            None => Err(self.why_closed()),
            Some(_) if self.is_paused() => Err(NotAllowed::Paused),
            Some(to_play) if to_play == seat => Ok(()),
            Some(_) => Err(NotAllowed::NotYourTurn(self.position.to_play())),
        }
    }

    /// Makes a move in `line`, whoever is to play, if the rules and this game's terms allow it.
    pub fn try_move(&self, line: &mut Position, mv: Move) -> Result<(), NotAllowed> {
        if mv == Move::Swap && line.can_swap() && !self.terms.swap {
            return Err(NotAllowed::SwapIsOff);
        }
        line.play(mv).map_err(NotAllowed::Illegal)
    }

    /// Ends the game from outside, with no result.
    pub fn cancel(&self, ending: Ending) -> Result<Event, NotAllowed> {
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
                self.loss(to_play, Ending::OutOfTime { loser: to_play })
            }
            Alarm::Flag => Event::Ended(Ending::Abandoned),
        })
    }

    /// Whether running out of time loses the game, and does not just cancel it.
    pub fn can_be_lost_on_time(&self) -> bool {
        self.is_in_tournament()
            || (self.both_have_moved() && self.terms.clock != TimeControl::NoClock)
    }

    pub fn is_in_tournament(&self) -> bool {
        self.terms.tournament.is_some()
    }

    /// The `usual` loss, or a forfeit if a tournament's player never turned up.
    fn loss(&self, loser: Seat, usual: Ending) -> Event {
        let mut events = self.history.iter().zip(&self.turns);
        let has_moved = events.any(|(entry, &turn)| {
            matches!(entry.event, Event::Moved { .. }) && turn == Some(loser)
        });
        Event::Ended(match self.is_in_tournament() && !has_moved {
            true => Ending::Forfeited { loser },
            false => usual,
        })
    }

    fn why_closed(&self) -> NotAllowed {
        match self.stage {
            Stage::Challenge => NotAllowed::NotStarted,
            _ if self.has_started() => NotAllowed::Over,
            _ => NotAllowed::ChallengeClosed,
        }
    }

    fn answer_challenge(&self, seat: Seat, action: Action) -> Result<Event, NotAllowed> {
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
            (Seat::Opponent, Action::Withdraw) => Err(NotAllowed::NotYourProposal),
            (Seat::Challenger, Action::Withdraw) => Ok(Event::Ended(Ending::Withdrawn)),
            (Seat::Challenger, Action::Accept { .. } | Action::Decline) => {
                Err(NotAllowed::YourOwnProposal)
            }
            _ => Err(NotAllowed::NotStarted),
        }
    }

    fn decide_in_play(&self, seat: Seat, action: Action) -> Result<Event, NotAllowed> {
        match action {
            Action::Play(mv) => self.play(seat, mv),
            Action::Abort | Action::Offer(Offer::Pause | Offer::CallOff)
                if self.is_in_tournament() =>
            {
                Err(NotAllowed::InTournament)
            }
            Action::Offer(offer) => self.make_offer(seat, offer),
            Action::Accept { .. } | Action::Decline | Action::Withdraw => {
                self.answer_offer(seat, action)
            }
            Action::Resume if self.is_paused() => Ok(Event::Resumed),
            Action::Resume => Err(NotAllowed::NotPaused),
            Action::TakeHint if self.terms.rated => Err(NotAllowed::HintInRatedGame),
            Action::TakeHint => self.check_turn(seat).map(|()| Event::Hinted { seat }),
            Action::Abort if self.both_have_moved() => Err(NotAllowed::TooLateToAbort),
            Action::Abort => Ok(Event::Ended(Ending::Aborted { by: seat })),
            Action::Resign => Ok(self.loss(seat, Ending::Resigned { loser: seat })),
        }
    }

    fn play(&self, seat: Seat, mv: Move) -> Result<Event, NotAllowed> {
        if mv == Move::Swap {
            self.try_move(&mut self.position.clone(), mv)?;
            if self.to_play() != Some(seat) {
                return Err(NotAllowed::NotYourSwap);
            }
        }
        self.check_turn(seat)?;
        self.try_move(&mut self.position.clone(), mv)?;
        let name = mv.name(self.position.board()).to_string();
        Ok(Event::Moved { name })
    }

    fn make_offer(&self, by: Seat, offer: Offer) -> Result<Event, NotAllowed> {
        let is_own =
            |entry: &&Entry| matches!(entry.event, Event::Offered { by: asker, .. } if asker == by);
        let asked = self.history[self.changed.0..].iter().filter(is_own).count();
        let is_mutual = (self.offer).is_some_and(|open| open.by != by && open.offer == offer);
        match offer {
            // Asking for the same grants it, except an undo, where each player means their own move.
            Offer::Pause | Offer::CallOff if is_mutual => Ok(self.grant(by.other(), offer)),
            _ if self.offer.is_some() => Err(NotAllowed::OfferPending),
            _ if asked >= REQUESTS_A_MOVE => Err(NotAllowed::AskedEnough),
            Offer::Undo if self.moves_to_undo(by) > self.moves_played() => {
                Err(NotAllowed::NothingToUndo)
            }
            Offer::Pause if self.terms.clock == TimeControl::NoClock => Err(NotAllowed::NoClock),
            Offer::Pause if self.is_paused() => Err(NotAllowed::Paused),
            _ => Ok(Event::Offered { by, offer }),
        }
    }

    fn answer_offer(&self, seat: Seat, answer: Action) -> Result<Event, NotAllowed> {
        let OpenOffer { by, offer, .. } = self.offer.ok_or(NotAllowed::NothingProposed)?;
        match (answer, by == seat) {
            (Action::Withdraw, false) => Err(NotAllowed::NotYourProposal),
            (Action::Accept { .. } | Action::Decline, true) => Err(NotAllowed::YourOwnProposal),
            (Action::Accept { .. }, false) => Ok(self.grant(by, offer)),
            _ => Ok(Event::OfferDropped {
                by: seat,
                offered_by: by,
                offer,
            }),
        }
    }

    fn grant(&self, asker: Seat, offer: Offer) -> Event {
        match offer {
            Offer::Undo => Event::Undone {
                moves: self.moves_to_undo(asker),
                restores_clocks: true,
            },
            Offer::Pause => Event::Paused,
            Offer::CallOff => Event::Ended(Ending::CalledOff),
        }
    }

    /// An undo takes back the asker's last move, and the reply to it if there is one.
    pub fn moves_to_undo(&self, asker: Seat) -> usize {
        if self.to_play() == Some(asker) { 2 } else { 1 }
    }
}
