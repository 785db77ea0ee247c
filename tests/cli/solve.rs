//! `crosscap solve`.

use serde_json::{Value, json};

use crate::run::crosscap;

fn solve(arguments: &str) -> String {
    let run = crosscap(
        &Vec::from_iter(["solve"].into_iter().chain(arguments.split(' '))),
        "",
    );
    assert!(run.succeeded, "{}", run.stderr);
    run.stdout
}

fn solve_json(arguments: &str) -> Value {
    serde_json::from_str(&solve(&format!("--json {arguments}"))).unwrap()
}

#[test]
fn it_names_the_winner_the_move_and_the_cells() {
    assert_eq!(
        solve_json("--board hex-3 b2 b1"),
        json!({"winner": "red", "move": "c1", "cells": ["c1", "a3", "b3"]})
    );
    assert_eq!(
        solve("--board hex-3 b2 swap"),
        "Red wins, whatever Blue plays.\nThe win needs: b1 c1 a3 b3\n"
    );
    assert_eq!(
        solve_json("--board hex-2 a1 b1 a2"),
        json!({"winner": "red", "move": null, "cells": []})
    );
}

#[test]
fn it_tells_a_draw_from_running_out_of_time() {
    let squares = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/small-quad-sphere.obj"
    );
    let drawn = crosscap(&["solve", "--json", "--board", squares], "").stdout;
    assert_eq!(
        serde_json::from_str::<Value>(&drawn).unwrap()["winner"],
        "draw"
    );
    assert_eq!(
        solve_json("--board klein --time 0s"),
        json!({"winner": null, "move": null, "cells": []})
    );
}

#[test]
fn it_solves_every_opening_and_draws_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.png");
    let lines = solve(&format!(
        "--board hex-4 --openings --json --map {}",
        map.display()
    ));
    let lines = lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let (won, lost): (Vec<_>, Vec<_>) = lines.partition(|line| line["winner"] == "red");
    let won = Value::from_iter(won.into_iter().map(|line| line["openings"].clone()));
    assert_eq!(won, json!([["d1", "a4"], ["c2", "b3"]]));
    assert!(lost.len() == 6 && lost.iter().all(|line| line["move"].is_string()));
    assert!(std::fs::read(map).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn with_the_swap_the_second_player_wins_unless_an_opening_draws() {
    assert!(solve("--board hex-11 --swap").starts_with("Blue wins, by taking the better colour"));
    assert!(solve("--board hex-3 --swap a1").starts_with("Blue wins, by playing"));
    assert!(solve("--board hex-3 --swap b2 swap").starts_with("Red wins"));
    assert!(!solve("--board hex-3 --swap --openings").contains("Red wins"));
    let squares = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/small-quad-sphere.obj"
    );
    assert_eq!(
        crosscap(&["solve", "--swap", "--board", squares], "").stdout,
        "A draw.\n"
    );
}
