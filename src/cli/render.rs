//! `crosscap render`: pictures of a game, written to files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::position::PositionArgs;
use crate::render::{self, Caption};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("destination").required(true))]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Write the picture to this file
    #[arg(long, short, value_name = "FILE", group = "destination")]
    output: Option<PathBuf>,
    /// Write one picture for each move into this folder, as 001.png and so on
    #[arg(long, value_name = "DIR", group = "destination")]
    each: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let position = args.position.load()?;
    let caption = Caption::default();
    if let Some(file) = &args.output {
        write(file, &render::png(&position, &caption))?;
    }
    if let Some(folder) = &args.each {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        for moves in 1..=position.moves().len() {
            write(
                &folder.join(format!("{moves:03}.png")),
                &render::png(&position.after(moves), &caption),
            )?;
        }
    }
    Ok(())
}

fn write(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    fs::write(file, bytes).with_context(|| format!("cannot write {}", file.display()))
}
