//! Announcing the events of a commit: in what words, and whom it pings.

use super::card::{card, result};
use crate::board::Colour;
use crate::chat::features::{answers, offers};
use crate::chat::message::Message;
use crate::chat::widgets::describe::{Names, game_on, names};
use crate::game::{Ending, Entry, Event, LONG_SILENCE_DAYS, Offer, Seat, Sequence, Stage};
use crate::rules::Move;
use crate::store::outbox::News;
use crate::store::{StoredGame, Thread};
use crate::words::Text;

/// The message for the events that brought the game to where it stands in `stored`.
pub fn news(
    stored: &StoredGame,
    News {
        first, last, room, ..
    }: News,
) -> Message {
    // A result that goes to two rooms pings in the first.
    let mut pinged = match stored.game.stage() {
        // Whoever planned the last move is not here to see the result.
        Stage::Over(_) if first < last => Seat::ALL.to_vec(),
        _ => concerned(stored),
    };
    pinged.retain(|_| room == stored.rooms()[0]);
    let names = &names(&stored.seating, &pinged);
    let message = remark(stored, names).unwrap_or_else(|| card(stored, &pinged));
    let events = (first.0..=last.0).rev().map(Sequence);
    let headlines = events.filter_map(|at| headline(stored, at, names));
    headlines
        .fold(message, Message::headed)
        .in_language(stored.seating.language)
}

/// The line that is left of the message for the events from `first` on, once it is outdated.
pub fn in_brief(stored: &StoredGame, first: Sequence) -> Message {
    Message::new(brief_words(stored, first)).in_language(stored.seating.language)
}

fn brief_words(stored: &StoredGame, first: Sequence) -> Text {
    let (game, names) = (&stored.game, &names(&stored.seating, &[]));
    if let Some(remark) = remark(stored, names) {
        return remark.text;
    }
    let is_move = |entry: &&Entry| matches!(entry.event, Event::Moved { .. });
    let made = game.history()[first.0 - 1..].iter().filter(is_move).count();
    let (position, on) = (game.position(), game_on(game));
    let played = position.moves().len();
    let moves =
        (played.saturating_sub(made)..played).map(|before| match position.moves()[before] {
            Move::Swap => text!("brief-swap", number = before + 1),
            Move::Place(cell) => layout!(
                "{number}. {colour} {cell}",
                number = before + 1,
                colour = position.stone(cell).unwrap_or(Colour::Red),
                cell = position.board().name(cell)
            ),
        });
    let (a, b) = (&names.challenger, &names.opponent);
    let words = match game.last_event() {
        _ if made > 0 => Text::join(moves, " · "),
        Event::Challenged(_) | Event::ClockChanged { .. } => {
            text!("brief-challenge", player = a, other = b, game = on)
        }
        Event::Accepted { .. } => text!("brief-start", player = a, other = b),
        Event::Reminded | Event::Recalled => text!("brief-reminder"),
        _ => headline(stored, game.sequence(), names).unwrap_or_default(),
    };
    text!("brief-game", id = stored.id, words)
}

/// The message for a last event that needs no board.
fn remark(stored: &StoredGame, names: &Names) -> Option<Message> {
    let (words, buttons) = match *stored.game.last_event() {
        Event::Ended(ending) if !stored.game.has_started() => {
            (result(stored, ending, names), Vec::new())
        }
        Event::Offered { .. } => (
            offers::question(&stored.game, names)?,
            answers::buttons(stored, true),
        ),
        Event::Paused => {
            let (a, b, days) = (&names.challenger, &names.opponent, LONG_SILENCE_DAYS);
            let words = text!("paused", player = a, other = b, days);
            (
                words,
                vec![offers::RESUME.on(stored).button(text!("button-resume"))],
            )
        }
        Event::Hinted { seat } => (text!("looked-at-hint", player = names[seat]), Vec::new()),
        _ => return None,
    };
    let message = Message::new(text!("remark-in-game", id = stored.id, words));
    Some(message.with_buttons(buttons))
}

/// The line above the board for one event, unless the rest of the message tells of it.
pub fn headline(stored: &StoredGame, at: Sequence, names: &Names) -> Option<Text> {
    let (game, board) = (&stored.game, stored.game.position().board());
    Some(match &game.history()[at.0 - 1].event {
        Event::Accepted { .. } if game.is_in_tournament() => {
            text!("tournament-game-on")
        }
        Event::Accepted { .. } => text!("game-on"),
        Event::Moved { name: cell } => match &names[game.turn_at(at)?] {
            _ if cell == Move::Swap.name(board)
                && stored.seating.seats[game.turn_at(at)?].user().is_none()
                && stored.seating.engine().is_some() =>
            {
                text!("bot-swapped")
            }
            mover if cell == Move::Swap.name(board) => {
                text!("swapped", mover, other = names[game.turn_at(at)?.other()])
            }
            // The hint's own notice is dropped if this move comes first.
            mover if game.followed_a_hint(at) => {
                text!("played-after-hint", mover, cell)
            }
            mover => text!("played", mover, cell),
        },
        Event::Undone { moves: 1, .. } => text!("undone-one"),
        Event::Undone { .. } => text!("undone-two"),
        Event::ClockChanged { clock } => text!("clock-changed", clock),
        Event::Resumed => text!("resumed"),
        Event::Reminded => reminder(stored)?,
        Event::Recalled => Text::lines([text!("was-away"), reminder(stored)?]),
        Event::OfferDropped {
            by,
            offered_by,
            offer,
        } => match (&names[*by], by == offered_by, offer) {
            (who, true, Offer::Undo) => text!("undo-withdrawn", player = who),
            (who, true, Offer::Pause) => text!("pause-withdrawn", player = who),
            (who, true, Offer::CallOff) => {
                text!("call-off-withdrawn", player = who)
            }
            (who, false, Offer::CallOff) => {
                text!("call-off-declined", player = who)
            }
            (who, false, Offer::Undo) => text!("undo-declined", player = who),
            (who, false, Offer::Pause) => text!("pause-declined", player = who),
        },
        Event::Challenged(_)
        | Event::Offered { .. }
        | Event::Paused
        | Event::Hinted { .. }
        | Event::Ended(_) => return None,
    })
}

fn reminder(stored: &StoredGame) -> Option<Text> {
    let when = stored.deadline()?;
    Some(match stored.game.can_be_lost_on_time() {
        true => text!("reminder-to-lose", when),
        false => text!("reminder-to-cancel", when),
    })
}

/// Who must act, or must hear of something that they did not do themselves.
fn concerned(stored: &StoredGame) -> Vec<Seat> {
    let game = &stored.game;
    match *game.last_event() {
        Event::Challenged(_) | Event::ClockChanged { .. } => vec![Seat::Opponent],
        Event::Accepted { .. } if game.terms().clock.is_live() || game.is_in_tournament() => {
            Seat::ALL.to_vec()
        }
        // A ping is what adds a player to the thread.
        Event::Accepted { .. } if stored.seating.thread != Thread::None => Seat::ALL.to_vec(),
        Event::Moved { .. } => Vec::from_iter(game.turn_at(game.sequence()).map(Seat::other)),
        Event::Accepted { .. }
        | Event::Undone { .. }
        | Event::Resumed
        | Event::Reminded
        | Event::Recalled => Vec::from_iter(game.to_play()),
        Event::OfferDropped { by, offered_by, .. } if by != offered_by => vec![offered_by],
        Event::OfferDropped { .. } | Event::Paused | Event::Hinted { .. } => Vec::new(),
        Event::Offered { by, .. }
        | Event::Ended(Ending::Aborted { by } | Ending::Resigned { loser: by }) => {
            vec![by.other()]
        }
        Event::Ended(Ending::Declined) => vec![Seat::Challenger],
        Event::Ended(_) if game.has_started() => Seat::ALL.to_vec(),
        Event::Ended(_) => Vec::new(),
    }
}
