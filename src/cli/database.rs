//! `crosscap backup` and `crosscap copy-db`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::block_on;
use super::config::Config;
use crate::store::{self, DatabaseUrl};

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The new file to write
    file: PathBuf,
}

/// The URLs are read by hand, since clap's errors would show a password.
#[derive(clap::Args)]
pub struct CopyArgs {
    /// The database to read, such as sqlite://data/games.db
    from: String,
    /// An empty database, such as postgres://crosscap@localhost/crosscap
    to: String,
}

pub fn backup(config: &Config, BackupArgs { file }: BackupArgs) -> anyhow::Result<()> {
    let source = config.database()?;
    block_on(async {
        store::backup(&source, &file)
            .await
            .context("no backup was made")?;
        Ok(writeln!(
            io::stdout(),
            "Copied {source} to {}.",
            file.display()
        )?)
    })
}

pub fn copy(args: CopyArgs) -> anyhow::Result<()> {
    let from: DatabaseUrl = args.from.parse().context("FROM is wrong")?;
    let to: DatabaseUrl = args.to.parse().context("TO is wrong")?;
    block_on(async {
        let games = store::copy(&from, &to).await?;
        Ok(writeln!(
            io::stdout(),
            "Copied {from} to {to}. Games: {games}."
        )?)
    })
}
