//! The engine as a player. What it owes is in the database, so it survives a restart.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{sleep, timeout};

use super::upkeep::postpone_on_failure;
use crate::chat::message::refusal::Result;
use crate::chat::services::Pace;
use crate::chat::services::club::Club;
use crate::ids::{GameId, Scope};
use crate::store::commit::{self, Commit};
use crate::store::deadlines;

/// Catches the moves that were owed before a restart, or that were put off.
const LOOK_EVERY: Duration = Duration::from_secs(3);

/// Keeps playing the moves that the engine owes.
pub async fn run(club: Arc<Club>, scope: Scope) {
    join_all(Pace::ALL.map(|pace| keep_playing(&club, &scope, pace))).await;
}

async fn keep_playing(club: &Club, scope: &Scope, pace: Pace) {
    loop {
        match play_round(club, scope, pace).await {
            Ok(true) => continue,
            Ok(false) => {}
            Err(error) => {
                tracing::error!(error = format!("{error:#}"), "the engine could not move")
            }
        }
        let _ = timeout(LOOK_EVERY, club.wakeups.engine(pace).notified()).await;
    }
}

/// Plays one owed move for each person who waits for a level of this pace, and says whether any
/// were owed.
pub async fn play_round(club: &Club, scope: &Scope, pace: Pace) -> anyhow::Result<bool> {
    let owed = deadlines::owed_moves(&club.store, scope, &pace.levels(), club.now()).await?;
    let mut served = HashSet::new();
    let round = (owed.iter()).filter(|owed| owed.is_announced && served.insert(owed.to));
    let round = Vec::from_iter(round.map(|owed| owed.game));
    if round.is_empty() && !owed.is_empty() {
        // A quick reply must not overtake the board that it answers.
        sleep(Duration::from_millis(50)).await;
    }
    let at_once = club.engine.threads();
    let play = |id: GameId| postpone_on_failure(club, id, play_owed_move(club, id));
    let round = stream::iter(round).map(Ok);
    round.try_for_each_concurrent(at_once, play).await?;
    Ok(!owed.is_empty())
}

async fn play_owed_move(club: &Club, id: GameId) -> Result<()> {
    let mut stored = club.games.reload(id).await?;
    let Some(level) = stored.engine_to_play() else {
        return Ok(());
    };
    let event = club.engine.reply(&stored.game, level).await?;
    // The search took a while, and the move must be timed by the downtime as it is now.
    club.downtime.settle(stored.seating.place.server).await?;
    commit::refresh_downtime(&club.store, &mut stored).await?;
    stored.record(event, club.now())?;
    club.games
        .save(stored, Commit::at(club.now()))
        .await
        .map(drop)
}
