//! A live clock is held from a move until the next player's board has been delivered. The wait
//! becomes part of the game's downtime, so it writes no event and replays need not know of it.

use sqlx::AnyConnection;

use super::Result;
use super::sql::sql;
use super::stored_game::{LONGEST_HOLD, StoredGame};
use crate::game::{Sequence, Stage, Time};
use crate::ids::GameId;

/// Holds the clock if the unsaved events start a turn. Call it once the summary is written.
pub(super) async fn update(
    connection: &mut AnyConnection,
    stored: &StoredGame,
    is_announced: bool,
) -> Result<()> {
    let game = &stored.game;
    if !game.terms().clock.is_live() || !game.has_started() {
        return Ok(());
    }
    let is_running = game.stage() == Stage::Playing && !game.is_paused();
    if !is_running
        || stored
            .unsaved()
            .iter()
            .any(|entry| entry.event.starts_turn())
    {
        let held_for = (is_running && is_announced).then_some(game.sequence());
        let text = "UPDATE games SET has_live_clock = 1, held_for = $2 WHERE id = $1";
        sql!(text, stored.id, held_for).run(connection).await?;
    }
    let text = "UPDATE games SET due_at = due_at + $2 WHERE id = $1 AND held_for IS NOT NULL";
    sql!(text, stored.id, LONGEST_HOLD)
        .run(connection)
        .await
        .map(drop)
}

/// Starts the game's clock, if it waits for the board that followed the event `shown`.
pub(super) async fn release(
    connection: &mut AnyConnection,
    game: GameId,
    shown: Sequence,
    now: Time,
) -> Result<()> {
    let lag = "($3 - (SELECT at FROM events WHERE game = $1 AND sequence = $2))";
    let text = format!(
        "UPDATE games SET held_for = NULL, downtime = {lag}, due_at = deadline + {lag}
         WHERE id = $1 AND held_for = $2"
    );
    sql!(text, game, shown, now).run(connection).await.map(drop)
}
