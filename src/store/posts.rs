//! The messages that announced a game's events, each until a newer board outdates it.

use sqlx::AnyConnection;

use super::columns::Flag;
use super::outbox::{self, News, Notice, Post, Subject};
use super::sql::{Statement, sql};
use super::{Result, Store};
use crate::game::Time;
use crate::ids::{GameId, Place, Posted, Server};

const COLUMNS: &str = "game, first_event, last_event, channel, message";

/// Notes a message, or that it now reaches further, and has those that are outdated tidied.
pub(super) async fn add(
    connection: &mut AnyConnection,
    news: News,
    server: Server,
    at: Posted,
    now: Time,
) -> Result<()> {
    let text = format!(
        "INSERT INTO posts ({COLUMNS}, is_remark, posted_at)
         SELECT id, $2, $3, $4, $5, $6, $7 FROM games WHERE id = $1
         ON CONFLICT (game, message) DO UPDATE SET last_event = $3"
    );
    let insert = sql!(
        text, news.game, news.first, news.last, at.channel, at.message
    );
    insert
        .bind(Flag(news.is_remark))
        .bind(now)
        .run(connection)
        .await?;
    // Receipts can come out of order, so the new one may be the outdated one.
    let text = format!(
        "DELETE FROM posts WHERE game = $1 AND last_event <
            (SELECT MAX(last_event) FROM posts WHERE game = $1 AND is_remark = 0)
         RETURNING {COLUMNS}"
    );
    for post in read(sql!(text, news.game), connection).await? {
        let channel = post.at.channel;
        let notice = Notice::new(Subject::Tidying(post), Place { server, channel });
        outbox::post(connection, notice, now).await?;
    }
    Ok(())
}

/// The game's newest board, if it was posted after `since`.
pub async fn fresh_board(store: &Store, game: GameId, since: Time) -> Result<Option<Post>> {
    let text = format!(
        "SELECT {COLUMNS} FROM posts WHERE game = $1 AND is_remark = 0 AND posted_at > $2
         ORDER BY last_event"
    );
    Ok(read(sql!(text, game, since), &mut *store.read().await?)
        .await?
        .pop())
}

async fn read(query: Statement, connection: &mut AnyConnection) -> Result<Vec<Post>> {
    let post = |(game, first, last, channel, message)| {
        let at = Posted { channel, message };
        Post {
            game,
            first,
            last,
            at,
        }
    };
    Ok(query
        .rows(connection)
        .await?
        .into_iter()
        .map(post)
        .collect())
}
