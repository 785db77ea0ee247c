//! Noting that notices were delivered, and where.

use super::outbox::{Notice, Subject};
use super::sql::sql;
use super::{Result, Store, holds, posts};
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
        let delete = sql!("DELETE FROM notices WHERE subject = $1", notice.subject);
        delete.run(&mut transaction).await?;
        if let Subject::Events(news) = notice.subject {
            holds::release(&mut transaction, news.game, news.last, now).await?;
        }
        let Some(posted) = posted else { continue };
        match notice.subject {
            Subject::Events(news) => {
                posts::add(&mut transaction, news, notice.place.server, posted, now).await?
            }
            Subject::Tidying(_) => {}
        }
    }
    transaction.commit().await
}
