//! The lines on analysis boards, which are too long for a button's id.
//!
//! A line never changes: each new move makes another. So a button always shows what it showed.

use sha2::{Digest, Sha256};

use super::columns::Count;
use super::meshes::{self, DELETE_UNUSED_MESHES};
use super::sql::sql;
use super::{Result, Store};
use crate::game::Time;
use crate::ids::{LineId, Server, UserId};
use crate::rules::Position;

const LINES_A_PLAYER: usize = 1000;
const EXPIRED_AT_ONCE: i64 = 500;

pub struct StoredLine {
    pub board: String,
    /// In the notation of a list of moves.
    pub moves: String,
    /// How many of the moves came from a game, a record or a link.
    pub given: usize,
}

/// Keeps a line for a player, or notes that they still use it. Over the limit, their oldest goes.
pub async fn keep(
    store: &Store,
    player: UserId,
    server: Server,
    line: &Position,
    given: usize,
    now: Time,
) -> Result<LineId> {
    let (board, moves) = (line.board(), line.notation().join(" "));
    let hash = Sha256::digest(format!(
        "{player} {server:?} {} {given} {moves}",
        board.id()
    ));
    let id = LineId(
        hash[..7]
            .iter()
            .fold(0, |id, &byte| id << 8 | i64::from(byte)),
    );
    let insert = "INSERT INTO analysis_lines (id, player, server, board, moves, given, used_at)
                  VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET used_at = $7";
    let trim = "DELETE FROM analysis_lines WHERE player = $1 AND used_at <
        (SELECT used_at FROM analysis_lines WHERE player = $1 ORDER BY used_at DESC LIMIT 1 OFFSET $2)";
    let mut transaction = store.begin().await?;
    for statement in meshes::keep(board).into_iter().chain([
        sql!(
            insert,
            id,
            player,
            server,
            board.id(),
            moves,
            Count(given),
            now
        ),
        sql!(trim, player, Count(LINES_A_PLAYER - 1)),
    ]) {
        statement.run(&mut transaction).await?;
    }
    transaction.commit().await?;
    Ok(id)
}

pub async fn line(store: &Store, server: Server, id: LineId) -> Result<Option<StoredLine>> {
    let text = "SELECT board, moves, given FROM analysis_lines WHERE id = $1 AND server = $2";
    let row = store.rows(sql!(text, id, server)).await?.pop();
    Ok(row.map(|(board, moves, Count(given))| StoredLine {
        board,
        moves,
        given,
    }))
}

/// Deletes one batch of the lines that were last used before `cutoff`.
pub async fn expire(store: &Store, cutoff: Time) -> Result<()> {
    let expired = "SELECT id FROM analysis_lines WHERE used_at < $1 LIMIT $2";
    if !store.exists(sql!(expired, cutoff, 1_i64)).await? {
        return Ok(());
    }
    let mut transaction = store.begin().await?;
    let delete = format!("DELETE FROM analysis_lines WHERE id IN ({expired})");
    for statement in [
        sql!(delete, cutoff, EXPIRED_AT_ONCE),
        sql!(DELETE_UNUSED_MESHES),
    ] {
        statement.run(&mut transaction).await?;
    }
    transaction.commit().await
}
