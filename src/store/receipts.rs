//! Noting that notices were delivered, and where.

use super::outbox::{self, Notice, Subject};
use super::posts::{self, Outdated};
use super::{Result, Store, holds, tournaments};
use crate::game::Time;
use crate::ids::Posted;

#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub notice: Notice,
    /// The message that was posted or changed, if the front end could change it again.
    pub posted: Option<Posted>,
}

/// Gives the posts that the new ones have outdated.
pub async fn file(store: &Store, receipts: &[Receipt], now: Time) -> Result<Vec<Outdated>> {
    let mut transaction = store.begin().await?;
    let connection = &mut *transaction;
    let mut outdated = Vec::new();
    for &Receipt { notice, posted } in receipts {
        // Every change locks its tournament or game before any notice, so that none deadlocks.
        match (notice.subject, posted) {
            (Subject::Events(news), _) => holds::release(connection, news, now).await?,
            (
                Subject::Standings {
                    tournament,
                    revision,
                },
                Some(at),
            ) => {
                tournaments::set_message(connection, tournament, revision, at.message, now).await?
            }
            _ => {}
        }
        outbox::withdraw(connection, notice.subject).await?;
        if let (Subject::Events(news), Some(at)) = (notice.subject, posted) {
            outdated.extend(posts::add(connection, news, notice.place.server, at, now).await?);
        }
    }
    transaction.commit().await?;
    Ok(outdated)
}
