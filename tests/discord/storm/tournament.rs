//! Two tournaments that are played through the storm: one in groups, and a Swiss with latecomers,
//! no-shows and a removal.
//!
//! Whatever is lost is sent again until the database shows it, and what is repeated is refused.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::database::Database;
use crate::stand_in::{ChannelId, Discord, Message, Person};

/// Groups of five and of four play 16 games, and their winners one more.
const PLAYERS: usize = 9;
const GAMES: i64 = 17;

const SWISS: [&str; 6] = ["first", "second", "third", "absent", "tardy", "removed"];
/// They join after the first round.
const LATECOMERS: [&str; 2] = ["late", "later"];
/// The players of each round: all six; without the absent one but with the latecomers, twice; and
/// without the removed one too.
const ROUNDS: [i64; 4] = [6, 7, 7, 6];

pub async fn open(discord: &Discord, channel: ChannelId) {
    let groups = [("name", "Storm Cup"), ("board", "hex-2")];
    let entrants = (0..PLAYERS).map(|number| format!("entrant{number}"));
    begin(discord, channel, &groups, entrants).await;
    let swiss = [
        ("name", "Storm Swiss"),
        ("board", "hex-2"),
        ("clock", "10m+5s"),
        ("rounds", "4"),
    ];
    let channel = discord.add_channel(discord.guild(), "swiss");
    begin(discord, channel, &swiss, SWISS.map(String::from)).await;
}

async fn begin(
    discord: &Discord,
    channel: ChannelId,
    terms: &[(&str, &str)],
    entrants: impl IntoIterator<Item = String>,
) {
    let organiser = organiser(discord, channel);
    organiser.slash("tournament create", terms.to_vec()).await;
    for name in entrants {
        discord
            .person(&name)
            .at(channel)
            .slash("tournament join", [])
            .await;
    }
    organiser.slash("tournament start", []).await;
}

fn organiser(discord: &Discord, channel: ChannelId) -> Person {
    discord.person("organiser").at(channel).as_organiser()
}

pub async fn play(discord: &Discord, database: &Database) {
    while database
        .count("tournaments WHERE progress = 'running'")
        .await
        > 0
    {
        make_moves(discord, database).await;
        use_the_break(discord, database).await;
        sleep(Duration::from_millis(250)).await;
    }
}

/// Red wins every game in which both turn up.
async fn make_moves(discord: &Discord, database: &Database) {
    let turns = "SELECT id, COALESCE(thread, channel), moves, round,
            CASE to_play WHEN 'challenger' THEN challenger_name ELSE opponent_name END
        FROM games JOIN pairings ON game = id WHERE phase = 'live' ORDER BY tournament DESC, id LIMIT 8";
    let turns = sqlx::query_as::<_, (i64, i64, i64, i64, String)>(turns);
    let turns = turns.fetch_all(&mut database.connect().await).await;
    for (game, channel, moves, round, name) in turns.unwrap() {
        if name == "absent" || (name == "tardy" && round == 0) {
            // Once they have been pinged, their two minutes pass at once.
            let hurry = format!(
                "UPDATE games SET downtime = downtime - 120000, due_at = due_at - 120000
                 WHERE id = {game} AND phase = 'live' AND held_for IS NULL AND recall_at IS NULL"
            );
            database.execute(&hurry).await;
            continue;
        }
        let (cell, game) = (["a1", "b1", "a2"][moves as usize], game.to_string());
        let player = discord.person(&name).at(ChannelId(channel as u64));
        player.slash("move", [("cell", cell), ("game", &game)]);
    }
}

/// Does what this break of the Swiss is for, and then cuts it short.
async fn use_the_break(discord: &Discord, database: &Database) {
    let state =
        "SELECT channel, (SELECT COALESCE(MAX(round) + 1, 0) FROM pairings WHERE tournament = 2)
        FROM tournaments WHERE id = 2 AND break_until > 0";
    let state = sqlx::query_as::<_, (i64, i64)>(state);
    let state = state.fetch_optional(&mut database.connect().await).await;
    let Some((channel, rounds_over)) = state.unwrap() else {
        return;
    };
    let channel = ChannelId(channel as u64);
    let call = format!("Round {} of 4", rounds_over + 1);
    let Some(call) = said(discord, channel, &call).pop() else {
        return;
    };
    let is_in = async |name: &str| {
        let rows = format!("entrants WHERE name = '{name}' AND away = 0 AND withdrawn = 0");
        database.count(&rows).await == 1
    };
    let mut is_done = true;
    for name in LATECOMERS.into_iter().chain(["tardy"]) {
        if rounds_over == 1 && !is_in(name).await {
            let label = if name == "tardy" { "I'm back" } else { "Join" };
            discord.person(name).click(&call, label);
            is_done = false;
        }
    }
    if rounds_over == 3 && is_in("removed").await {
        let button = format!("tournament-remove:2:{}", discord.person("removed").id());
        organiser(discord, channel).press(&call, &button);
        is_done = false;
    }
    match is_done {
        true => {
            let end = "UPDATE tournaments SET break_until = 0, due_at = 0 WHERE break_until > 0";
            database.execute(end).await;
        }
        // Joining costs points, which are earned back slowly.
        false => sleep(Duration::from_secs(1)).await,
    }
}

/// The public messages of the Swiss itself that have these words. A game whose thread could not be
/// opened has its own in the channel too.
fn said(discord: &Discord, channel: ChannelId, words: &str) -> Vec<Message> {
    let mut messages = discord.messages(channel);
    messages.retain(|it| !it.private && it.content.starts_with("**Storm Swiss**"));
    messages.retain(|it| it.content.contains(words));
    messages
}

/// Plays what the storm has left, and checks that each pairing had one game and one result.
pub async fn finish(discord: &Discord, database: &Database) {
    let rest = timeout(Duration::from_secs(180), play(discord, database));
    rest.await.expect("the tournaments end");
    let won_by_red = r#"pairings JOIN games ON id = game
        WHERE outcome = '{"won":"challenger"}' AND winner = 'challenger' AND moves = 3"#;
    let games: i64 = ROUNDS.iter().map(|players| players / 2).sum();
    let byes: i64 = ROUNDS.iter().map(|players| players % 2).sum();
    for (rows, count) in [
        ("pairings WHERE tournament = 1", GAMES),
        ("games WHERE challenger_name LIKE 'entrant%'", GAMES),
        ("pairings WHERE tournament = 2", games + byes),
        ("pairings WHERE outcome = '\"bye\"'", byes),
        ("pairings WHERE outcome LIKE '%walkover%'", 2),
        (
            "games WHERE channel = (SELECT channel FROM tournaments WHERE id = 2)",
            games,
        ),
        (won_by_red, GAMES + games - 2),
        (
            "pairings AS a JOIN pairings AS b USING (tournament)
          WHERE a.challenger_seed = b.opponent_seed AND a.opponent_seed = b.challenger_seed
            AND a.round < b.round",
            0,
        ),
        (
            "tournaments WHERE progress = 'finished' AND verdict NOT LIKE '%[]%'",
            2,
        ),
    ] {
        assert_eq!(database.count(rows).await, count, "{rows}");
    }
    check_rounds(database).await;
    check_announcements(discord, database).await;
}

/// Each player of the Swiss was paired once in each round that they were there for.
async fn check_rounds(database: &Database) {
    let paired = "SELECT round FROM pairings JOIN entrants USING (tournament)
        WHERE name = $1 AND seed IN (challenger_seed, opponent_seed) ORDER BY round";
    for name in SWISS.into_iter().chain(LATECOMERS) {
        let rounds = sqlx::query_scalar::<_, i64>(paired).bind(name);
        let rounds = rounds.fetch_all(&mut database.connect().await).await;
        let expected = match name {
            "absent" => 0..1,
            "late" | "later" => 1..4,
            "removed" => 0..3,
            _ => 0..4,
        };
        assert_eq!(rounds.unwrap(), Vec::from_iter(expected), "{name}");
    }
}

async fn check_announcements(discord: &Discord, database: &Database) {
    database
        .reaches("notices WHERE subject LIKE '%tournament%'", 0)
        .await;
    let channel = sqlx::query_scalar::<_, i64>("SELECT channel FROM tournaments WHERE id = 2");
    let channel = channel.fetch_one(&mut database.connect().await).await;
    let channel = ChannelId(channel.unwrap() as u64);
    let absent = format!(
        "{}, you made no first move",
        discord.person("absent").mention()
    );
    // The standings and the last announcement both name the winners.
    for (words, count) in [
        (" of 4 begins", 4),
        (&absent, 1),
        ("**Standings**", 1),
        ("🏆", 2),
    ] {
        assert_eq!(said(discord, channel, words).len(), count, "{words}");
    }
}
