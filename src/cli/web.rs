//! `crosscap web`: the board in a browser, with no Discord.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, ensure};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::{block_on, chat, logging, serve};
use crate::chat::{Club, operations};
use crate::plumbing::address::Address;
use crate::terminal;
use crate::web::{self, Site};

const USUAL_ADDRESS: &str = "127.0.0.1:8737";

#[derive(clap::Args)]
pub struct Args {
    /// A port, or a loopback address and a port; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = USUAL_ADDRESS)]
    listen: Address,
}

pub fn run(config: &Config, Args { listen }: Args) -> anyhow::Result<()> {
    let Address(address) = listen;
    ensure!(
        address.ip().is_loopback(),
        "this page has no login, so it listens only on loopback, such as {USUAL_ADDRESS}"
    );
    logging::start(config, LevelFilter::WARN)?;
    block_on(async {
        let stop = serve::stop_signal()?;
        let club = Arc::new(Club::new(config.open_store().await?));
        let socket = TcpListener::bind(address).await;
        let socket = socket.with_context(|| {
            format!("cannot listen on {address}. Choose another port with --listen")
        })?;
        announce(socket.local_addr()?)?;
        tokio::select! {
            () = web::serve(Arc::clone(&club), socket, Site::Loopback, Arc::default()) => {}
            () = web::keep_local_games_going(Arc::clone(&club)) => {}
            () = stop => {}
        }
        operations::close(&club).await;
        Ok(())
    })
}

/// Serves the page for as long as the terminal plays. The terminal announces the moves of both.
pub fn run_with_terminal(config: &Config) -> anyhow::Result<()> {
    logging::start(config, LevelFilter::WARN)?;
    block_on(async {
        let club = Arc::new(Club::new(config.open_store().await?));
        let socket = match TcpListener::bind(USUAL_ADDRESS).await {
            Ok(socket) => socket,
            Err(_) => TcpListener::bind("127.0.0.1:0").await?,
        };
        announce(socket.local_addr()?)?;
        writeln!(
            io::stdout(),
            "DISCORD_TOKEN is not set, so this is not the Discord bot.\n"
        )?;
        let changed = Arc::<Notify>::default();
        tokio::spawn(web::serve(
            Arc::clone(&club),
            socket,
            Site::Loopback,
            Arc::clone(&changed),
        ));
        terminal::chat(club, chat::PICTURES.into(), &changed).await
    })
}

fn announce(address: SocketAddr) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "Open http://{address}/ to play in your browser."
    )
}
