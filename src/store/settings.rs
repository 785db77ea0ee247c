//! What a server's managers, and each player, have chosen.

use super::sql::{Row, sql, stored};
use super::{ChannelId, Result, ServerId, Store, UserId};
use crate::game::TimeControl;

/// What a challenge gets unless it says otherwise. `None` leaves Crosscap's own default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Defaults {
    pub board: Option<String>,
    pub clock: Option<TimeControl>,
    pub threads: Option<bool>,
}

stored!(
    TimeControl as Text,
    |clock| serde_json::json!(clock).to_string(),
    |json| serde_json::from_str(&json).ok()
);

impl Store {
    pub async fn defaults(&self, server: ServerId) -> Result<Defaults> {
        let settings = sql!("SELECT * FROM settings WHERE server = $1", server);
        let read = |row: &Row| {
            Ok(Defaults {
                board: row.get("board")?,
                clock: row.get("clock")?,
                threads: row.get("threads")?,
            })
        };
        Ok(self.rows(settings, read).await?.pop().unwrap_or_default())
    }

    /// Changes the defaults that `changes` sets, and keeps the others.
    pub async fn change_defaults(&self, server: ServerId, changes: Defaults) -> Result<()> {
        let text = "INSERT INTO settings VALUES ($1, $2, $3, $4) ON CONFLICT (server) DO UPDATE SET
                    board = COALESCE($2, settings.board), clock = COALESCE($3, settings.clock),
                    threads = COALESCE($4, settings.threads)";
        self.change(sql!(
            text,
            server,
            changes.board,
            changes.clock,
            changes.threads
        ))
        .await
    }

    /// The channels that allow games. With none, all do.
    pub async fn game_channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        self.list(sql!(
            "SELECT channel FROM game_channels WHERE server = $1 ORDER BY channel",
            server
        ))
        .await
    }

    pub async fn set_game_channel(
        &self,
        server: ServerId,
        channel: ChannelId,
        allowed: bool,
    ) -> Result<()> {
        let text = match allowed {
            true => "INSERT INTO game_channels VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM game_channels WHERE server = $1 AND channel = $2",
        };
        self.change(sql!(text, server, channel)).await
    }

    /// Takes a deleted channel off its server's list, unless that would open all the others.
    pub async fn unlist_channel(&self, channel: ChannelId) -> Result<()> {
        let text = "DELETE FROM game_channels
                    WHERE channel = $1 AND server IN (SELECT server FROM game_channels WHERE channel <> $1)";
        self.change(sql!(text, channel)).await
    }

    pub async fn allow_games_everywhere(&self, server: ServerId) -> Result<()> {
        self.change(sql!("DELETE FROM game_channels WHERE server = $1", server))
            .await
    }

    pub async fn wants_reminders(&self, player: UserId) -> Result<bool> {
        let off = sql!(
            "SELECT COUNT(*) FROM reminders_off WHERE player = $1",
            player
        );
        Ok(!self.single::<bool>(off).await?)
    }

    pub async fn set_reminders(&self, player: UserId, wanted: bool) -> Result<()> {
        let text = match wanted {
            true => "DELETE FROM reminders_off WHERE player = $1",
            false => "INSERT INTO reminders_off VALUES ($1) ON CONFLICT DO NOTHING",
        };
        self.change(sql!(text, player)).await
    }
}
