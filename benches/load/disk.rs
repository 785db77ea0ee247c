//! What waiting for the disk costs: in moves a second, and in boards that a kill repeats.

use std::process::Command;
use std::time::Duration;

use crate::drive::{Driver, Pace};
use crate::seed::{Templates, count, execute};
use crate::stand_in::{Bot, Discord};

pub async fn slow_fsync(discord: &Discord, templates: &Templates) {
    let library = concat!(env!("CARGO_TARGET_TMPDIR"), "/slow_fsync.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/slow_fsync.c");
    let built = Command::new("cc")
        .args(["-shared", "-fPIC", "-o", library, source])
        .status();
    assert!(built.unwrap().success());
    for (name, preload) in [("this disk", ""), ("5 ms more an fsync", library)] {
        let bot = Bot::new(discord, [("LD_PRELOAD", preload)]);
        let games = templates.multiply(discord, &bot, 1000, 1000).await;
        let mut driver = Driver::start(discord, bot, games).await;
        driver
            .report(
                name,
                Pace::Fixed {
                    rate: 100,
                    moves: 500,
                },
            )
            .await;
        driver.report(name, Pace::FlatOut { moves: 4000 }).await;
        driver.stop_and_count_moves().await;
    }
}

/// A notice that is still in the outbox after its answer arrived would be posted again.
pub async fn kills(discord: &Discord, templates: &Templates) {
    const KILLS: usize = 30;
    let mut bot = Bot::new(discord, []);
    let mut games = templates.multiply(discord, &bot, KILLS, KILLS).await;
    for delay in [1, 3, 10].map(Duration::from_millis) {
        let mut repeated = 0;
        for game in &mut games {
            bot.start().await;
            // The second follows closely on the first one's receipt, as on a busy bot.
            for _ in 0..2 {
                let (player, cell) = game.next_move();
                player.slash("move", [("cell", cell)]).await;
            }
            tokio::time::sleep(delay).await;
            bot.kill();
            repeated += count(&bot.database(), "SELECT COUNT(*) FROM notices").await;
            execute(
                &bot.database(),
                "DELETE FROM notices; UPDATE shards SET failed_logins = 0",
            )
            .await;
        }
        println!("Killed {delay:?} after an answer: {repeated} of {KILLS} boards are repeated");
    }
}
