//! From a notice to what must be done in a channel.

use super::threads::{FirstBoard, NewThread};
use super::tidying;
use crate::chat::announce::card::illustrate;
use crate::chat::announce::news::news;
use crate::chat::features::{daily_puzzle, tournaments};
use crate::chat::message::Message;
use crate::chat::message::refusal::Result;
use crate::chat::services::club::Club;
use crate::game::{Event, Seat, Span, TimeControl};
use crate::ids::{ChannelId, Posted, Server};
use crate::store::outbox::{News, Notice, Subject};
use crate::store::tournaments::Tournament;
use crate::store::{self, StoredGame, daily_puzzles, games, posts};

/// After this the player may have left, and the engine's reply needs a message that pings.
const UPDATED_WITHIN: Span = Span::seconds(30);

pub enum Delivery {
    Post(ChannelId, Message),
    FirstBoard(FirstBoard),
    /// In place of an earlier message, or after it if that cannot be changed.
    Update(Posted, Message),
    /// What it was about is gone.
    Nothing,
}

pub async fn prepare(club: &Club, notice: Notice) -> Result<Delivery> {
    let channel = notice.place.channel;
    match notice.subject {
        Subject::Events(about) => events(club, about).await,
        Subject::Standings { tournament, .. } => {
            let tournament = store::tournaments::load(&club.store, tournament).await?;
            Ok(tournament.map_or(Delivery::Nothing, |it| {
                match (
                    it.message,
                    tournaments::overview(&it).in_language(it.language),
                ) {
                    (Some(message), new) => Delivery::Update(Posted { channel, message }, new),
                    (None, new) => Delivery::Post(channel, new),
                }
            }))
        }
        Subject::TournamentEnd { tournament } => {
            let tournament = store::tournaments::load(&club.store, tournament).await?;
            let post = |it: Tournament| {
                Delivery::Post(
                    channel,
                    tournaments::announce_end(&it).in_language(it.language),
                )
            };
            Ok(tournament.map_or(Delivery::Nothing, post))
        }
        Subject::Bulletin {
            tournament,
            bulletin,
        } => {
            let tournament = store::tournaments::load(&club.store, tournament).await?;
            let message = tournament.and_then(|it| {
                Some(tournaments::announce(&it, bulletin)?.in_language(it.language))
            });
            Ok(message.map_or(Delivery::Nothing, |it| Delivery::Post(channel, it)))
        }
        Subject::DailyPuzzle { channel, day } => {
            let language = daily_puzzles::language(&club.store, notice.place.server).await?;
            Ok(Delivery::Post(
                channel,
                daily_puzzle::announcement(club, day, language).await,
            ))
        }
    }
}

async fn events(club: &Club, mut about: News) -> Result<Delivery> {
    let Some(summary) = games::summary(&club.store, about.game).await? else {
        return Ok(Delivery::Nothing);
    };
    let (id, place) = (summary.id, summary.seating.place);
    let stored = match club.games.load_at(summary, about.last).await {
        // Local players see no log, so they are told the cause.
        Err(failure) if failure.is_unreadable() && place.server == Server::Local => {
            let why = format!("{:#}", anyhow::Error::from(failure));
            let words = text!("game-damaged", id, why);
            return Ok(Delivery::Post(place.channel, Message::new(words)));
        }
        loaded => loaded?,
    };
    // An edit pings nobody, so it could not start a clock.
    let has_clock = stored.game.terms().clock != TimeControl::NoClock;
    let answered = match is_engines_move(&stored, about) && !has_clock {
        true => posts::fresh_board(&club.store, id, club.now() - UPDATED_WITHIN).await?,
        false => None,
    };
    let answered = answered.filter(|post| post.last.0 + 1 == about.first.0);
    about.first = answered.map_or(about.first, |post| post.first);
    tidying::prepare(club, &stored, about);
    let message = illustrate(club, &stored, news(&stored, about)).await;
    if let Some(post) = answered {
        return Ok(Delivery::Update(post.at, message));
    }
    let variant = stored.game.position().board().variant();
    let thread = match about.room.channel(&stored.seating) {
        None => NewThread::ToOpen {
            name: text!("thread-name", id, variant).words(stored.seating.language),
        },
        Some(thread) if thread != place.channel && is_start(&stored, about) => {
            NewThread::Opened(thread)
        }
        Some(channel) => return Ok(Delivery::Post(channel, message)),
    };
    Ok(Delivery::FirstBoard(FirstBoard {
        game: id,
        above: place.channel,
        thread,
        message,
    }))
}

fn is_start(stored: &StoredGame, about: News) -> bool {
    let told = &stored.game.history()[about.first.0 - 1..];
    (told.iter()).any(|entry| matches!(entry.event, Event::Accepted { .. }))
}

fn is_engines_move(stored: &StoredGame, about: News) -> bool {
    stored.seating.engine().is_some()
        && about.room == stored.rooms()[0]
        && stored.game.turn_at(about.last) == Some(Seat::Opponent)
        && matches!(stored.game.last_event(), Event::Moved { .. })
}
