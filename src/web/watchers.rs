//! Wakes the pages whose game has changed. One query serves them all, and it asks the database,
//! because the change may have been another process's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch::Sender;
use tokio::time::{sleep, timeout};

use crate::chat::{Club, browser};
use crate::game::Sequence;
use crate::ids::GameId;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Shorter than the time after which proxies give up on an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// How far each watched game has got, or `None` once it is deleted.
type Watched = HashMap<GameId, Sender<Option<Sequence>>>;

#[derive(Default)]
pub struct Watchers(Mutex<Watched>);

impl Watchers {
    /// Waits a while for the game to get past `seen`, and says whether it did.
    pub async fn wait(&self, game: GameId, seen: Sequence) -> bool {
        let unknown = || Sender::new(Some(Sequence(0)));
        let mut news = self
            .watched()
            .entry(game)
            .or_insert_with(unknown)
            .subscribe();
        let change = news.wait_for(|latest| latest.is_none_or(|latest| latest > seen));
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
        let found = HashMap::<_, _>::from_iter(browser::sequences(club, &games).await?);
        let watched = self.watched();
        for game in games {
            let latest = found.get(&game).copied();
            watched[&game].send_if_modified(|known| std::mem::replace(known, latest) != latest);
        }
        Ok(())
    }

    fn watched(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
