//! Noting that notices were delivered, and where.

use super::outbox::{self, Notice, Subject};
use super::posts::{self, Outdated};
use super::{Result, Store, holds, tournaments};
use crate::game::Time;
use crate::ids::{GameId, Posted, TournamentId};

#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub notice: Notice,
    /// The message that was posted or changed, if the front end could change it again.
    pub posted: Option<Posted>,
}

/// The first row that a receipt locks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Lock {
    Game(GameId),
    Tournament(TournamentId),
    NoticeAlone,
}

/// Gives the posts that the new ones have outdated.
pub async fn file(store: &Store, receipts: &[Receipt], now: Time) -> Result<Vec<Outdated>> {
    // Every change takes its locks in one order, so that none deadlocks: games by number, then
    // tournaments by number, and each of them before its notices.
    let mut receipts = receipts.to_vec();
    receipts.sort_by_key(|receipt| match receipt.notice.subject {
        Subject::Events(news) => Lock::Game(news.game),
        Subject::Standings { tournament, .. } => Lock::Tournament(tournament),
        _ => Lock::NoticeAlone,
    });
    let mut transaction = store.begin().await?;
    let connection = &mut *transaction;
    let mut outdated = Vec::new();
    for Receipt { notice, posted } in receipts {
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
