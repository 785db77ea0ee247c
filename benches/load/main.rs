//! Moves a second, latency and memory of the real binary, beside a bot that does no work.
//!
//! `cargo bench --bench load` takes about a quarter of an hour, and needs Linux. For its options,
//! add `-- --help`.

mod boards;
mod cost;
mod disk;
mod drive;
mod pages;
mod parrot;
mod players;
#[path = "../../tests/support/script.rs"]
mod script;
mod seed;
#[path = "../../tests/library/meshes/solid.rs"]
#[expect(dead_code, reason = "the library's tests use the rest")]
mod solid;
#[path = "../../tests/stand_in/mod.rs"]
pub mod stand_in;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use drive::{Driver, Pace};
use seed::Templates;
use stand_in::{Bot, Discord};

const STEADY: Duration = Duration::from_secs(30);
const LONG_RUN: f64 = 100_000.0;
const LEGS: usize = 5;

#[derive(Parser)]
struct Args {
    /// The parts to run, if not all
    parts: Vec<Part>,
    /// Another build of Crosscap, which `cost` runs at the same time and compares
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// The share of its moves that `throughput` makes
    #[arg(long, default_value_t = 1.0)]
    share: f64,
    /// Cargo passes it to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Cost,
    History,
    Throughput,
    Disk,
    Pages,
    Kills,
    Boards,
    Veteran,
    Engine,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::args().nth(1).as_deref() == Some("serve") {
        return parrot::serve().await;
    }
    let args = Args::parse();
    let runs = |part: Part| args.parts.is_empty() || args.parts.contains(&part);
    let programs = Vec::from_iter([Bot::program()].into_iter().chain(args.baseline.clone()));
    if runs(Part::Cost) {
        cost::of_a_move(&programs).await;
    }
    if runs(Part::History) {
        cost::of_a_long_game(&programs).await;
    }
    let under_load = [Part::Throughput, Part::Disk, Part::Pages].map(runs);
    let with_bystanders = [Part::Boards, Part::Veteran, Part::Engine].map(runs);
    if !(under_load.contains(&true) || with_bystanders.contains(&true) || runs(Part::Kills)) {
        return;
    }
    let discord = &Discord::start().await;
    discord.discard_file_bytes();
    let templates = &Templates::play(discord, Bot::program()).await;
    if under_load.contains(&true) {
        println!("\n{}", drive::HEADING);
    }
    if runs(Part::Throughput) {
        throughput(discord, templates, args.share).await;
    }
    if runs(Part::Disk) {
        disk::slow_fsync(discord, templates).await;
    }
    if runs(Part::Pages) {
        pages::run(discord, templates).await;
    }
    if runs(Part::Kills) {
        disk::kills(discord, templates).await;
    }
    if with_bystanders.contains(&true) {
        println!("\n{}", drive::BYSTANDERS_HEADING);
    }
    if runs(Part::Boards) {
        boards::run(discord, templates).await;
    }
    if runs(Part::Veteran) {
        players::veteran(discord, templates).await;
    }
    if runs(Part::Engine) {
        players::engine(discord, templates).await;
    }
}

async fn throughput(discord: &Discord, templates: &Templates, share: f64) {
    let steady = |rate: u32| Pace::Fixed {
        rate,
        moves: (STEADY.as_secs_f64() * f64::from(rate) * share) as usize,
    };
    let leg = Pace::FlatOut {
        moves: (LONG_RUN * share) as usize / LEGS,
    };
    for (stored, live) in [(1_000, 1_000), (100_000, 10_000), (10_000, 10_000)] {
        let bot = Bot::new(discord, []);
        let games = templates.multiply(discord, &bot, stored, live).await;
        let name = format!("{stored} stored, {live} live");
        let mut driver = Driver::start(discord, bot, games).await;
        driver.report(&name, steady(100)).await;
        if stored == 10_000 {
            driver.report(&name, steady(200)).await;
            for _ in 0..LEGS {
                driver.report(&name, leg).await;
            }
        }
        let games = driver.stop_and_count_moves().await;

        if stored == 10_000 {
            let mut bot = Bot::new(discord, []);
            bot.set_program(std::env::current_exe().unwrap());
            let mut driver = Driver::start(discord, bot, games).await;
            for pace in [steady(100), leg] {
                driver.report("fixed picture", pace).await;
            }
        }
    }
}
