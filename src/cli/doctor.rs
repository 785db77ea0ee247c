//! `crosscap doctor`: whether the bot can work as it is set up, and if not, what to change.

use std::io::{self, Write};

use anyhow::{Context, ensure};

use super::block_on;
use super::config::Config;
use crate::discord::Doctor;
use crate::ids::ChannelId;
use crate::store::{self, Schema};

#[derive(clap::Args)]
pub struct Args {
    /// Also post, edit and delete a board with two files in this channel
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    channel: Option<i64>,
}

pub fn run(config: &Config, args: Args) -> anyhow::Result<()> {
    let mut failures = 0;
    let mut report = |check: &str, outcome: anyhow::Result<String>| match outcome {
        Ok(found) => writeln!(io::stdout(), "ok      {check}: {found}"),
        Err(error) => {
            failures += 1;
            writeln!(io::stdout(), "FAILED  {check}: {error:#}")
        }
    };
    block_on(async {
        report("database", database(config).await)?;
        let doctor = match async { Doctor::log_in(config.discord()?).await }.await {
            Ok(doctor) => doctor,
            Err(error) => return Ok(report("token", Err(error))?),
        };
        report("token", Ok(format!("it belongs to {}", doctor.name())))?;
        report("gateway", doctor.gateway().await)?;
        report("intents", doctor.intents())?;
        report("install", doctor.install())?;
        report("user install", Ok(doctor.user_install()))?;
        report("commands", doctor.commands().await)?;
        if let Some(channel) = args.channel {
            report("channel", doctor.channel(ChannelId(channel)).await)?;
        }
        Ok(())
    })?;
    ensure!(failures == 0, "{failures} of the checks failed");
    Ok(())
}

async fn database(config: &Config) -> anyhow::Result<String> {
    let url = config.database()?;
    let found = store::examine(&url).await;
    let found = found.with_context(|| format!("cannot use {url}, which DATABASE_URL names"))?;
    Ok(match found {
        Schema::Missing => format!("{url} is yet to be set up, which `crosscap serve` will do"),
        Schema::Outdated => format!("{url} can be written, and `crosscap serve` will upgrade it"),
        Schema::Current => format!("{url} can be written"),
    })
}
