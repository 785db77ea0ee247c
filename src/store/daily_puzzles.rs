//! Where each server wants its daily puzzle, and the day on which it last had one.

use super::columns::{Count, in_scope};
use super::outbox::{self, Notice, Subject};
use super::sql::sql;
use super::{Result, Store};
use crate::game::Time;
use crate::ids::{ChannelId, Place, Scope, Server};
use crate::words::Language;

const SERVERS_A_ROUND: usize = 100;

pub async fn channel(store: &Store, server: Server) -> Result<Option<ChannelId>> {
    let channel = store.list(sql!(
        "SELECT channel FROM daily_puzzles WHERE server = $1",
        server
    ));
    Ok(channel.await?.pop().flatten())
}

/// The row stays when the puzzle is turned off, so that turning it on repeats no day.
pub async fn set_channel(
    store: &Store,
    server: Server,
    channel: Option<ChannelId>,
    language: Language,
) -> Result<()> {
    let text = "INSERT INTO daily_puzzles (server, channel, language, day) VALUES ($1, $2, $3, 0)
                ON CONFLICT (server) DO UPDATE SET channel = $2, language = $3";
    store.change(sql!(text, server, channel, language)).await
}

pub async fn language(store: &Store, server: Server) -> Result<Language> {
    let text = "SELECT language FROM daily_puzzles WHERE server = $1";
    Ok(store
        .list(sql!(text, server))
        .await?
        .pop()
        .unwrap_or_default())
}

pub async fn drop_channel(store: &Store, channel: ChannelId) -> Result<()> {
    let text = "UPDATE daily_puzzles SET channel = NULL WHERE channel = $1";
    store.change(sql!(text, channel)).await
}

/// Puts today's puzzle in the outbox of servers that have not had it, and says if there were any.
pub async fn post_due(store: &Store, scope: &Scope, now: Time) -> Result<bool> {
    let due = format!(
        "SELECT server FROM daily_puzzles WHERE channel IS NOT NULL AND day < $1 AND {}
         AND server NOT IN (SELECT server FROM departures) LIMIT $2",
        in_scope(scope)
    );
    let day = now.day();
    let servers: Vec<Server> = store
        .list(sql!(due, Count(day), Count(SERVERS_A_ROUND)))
        .await?;
    for &server in &servers {
        // Of several processes, only one changes the day.
        let claim = "UPDATE daily_puzzles SET day = $2
                     WHERE server = $1 AND day < $2 AND channel IS NOT NULL RETURNING channel";
        let mut transaction = store.begin().await?;
        for channel in sql!(claim, server, Count(day))
            .list(&mut transaction)
            .await?
        {
            let undelivered = r#"DELETE FROM notices WHERE server = $1 AND game IS NULL
                                 AND subject LIKE '{"about":"daily_puzzle"%'"#;
            sql!(undelivered, server).run(&mut transaction).await?;
            let notice = Notice::new(
                Subject::DailyPuzzle { channel, day },
                Place { server, channel },
            );
            outbox::post(&mut transaction, notice, now).await?;
        }
        transaction.commit().await?;
    }
    Ok(!servers.is_empty())
}
