//! `crosscap study`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use crate::run::{Run, crosscap};

fn study(folder: &Path, flags: &str) -> Run {
    let mut args = vec!["study", "--output", folder.to_str().unwrap()];
    args.extend(flags.split(' '));
    crosscap(&args, "")
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn it_finds_the_winning_openings_of_a_solved_board() {
    let folder = tempfile::tempdir().unwrap();
    let run = study(
        folder.path(),
        "--board hex-3 --games 10 --simulations 3000 --engine playouts",
    );
    assert!(run.succeeded, "{}", run.stderr);
    let cells = read(folder.path(), "cells.csv");
    let rows: Vec<Vec<_>> = cells.lines().map(|row| row.split(',').collect()).collect();
    let with_rate = |rate| {
        let mut cells = Vec::from_iter(rows.iter().filter(|row| row[2] == rate).map(|row| row[0]));
        cells.sort();
        cells
    };
    assert_eq!(with_rate("100.0"), ["a2", "a3", "b2", "c1", "c2"]);
    assert_eq!(with_rate("0.0"), ["a1", "b1", "b3", "c3"]);
    // A path across this board has three cells, or now and then four.
    let in_proof = rows[1..].iter().map(|row| row[6].parse::<f64>().unwrap());
    assert!((299.0..400.0).contains(&in_proof.sum()));
    let summary = read(folder.path(), "summary.csv");
    assert!(summary.contains("Red wins after a random first move (%),55.6,"));
    assert!(summary.contains("Won by: simple (%),100.0,72.2,100.0,10"));
    let picture = fs::read(folder.path().join("first-move.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
}

#[test]
fn the_games_in_which_the_network_opens_as_it_likes_begin_in_many_ways() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--board klein-12 --games 0 --free-games 8 --simulations 8";
    assert!(study(folder.path(), flags).succeeded);
    let games = read(folder.path(), "games.csv");
    let mut rows = csv::Reader::from_reader(games.as_bytes());
    let rows = rows
        .deserialize::<HashMap<String, String>>()
        .map(Result::unwrap);
    let free = rows.filter(|row| row["trial"] == "free");
    let beginnings = free.map(|row| String::from_iter(row["moves"].split(' ').take(3)));
    assert!(HashSet::<String>::from_iter(beginnings).len() >= 7);
}

#[test]
fn an_interrupted_study_ends_as_an_unbroken_one_does() {
    let flags = "--board icosa-2 --games 6 --simulations 50 --threads";
    let (whole, broken) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    assert!(study(whole.path(), &format!("{flags} 1")).succeeded);
    let games = read(whole.path(), "games.csv");
    let twelve_rows = Vec::from_iter(games.lines().take(13))
        .join("\r\n \r\n")
        .replace(',', ";")
        .to_uppercase();
    let torn = &twelve_rows[..twelve_rows.len() - 4];
    fs::write(broken.path().join("games.csv"), format!("\u{feff}{torn}")).unwrap();

    let run = study(broken.path(), &format!("{flags} 3"));
    assert_eq!(run.stderr, "Playing 19 of the study's 30 games.\n");
    for name in ["cells.csv", "summary.csv"] {
        assert_eq!(read(broken.path(), name), read(whole.path(), name));
    }

    let run = study(whole.path(), "--board icosa-2 --simulations 60");
    assert!(!run.succeeded && run.stderr.contains("--simulations 50"));
    assert_eq!(read(whole.path(), "games.csv"), games);
}

#[test]
fn a_study_goes_on_with_the_engine_that_began_it() {
    let flags = "--board hex-4 --free-games 0 --simulations 30";
    let (released, network) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let first_release = include_str!("../data/study-games-1.csv");
    fs::write(released.path().join("games.csv"), first_release).unwrap();
    assert!(study(network.path(), &format!("{flags} --games 1")).succeeded);

    for (folder, engine, other) in [
        (&released, "playouts", "network"),
        (&network, "network", "playouts"),
    ] {
        let run = study(
            folder.path(),
            &format!("{flags} --games 2 --engine {other}"),
        );
        assert!(!run.succeeded && run.stderr.contains(&format!("--engine {engine}")));
        let run = study(folder.path(), &format!("{flags} --games 2"));
        assert_eq!(run.stderr, "Playing 8 of the study's 16 games.\n");
        assert_eq!(read(folder.path(), "games.csv").matches(engine).count(), 16);
    }
    let afresh = tempfile::tempdir().unwrap();
    assert!(
        study(
            afresh.path(),
            &format!("{flags} --games 1 --engine playouts")
        )
        .succeeded
    );
    let games = read(afresh.path(), "games.csv");
    assert!(first_release.lines().all(|row| games.contains(row)));
}

#[test]
fn games_played_with_other_weights_are_reported_and_not_added_to() {
    let flags = "--board hex-3 --free-games 0 --simulations 5 --games";
    let folder = tempfile::tempdir().unwrap();
    assert!(study(folder.path(), &format!("{flags} 2")).succeeded);
    let (games, summary) = (
        read(folder.path(), "games.csv"),
        read(folder.path(), "summary.csv"),
    );
    let unnamed = games
        .lines()
        .map(|row| format!("{}\n", row.rsplit_once(',').unwrap().0));
    for games in [games.replace("network,w", "network,w0"), unnamed.collect()] {
        fs::write(folder.path().join("games.csv"), &games).unwrap();
        // The first run writes the file afresh, and the second reads that.
        for _ in 0..2 {
            fs::remove_file(folder.path().join("summary.csv")).unwrap();
            let run = study(folder.path(), &format!("{flags} 3"));
            assert!(
                run.succeeded && run.stderr.contains("other weights"),
                "{}",
                run.stderr
            );
            assert_eq!(read(folder.path(), "summary.csv"), summary);
            assert_eq!(
                read(folder.path(), "games.csv").lines().count(),
                games.lines().count()
            );
        }
    }
}
