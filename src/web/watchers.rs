//! Wakes the pages whose game has changed. One query serves them all, and it asks the database,
//! because the change may have been another process's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch::Sender;
use tokio::time::{sleep, timeout};

use crate::chat::Club;
use crate::chat::browser::{self, Version};
use crate::ids::GameId;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Shorter than the time after which proxies give up on an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

type Watched = HashMap<GameId, Sender<Sighting>>;

#[derive(Clone, PartialEq)]
enum Sighting {
    /// A page has come since the last look, and may know a newer version.
    Due,
    Found(Version),
    Deleted,
}

#[derive(Default)]
pub struct Watchers(Mutex<Watched>);

impl Watchers {
    /// Waits a while for the game to differ from `seen`, and says whether it did.
    pub async fn wait(&self, game: GameId, seen: &Version) -> bool {
        let mut news = {
            let mut watched = self.watched();
            let sender = watched
                .entry(game)
                .or_insert_with(|| Sender::new(Sighting::Due));
            sender.send_replace(Sighting::Due);
            sender.subscribe()
        };
        let change = news.wait_for(|sighting| match sighting {
            Sighting::Due => false,
            Sighting::Found(latest) => latest != seen,
            Sighting::Deleted => true,
        });
        timeout(LONGEST_WAIT, change).await.is_ok()
    }

    pub async fn run(&self, club: &Club) {
        let mut was_failing = false;
        loop {
            sleep(LOOK_EVERY).await;
            let outcome = self.look(club).await;
            if !std::mem::replace(&mut was_failing, outcome.is_err())
                && let Err(error) = outcome
            {
                tracing::error!(%error, "open pages cannot follow their games");
            }
        }
    }

    async fn look(&self, club: &Club) -> anyhow::Result<()> {
        self.watched().retain(|_, sender| !sender.is_closed());
        let games = Vec::from_iter(self.watched().keys().copied());
        if games.is_empty() {
            return Ok(());
        }
        let mut found = HashMap::<_, _>::from_iter(browser::versions(club, &games).await?);
        let watched = self.watched();
        for game in games {
            let latest = found
                .remove(&game)
                .map_or(Sighting::Deleted, Sighting::Found);
            watched[&game]
                .send_if_modified(|known| std::mem::replace(known, latest.clone()) != latest);
        }
        Ok(())
    }

    fn watched(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
