//! `crosscap backup` and `crosscap copy-db`.

use std::process::{Command, Stdio};

use sqlx::{AssertSqlSafe, Row};

use crate::club::{Club, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Route, permission};

/// Runs a command on the database at `url`, and gives what it said or why it failed.
pub async fn crosscap(url: &str, args: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_crosscap"));
    command.args(args).current_dir(&folder).env_clear();
    command.env("DATABASE_URL", url).stdin(Stdio::null());
    let output = tokio::process::Command::from(command).output().await;
    let output = output.unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

fn file_of(database: &Database) -> &str {
    database.url.strip_prefix("sqlite://").unwrap()
}

#[tokio::test]
async fn a_backup_taken_during_play_restores_the_club() {
    const CELLS: &str = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 a3 b3 c3 d3 e3 f3 g3 h3 i3 j3";
    let mut club = Club::open(Database::sqlite()).await;
    club.start("hex-11").await;
    let copy = Database::sqlite();
    let backup = async {
        let moving = || club.discord.requests(Route::Callback).len() >= 5;
        club.discord.until("the game is under way", moving).await;
        crosscap(&club.database.url, &["backup", file_of(&copy)]).await
    };
    tokio::join!(backup, club.play(CELLS)).0.unwrap();
    let again = crosscap(&club.database.url, &["backup", file_of(&copy)]).await;
    assert!(again.unwrap_err().contains("already exists"));

    // The steps of docs/operating.md, after a crash that left the write-ahead log behind.
    club.bot.kill();
    for ending in ["", "-wal", "-shm"] {
        std::fs::remove_file(format!("{}{ending}", file_of(&club.database))).unwrap();
    }
    std::fs::copy(file_of(&copy), file_of(&club.database)).unwrap();
    club.bot.start().await;
    let kept = club.stored_moves().await;
    assert!(kept >= 3);
    let next = [&club.alice, &club.bob][kept as usize % 2];
    let board = place(next, "k11").await;
    board.assert_says(&format!("move {}\n", kept + 1));
}

#[tokio::test]
async fn a_missing_database_is_not_copied_as_an_empty_one() {
    let (missing, target) = (Database::sqlite(), Database::sqlite());
    let backup = ["backup", file_of(&target)];
    for args in [&backup[..], &["copy-db", &missing.url, &target.url]] {
        let refusal = crosscap(&missing.url, args).await.unwrap_err();
        assert!(refusal.contains("does not exist"), "{refusal}");
    }
    assert!(!std::fs::exists(file_of(&missing)).unwrap());
}

/// Every value of every table that `schema` has, in an order that both databases agree on.
async fn contents(schema: &Database, database: &Database) -> Vec<String> {
    let tables =
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'";
    let tables = sqlx::query_scalar::<_, String>(tables);
    let mut lines = Vec::new();
    let mut connection = database.connect().await;
    for table in tables.fetch_all(&mut schema.connect().await).await.unwrap() {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
        for row in rows.fetch_all(&mut connection).await.unwrap() {
            let value = |index: usize| {
                (row.try_get::<i64, _>(index).map(|n| n.to_string()))
                    .or_else(|_| row.try_get::<f64, _>(index).map(|x| x.to_string()))
                    .or_else(|_| row.try_get::<String, _>(index))
                    .ok()
            };
            let values: Vec<_> = (0..row.len()).map(value).collect();
            lines.push(format!("{table} {values:?}"));
        }
    }
    lines.sort();
    lines
}

async fn copy_db_moves_a_club_whole(target: Database) {
    let mut club = Club::open(Database::sqlite()).await;
    club.start("icosa").await;
    club.play("a1 b1").await;
    let question = club.alice.slash("resign", []).await;
    club.alice.click(&question, "Resign").await;
    club.start("hex-5").await;
    club.discord.deny(club.discord.channel(), permission::VIEW);
    club.alice.say("@Crosscap a1");
    (club.database.reaches("notices WHERE due_at IS NULL", 1)).await;
    club.discord.deny(club.discord.channel(), 0);
    club.carol.slash("challenge", []).await;
    club.bot.terminate().await;
    (club.database.execute("DELETE FROM games WHERE id = 3")).await;

    let args = ["copy-db", &club.database.url, &target.url];
    let said = crosscap("", &args).await.unwrap();
    assert!(said.contains("Games: 2"), "{said}");
    let original = contents(&club.database, &club.database).await;
    assert_eq!(contents(&club.database, &target).await, original);
    assert_eq!(target.count("ratings").await, 2);
    let again = crosscap("", &args).await.unwrap_err();
    assert!(again.contains("not empty"), "{again}");

    let back = Database::sqlite();
    (crosscap("", &["copy-db", &target.url, &back.url]).await).unwrap();
    assert_eq!(contents(&back, &back).await, original);

    club.bot.set_env("DATABASE_URL", &target.url);
    club.bot.start().await;
    club.bob.slash("board", []).await;
    assert!(club.notice().await.pings(&club.bob));
    place(&club.bob, "b1").await.assert_says("move 2\n");
    club.start("hex-5").await.assert_says("**Game 4**");
}

on_both_databases!(copy_db_moves_a_club_whole);
