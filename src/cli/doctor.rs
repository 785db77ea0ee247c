//! `crosscap doctor`: whether the bot can work as it is set up, and if not, what to change.

use std::io::{self, Write};

use anyhow::ensure;

use super::block_on;
use super::config::Config;
use crate::discord::Doctor;
use crate::ids::ChannelId;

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
    config.open_store().await?.close().await;
    Ok(format!("{} can be written", config.database()?))
}
