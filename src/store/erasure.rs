//! Deleting a player's data, and that of a server which removed the bot.
//!
//! Either may have any number of games, so those go a few to a transaction, and moves come between.

use std::sync::atomic::Ordering;

use tokio::time::{Instant, sleep};

use super::columns::in_scope;
use super::games::ACTIVE;
use super::meshes::DELETE_UNUSED_MESHES;
use super::sql::sql;
use super::tables::linked_by_column;
use super::{Dialect, Result, Store, holds};
use crate::game::{Seat, Time};
use crate::ids::{GameId, Scope, Server, Shard, UserId};

const GAMES_AT_ONCE: i64 = 16;
/// How many such batches of a server's games one round of the chores deletes.
const BATCHES_A_ROUND: usize = 100;

/// Makes the player's games anonymous, and deletes those that nobody else played in.
pub async fn erase_player(store: &Store, player: UserId) -> Result<()> {
    // A game that the player starts meanwhile is new data.
    let newest: GameId = store
        .single(sql!("SELECT COALESCE(MAX(id), 0) FROM games"))
        .await?;
    for seat in Seat::ALL {
        let mut began = Instant::now();
        while erase_from_some_games(store, player, seat, newest).await? {
            // Half of the time the disk is left to others.
            sleep(began.elapsed()).await;
            began = Instant::now();
        }
    }
    let mut transaction = store.begin().await?;
    for (table, column) in linked_by_column(|table| table.player) {
        let text = format!("DELETE FROM {table} WHERE {column} = $1");
        sql!(text, player).run(&mut transaction).await?;
    }
    sql!(DELETE_UNUSED_MESHES).run(&mut transaction).await?;
    transaction.commit().await?;
    store.log_holds_erased.store(true, Ordering::SeqCst);
    empty_log(store).await
}

/// SQLite's write-ahead log keeps old copies of what was erased, so this empties it. While a long
/// read such as a backup needs the log, that is left to a later call.
pub async fn empty_log(store: &Store) -> Result<()> {
    if store.dialect != Dialect::Sqlite || !store.log_holds_erased.swap(false, Ordering::SeqCst) {
        return Ok(());
    }
    let attempt = async {
        let mut connection = store.write().await?;
        // TRUNCATE blocks writers until all readers are done, so PASSIVE first checks for any.
        for text in [
            "PRAGMA wal_checkpoint(PASSIVE)",
            "PRAGMA wal_checkpoint(TRUNCATE)",
        ] {
            let rows = sql!(text).rows::<(i64, i64, i64)>(&mut connection).await?;
            if !matches!(rows[..], [(0, pages, copied)] if pages == copied) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let outcome: Result<bool> = attempt.await;
    store
        .log_holds_erased
        .fetch_or(!matches!(outcome, Ok(true)), Ordering::SeqCst);
    outcome.map(drop)
}

/// Erases the player from one batch of games, and says whether there were any left.
async fn erase_from_some_games(
    store: &Store,
    player: UserId,
    seat: Seat,
    newest: GameId,
) -> Result<bool> {
    let (own, other) = (seat.id(), seat.other().id());
    // `+ 0` makes the database use the players' index, and not that of the ids.
    let some = format!("SELECT id FROM games WHERE {own} = $1 AND id + 0 <= $2 LIMIT $3");
    let games: Vec<GameId> = store
        .list(sql!(some, player, newest, GAMES_AT_ONCE))
        .await?;
    if games.is_empty() {
        return Ok(false);
    }
    let games = Vec::from_iter(games.iter().map(GameId::to_string)).join(", ");
    let in_order = store.games_in_order(&format!("id IN ({games})"));
    let mut transaction = store.begin().await?;
    for text in [
        format!("UPDATE games SET {own} = NULL, {own}_name = NULL WHERE {in_order}"),
        format!("DELETE FROM games WHERE id IN ({games}) AND {other} + 0 IS NULL"),
        format!("DELETE FROM rating_changes WHERE seat = '{own}' AND game IN ({games})"),
        // A message's id could lead back to its author.
        format!("UPDATE events SET cause = NULL WHERE game IN ({games})"),
    ] {
        sql!(text).run(&mut transaction).await?;
    }
    transaction.commit().await?;
    Ok(true)
}

pub async fn note_departure(store: &Store, server: Server, now: Time) -> Result<()> {
    store
        .change(sql!(
            "INSERT INTO departures (server, at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            server,
            now
        ))
        .await
}

/// Keeps the data of a server that is in use again, and charges nobody for the gap.
pub async fn note_presence(store: &Store, server: Server, now: Time) -> Result<()> {
    let departed = sql!("SELECT 1 FROM departures WHERE server = $1", server);
    if !store.exists(departed).await? {
        return Ok(());
    }
    let mut transaction = store.begin().await?;
    let left = sql!(
        "DELETE FROM departures WHERE server = $1 RETURNING at",
        server
    );
    for left_at in left.list::<Time>(&mut transaction).await? {
        let active = store.games_in_order(&format!("server = $1 AND {ACTIVE}"));
        let text = format!(
            "UPDATE games SET downtime = downtime + $2, due_at = due_at + $2 WHERE {active}"
        );
        sql!(text, server, now - left_at)
            .run(&mut transaction)
            .await?;
        holds::recall_server(store, server, now)
            .run(&mut transaction)
            .await?;
    }
    transaction.commit().await
}

/// The shard's servers of which anything is stored.
pub async fn known_servers(store: &Store, shard: Shard) -> Result<Vec<Server>> {
    let servers = |(table, column)| format!("SELECT {column} AS server FROM {table}");
    let all = linked_by_column(|table| table.server)
        .into_iter()
        .map(servers);
    let all = Vec::from_iter(all).join(" UNION ");
    let scope = in_scope(&Scope::Shards(vec![shard]));
    store
        .list(sql!(format!(
            "SELECT server FROM ({all}) AS known WHERE server > 0 AND {scope}"
        )))
        .await
}

/// Deletes the data of the servers that removed the bot before `cutoff`. A large one takes
/// several calls.
pub async fn erase_departed(store: &Store, scope: &Scope, cutoff: Time) -> Result<()> {
    let text = format!(
        "SELECT server FROM departures WHERE at < $1 AND {}",
        in_scope(scope)
    );
    for server in store.list(sql!(text, cutoff)).await? {
        erase_server(store, server).await?;
    }
    Ok(())
}

async fn erase_server(store: &Store, server: Server) -> Result<()> {
    let some = store.games_in_order("id IN (SELECT id FROM games WHERE server = $1 LIMIT $2)");
    for _ in 0..BATCHES_A_ROUND {
        let mut transaction = store.begin().await?;
        let delete = sql!(
            format!("DELETE FROM games WHERE {some}"),
            server,
            GAMES_AT_ONCE
        );
        if delete.run(&mut transaction).await? == 0 {
            for (table, column) in linked_by_column(|table| table.server) {
                let text = format!("DELETE FROM {table} WHERE {column} = $1");
                sql!(text, server).run(&mut transaction).await?;
            }
            sql!(DELETE_UNUSED_MESHES).run(&mut transaction).await?;
            transaction.commit().await?;
            store.log_holds_erased.store(true, Ordering::SeqCst);
            return Ok(());
        }
        transaction.commit().await?;
    }
    Ok(())
}
