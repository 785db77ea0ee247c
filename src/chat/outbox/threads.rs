//! Gives a game its thread, or else lets it be played in the channel above.

use super::courier::{Attempt, Courier, Undelivered};
use crate::chat::message::Message;
use crate::chat::services::club::Club;
use crate::ids::{ChannelId, GameId, Posted};
use crate::store::{StoreError, commit, outbox};
use crate::words::Text;

type Posting = Result<Attempt<Option<Posted>>, StoreError>;

/// The first board of a game that is to have a thread.
pub struct FirstBoard {
    pub game: GameId,
    pub above: ChannelId,
    pub thread: NewThread,
    pub message: Message,
}

pub enum NewThread {
    ToOpen {
        name: String,
    },
    /// By an earlier try, which did not get the board through.
    Opened(ChannelId),
}

impl FirstBoard {
    pub async fn post(self, club: &Club, courier: &impl Courier, key: &str) -> Posting {
        let thread = match &self.thread {
            NewThread::Opened(thread) => *thread,
            NewThread::ToOpen { name } => match courier.open_thread(self.above, name).await {
                Ok(Ok(thread)) => {
                    commit::set_thread(&club.store, self.game, Some(thread)).await?;
                    thread
                }
                Ok(Err(why)) => return self.post_above(club, courier, key, why).await,
                Err(trouble) => {
                    // A tournament may have hundreds more, and each would be drawn only to wait too.
                    if let Undelivered::TooSoon(wait) = trouble {
                        let (store, now) = (&club.store, club.now());
                        outbox::put_off_new_threads(store, self.above, now, wait.into()).await?;
                    }
                    return Ok(Err(trouble));
                }
            },
        };
        match courier.post(thread, self.message.clone(), key).await {
            Err(Undelivered::Refused(_)) => {
                let why = text!("thread-needs-send");
                self.post_above(club, courier, key, why).await
            }
            outcome => Ok(outcome),
        }
    }

    async fn post_above(
        mut self,
        club: &Club,
        courier: &impl Courier,
        key: &str,
        why: Text,
    ) -> Posting {
        commit::set_thread(&club.store, self.game, None).await?;
        let excuse = text!("played-above", why);
        self.message.text = Text::lines([self.message.text, excuse]);
        Ok(courier.post(self.above, self.message, key).await)
    }
}
