//! `crosscap serve`: the bot.

use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::{block_on, logging};
use crate::chat::Club;
use crate::discord;

pub fn run(config: &Config) -> anyhow::Result<()> {
    let options = config.discord()?;
    logging::start(config, LevelFilter::INFO)?;
    for name in config.unknown_names() {
        tracing::warn!("{name} is not a variable of Crosscap's, and does nothing");
    }
    block_on(async {
        let stop = stop_signal()?;
        discord::serve(Club::new(config.open_store().await?), options, stop).await
    })
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
