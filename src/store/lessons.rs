//! How far each player has got in the course.

use sqlx::AnyConnection;

use super::columns::Flag;
use super::sql::sql;
use super::{Result, Store};
use crate::ids::UserId;

/// Makes a step the one that the player's `/answer` goes to. Once done, it stays done.
pub async fn open(store: &Store, player: UserId, step: &str, is_done: bool) -> Result<()> {
    let text = "INSERT INTO lessons (player, step, is_open, is_done) VALUES ($1, $2, 1, $3)
                ON CONFLICT (player, step) DO UPDATE
                SET is_open = 1, is_done = CASE WHEN $3 = 1 THEN 1 ELSE lessons.is_done END";
    let mut transaction = store.begin().await?;
    close(&mut transaction, player).await?;
    sql!(text, player, step.to_owned(), Flag(is_done))
        .run(&mut transaction)
        .await?;
    transaction.commit().await
}

pub(super) async fn close(connection: &mut AnyConnection, player: UserId) -> Result<()> {
    let text = "UPDATE lessons SET is_open = 0 WHERE player = $1 AND is_open = 1";
    sql!(text, player).run(connection).await.map(drop)
}

/// The step that the player saw last, unless a puzzle has come since.
pub async fn open_step(store: &Store, player: UserId) -> Result<Option<String>> {
    let text = "SELECT step FROM lessons WHERE player = $1 AND is_open = 1";
    Ok(store.list(sql!(text, player)).await?.pop())
}

pub async fn steps_done(store: &Store, player: UserId) -> Result<Vec<String>> {
    let text = "SELECT step FROM lessons WHERE player = $1 AND is_done = 1";
    store.list(sql!(text, player)).await
}
