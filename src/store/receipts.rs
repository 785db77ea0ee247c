//! Noting that notices were delivered, and where.

use super::outbox::{self, Notice, Subject};
use super::{Result, Store, holds, posts, tournaments};
use crate::game::Time;
use crate::ids::Posted;

#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub notice: Notice,
    /// The message that was posted or changed, if the front end could change it again.
    pub posted: Option<Posted>,
}

pub async fn file(store: &Store, receipts: &[Receipt], now: Time) -> Result<()> {
    let mut transaction = store.begin().await?;
    for &Receipt { notice, posted } in receipts {
        // A tournament's or a game's row comes before its notice, as in every change to it.
        if let (
            Subject::Standings {
                tournament,
                revision,
            },
            Some(posted),
        ) = (notice.subject, posted)
        {
            tournaments::set_message(&mut transaction, tournament, revision, posted.message, now)
                .await?;
        }
        if let Subject::Events(news) = notice.subject {
            holds::release(&mut transaction, news, now).await?;
        }
        outbox::withdraw(&mut transaction, notice.subject).await?;
        let Some(posted) = posted else { continue };
        match notice.subject {
            Subject::Events(news) => {
                posts::add(&mut transaction, news, notice.place.server, posted, now).await?
            }
            Subject::Standings { .. }
            | Subject::TournamentEnd { .. }
            | Subject::Tidying(_)
            | Subject::DailyPuzzle { .. } => {}
        }
    }
    transaction.commit().await
}
