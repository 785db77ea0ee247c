//! Several shards, in one process or in two that share a database.

use std::time::{Duration, Instant, UNIX_EPOCH};

use crate::club::{A_YEAR_PASSES, announce_again, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Bot, Discord, Fault, Person, Route};

/// Two processes, and on the shard of each a rated game in which Alice is to make move 3.
struct Pair {
    discord: Discord,
    bots: [Bot; 2],
    tables: [(Person, Person); 2],
}

impl Pair {
    async fn open(database: &Database) -> Self {
        let discord = Discord::start().await;
        let channels = [
            discord.channel(),
            discord.add_channel(discord.add_guild(), "games"),
        ];
        let mut bots = ["0/2", "1/2"].map(|shards| {
            let env = [
                ("DATABASE_URL", &*database.url),
                ("CROSSCAP_SHARDS", shards),
            ];
            Bot::new(&discord, env)
        });
        // Together, so that they race to make the schema.
        bots.iter_mut().for_each(Bot::launch);
        let ready = || discord.connected().len() == 2 && !discord.commands().is_empty();
        discord.until("both are connected", ready).await;
        let tables = channels.map(|channel| {
            let [alice, bob] = ["alice", "bob"].map(|name| discord.person(name).at(channel));
            (alice, bob)
        });
        for (alice, bob) in &tables {
            let terms = [("opponent", "bob"), ("colour", "red"), ("board", "icosa")];
            let challenge = board_of(alice.slash("challenge", terms)).await;
            board_of(bob.click(&challenge, "Accept")).await;
            board_of(place(alice, "a1")).await;
            board_of(place(bob, "b1")).await.assert_says("move 2\n");
        }
        database.reaches("notices", 0).await;
        Self {
            discord,
            bots,
            tables,
        }
    }
}

async fn clocks_notices_and_ratings_act_once(database: Database) {
    let pair = Pair::open(&database).await;
    database.execute(A_YEAR_PASSES).await;
    database.reaches("games WHERE phase = 'finished'", 2).await;
    database.reaches("notices", 0).await;
    for (alice, bob) in &pair.tables {
        let messages = pair.discord.messages(alice.channel());
        let wins = format!("{} wins", bob.mention());
        assert_eq!(
            messages
                .iter()
                .filter(|m| m.content.contains(&wins))
                .count(),
            1
        );
    }
    assert_eq!(database.count("ratings WHERE games = 1").await, 4);
    assert_eq!(database.count("rating_changes").await, 4);
}

/// Each round of a shard's clocks starts by noting the time, so a third note shows that one has
/// ended, even if the first was made on connecting.
async fn clocks_have_run(database: &Database, shard: u32) {
    for _ in 0..3 {
        let now = UNIX_EPOCH.elapsed().unwrap().as_millis();
        let noted = format!("shards WHERE shard = {shard} AND seen_at > {now}");
        database.reaches(&noted, 1).await;
    }
}

async fn clocks_stand_still_on_a_shard_that_is_down(database: Database) {
    let mut pair = Pair::open(&database).await;
    pair.bots[1].kill();
    database.execute(A_YEAR_PASSES).await;
    database.reaches("games WHERE phase = 'finished'", 1).await;
    clocks_have_run(&database, 0).await;
    assert_eq!(
        database
            .count("games WHERE phase = 'live' AND id = 2")
            .await,
        1
    );

    // The year was the shard's downtime, so its players get it back.
    let outage =
        "UPDATE shards SET seen_at = seen_at - 365 * CAST(86400000 AS BIGINT) WHERE shard = 1";
    database.execute(outage).await;
    pair.bots[1].start().await;
    clocks_have_run(&database, 1).await;
    place(&pair.tables[1].0, "c1").await.assert_says("move 3\n");
}

async fn the_survivor_sends_what_a_dead_process_owed(database: Database) {
    let mut pair = Pair::open(&database).await;
    let (alice, bob) = &pair.tables[1];
    pair.discord.fail_next(Route::Callback, Fault::Hang);
    place(alice, "c1");
    database.reaches("notices", 1).await;
    pair.bots[1].kill();
    let killed = Instant::now();
    let notice = pair.discord.next_message(alice.channel()).await;
    assert!(notice.assert_says("played **c1**").pings(bob));
    assert!(killed.elapsed() < Duration::from_secs(30));
}

async fn two_processes_never_both_send_a_notice(database: Database) {
    let pair = Pair::open(&database).await;
    let posts = || pair.discord.requests(Route::ChannelMessage).len();
    let before = posts();
    // Long overdue, so that both processes go for every one of them.
    database.execute(&announce_again("1 = 1")).await;
    database.reaches("notices", 0).await;
    assert_eq!((posts() - before) as i64, database.count("events").await);
}

on_both_databases!(
    clocks_notices_and_ratings_act_once,
    clocks_stand_still_on_a_shard_that_is_down,
    the_survivor_sends_what_a_dead_process_owed,
    two_processes_never_both_send_a_notice,
);

#[tokio::test]
async fn one_process_runs_the_shards_that_discord_recommends() {
    let discord = Discord::start().await;
    discord.recommend_shards(2);
    discord.fail_next(Route::GatewayBot, Fault::ServerError);
    let far = discord.add_channel(discord.add_guild(), "games");
    let _bot = Bot::spawn(&discord, []).await;
    discord
        .until("both connect", || discord.connected().len() == 2)
        .await;
    let logins = discord.identifies();
    assert!(logins[1].at - logins[0].at > Duration::from_secs(4));
    for channel in [discord.channel(), far] {
        let challenge = discord
            .person("alice")
            .at(channel)
            .say("@Crosscap challenge");
        challenge.await.assert_says("anyone");
    }
}

/// A stopped process keeps its sockets open, as a machine does that has lost its power.
#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn on_postgres_a_machine_that_dies_in_a_commit_keeps_no_lock() {
    let database = Database::postgres().await;
    let pair = Pair::open(&database).await;
    let alice = &pair.tables[1].0;
    let lock = database.lock().await;
    place(alice, "c1");
    let in_commit = "pg_locks WHERE NOT granted AND relation = 'events'::regclass";
    database.reaches(in_commit, 1).await;
    pair.bots[1].signal("STOP");
    drop(lock);
    let died = Instant::now();
    let env = [("DATABASE_URL", &*database.url), ("CROSSCAP_SHARDS", "1/2")];
    let _successor = Bot::spawn(&pair.discord, env).await;
    while database.count("games WHERE moves = 3").await == 0 {
        assert!(died.elapsed() < Duration::from_secs(30));
        place(alice, "c1").await;
    }
}
