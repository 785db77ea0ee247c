//! A cheap way to tell whether anything has changed that a page shows of a game.

use super::sql::sql;
use super::{Dialect, Result, Store};
use crate::ids::{GameId, Server};

/// For each of these games that exists: its server, and some numbers of which one changes with
/// each event, each start of a held clock, each gift of time and each event of its rematch.
/// The ids go as one value, so that it is always one statement.
pub async fn of(store: &Store, ids: &[GameId]) -> Result<Vec<(GameId, Server, String)>> {
    let members = match store.dialect {
        Dialect::Sqlite => "json_each($1)",
        Dialect::Postgres => "json_array_elements_text(CAST($1 AS json))",
    };
    let text = format!(
        "SELECT id, server, sequence || ' ' || downtime || ' ' || COALESCE(held_for, 0) || ' ' ||
            COALESCE((SELECT next.id || ' ' || next.sequence FROM games AS next
                      WHERE next.rematch_of = games.id), '')
         FROM games WHERE id IN (SELECT CAST(value AS BIGINT) FROM {members})"
    );
    let ids = serde_json::to_string(ids).map_err(std::io::Error::from)?;
    store.rows(sql!(text, ids)).await
}
