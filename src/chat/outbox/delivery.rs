//! Delivers the outbox through a front end: one notice at a time in each channel, and channels
//! side by side.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use super::notices::{Delivery, prepare};
use super::tidying;
use crate::chat::jobs::upkeep;
use crate::chat::message::Message;
use crate::chat::message::refusal::Failure;
use crate::chat::services::club::Club;
use crate::ids::{ChannelId, GameId, Posted, Scope};
use crate::plumbing::backoff::backoff;
use crate::store::StoreError;
use crate::store::outbox;
use crate::store::receipts::Receipt;

pub use super::courier::{Attempt, Courier, Undelivered};
pub use super::tidying::finish as finish_tidying;
pub use crate::store::outbox::Notice;

/// Catches leases that ran out and notices that another process left.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Discord bans an address for 10,000 refusals in ten minutes. This pace makes 300 tries in that time.
const RETRY_PARKED_EVERY: Duration = Duration::from_secs(2);
const MAX_CHANNELS: usize = 1024;
/// Only a few notices are leased and drawn ahead of their turn, so that none waits long.
const PREPARED_AT_ONCE: usize = 4;
/// With a request's timeout, short enough to notice within 30 s that Discord is back.
const MAX_BACKOFF: Duration = Duration::from_secs(10);

/// Delivers notices as they fall due, until `stop`.
pub async fn run(
    club: Arc<Club>,
    courier: Arc<impl Courier>,
    scope: Scope,
    stop: CancellationToken,
) {
    let is_idle = watch::Sender::new(false);
    let tidying = stop.run_until_cancelled(tidying::run(&club, &*courier, is_idle.subscribe()));
    let rounds = Rounds::new(&club, Arc::clone(&courier), stop.clone());
    let retrying = stop.run_until_cancelled(async {
        loop {
            sleep(RETRY_PARKED_EVERY).await;
            retry_parked(&club, &scope).await;
        }
    });
    tokio::join!(rounds.repeat(&scope, is_idle), tidying, retrying);
}

/// Gives one parked notice another try, since its channel may have let the bot in again.
pub async fn retry_parked(club: &Club, scope: &Scope) {
    wake_if_unparked(
        club,
        outbox::unpark_next(&club.store, scope, club.now()).await,
    );
}

/// Sends all that is parked for a channel, which has just taken a message.
pub async fn retry_channel(club: &Club, channel: ChannelId) {
    wake_if_unparked(
        club,
        outbox::unpark_channel(&club.store, channel, club.now()).await,
    );
}

pub async fn retry_game(club: &Club, game: GameId) {
    wake_if_unparked(
        club,
        outbox::unpark_game(&club.store, game, club.now()).await,
    );
}

fn wake_if_unparked(club: &Club, outcome: Result<bool, StoreError>) {
    match outcome {
        Ok(true) => club.wakeups.outbox.notify_one(),
        Ok(false) => {}
        Err(error) => tracing::warn!(%error, "parked notices stay parked"),
    }
}

/// Delivers the notices that are due now, but starts on none after `stop`.
pub async fn flush(
    club: &Arc<Club>,
    courier: Arc<impl Courier>,
    scope: &Scope,
    stop: CancellationToken,
) {
    let mut rounds = Rounds::new(club, courier, stop);
    rounds.start(scope).await;
    rounds.finish().await;
}

/// Settles the lease on a notice that went out as the answer to a command.
pub async fn delivered(club: &Club, notice: Notice, posted: Option<Posted>) {
    club.receipts.file([Receipt { notice, posted }]).await;
}

/// Gives a notice that could not go out as an answer back to the outbox, due at once.
pub async fn hand_over(club: &Club, notice: Notice) {
    if let Err(error) = outbox::release(&club.store, notice, club.now()).await {
        tracing::warn!(?notice.subject, %error, "a notice must wait for its lease to end");
    }
    club.wakeups.outbox.notify_one();
}

/// The deliveries under way, by channel.
struct Rounds<C> {
    sender: Arc<Sender<C>>,
    tasks: JoinSet<()>,
    served: HashMap<tokio::task::Id, ChannelId>,
}

struct Sender<C> {
    club: Arc<Club>,
    courier: Arc<C>,
    stop: CancellationToken,
    preparing: Semaphore,
}

impl<C: Courier> Rounds<C> {
    fn new(club: &Arc<Club>, courier: Arc<C>, stop: CancellationToken) -> Self {
        let (club, preparing) = (Arc::clone(club), Semaphore::new(PREPARED_AT_ONCE));
        Self {
            sender: Arc::new(Sender {
                club,
                courier,
                stop,
                preparing,
            }),
            tasks: JoinSet::new(),
            served: HashMap::new(),
        }
    }

    /// Keeps starting rounds until the stop, and tells `is_idle` whether nothing is due.
    async fn repeat(mut self, scope: &Scope, is_idle: watch::Sender<bool>) {
        let sender = Arc::clone(&self.sender);
        while !sender.stop.is_cancelled() {
            is_idle.send_replace(!self.start(scope).await);
            // The pause keeps a stream of new notices from turning this into a busy loop.
            sleep(Duration::from_millis(10)).await;
            let more = timeout(LOOK_EVERY, sender.club.wakeups.outbox.notified());
            sender.stop.run_until_cancelled(more).await;
        }
        self.finish().await;
    }

    /// Starts a round in each channel that has notices due and is not being served. Says whether
    /// any are due.
    async fn start(&mut self, scope: &Scope) -> bool {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            (self.served).remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id));
        }
        let club = &self.sender.club;
        club.receipts.file([]).await;
        let due = outbox::due_by_channel(&club.store, scope, club.now()).await;
        let due = due.inspect_err(|error| tracing::error!(%error, "could not read the outbox"));
        let due = due.unwrap_or_default();
        let busy: HashSet<ChannelId> = self.served.values().copied().collect();
        let unserved = due.iter().filter(|(channel, _)| !busy.contains(channel));
        for &(channel, count) in unserved.take(MAX_CHANNELS - busy.len()) {
            let round = Arc::clone(&self.sender).round(channel, count);
            self.served.insert(self.tasks.spawn(round).id(), channel);
        }
        !due.is_empty()
    }

    async fn finish(mut self) {
        while self.tasks.join_next().await.is_some() {}
    }
}

impl<C: Courier> Sender<C> {
    /// Delivers up to `count` of a channel's notices, and rests the channel after trouble.
    async fn round(self: Arc<Self>, channel: ChannelId, count: usize) {
        for _ in 0..count {
            let Some(Ok(turn)) = self
                .stop
                .run_until_cancelled(self.preparing.acquire())
                .await
            else {
                return;
            };
            match self.deliver_next(channel, turn).await {
                Ok(Some(Duration::ZERO)) => {}
                Ok(Some(rest)) => {
                    self.stop.run_until_cancelled(sleep(rest)).await;
                    break;
                }
                Ok(None) => break,
                Err(error) => return tracing::error!(%channel, %error, "a delivery failed"),
            }
        }
        self.club.wakeups.outbox.notify_one();
    }

    /// Gives how long the channel should rest, or `None` if it had nothing due.
    async fn deliver_next(
        &self,
        channel: ChannelId,
        turn: SemaphorePermit<'_>,
    ) -> Result<Option<Duration>, StoreError> {
        let (club, leased_at) = (&*self.club, Instant::now());
        let Some(notice) = outbox::lease(&club.store, channel, club.now()).await? else {
            return Ok(None);
        };
        // It gives up with time to spare before its lease ends.
        let deadline = leased_at + Duration::from(club.store.lease) * 3 / 4;
        let outcome = timeout_at(deadline, self.deliver(notice, turn)).await;
        let again = match outcome
            .unwrap_or_else(|late| Ok(Err(Undelivered::ForNow(late.to_string()))))
        {
            Ok(Ok(posted)) => {
                delivered(club, notice, posted).await;
                if notice.attempts > 1 {
                    retry_channel(club, channel).await;
                }
                return Ok(Some(Duration::ZERO));
            }
            Ok(Err(Undelivered::TooSoon(wait))) => {
                outbox::release(&club.store, notice, club.now() + wait.into()).await?;
                return Ok(Some(Duration::ZERO));
            }
            Ok(Err(trouble)) => {
                tracing::warn!(?notice.subject, %channel, %trouble, "a notice was not delivered");
                matches!(trouble, Undelivered::ForNow(_))
            }
            Err(failure) => {
                let again = !failure.is_unreadable();
                let error = format!("{:#}", anyhow::Error::from(failure));
                tracing::error!(?notice.subject, error, "a notice could not be made");
                again
            }
        };
        if !again {
            outbox::park(&club.store, notice, club.now()).await?;
            return Ok(Some(Duration::ZERO));
        }
        let failures = notice.attempts.try_into().unwrap_or(u32::MAX);
        let rest = backoff(Duration::from_secs(1), failures, MAX_BACKOFF);
        outbox::release(&club.store, notice, club.now() + rest.into()).await?;
        Ok(Some(rest))
    }

    async fn deliver(
        &self,
        notice: Notice,
        turn: SemaphorePermit<'_>,
    ) -> Result<Attempt<Option<Posted>>, Failure> {
        let delivery = prepare(&self.club, notice).await?;
        self.courier.has_room().await;
        drop(turn);
        let key = notice.key(match delivery {
            Delivery::Update(at, _) => Some(at),
            _ => None,
        });
        let outcome = match delivery {
            Delivery::Nothing => Ok(None),
            Delivery::Post(channel, message) => self.courier.post(channel, message, &key).await,
            Delivery::Update(at, message) => self.update(notice, at, message, &key).await,
            Delivery::FirstBoard(board) => board.post(&self.club, &*self.courier, &key).await?,
        };
        // The bot missed the deletion while it was disconnected.
        if let Err(Undelivered::ChannelGone(channel)) = outcome {
            upkeep::channel_deleted(&self.club, channel)
                .await
                .map_err(Failure::Fault)?;
        }
        Ok(outcome)
    }

    /// Changes the message `at`, or else posts after it.
    async fn update(
        &self,
        notice: Notice,
        at: Posted,
        message: Message,
        key: &str,
    ) -> Attempt<Option<Posted>> {
        match self.courier.revise(at, Some(message.clone())).await {
            Err(Undelivered::Refused(_) | Undelivered::ChannelGone(_)) => {}
            // A player is waiting for this board, so it is posted anew and does not wait to edit.
            Err(Undelivered::TooSoon(_)) if notice.game().is_some() => {}
            outcome => return outcome.map(|()| Some(at)),
        }
        self.courier.post(at.channel, message, key).await
    }
}
