//! From a notice to what must be done in a channel.

use super::card::illustrate;
use super::club::Club;
use super::message::Message;
use super::news::news;
use super::refusal::Result;
use crate::ids::{ChannelId, GameId, Server};
use crate::store::games;
use crate::store::outbox::{News, Notice, Subject};

pub enum Delivery {
    Post(ChannelId, Message),
    /// In the game's thread, which must first be opened under this name.
    PostInNewThread(GameId, String, Message),
    /// What it was about is gone.
    Nothing,
}

pub async fn prepare(club: &Club, notice: Notice) -> Result<Delivery> {
    match notice.subject {
        Subject::Events(about) => events(club, about).await,
    }
}

async fn events(club: &Club, about: News) -> Result<Delivery> {
    let Some(summary) = games::summary(&club.store, about.game).await? else {
        return Ok(Delivery::Nothing);
    };
    let (id, place) = (summary.id, summary.table.place);
    let stored = match club.games.load_at(summary, about.last).await {
        // Those at this machine are its operators, and read no log.
        Err(failure) if failure.is_unreadable() && place.server == Server::Local => {
            let why = format!("{:#}", anyhow::Error::from(failure));
            let words = text!(
                "Game {id} is damaged: {why}. `cancel #{id}` takes it off the lists.",
                id,
                why
            );
            return Ok(Delivery::Post(place.channel, Message::new(words)));
        }
        loaded => loaded?,
    };
    let message = illustrate(&club.pictures, &stored, news(&stored, about)).await;
    let variant = stored.game.position().board().variant();
    Ok(match about.room.channel(&stored.table) {
        Some(channel) => Delivery::Post(channel, message),
        None => Delivery::PostInNewThread(id, format!("Game {id} · {variant}"), message),
    })
}
