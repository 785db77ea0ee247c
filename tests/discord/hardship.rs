//! Trouble on the bot's own machine: a locked, full or damaged database, and being stopped.

use std::time::Duration;

use futures_util::future::join_all;

use crate::club::{Club, announce_again, assert_refused, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Bot, Discord, Fault, Route};

const APOLOGY: &str = "something went wrong on my side";

async fn callbacks(club: &Club, count: usize) {
    let enough = || club.discord.requests(Route::Callback).len() >= count;
    club.discord.until("the bot calls back", enough).await;
}

async fn a_slow_move_is_deferred_and_still_pings(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    let lock = club.database.lock().await;
    let slow = place(&club.alice, "a1");
    callbacks(&club, 3).await;
    drop(lock);
    let answer = slow.await;
    assert!(answer.assert_says("Done").private && answer.edited);
    let notice = club.notice().await;
    assert!(notice.assert_says("played **a1**").pings(&club.bob));
    assert_eq!(notice.files.len(), 1);
}

async fn a_locked_database_gets_an_apology_and_loses_nothing(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    club.play("a1").await;
    let lock = club.database.lock().await;
    assert_refused(&place(&club.bob, "b1").await, APOLOGY);
    let board = club.bob.slash("board", []).await;
    board.assert_says("move 1\n");
    drop(lock);
    assert_eq!(club.stored_moves().await, 1);
    place(&club.bob, "b1").await.assert_says("move 2\n");
}

/// The stand-in fails the test if any of them waits more than 3 s for its first answer.
async fn a_full_queue_says_busy(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    let lock = club.database.lock().await;
    let flood: Vec<_> = (0..300).map(|_| place(&club.alice, "a1")).collect();
    callbacks(&club, 2 + flood.len()).await;
    let last = flood[flood.len() - 1].answered();
    assert_refused(&last.unwrap().1, "too busy");
    drop(lock);
    let answers = join_all(flood.into_iter().map(IntoFuture::into_future)).await;
    let done = answers
        .iter()
        .filter(|answer| answer.content.contains("Done"));
    assert_eq!((done.count(), club.stored_moves().await), (1, 1));
}

async fn sigterm_finishes_the_work_in_hand(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-5").await;
    let slow = Fault::Slow(Duration::from_millis(1500));
    club.discord.fail_next(Route::Callback, slow);
    let in_hand = place(&club.alice, "a1");
    callbacks(&club, 3).await;
    assert!(club.bot.terminate().await.success());
    assert!(in_hand.answered().unwrap().1.pings(&club.bob));
    assert_eq!(club.database.count("notices").await, 0);

    // This move is not even stored when the signal comes, and its board has to be posted.
    club.bot.start().await;
    let lock = club.database.lock().await;
    let in_hand = place(&club.bob, "b1");
    callbacks(&club, 4).await;
    club.bot.signal("TERM");
    let is_stopping_again = || club.bot.log().matches("stopping").count() == 2;
    club.discord
        .until("it stops again", is_stopping_again)
        .await;
    drop(lock);
    assert!(club.bot.exit_status().await.success());
    in_hand.await.assert_says("Done");
    assert_eq!(club.database.count("notices").await, 0);
    assert!(club.notice().await.pings(&club.alice));
}

async fn an_unreadable_game_stops_no_other(database: Database) {
    let mut club = Club::open(database).await;
    for _ in 0..4 {
        club.start("hex-5").await;
    }
    club.bot.terminate().await;
    // Each is overdue and owes a notice, so that the clocks and the outbox meet it first.
    let damage = "UPDATE events SET body = '{' WHERE game = 1 AND sequence = 2;
        UPDATE games SET board = 'unheard-of' WHERE id = 2;
        UPDATE games SET to_play = 'nobody' WHERE id = 3;
        UPDATE events SET at = at - 365 * CAST(86400000 AS BIGINT) WHERE game = 4;
        UPDATE games SET due_at = id, deadline = id";
    club.database.execute(damage).await;
    club.database
        .execute(&announce_again("id < 4 AND events.sequence = 2"))
        .await;
    club.bot.start().await;
    club.notice().await.assert_says("**Game 4**");
    for game in ["1", "2", "3"] {
        let answer = club.alice.slash("move", [("cell", "a1"), ("game", game)]);
        assert_refused(&answer.await, APOLOGY);
    }
    club.start("hex-5").await;
    let answer = club.alice.slash("move", [("cell", "a1"), ("game", "5")]);
    answer.await.assert_says("played **a1**");
    club.alice.slash("games", []).await.assert_says("5");
}

async fn an_unreadable_game_blocks_no_engine_and_can_be_cancelled(database: Database) {
    let club = Club::open(database).await;
    club.start("icosa").await;
    club.play("a1 b1").await;
    club.database
        .execute("UPDATE events SET body = '{' WHERE sequence = 3")
        .await;
    let alone = club.alice.in_dm();
    alone
        .slash("challenge", [("colour", "red")])
        .await
        .assert_says("The game is on");
    let manager = club.carol.as_manager();
    manager
        .slash("game cancel", [])
        .await
        .assert_says("Cancelled, unrated");
    club.bob.slash("games", []).await.assert_says("no game");
    assert_eq!(club.database.count("events WHERE game = 1").await, 4);

    club.database
        .execute("UPDATE games SET phase = 'finished' WHERE id = 1")
        .await;
    assert_refused(
        &manager.slash("game cancel", [("game", "1")]).await,
        "That game is over",
    );
}

async fn a_database_from_a_newer_release_is_refused_untouched(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-5").await;
    // The newer release crashed, and left changes in its write-ahead log.
    (club
        .database
        .execute("INSERT INTO schema_versions (version) VALUES (1000)"))
    .await;
    club.bot.kill();
    let file = club.database.url.strip_prefix("sqlite://");
    let read = |file, ending| std::fs::read(format!("{file}{ending}")).unwrap();
    let bytes = || file.map(|file| [read(file, ""), read(file, "-wal")]);
    let before = bytes();
    club.bot.launch();
    assert_eq!(club.bot.exit_status().await.code(), Some(1));
    assert!(club.bot.log().contains("newer Crosscap"));
    assert!(bytes() == before);
    assert_eq!(club.discord.identifies().len(), 1);
}

on_both_databases!(
    a_slow_move_is_deferred_and_still_pings,
    a_locked_database_gets_an_apology_and_loses_nothing,
    a_full_queue_says_busy,
    sigterm_finishes_the_work_in_hand,
    an_unreadable_game_stops_no_other,
    an_unreadable_game_blocks_no_engine_and_can_be_cancelled,
    a_database_from_a_newer_release_is_refused_untouched,
    a_database_that_cannot_be_written_stops_the_start,
);

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gets_an_apology_and_loses_nothing() {
    let mut club = Club::open(Database::sqlite()).await;
    club.start("hex-5").await;
    club.play("a1").await;
    club.bot.limit_files_to("0");
    for _ in 0..3 {
        assert_refused(&place(&club.bob, "b1").await, APOLOGY);
    }
    let board = club.bob.slash("board", []).await;
    board.assert_says("move 1\n");
    club.bot.limit_files_to("unlimited");
    place(&club.bob, "b1").await.assert_says("move 2\n");
    club.bot.restart().await;
    place(&club.alice, "c1").await.assert_says("move 3\n");
}

async fn a_database_that_cannot_be_written_stops_the_start(database: Database) {
    let mut club = Club::open(database).await;
    club.bot.terminate().await;
    let cause = if let Some(file) = club.database.url.strip_prefix("sqlite://") {
        // Root ignores a file's mode, but SQLite only reads a file with this version in its header.
        let mut bytes = std::fs::read(file).unwrap();
        bytes[18] = 3;
        std::fs::write(file, bytes).unwrap();
        "readonly database"
    } else {
        let url = format!(
            "{}%20-c%20default_transaction_read_only%3Don",
            club.database.url
        );
        club.bot.set_env("DATABASE_URL", &url);
        "read-only transaction"
    };
    club.bot.launch();
    assert_eq!(club.bot.exit_status().await.code(), Some(1));
    let log = club.bot.log();
    assert!(log.contains("DATABASE_URL") && log.contains(cause), "{log}");
}

#[tokio::test]
async fn a_file_that_is_no_crosscap_database_is_left_alone() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, []);
    let letter = "Dear diary, this is not a database at all.\n".repeat(50);
    std::fs::write(bot.database(), &letter).unwrap();
    bot.launch();
    assert_eq!(bot.exit_status().await.code(), Some(1));
    assert!(bot.log().contains("DATABASE_URL"));
    assert_eq!(std::fs::read_to_string(bot.database()).unwrap(), letter);
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn lost_connections_to_postgres_are_replaced() {
    let mut database = Database::postgres().await;
    let name = format!("crosscap{}", fastrand::u64(..));
    database.url += &format!("&application_name={name}");
    let club = Club::open(database).await;
    club.start("hex-5").await;
    let cut = format!(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
         WHERE application_name = '{name}' AND pid != pg_backend_pid()"
    );
    club.database.execute(&cut).await;
    club.play("a1 b1").await;
}
