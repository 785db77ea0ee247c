//! Moves a second, latency and memory of the real binary, beside a bot that does no work.
//!
//! `cargo bench --bench load` takes about a quarter of an hour, and needs Linux. After `--` it takes
//! the parts to run: `throughput`, `disk`, `pages`, `kills`, `boards`, `veteran` and `engine`.
//! `LOAD_SHARE=0.1` runs a tenth of the moves of `throughput`.

mod boards;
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

use std::time::Duration;

use drive::{Driver, Pace};
use seed::Templates;
use stand_in::{Bot, Discord};

const STEADY: Duration = Duration::from_secs(30);
const LONG_RUN: f64 = 100_000.0;
const LEGS: usize = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::args().nth(1).as_deref() == Some("serve") {
        return parrot::serve().await;
    }
    let named = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    let runs = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let discord = &Discord::start().await;
    discord.discard_file_bytes();
    let templates = &Templates::play(discord).await;
    if runs("throughput") || runs("disk") || runs("pages") {
        println!("{}", drive::HEADING);
    }
    if runs("throughput") {
        throughput(discord, templates).await;
    }
    if runs("disk") {
        disk::slow_fsync(discord, templates).await;
    }
    if runs("pages") {
        pages::run(discord, templates).await;
    }
    if runs("kills") {
        disk::kills(discord, templates).await;
    }
    if runs("boards") || runs("veteran") || runs("engine") {
        println!("\n{}", drive::BYSTANDERS_HEADING);
    }
    if runs("boards") {
        boards::run(discord, templates).await;
    }
    if runs("veteran") {
        players::veteran(discord, templates).await;
    }
    if runs("engine") {
        players::engine(discord, templates).await;
    }
}

async fn throughput(discord: &Discord, templates: &Templates) {
    let share: f64 = std::env::var("LOAD_SHARE").map_or(1.0, |share| share.parse().unwrap());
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
