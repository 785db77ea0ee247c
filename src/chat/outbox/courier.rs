//! What a front end does for the outbox.

use std::time::Duration;

use crate::chat::message::Message;
use crate::ids::{ChannelId, Posted};
use crate::words::Text;

/// A front end's way into its channels.
pub trait Courier: Send + Sync + 'static {
    /// Waits until it could send something.
    fn has_room(&self) -> impl Future<Output = ()> + Send;

    /// Gives where the message is, if it can be revised. The `key` is the same each time that one
    /// notice is tried.
    fn post(
        &self,
        channel: ChannelId,
        message: Message,
        key: &str,
    ) -> impl Future<Output = Attempt<Option<Posted>>> + Send;

    /// Replaces a message that `post` gave, or with `None` deletes it.
    fn revise(&self, _: Posted, _: Option<Message>) -> impl Future<Output = Attempt<()>> + Send {
        async { Err(Undelivered::Refused("it cannot be revised".to_owned())) }
    }

    /// Replaces an answer to a command, with no request to its channel.
    fn revise_answer(&self, _: Posted, _: Message) -> impl Future<Output = Attempt<()>> + Send {
        async { Err(Undelivered::Refused("it cannot be revised".to_owned())) }
    }

    /// Gives the new thread, or why the channel can have none.
    fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
    ) -> impl Future<Output = Attempt<Result<ChannelId, Text>>> + Send;
}

pub type Attempt<T> = Result<T, Undelivered>;

#[derive(Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("{0}")]
    ForNow(String),
    /// Requests of its kind must wait so long. Others in its channel need not.
    #[error("a rate limit holds it up for {} s", .0.as_secs())]
    TooSoon(Duration),
    /// Trying again is of no use until someone changes something.
    #[error("{0}")]
    Refused(String),
    #[error("the channel {0} is gone")]
    ChannelGone(ChannelId),
}
