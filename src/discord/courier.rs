//! What the club asks of Discord: the outbox's way into its channels, and who is in its servers.

use futures_util::future::BoxFuture;
use serenity::all::MessageId;

use super::body::Body;
use super::guest::Answer;
use super::rate_limits::NoRoom;
use super::read::posted;
use super::rest::Rest;
use super::retry::or_as_text;
use super::trouble::{Code, Trouble};
use super::{Bot, threads};
use crate::chat::delivery::{Attempt, Courier, Undelivered};
use crate::chat::{Members, Membership, Message};
use crate::ids::{ChannelId, GuildId, Posted, UserId};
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

    async fn revise_answer(&self, at: Posted, new: Message) -> Attempt<()> {
        let Some(Answer { ticket, follow_up }) = self.answers.while_alive(at) else {
            return Err(Undelivered::Refused("its token has expired".to_owned()));
        };
        let outcome = self
            .rest
            .edit_answer(&ticket, follow_up, Body::of(&new))
            .await;
        outcome.map_err(|trouble| undelivered(at.channel, &trouble))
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

impl Members for Rest {
    fn membership(&self, guild: GuildId, user: UserId) -> BoxFuture<'_, Membership> {
        Box::pin(async move {
            match self.member(guild, user).await {
                Ok(_) => Membership::Member,
                Err(trouble) if trouble.is(Code::UNKNOWN_MEMBER) => Membership::Left,
                Err(_) => Membership::Unknown,
            }
        })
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
