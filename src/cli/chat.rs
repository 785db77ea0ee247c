//! `crosscap chat`: the bot's commands in the terminal.

use std::path::PathBuf;

use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::{block_on, logging};
use crate::chat::Club;
use crate::terminal;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The folder in which pictures are saved [default: data]
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

pub fn run(config: &Config, args: Args) -> anyhow::Result<()> {
    logging::start(config, LevelFilter::WARN)?;
    let pictures = args.pictures.unwrap_or_else(|| "data".into());
    block_on(async { terminal::chat(Club::new(config.open_store().await?).into(), pictures).await })
}
