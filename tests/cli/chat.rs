//! `crosscap chat`, from a piped script.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crosscap::board::Family;

use crate::run::{crosscap, utf_16};

fn chat_in(folder: &Path, script: &[u8]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crosscap"));
    command.arg("chat").env_clear().current_dir(folder);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(script).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn with_no_token_the_bare_command_says_so_and_plays() {
    let run = crosscap(&[], "challenge hex-2 red\naccept\na1\nb1\na2\n");
    assert!(run.succeeded && run.stdout.starts_with("DISCORD_TOKEN is not set"));
    assert!(
        run.stdout.contains("Player 1 wins as Red, with a chain"),
        "{}",
        run.stdout
    );
    assert!(!run.stdout.contains("<@") && !run.stdout.contains("<t:"));
}

#[test]
fn a_game_is_resumed_and_its_picture_saved() {
    let folder = tempfile::tempdir().unwrap();
    chat_in(folder.path(), b"challenge klein blue\n1\na1\nquit\nb1\n");
    let picture = std::fs::read(folder.path().join("data/game-1.png")).unwrap();
    let later = chat_in(folder.path(), b"a1\n\xff\nb1\nundo\naccept\n2: resign\n1\n");
    for words in [
        "Blue to play: Player 1",
        "taken",
        "Player 1 played b1",
        "taken back",
        "Player 2 resigned",
    ] {
        assert!(later.contains(words), "no {words:?} in {later}");
    }
    assert_ne!(
        std::fs::read(folder.path().join("data/game-1.png")).unwrap(),
        picture
    );
}

#[test]
fn a_bare_cell_is_not_guessed_into_one_of_two_games() {
    let script = "challenge hex red\naccept\na1\nchallenge beginner hex red\nf3\n2\n";
    let output = crosscap(&["chat"], script).stdout;
    let (_, after) = output.split_once("Which game?").expect(&output);
    assert!(after.contains("Player 1 played f3"), "{output}");
    assert!(!output.contains("Player 2 played"), "{output}");
}

#[test]
fn a_script_saved_on_windows_plays_the_same_game() {
    let clean = "challenge hex-3 red\naccept\nb2\nswap\na1\n";
    let saved = format!(
        "\u{feff}{}",
        clean.to_uppercase().replace('\n', " \r\n\r\n")
    );
    let expected = crosscap(&["chat"], clean).stdout;
    assert!(expected.contains("Player 1 played a1"));
    assert_eq!(crosscap(&["chat"], &saved).stdout, expected);
    assert_eq!(
        crosscap(&["chat"], &clean.replace('\n', "\r")).stdout,
        expected
    );
}

#[test]
fn one_person_plays_the_bot_to_the_end_on_every_default_board() {
    let mut engine_wins = 0;
    for family in Family::all() {
        let board = family.board(family.default_size()).unwrap();
        let cells: String = board
            .cells()
            .map(|cell| format!("{}\n", board.name(cell)))
            .collect();
        let run = crosscap(
            &["chat"],
            &format!("challenge casual {}\n{cells}", family.name()),
        );
        let wins = |name: &str| run.stdout.matches(&format!("{name} wins")).count();
        assert_eq!(
            wins("Crosscap (Level 6)") + wins("Player 1"),
            1,
            "{}",
            run.stdout
        );
        engine_wins += wins("Crosscap (Level 6)");
    }
    // The bot seeds its engine at random, so it may drop a game.
    assert!(engine_wins >= 4, "{engine_wins}");
}

#[test]
fn a_record_is_exported_and_read_back_from_files() {
    let folder = tempfile::tempdir().unwrap();
    let script = b"challenge portal\naccept\na1\nb1\nexport\nchallenge data/game-1.sgf\nchallenge lost.sgf\n";
    let output = chat_in(folder.path(), script);
    assert!(
        output.contains("It starts after 2 moves") && output.contains("I can't read `lost.sgf`"),
        "{output}"
    );
}

#[tokio::test]
async fn a_damaged_game_with_a_waiting_notice_stops_no_other() {
    use sqlx::{Connection, SqliteConnection};

    let folder = tempfile::tempdir().unwrap();
    chat_in(
        folder.path(),
        b"challenge hex red\naccept\nchallenge hex red\naccept\n",
    );
    let url = format!("sqlite://{}/data/games.db", folder.path().display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    let damage = r#"UPDATE events SET body = '{' WHERE game = 1;
        INSERT INTO notices (subject, game, server, channel, created_at, due_at, attempts)
        VALUES ('{"about":"events","game":1,"first":2,"last":2,"room":"game"}', 1, -1, -1, 0, 0, 0)"#;
    sqlx::raw_sql(damage).execute(&mut database).await.unwrap();
    let later = chat_in(folder.path(), b"a1 #2\ncancel #1\n");
    for words in [
        "Game 1 is damaged",
        "Player 1 played a1",
        "Game 1 · Cancelled",
    ] {
        assert!(later.contains(words), "no {words:?} in {later}");
    }
}

#[test]
fn a_script_in_utf_16_is_read_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let script = utf_16("challenge hex-2\naccept\na1\nb1\na2\n");
    assert!(chat_in(folder.path(), &script).contains(" wins "));
}

#[test]
fn moves_are_typed_onto_an_analysis_board() {
    let run = crosscap(&["chat"], "analyse hex-3 b1 a1\n1\nb2 a2 b3\n");
    for words in [
        "move 2 of 2",
        "[1] Type moves",
        "Moves? For both sides",
        "Red has won",
    ] {
        assert!(run.stdout.contains(words), "no {words:?} in {}", run.stdout);
    }
}
