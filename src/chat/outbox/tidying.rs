//! Shrinks or deletes the messages that a newer board has outdated, when no notice is due.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::watch;
use tokio::time::sleep;

use super::courier::{Courier, Undelivered};
use crate::chat::announce::news::in_brief;
use crate::chat::message::Message;
use crate::chat::message::refusal::{Result, catch_panic};
use crate::chat::services::club::Club;
use crate::game::Event;
use crate::plumbing::backoff::backoff;
use crate::store::outbox::News;
use crate::store::posts::{Outdated, Post};
use crate::store::settings::OldBoards;
use crate::store::{StoredGame, games};

/// Few requests run at once, so that notices still fit within Discord's rate limits.
const AT_ONCE: usize = 4;
const TRIES: u32 = 3;

/// Notes what the post of a move will shrink to. Other lines name players, who may be erased
/// meanwhile, so those are made when they are needed.
pub fn prepare(club: &Club, stored: &StoredGame, about: News) {
    if matches!(stored.game.last_event(), Event::Moved { .. }) {
        let line = in_brief(stored, about.first);
        (club.old_posts.lines).insert((about.game, about.first, about.last), line);
    }
}

pub async fn run(club: &Club, courier: &impl Courier, mut is_idle: watch::Receiver<bool>) {
    while is_idle.wait_for(|&is_idle| is_idle).await.is_ok() {
        if tidy_some(club, courier).await == 0 {
            club.old_posts.added.notified().await;
        }
    }
}

/// Tidies all that waits, once [`run`] has stopped.
pub async fn finish(club: &Club, courier: &impl Courier) {
    while tidy_some(club, courier).await > 0 {}
}

async fn tidy_some(club: &Club, courier: &impl Courier) -> usize {
    let oldest = club.old_posts.oldest(AT_ONCE).into_iter();
    let tidied = join_all(oldest.map(|old| catch_panic(tidy(club, courier, old)))).await;
    club.old_posts.strike_off(tidied.len());
    tidied.len()
}

async fn tidy(club: &Club, courier: &impl Courier, old: Outdated) -> Result<()> {
    let replacement = match old.choice {
        OldBoards::Keep => return Ok(()),
        OldBoards::Delete => None,
        OldBoards::Shrink => match line(club, old.post).await? {
            Some(line) => Some(line),
            None => return Ok(()),
        },
    };
    for failures in 0..TRIES {
        if failures > 0 {
            sleep(backoff(Duration::from_secs(1), failures, Duration::MAX)).await;
        }
        let outcome = match replacement.clone() {
            Some(line) if old.server.is_guest() => courier.revise_answer(old.post.at, line).await,
            replacement => courier.revise(old.post.at, replacement).await,
        };
        let Err(trouble) = outcome else {
            break;
        };
        tracing::debug!(game = %old.post.game, %trouble, "a message was not tidied");
        if !matches!(trouble, Undelivered::ForNow(_)) {
            break;
        }
    }
    Ok(())
}

/// What is left of a post, unless its game has been erased.
async fn line(club: &Club, post: Post) -> Result<Option<Message>> {
    let prepared = (club.old_posts.lines).remove(&(post.game, post.first, post.last));
    if let Some((_, line)) = prepared {
        return Ok(Some(line));
    }
    let Some(game) = games::summary(&club.store, post.game).await? else {
        return Ok(None);
    };
    let stored = club.games.load_at(game, post.last).await?;
    Ok(Some(in_brief(&stored, post.first)))
}
