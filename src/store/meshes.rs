//! Custom boards. They are kept by content hash for as long as a server, a game or a line uses them.

use super::sql::{Statement, sql};
use super::{Result, Store};
use crate::board::Board;
use crate::ids::Server;

pub(super) const DELETE_UNUSED_MESHES: &str = "DELETE FROM meshes
    WHERE id NOT IN (SELECT mesh FROM server_boards)
        AND id NOT IN (SELECT board FROM tournaments)
        AND id NOT IN (SELECT board FROM analysis_lines)
        AND NOT EXISTS (SELECT 1 FROM games WHERE board = meshes.id)";

/// A custom board under the name that a server gave it.
#[derive(Clone, Debug)]
pub struct NamedBoard {
    pub name: String,
    pub id: String,
}

/// Keeps the board's mesh, if it is a custom one.
pub(super) fn keep(board: &Board) -> Option<Statement> {
    let text = "INSERT INTO meshes (id, obj) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    Some(sql!(text, board.id(), board.obj()?))
}

/// The OBJ text of the board with this id.
pub async fn mesh(store: &Store, id: &str) -> Result<Option<String>> {
    let obj = sql!("SELECT obj FROM meshes WHERE id = $1", id);
    Ok(store.list(obj).await?.pop())
}

pub async fn named_boards(store: &Store, server: Server) -> Result<Vec<NamedBoard>> {
    let boards = sql!(
        "SELECT name, mesh FROM server_boards WHERE server = $1 ORDER BY name",
        server
    );
    let boards = store.rows(boards).await?.into_iter();
    Ok(boards.map(|(name, id)| NamedBoard { name, id }).collect())
}

pub async fn add_board(store: &Store, server: Server, name: &str, board: &Board) -> Result<()> {
    let mut transaction = store.begin().await?;
    let text = "INSERT INTO server_boards (server, name, mesh) VALUES ($1, $2, $3)";
    for statement in keep(board)
        .into_iter()
        .chain([sql!(text, server, name, board.id())])
    {
        statement.run(&mut transaction).await?;
    }
    transaction.commit().await
}

pub async fn remove_board(store: &Store, server: Server, board: &NamedBoard) -> Result<()> {
    let mut transaction = store.begin().await?;
    for statement in [
        sql!(
            "DELETE FROM server_boards WHERE server = $1 AND name = $2",
            server,
            board.name
        ),
        sql!(
            "UPDATE settings SET board = NULL WHERE server = $1 AND board = $2",
            server,
            board.id
        ),
        sql!(DELETE_UNUSED_MESHES),
    ] {
        statement.run(&mut transaction).await?;
    }
    transaction.commit().await
}
