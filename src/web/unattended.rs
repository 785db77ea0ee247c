//! The engine and the clocks of this machine's games, when no terminal is there to run them.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::chat::delivery::{self, Attempt, Courier};
use crate::chat::{Club, Message, engine_moves, upkeep};
use crate::ids::{ChannelId, Posted, Scope};
use crate::words::Text;

const CLOCKS_EVERY: Duration = Duration::from_secs(1);

/// Runs until it is dropped.
pub async fn keep_local_games_going(club: Arc<Club>) {
    let never = CancellationToken::new();
    let notices = delivery::run(Arc::clone(&club), Arc::new(Nowhere), Scope::Local, never);
    let engine = engine_moves::run(Arc::clone(&club), Scope::Local);
    let clocks = async {
        loop {
            if let Err(error) = upkeep::run_chores(&club, &Scope::Local).await {
                tracing::error!(error = format!("{error:#}"), "could not do the chores");
            }
            tokio::time::sleep(CLOCKS_EVERY).await;
        }
    };
    tokio::join!(notices, engine, clocks);
}

/// A page follows the game itself, so a notice counts as delivered at once.
struct Nowhere;

impl Courier for Nowhere {
    async fn has_room(&self) {}

    async fn post(&self, _: ChannelId, _: Message, _: &str) -> Attempt<Option<Posted>> {
        Ok(None)
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Attempt<Result<ChannelId, Text>> {
        Ok(Err(text!("page-has-no-threads")))
    }
}
