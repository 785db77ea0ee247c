//! A tournament that is played through the storm.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::database::Database;
use crate::stand_in::{ChannelId, Discord};

/// Groups of five and of four play 16 games, and their winners one more.
const PLAYERS: usize = 9;
const GAMES: i64 = 17;

pub async fn open(discord: &Discord, channel: ChannelId) {
    let manager = discord.person("organiser").at(channel).as_manager();
    let terms = [("name", "Storm Cup"), ("board", "hex-2")];
    manager.slash("tournament create", terms).await;
    for number in 0..PLAYERS {
        let player = discord.person(&format!("entrant{number}")).at(channel);
        player.slash("tournament join", []).await;
    }
    manager.slash("tournament start", []).await;
}

/// Red wins every game. A move that is lost is sent again, and one that is repeated is refused.
pub async fn play(discord: &Discord, database: &Database) {
    let turns = "SELECT id, COALESCE(thread, channel), moves,
            CASE to_play WHEN 'challenger' THEN challenger_name ELSE opponent_name END
        FROM games WHERE phase = 'live' AND id IN (SELECT game FROM pairings) ORDER BY id LIMIT 4";
    while database
        .count("tournaments WHERE progress = 'finished'")
        .await
        == 0
    {
        let turns = sqlx::query_as::<_, (i64, i64, i64, String)>(turns);
        for (game, channel, moves, name) in turns
            .fetch_all(&mut database.connect().await)
            .await
            .unwrap()
        {
            let (cell, game) = (["a1", "b1", "a2"][moves as usize], game.to_string());
            let player = discord.person(&name).at(ChannelId(channel as u64));
            player.slash("move", [("cell", cell), ("game", &game)]);
        }
        sleep(Duration::from_millis(250)).await;
    }
}

/// Plays what the storm has left, and checks that each pairing had one game and one result.
pub async fn finish(discord: &Discord, database: &Database) {
    let rest = timeout(Duration::from_secs(120), play(discord, database));
    rest.await.expect("the tournament ends");
    for rows in [
        "pairings",
        r#"pairings JOIN games ON id = game WHERE outcome = '{"won":"challenger"}' AND moves = 3"#,
        "games WHERE challenger_name LIKE 'entrant%'",
    ] {
        assert_eq!(database.count(rows).await, GAMES, "{rows}");
    }
}
