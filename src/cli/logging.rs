//! The log, on standard error.

use anyhow::bail;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::config::Config;

pub fn start(config: &Config, default: LevelFilter) -> anyhow::Result<()> {
    let level = config.get("CROSSCAP_LOG")?.unwrap_or(default);
    // Serenity's spans and reqwest's errors hold tokens, so only our own records pass, at any level.
    let ours = Targets::new().with_target("crosscap", level);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let format: Option<String> = config.get("CROSSCAP_LOG_FORMAT")?;
    let lines = match format.map(|format| format.to_lowercase()).as_deref() {
        None | Some("text") => lines.boxed(),
        Some("json") => lines.json().flatten_event(true).boxed(),
        Some(_) => bail!("CROSSCAP_LOG_FORMAT is wrong: it must be text or json"),
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(ours)
        .try_init()?;
    // The bot outlives a panic, so its report belongs in the log, in the log's format.
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a task failed")));
    Ok(())
}
