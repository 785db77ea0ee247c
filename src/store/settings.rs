//! What a server's managers, and each player, have chosen.

use super::columns::{Flag, stored};
use super::games::ACTIVE;
use super::sql::sql;
use super::tournaments::UNDER_WAY;
use super::{Result, Store};
use crate::game::TimeControl;
use crate::ids::{ChannelId, Server, UserId};
use crate::words::Language;

/// What a challenge gets unless it says otherwise. `None` leaves Crosscap's own default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Defaults {
    pub board: Option<String>,
    pub clock: Option<TimeControl>,
    pub threads: Option<bool>,
}

/// What becomes of a board once a newer one is posted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OldBoards {
    #[default]
    Shrink,
    Delete,
    Keep,
}

impl OldBoards {
    pub const ALL: [Self; 3] = [Self::Shrink, Self::Delete, Self::Keep];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Shrink => "shrink",
            Self::Delete => "delete",
            Self::Keep => "keep",
        }
    }
}

stored!(names: OldBoards);

pub async fn old_boards(store: &Store, server: Server) -> Result<OldBoards> {
    let text = "SELECT old_boards FROM settings WHERE server = $1 AND old_boards IS NOT NULL";
    Ok(store
        .list(sql!(text, server))
        .await?
        .pop()
        .unwrap_or_default())
}

pub async fn set_old_boards(store: &Store, server: Server, choice: OldBoards) -> Result<()> {
    let text = "INSERT INTO settings (server, old_boards) VALUES ($1, $2)
                ON CONFLICT (server) DO UPDATE SET old_boards = $2";
    store.change(sql!(text, server, choice)).await
}

/// The language of the server's public messages, if its managers have set one.
pub async fn language(store: &Store, server: Server) -> Result<Option<Language>> {
    let text = "SELECT language FROM settings WHERE server = $1";
    Ok(store.list(sql!(text, server)).await?.pop().flatten())
}

/// All that is under way changes to it. With `None`, each keeps the language that it has.
pub async fn set_language(store: &Store, server: Server, language: Option<Language>) -> Result<()> {
    let mut transaction = store.begin().await?;
    let text = "INSERT INTO settings (server, language) VALUES ($1, $2)
                ON CONFLICT (server) DO UPDATE SET language = $2";
    sql!(text, server, language).run(&mut transaction).await?;
    if let Some(language) = language {
        for (table, which) in [
            ("tournaments", UNDER_WAY),
            ("games", ACTIVE),
            ("daily_puzzles", "TRUE"),
        ] {
            let text = format!("UPDATE {table} SET language = $2 WHERE server = $1 AND {which}");
            sql!(text, server, language).run(&mut transaction).await?;
        }
    }
    transaction.commit().await
}

pub async fn defaults(store: &Store, server: Server) -> Result<Defaults> {
    let text = "SELECT board, clock, threads FROM settings WHERE server = $1";
    let row = store.rows(sql!(text, server)).await?.pop();
    let (board, clock, threads): (_, _, Option<Flag>) = row.unwrap_or_default();
    let threads = threads.map(|flag| flag.0);
    Ok(Defaults {
        board,
        clock,
        threads,
    })
}

/// Changes the defaults that `changes` sets, and keeps the others.
pub async fn change_defaults(store: &Store, server: Server, changes: Defaults) -> Result<()> {
    let text = "INSERT INTO settings (server, board, clock, threads) VALUES ($1, $2, $3, $4)
                ON CONFLICT (server) DO UPDATE SET
                board = COALESCE($2, settings.board), clock = COALESCE($3, settings.clock),
                threads = COALESCE($4, settings.threads)";
    store
        .change(sql!(
            text,
            server,
            changes.board,
            changes.clock,
            changes.threads.map(Flag)
        ))
        .await
}

/// The channels that allow games. With none, all do.
pub async fn game_channels(store: &Store, server: Server) -> Result<Vec<ChannelId>> {
    store
        .list(sql!(
            "SELECT channel FROM game_channels WHERE server = $1 ORDER BY channel",
            server
        ))
        .await
}

pub async fn set_game_channel(
    store: &Store,
    server: Server,
    channel: ChannelId,
    allowed: bool,
) -> Result<()> {
    let text = match allowed {
        true => {
            "INSERT INTO game_channels (server, channel) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        }
        false => "DELETE FROM game_channels WHERE server = $1 AND channel = $2",
    };
    store.change(sql!(text, server, channel)).await
}

/// Takes a deleted channel off its server's list, unless that would open all the others.
pub async fn unlist_channel(store: &Store, channel: ChannelId) -> Result<()> {
    let text = "DELETE FROM game_channels
                WHERE channel = $1 AND server IN (SELECT server FROM game_channels WHERE channel <> $1)";
    store.change(sql!(text, channel)).await
}

pub async fn allow_games_everywhere(store: &Store, server: Server) -> Result<()> {
    store
        .change(sql!("DELETE FROM game_channels WHERE server = $1", server))
        .await
}

pub async fn wants_reminders(store: &Store, player: UserId) -> Result<bool> {
    let off = sql!("SELECT 1 FROM reminders_off WHERE player = $1", player);
    Ok(!store.exists(off).await?)
}

pub async fn set_reminders(store: &Store, player: UserId, wanted: bool) -> Result<()> {
    let text = match wanted {
        true => "DELETE FROM reminders_off WHERE player = $1",
        false => "INSERT INTO reminders_off (player) VALUES ($1) ON CONFLICT DO NOTHING",
    };
    store.change(sql!(text, player)).await
}

pub async fn confirms_moves(store: &Store, player: UserId) -> Result<bool> {
    let text = "SELECT 1 FROM confirming_players WHERE player = $1";
    store.exists(sql!(text, player)).await
}

pub async fn set_confirming(store: &Store, player: UserId, wanted: bool) -> Result<()> {
    let text = match wanted {
        true => "INSERT INTO confirming_players (player) VALUES ($1) ON CONFLICT DO NOTHING",
        false => "DELETE FROM confirming_players WHERE player = $1",
    };
    store.change(sql!(text, player)).await
}
