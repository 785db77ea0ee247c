//! `crosscap chat`: the bot's commands in the terminal.

use std::path::PathBuf;

use tokio::sync::Notify;
use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::{block_on, logging};
use crate::chat::Club;
use crate::terminal;

pub const PICTURES: &str = "data";

#[derive(clap::Args, Default)]
pub struct Args {
    /// The folder in which pictures are saved [default: data]
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

pub fn run(config: &Config, args: Args) -> anyhow::Result<()> {
    logging::start(config, LevelFilter::WARN)?;
    let pictures = args.pictures.unwrap_or_else(|| PICTURES.into());
    block_on(async {
        let club = Club::new(config.open_store().await?);
        terminal::chat(club.into(), pictures, &Notify::new()).await
    })
}
