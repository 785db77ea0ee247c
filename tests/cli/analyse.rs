//! `crosscap analyse`.

use serde_json::{Value, json};

use crate::run::crosscap;

fn json_of(command: &str, args: &[&str]) -> Value {
    let run = crosscap(&[&[command, "--json"], args].concat(), "");
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

#[test]
fn the_line_of_a_won_position_wins_it() {
    let analysis = json_of("analyse", &["--board", "hex-3", "b2 b1"]);
    let (best, line) = (&analysis["best"][0], analysis["line"].as_array().unwrap());
    assert_eq!(analysis["to_play"], "red");
    assert_eq!(
        best,
        &json!({"move": line[0], "chance": 1.0, "proved": true})
    );
    let mut game = vec!["--board", "hex-3", "b2 b1"];
    game.extend(line.iter().map(|cell| cell.as_str().unwrap()));
    assert_eq!(json_of("judge", &game)["winner"], "red");

    let over = json_of("analyse", &game);
    assert_eq!(
        (&over["winner"], &over["best"], &over["line"]),
        (&json!("red"), &json!([]), &json!([]))
    );
}

#[test]
fn a_setup_is_analysed_and_solved_for_the_colour_to_play() {
    let stones = ["--board", "hex-3", "setup red a1 a2 blue b3 c3 then"];
    for (turn, colour) in [("red", "Red"), ("blue", "Blue")] {
        let args = [&stones[..], &[turn]].concat();
        let words = crosscap(&[&["analyse"], &args[..]].concat(), "").stdout;
        assert!(words.starts_with(&format!("{colour} to play.")), "{words}");
        assert!(
            words.contains("a3    wins") && words.ends_with("Line: 1.a3\n"),
            "{words}"
        );
        assert_eq!(json_of("solve", &args)["winner"], turn);
    }
}

#[test]
fn after_swapped_pieces_the_cells_are_named_as_on_the_links_site() {
    // The stone on b1 turns blue and moves to a2. With b2, Blue then wins at c1 or c2.
    let analysis = json_of("analyse", &["https://hexworld.org/board/#3c1,b1:sc1b2a1"]);
    assert_eq!(
        (&analysis["to_play"], &analysis["line"]),
        (&json!("blue"), &json!(["c2"]))
    );
}

#[test]
fn the_swap_is_a_move_by_the_flag_or_by_the_record() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    std::fs::write(&file, "(;SZ[3]RU[swap])").unwrap();
    for args in [
        &["--board", "hex-3", "--swap", "b2"][..],
        &["--sgf", file.to_str().unwrap(), "b2"],
        &["(;SZ[3]RU[swap];B[b2])"],
    ] {
        let analysis = json_of("analyse", args);
        let swap = json!({"move": "swap-sides", "chance": 1.0, "proved": true});
        assert_eq!(analysis["best"], json!([swap]));
        assert_eq!(analysis["line"][0], "swap-sides");
        assert_eq!(
            json_of("solve", args),
            json!({"winner": "blue", "move": "swap-sides", "cells": ["b1", "c1", "a3", "b3"]})
        );
    }
    let without = crosscap(&["analyse", "--board", "hex-3", "b2"], "").stdout;
    assert!(without.contains("most stubborn") && without.matches("loses").count() == 1);
    let klein = crosscap(&["analyse", "--board", "klein", "--swap"], "");
    assert!(!klein.succeeded && klein.stderr.contains("has no swap"));
}
