//! What the bot does by itself, every few seconds.

use std::sync::Arc;
use std::time::Duration;

use super::Bot;
use crate::store::Scope;

const EVERY: Duration = Duration::from_secs(3);

pub async fn run(bot: Arc<Bot>) {
    loop {
        tokio::time::sleep(EVERY).await;
        bot.rest.prune_buckets().await;
        for (shard, connected) in bot.shards.states() {
            // A task of its own, so that a panic does not stop the clocks for good.
            let club = Arc::clone(&bot.club);
            let round = bot.tasks.spawn(async move {
                club.account_for(shard, connected).await?;
                if connected {
                    club.run_clocks(&Scope::Shards(vec![shard])).await?;
                }
                anyhow::Ok(())
            });
            if let Ok(Err(error)) = round.await {
                tracing::error!(
                    shard = shard.id,
                    error = format!("{error:#}"),
                    "could not run the clocks"
                );
            }
        }
    }
}
