//! `crosscap gtp`: the engine, for HexGui and for matches between programs.

use std::io;
use std::num::{NonZeroU8, NonZeroU32};
use std::time::Duration;

use super::arguments::method_parser;
use super::position::load_board;
use crate::engine::{Budget, Level, Method, Search};
use crate::gtp::{Session, Settings};
use crate::plumbing::standard_input;

const MOVE_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(super) struct Args {
    /// The board to start on, or an OBJ file. `boardsize` picks another size of its family
    #[arg(long, value_name = "BOARD", default_value = "hex-11")]
    board: String,
    /// Threads to think with
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,
    /// Time to think about each move, such as 100ms or 2s [default: 1s, or a share of the clock]
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    move_time: Option<Duration>,
    /// Think for this many simulations instead, which makes play repeatable
    #[arg(long, value_name = "N", conflicts_with = "move_time")]
    simulations: Option<NonZeroU32>,
    /// Play as this level of the bot, from 1 to 12
    #[arg(long, value_name = "N", conflicts_with_all = ["move_time", "simulations", "engine"])]
    level: Option<Level>,
    /// How to judge positions
    #[arg(long, value_name = "ENGINE", default_value = "network", value_parser = method_parser())]
    engine: Method,
    /// The seed of the search [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most memory for the search, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 256)]
    memory: usize,
    /// Play with the swap: open modestly, and take over a strong opening
    #[arg(long)]
    allow_swap: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let count = args
        .simulations
        .map(|count| Budget::Simulations(count.get()));
    let budget = count.or(args.move_time.map(Budget::Time));
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let search = Search::new(budget.unwrap_or(Budget::Time(MOVE_TIME)))
        .method(args.engine)
        .threads(args.threads.get().into())
        .seed(seed)
        .memory(args.memory.saturating_mul(1_000_000));
    let settings = Settings {
        search,
        is_budget_given: budget.is_some(),
        may_swap: args.allow_swap,
        level: args.level.map(|level| (level, seed)),
    };
    let session = Session::new(load_board(&args.board)?, settings);
    Ok(session.serve(standard_input::lines(), io::stdout().lock())?)
}
