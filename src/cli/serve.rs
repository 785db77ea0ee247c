//! `crosscap serve`: the bot.

use std::sync::Arc;

use anyhow::Context;
use futures_util::FutureExt;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio_util::sync::CancellationToken;
use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::logging;
use crate::chat::Club;
use crate::discord;
use crate::plumbing::address::Address;
use crate::web::{self, Site};

pub fn run(config: &Config) -> anyhow::Result<()> {
    let options = config.discord()?;
    let page = config.page()?;
    logging::start(config, LevelFilter::INFO)?;
    for name in config.unknown_names() {
        tracing::warn!("{name} is not a variable of Crosscap's, and does nothing");
    }
    let runtime = runtime()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let page_url = page.as_ref().map(|(_, url)| url.to_string());
        let mut store = config.open_store().await?;
        store.lease = options.timeout.for_several_steps().into();
        let club = Arc::new(Club::new(store).with_page_at(page_url));
        let stopping = CancellationToken::new();
        if let Some((Address(address), url)) = page {
            let socket = TcpListener::bind(address).await;
            let socket = socket
                .with_context(|| format!("cannot listen on {address}, which CROSSCAP_WEB names"))?;
            tracing::info!(address = %socket.local_addr()?, %url, "serving the page");
            let page = web::serve(
                Arc::clone(&club),
                socket,
                Site::Public(url.origin()),
                Arc::default(),
            );
            tokio::spawn(stopping.clone().run_until_cancelled_owned(page));
        }
        discord::serve(club, options, stop.map(|()| stopping.cancel())).await
    });
    runtime.shutdown_background();
    outcome
}

/// Heavy work has threads of its own, and idle async threads waste time in waking each other.
fn runtime() -> std::io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Builder::new_multi_thread()
        .worker_threads(cores.div_ceil(2))
        .enable_all()
        .build()
}

#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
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
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
