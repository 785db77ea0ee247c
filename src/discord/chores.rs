//! What the bot does by itself, every few seconds.

use std::sync::Arc;
use std::time::Duration;

use super::Bot;

const EVERY: Duration = Duration::from_secs(5);

pub async fn run(bot: Arc<Bot>) {
    loop {
        tokio::time::sleep(EVERY).await;
        bot.rest.prune_buckets().await;
    }
}
