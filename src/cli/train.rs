//! `crosscap train`: the network's weights, from its own games.

use std::fs;
use std::io::{self, Write};
use std::num::{NonZeroU8, NonZeroU32};
use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use crate::train::Training;

/// The bar reports on the exams of this many of the latest rounds.
const ROUNDS_SHOWN: usize = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Games of self-play in all
    #[arg(long, value_name = "N", default_value = "30000")]
    games: NonZeroU32,
    /// The same seed gives the same weights, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Threads to train with [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
    /// Weights to start from, such as an earlier run's weights.bin [default: random ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The folder for the results. A run that it already holds goes on
    #[arg(long, short, value_name = "DIR", default_value = "training")]
    output: PathBuf,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (folder, games) = (&args.output, args.games.get() as usize);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut training = Training::open(folder, args.seed, args.from.as_deref())?;
    let threads = args.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left. {msg}")?;
    let bar = ProgressBar::new(games as u64).with_style(style);
    let bar = bar.with_position(training.games_played() as u64);
    bar.reset_eta();
    while training.games_played() < games {
        pool.install(|| training.run_round(games))?;
        bar.set_position(training.games_played() as u64);
        bar.set_message(exam_results(&training));
    }
    bar.finish_and_clear();
    let (played, results) = (training.games_played(), exam_results(&training));
    let folder = folder.display();
    writeln!(io::stdout(), "Trained on {played} games. {results}")?;
    Ok(writeln!(
        io::stdout(),
        "weights.bin and curve.csv are in {folder}."
    )?)
}

fn exam_results(training: &Training) -> String {
    let latest = || training.curve().iter().rev().take(ROUNDS_SHOWN);
    let won: usize = latest().map(|round| round.exams_won).sum();
    let played: usize = latest().map(|round| round.exams).sum();
    format!("Won {won} of its last {played} against the built-in weights.")
}
