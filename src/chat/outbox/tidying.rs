//! Shrinks or deletes the messages that a newer board has outdated, when nothing else is due.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use super::courier::{Courier, Undelivered};
use crate::chat::announce::news::in_brief;
use crate::chat::message::Message;
use crate::chat::message::refusal::{Result, catch_panic};
use crate::chat::services::club::Club;
use crate::ids::Scope;
use crate::store::games;
use crate::store::outbox::{self, Notice, Subject};
use crate::store::receipts::Receipt;
use crate::store::settings::{self, OldBoards};

/// So few that an urgent notice finds room within Discord's limits.
const AT_ONCE: usize = 4;
const ATTEMPTS: usize = 3;
const LOOK_EVERY: Duration = Duration::from_secs(1);

pub async fn run(club: &Club, courier: &impl Courier, scope: &Scope) {
    loop {
        let leased = outbox::lease_tidying(&club.store, scope, club.now(), AT_ONCE).await;
        let leased = leased.inspect_err(|error| tracing::error!(%error, "could not tidy"));
        let leased = leased.unwrap_or_default();
        if leased.is_empty() {
            let _ = timeout(LOOK_EVERY, club.wakeups.tidying.notified()).await;
            continue;
        }
        let attempts = leased
            .into_iter()
            .map(|notice| attempt(club, courier, notice));
        let receipts = Vec::from_iter(join_all(attempts).await.into_iter().flatten());
        club.receipts.file(receipts).await;
    }
}

/// With no receipt, it is tried again when its lease ends.
async fn attempt(club: &Club, courier: &impl Courier, notice: Notice) -> Option<Receipt> {
    let is_done = catch_panic(tidy(club, courier, notice))
        .await
        .unwrap_or(false);
    let posted = None;
    (is_done || notice.attempts >= ATTEMPTS).then_some(Receipt { notice, posted })
}

/// Says whether there is no more to be done.
async fn tidy(club: &Club, courier: &impl Courier, notice: Notice) -> Result<bool> {
    let Subject::Tidying(post) = notice.subject else {
        return Ok(true);
    };
    let choice = settings::old_boards(&club.store, notice.place.server).await?;
    let line = match (choice, games::summary(&club.store, post.game).await?) {
        (OldBoards::Keep, _) | (OldBoards::Shrink, None) => return Ok(true),
        (OldBoards::Delete, _) => None,
        (OldBoards::Shrink, Some(game)) => {
            let stored = club.games.load_at(game, post.last).await?;
            Some(Message::new(in_brief(&stored, post.first)))
        }
    };
    let outcome = courier.revise(post.at, line).await;
    if let Err(trouble) = &outcome {
        tracing::debug!(game = %post.game, %trouble, "a message was not tidied");
    }
    Ok(!matches!(
        outcome,
        Err(Undelivered::ForNow(_) | Undelivered::TooSoon(_))
    ))
}
