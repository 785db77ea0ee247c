//! Many games through the real binary, while Discord misbehaves and the bot is killed at random.
//!
//! `STORM_KILLS` and `STORM_SEED` set the size and the seed, and `--nocapture` shows the report.
//! The seed fixes the games and the dice; the timing is the machine's own.

mod audit;
mod table;
mod tournament;
mod weather;

use std::time::Duration;

use fastrand::Rng;
use futures_util::future::join_all;
use tokio::time::sleep;

use crate::database::Database;
use crate::stand_in::{Bot, Discord};
use audit::Report;
use table::{Hall, Table};
use weather::Door;

const GAMES_IN_A_CHANNEL: usize = 3;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

async fn storm(database: Database, processes: usize) {
    let (kills, seed) = (setting("STORM_KILLS", 12), setting("STORM_SEED", 1));
    let mut rng = Rng::with_seed(seed);
    let discord = Discord::start().await;
    discord.discard_file_bytes();
    let guilds = [discord.guild(), discord.add_guild()];
    let mut bots = Vec::new();
    for shard in 0..processes {
        let shards = format!("{shard}/{processes}");
        let env = [
            ("DATABASE_URL", &*database.url),
            ("CROSSCAP_SHARDS", &shards),
        ];
        bots.push(Bot::spawn(&discord, env).await);
    }

    let mut doors = Vec::new();
    let mut tables = Vec::new();
    for index in 0..24 + kills as usize / 6 {
        let (channel, door) = (
            discord.add_channel(guilds[index % 2], "games"),
            Door::of(index),
        );
        doors.push((channel, door));
        for _ in 0..GAMES_IN_A_CHANNEL {
            let (number, shard) = (tables.len() + 1, index % 2 % processes);
            tables.push(Table::open(&discord, number, channel, door, shard, rng.fork()).await);
        }
    }

    tournament::open(&discord, discord.add_channel(guilds[0], "cup")).await;

    weather::spoil_requests(&discord, &doors, rng.fork());
    let hall = Hall::new(processes);
    let mut report = Report::default();
    let killing = async {
        for _ in 0..kills {
            let shard = rng.usize(..processes);
            hall.more_moves(shard, rng.usize(..20)).await;
            weather::maybe_cut_sockets(&discord, &mut rng);
            hall.more_moves(shard, rng.usize(1..20)).await;
            sleep(Duration::from_millis(rng.u64(..20))).await;
            bots[shard].kill();
            report.note_kill(hall.went_down(shard));
            // A storm packs months of logins into minutes, which the bot would rightly slow down.
            discord.forget_identifies();
            database
                .execute("UPDATE shards SET failed_logins = 0")
                .await;
            bots[shard].start().await;
            hall.came_up(shard);
        }
        hall.close();
    };
    let playing = join_all(tables.iter_mut().map(|table| table.play(&hall)));
    let competing = hall.until_closed(tournament::play(&discord, &database));
    tokio::join!(killing, playing, competing);

    discord.heal();
    tournament::finish(&discord, &database).await;
    // Slow requests end, and the last refusals are parked.
    database
        .reaches("notices WHERE due_at IS NOT NULL", 0)
        .await;
    for table in tables.iter().filter(|table| table.door == Door::Flaky) {
        table.ask_for_the_board().await;
    }
    database
        .reaches("notices WHERE due_at IS NOT NULL", 0)
        .await;
    for table in &mut tables {
        audit::check_game(table, &database, &mut report).await;
    }
    audit::check_ratings(&database).await;
    for bot in &bots {
        let log = bot.log();
        let errors = Vec::from_iter(log.lines().filter(|line| line.contains("ERROR")));
        assert!(errors.is_empty(), "{errors:#?}");
    }
    println!(
        "Seed {seed}, {} games, {processes} at once: {report}",
        tables.len()
    );
    report.assert_it_was_a_storm();
}

#[tokio::test]
async fn one_process_on_sqlite_loses_nothing() {
    storm(Database::sqlite(), 1).await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn two_processes_on_postgres_lose_nothing() {
    storm(Database::postgres().await, 2).await;
}
