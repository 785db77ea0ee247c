//! The outbox's way into Discord's channels.

use serenity::all::MessageId;

use super::rate_limits::NoRoom;
use super::read::posted;
use super::retry::or_as_text;
use super::trouble::{Code, Trouble};
use super::{Bot, threads};
use crate::chat::Message;
use crate::chat::delivery::{Attempt, Courier, Undelivered};
use crate::ids::{ChannelId, Posted};
use crate::words::{Text, ToText};

impl Courier for Bot {
    async fn has_room(&self) {
        self.rest.has_room().await;
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        key: &str,
    ) -> Attempt<Option<Posted>> {
        match self.send(channel, &message, key, None).await {
            Ok(id) => Ok(Some(posted(channel, id))),
            Err(trouble) => Err(undelivered(channel, &trouble)),
        }
    }

    async fn revise(
        &self,
        Posted { channel, message }: Posted,
        new: Option<Message>,
    ) -> Attempt<()> {
        let id = MessageId::new(message.0.unsigned_abs());
        let outcome = match new {
            Some(new) => or_as_text(&new, |body| self.rest.edit(channel, id, body))
                .await
                .map(drop),
            None => self.rest.delete(channel, id).await,
        };
        outcome.map_err(|trouble| undelivered(channel, &trouble))
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
    ) -> Attempt<Result<ChannelId, Text>> {
        match threads::open(&self.rest, channel, name).await {
            Ok(thread) => Ok(thread.map_err(|why| why.to_text())),
            Err(trouble) => Err(undelivered(channel, &trouble)),
        }
    }
}

fn undelivered(channel: ChannelId, trouble: &Trouble) -> Undelivered {
    match trouble {
        _ if trouble.is(Code::UNKNOWN_CHANNEL) => Undelivered::ChannelGone(channel),
        Trouble::RateLimited(NoRoom::EmptyFor(wait)) => Undelivered::TooSoon(*wait),
        // A bad token stops the process, and the next one has a new token.
        _ if trouble.may_pass() || trouble.is_bad_token() => {
            Undelivered::ForNow(trouble.to_string())
        }
        _ => Undelivered::Refused(trouble.to_string()),
    }
}
