//! What the bot does by itself, every few seconds.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::Bot;
use super::trouble::Code;
use crate::chat::upkeep;
use crate::ids::{Scope, Shard};

const EVERY: Duration = Duration::from_secs(3);
const LIVE_CLOCKS_EVERY: Duration = Duration::from_millis(400);

pub async fn run(bot: Arc<Bot>) {
    loop {
        tokio::time::sleep(EVERY).await;
        for (shard, connected) in bot.shards.states() {
            // A task of its own, so that a panic does not stop the clocks for good.
            let round = bot
                .tasks
                .spawn(keep_time(Arc::clone(&bot), shard, connected));
            if let Ok(Err(error)) = round.await {
                tracing::error!(
                    shard = shard.id,
                    error = format!("{error:#}"),
                    "could not do the chores"
                );
            }
        }
    }
}

/// Apart from [`run`], which can wait seconds for Discord.
pub async fn run_live_clocks(bot: Arc<Bot>) {
    loop {
        tokio::time::sleep(LIVE_CLOCKS_EVERY).await;
        let mut shards = bot.shards.states();
        shards.retain(|_, connected| *connected);
        let scope = Scope::Shards(shards.into_keys().collect());
        // The other loop meets the same trouble, and logs it less often.
        if upkeep::run_live_clocks(&bot.club, &scope).await.is_err() {
            tokio::time::sleep(EVERY).await;
        }
    }
}

async fn keep_time(bot: Arc<Bot>, shard: Shard, connected: bool) -> anyhow::Result<()> {
    upkeep::account_for(&bot.club, shard, connected).await?;
    if connected {
        let scope = Scope::Shards(vec![shard]);
        cancel_in_lost_channels(&bot, &scope).await?;
        upkeep::run_chores(&bot.club, &scope).await?;
    }
    Ok(())
}

/// Nobody loses a rated game on time in a channel that was deleted while the bot was not listening.
async fn cancel_in_lost_channels(bot: &Bot, scope: &Scope) -> anyhow::Result<()> {
    const AT_ONCE: usize = 4;
    let soon = bot.club.now() + EVERY.into();
    let at_stake = upkeep::channels_at_stake(&bot.club, scope, soon).await?;
    let check = |channel| async move {
        let trouble = bot.rest.channel(channel).await.err()?;
        trouble.is(Code::UNKNOWN_CHANNEL).then_some(channel)
    };
    let answers = stream::iter(at_stake).map(check).buffer_unordered(AT_ONCE);
    // The clocks do not wait long for a slow Discord.
    let answers: Vec<_> = answers
        .take_until(tokio::time::sleep(EVERY))
        .collect()
        .await;
    for channel in answers.into_iter().flatten() {
        upkeep::channel_deleted(&bot.club, channel).await?;
    }
    Ok(())
}
