//! Deleting a player's data, and that of a server which removed the bot.

use super::games::ACTIVE;
use super::meshes::DELETE_UNUSED_MESHES;
use super::sql::sql;
use super::{Result, Scope, ServerId, Shard, Store, UserId};
use crate::game::{Seat, Time};

/// Every table with a `server` column that its games' deletion does not empty.
const SERVER_TABLES: [&str; 6] = [
    "games",
    "ratings",
    "settings",
    "game_channels",
    "server_boards",
    "departures",
];

impl Store {
    /// Makes the player's games anonymous, and deletes those that nobody else played in.
    pub async fn erase_player(&self, player: UserId) -> Result<()> {
        let mut statements = Vec::new();
        for seat in Seat::ALL {
            let (own, other) = (seat.id(), seat.other().id());
            let games = format!("SELECT id FROM games WHERE {own} = $1");
            statements.extend([
                format!("DELETE FROM games WHERE {own} = $1 AND {other} IS NULL"),
                format!("DELETE FROM rating_changes WHERE seat = '{own}' AND game IN ({games})"),
                // A message's id could lead back to its author.
                format!("UPDATE events SET cause = NULL WHERE game IN ({games})"),
                format!("UPDATE games SET {own} = NULL, {own}_name = NULL WHERE {own} = $1"),
            ]);
        }
        statements.extend(
            ["ratings", "reminders_off"]
                .map(|table| format!("DELETE FROM {table} WHERE player = $1")),
        );
        let mut transaction = self.begin().await?;
        for text in statements {
            sql!(text, player).run(&mut transaction).await?;
        }
        sql!(DELETE_UNUSED_MESHES).run(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn note_departure(&self, server: ServerId, now: Time) -> Result<()> {
        self.change(sql!(
            "INSERT INTO departures VALUES ($1, $2) ON CONFLICT DO NOTHING",
            server,
            now
        ))
        .await
    }

    /// Keeps the data of a server that has invited the bot back, and charges nobody for the gap.
    pub async fn note_presence(&self, server: ServerId, now: Time) -> Result<()> {
        let departed = sql!("SELECT COUNT(*) FROM departures WHERE server = $1", server);
        if !self.single::<bool>(departed).await? {
            return Ok(());
        }
        let mut transaction = self.begin().await?;
        let left = sql!(
            "DELETE FROM departures WHERE server = $1 RETURNING at",
            server
        );
        for left_at in left.list::<Time>(&mut transaction).await? {
            let text = format!(
                "UPDATE games SET downtime = downtime + $2, due_at = due_at + $2 WHERE server = $1 AND {ACTIVE}"
            );
            sql!(text, server, now - left_at)
                .run(&mut transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The shard's servers of which anything is stored.
    pub async fn known_servers(&self, shard: Shard) -> Result<Vec<ServerId>> {
        let all = SERVER_TABLES
            .map(|table| format!("SELECT server FROM {table}"))
            .join(" UNION ");
        let scope = Scope::Shards(vec![shard]).condition();
        self.list(sql!(format!(
            "SELECT server FROM ({all}) AS known WHERE server > 0 AND {scope}"
        )))
        .await
    }

    /// Deletes the data of the servers that removed the bot before `cutoff`.
    pub async fn erase_departed(&self, scope: &Scope, cutoff: Time) -> Result<()> {
        let text = format!(
            "SELECT server FROM departures WHERE at < $1 AND {}",
            scope.condition()
        );
        let departed: Vec<ServerId> = self.list(sql!(text, cutoff)).await?;
        for server in departed {
            let mut transaction = self.begin().await?;
            for table in SERVER_TABLES {
                sql!(format!("DELETE FROM {table} WHERE server = $1"), server)
                    .run(&mut transaction)
                    .await?;
            }
            sql!(DELETE_UNUSED_MESHES).run(&mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(())
    }
}
