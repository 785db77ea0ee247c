//! Loading games, and saving them with the notices that they owe.

use std::sync::Arc;

use super::boards::Boards;
use super::checkpoints::Checkpoints;
use super::clock::Clock;
use super::engine::Pace;
use super::wakeups::Wakeups;
use crate::chat::message::refusal::{Failure, Refusal, Result};
use crate::chat::message::request::{Request, Via};
use crate::game::{Event, Game, NotAllowed, Sequence};
use crate::ids::GameId;
use crate::store::commit::{self, Commit, Lease, Saved};
use crate::store::{Seating, Store, StoredGame, Summary, Thread, games, ladder, ratings, settings};

/// How often a change is tried again when another one to its game came first.
pub const RETRIES: usize = 3;

pub struct Games {
    store: Store,
    clock: Clock,
    boards: Arc<Boards>,
    wakeups: Arc<Wakeups>,
    checkpoints: Checkpoints,
    /// Held from a check of the limits on games until the new one is counted.
    pub creating: tokio::sync::Mutex<()>,
}

pub fn no_such_game(id: GameId) -> Refusal {
    refusal!("no-such-game", id)
}

impl Games {
    pub fn new(store: &Store, clock: &Clock, boards: &Arc<Boards>, wakeups: &Arc<Wakeups>) -> Self {
        Self {
            store: store.clone(),
            clock: clock.clone(),
            boards: Arc::clone(boards),
            wakeups: Arc::clone(wakeups),
            checkpoints: Checkpoints::default(),
            creating: tokio::sync::Mutex::default(),
        }
    }

    pub async fn summary(&self, id: GameId) -> Result<Summary> {
        let summary = games::summary(&self.store, id).await?;
        Ok(summary.ok_or_else(|| no_such_game(id))?)
    }

    pub async fn load(&self, summary: Summary) -> Result<StoredGame> {
        let sequence = summary.sequence;
        self.load_at(summary, sequence).await
    }

    /// For work on several games, which one damaged game must not stop.
    pub async fn load_unless_damaged(&self, summary: Summary) -> Result<Option<StoredGame>> {
        match self.load(summary).await {
            Err(failure) if failure.is_unreadable() => Ok(None),
            loaded => loaded.map(Some),
        }
    }

    /// The game as it stood after `sequence` events.
    pub async fn load_at(&self, summary: Summary, sequence: Sequence) -> Result<StoredGame> {
        let game = (self.checkpoints).replay(&self.store, &self.boards, &summary, sequence);
        let game = game.await?;
        let mut stored = StoredGame::new(summary.id, summary.seating, game, summary.downtime)
            .with_plans(summary.plans);
        stored.set_hold(summary.hold, self.clock.now());
        if stored.game.ending().is_some() {
            stored.rating_changes = ratings::rating_changes(&self.store, stored.id).await?;
            stored.offered_level = ladder::offered_after(&self.store, &stored).await?;
        }
        Ok(stored)
    }

    pub async fn reload(&self, id: GameId) -> Result<StoredGame> {
        self.load(self.summary(id).await?).await
    }

    /// The commit for what `request` did, whose answer announces it if it can.
    pub fn commit_for(&self, request: &Request) -> Commit {
        let now = self.clock.now();
        let lease = Lease {
            channel: request.place.channel,
            until: now + self.store.lease,
        };
        Commit {
            cause: request.cause,
            answering_in: matches!(request.via, Via::Interaction | Via::Terminal).then_some(lease),
            ..Commit::at(now)
        }
    }

    pub async fn create(
        &self,
        seating: Seating,
        game: Game,
        rematch_of: Option<GameId>,
        commit: Commit,
    ) -> Result<Saved> {
        let mut transaction = self.store.begin().await?;
        let saved = commit::create(&mut transaction, seating, game, rematch_of, commit).await?;
        commit::confirm(&self.store, transaction, &saved.stored).await?;
        self.wake_for(&saved);
        Ok(saved)
    }

    pub async fn save(&self, stored: StoredGame, commit: Commit) -> Result<Saved> {
        let saved = commit::save(&self.store, stored, commit).await?;
        self.wake_for(&saved);
        Ok(saved)
    }

    fn wake_for(&self, Saved { stored, leased }: &Saved) {
        if let Some(level) = stored.engine_to_play() {
            self.wakeups.engine(Pace::of(level)).notify_one();
        }
        if stored.rooms().len() > usize::from(leased.is_some()) {
            self.wakeups.outbox.notify_one();
        }
    }

    /// Saves the clock's events that are due. After a long gap that can be a reminder, and then a
    /// loss on time.
    pub async fn catch_up_clock(&self, mut stored: StoredGame) -> Result<StoredGame> {
        while let Some(event) = stored.tick(self.clock.now()) {
            let late = stored
                .game
                .to_play()
                .and_then(|seat| stored.seating.seats[seat].user());
            let mut commit = Commit::at(self.clock.now());
            commit.is_announced = match (&event, late) {
                (Event::Reminded, Some(late)) => {
                    settings::wants_reminders(&self.store, late).await?
                }
                (event, _) => *event != Event::Reminded,
            };
            stored.record(event, commit.now)?;
            stored = self.save(stored, commit).await?.stored;
        }
        Ok(stored)
    }

    /// Ends a game, unless it is over already. One that cannot be read is cancelled. The caller
    /// wakes the outbox, once it has done all that the notice should reflect.
    pub async fn end(
        &self,
        id: GameId,
        ending: impl Fn(&Game) -> Result<Event, NotAllowed>,
    ) -> Result<()> {
        for _ in 0..=RETRIES {
            let mut stored = match self.reload(id).await {
                Err(failure) if failure.is_unreadable() => {
                    commit::cancel_unreadable(&self.store, id, self.clock.now()).await?;
                    return Ok(());
                }
                loaded => loaded?,
            };
            let Ok(event) = ending(&stored.game) else {
                return Ok(());
            };
            stored.record(event, self.clock.now())?;
            let mut commit = Commit::at(self.clock.now());
            // Nobody has heard of a tournament's game until its thread is open.
            commit.is_announced =
                !stored.game.is_in_tournament() || stored.seating.thread != Thread::Wanted;
            let saved = commit::save(&self.store, stored, commit);
            match saved.await.map_err(Failure::from) {
                Err(Failure::Raced) => {}
                saved => return saved.map(drop),
            }
        }
        Err(Failure::Busy)
    }
}
