//! The messages that announced a game's events, each until a newer board outdates it.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::columns::Flag;
use super::outbox::News;
use super::settings::OldBoards;
use super::sql::sql;
use super::{Result, Store};
use crate::game::{Sequence, Time};
use crate::ids::{GameId, Posted, Server};

const COLUMNS: &str = "game, first_event, last_event, channel, message";

/// The message that announced some of a game's events.
#[derive(Clone, Copy, Debug)]
pub struct Post {
    pub game: GameId,
    pub first: Sequence,
    pub last: Sequence,
    pub at: Posted,
}

/// A post that a newer board has replaced, and what its server wants done with it.
#[derive(Clone, Copy, Debug)]
pub struct Outdated {
    pub post: Post,
    pub server: Server,
    pub choice: OldBoards,
}

impl FromRow<'_, AnyRow> for Post {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (game, first, last, channel, message) = FromRow::from_row(row)?;
        let at = Posted { channel, message };
        Ok(Self {
            game,
            first,
            last,
            at,
        })
    }
}

impl FromRow<'_, AnyRow> for Outdated {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            post: Post::from_row(row)?,
            server: row.try_get("server")?,
            choice: (row.try_get::<Option<_>, _>("choice")?).unwrap_or_default(),
        })
    }
}

/// Notes a new message, or that an edited one covers more events. Takes out those now outdated.
pub(super) async fn add(
    connection: &mut AnyConnection,
    news: News,
    server: Server,
    at: Posted,
    now: Time,
) -> Result<Vec<Outdated>> {
    let text = format!(
        "INSERT INTO posts ({COLUMNS}, is_remark, posted_at)
         SELECT id, $2, $3, $4, $5, $6, $7 FROM games WHERE id = $1
         ON CONFLICT (game, message) DO UPDATE SET last_event = $3"
    );
    let insert = sql!(text, news.game, news.first, news.last, at.channel);
    let insert = insert.bind(at.message).bind(Flag(news.is_remark)).bind(now);
    insert.run(connection).await?;
    // Receipts can come out of order, so the new one may be the outdated one.
    let text = format!(
        "DELETE FROM posts WHERE game = $1 + 0 AND last_event <
            (SELECT MAX(last_event) FROM posts WHERE game = $1 + 0 AND is_remark = 0)
         RETURNING {COLUMNS}, CAST($2 AS BIGINT) AS server,
            (SELECT old_boards FROM settings WHERE server = $2) AS choice"
    );
    sql!(text, news.game, server).rows(connection).await
}

/// The game's newest board, if it was posted after `since`.
pub async fn fresh_board(store: &Store, game: GameId, since: Time) -> Result<Option<Post>> {
    let text = format!(
        "SELECT {COLUMNS} FROM posts WHERE game = $1 AND is_remark = 0 AND posted_at > $2
         ORDER BY last_event"
    );
    Ok(store.rows(sql!(text, game, since)).await?.pop())
}
