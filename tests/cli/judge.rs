//! `crosscap judge`.

use serde_json::{Value, json};

use crate::run::{crosscap, utf_16};

fn json_lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

#[test]
fn prints_the_verdict_and_its_proof() {
    let run = crosscap(&["judge", "--board", "HEX-2", "A1", "b1,a2"], "");
    assert!(run.succeeded);
    assert!(run.stdout.starts_with("Red wins on move 3: simple.\n"));
    assert!(run.stdout.ends_with("Path: red1 a1 a2 red2\n"));
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    let run = crosscap(&["judge", "--board", "icosa", "a1", "b1", "a1"], "");
    assert!(!run.succeeded);
    assert_eq!(run.stderr, "error: move 3: a1 is already taken by Red.\n");
}

#[test]
fn json_agrees_with_every_recorded_game() {
    let games = include_str!("../data/games.jsonl");
    let verdicts = json_lines(&crosscap(&["judge", "--json"], games).stdout);
    assert_eq!(verdicts.len(), games.lines().count());
    for (game, verdict) in json_lines(games).iter().zip(verdicts) {
        assert_eq!(verdict["winner"], game["winner"]);
        let is_listed = game["types"].as_array().unwrap().contains(&verdict["type"]);
        assert_eq!(verdict["status"], if is_listed { "won" } else { "open" });
        assert_eq!(is_listed, !game["winner"].is_null());
    }
}

#[test]
fn json_reads_a_windows_file_and_goes_on_after_a_bad_line() {
    let input = "\u{feff}{\"board\":\"hex-2\",\"moves\":\"a1 b1 a2\"}\r\n\r\n\
                 not json\r\n\
                 {\"board\":\"hex-2\",\"moves\":\"a1 b1 a2 b2\"}\r\n\
                 {\"board\":\"klein\",\"moves\":\"\"}";
    let verdicts = json_lines(&crosscap(&["judge", "--json"], input).stdout);
    let path = ["red1", "a1", "a2", "red2"];
    assert_eq!(
        verdicts,
        [
            json!({"status": "won", "winner": "red", "type": "simple", "path": path, "loop": []}),
            json!({"error": r#"expected a line like {"board":"klein-12","moves":"a1 b2"}: this stops being JSON at column 2"#}),
            json!({"error": "move 4: The game is already over."}),
            json!({"status": "open", "winner": null, "type": null, "path": [], "loop": []}),
        ]
    );
}

#[test]
fn json_reads_utf_16_and_any_line_ending() {
    let input = "{\"board\":\"hex-2\",\"moves\":\"a1 b1 a2\"}\n".repeat(3);
    let clean = crosscap(&["judge", "--json"], &input).stdout;
    assert_eq!(clean.matches("won").count(), 3);
    for saved in [utf_16(&input), input.replace('\n', "\r").into_bytes()] {
        assert_eq!(crosscap(&["judge", "--json"], &saved).stdout, clean);
    }
}

#[test]
fn a_bad_line_of_json_is_told_its_cause() {
    for (line, cause) in [
        (r#"[{"board":"hex-2","moves":""}]"#, "this is a list"),
        (r#""hex-2""#, "a single value"),
        ("{", "stops short"),
        ("# my games", "stops being JSON at column 1"),
        (r#"{"board":"hex-2"}"#, "missing field `moves`"),
        (r#"{"board":"hex-2","moves":["a1"]}"#, "expected a string"),
    ] {
        let answer = &json_lines(&crosscap(&["judge", "--json"], line).stdout)[0];
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn a_link_needs_no_board() {
    let link = "https://hexworld.org/board/#3c1,b1a1b2a2b3";
    assert!(
        crosscap(&["judge", link], "")
            .stdout
            .starts_with("Red wins on move 5")
    );
    let line = json!({ "moves": link }).to_string();
    assert_eq!(
        json_lines(&crosscap(&["judge", "--json"], &line).stdout)[0]["winner"],
        "red"
    );
}

#[test]
fn the_answer_says_how_a_bare_swap_was_read() {
    let args = ["judge", "--board", "hex-3", "b1 swap c1"];
    assert!(
        crosscap(&args, "")
            .stdout
            .contains("was read as swap-sides")
    );
    let verdict = &json_lines(&crosscap(&[&args[..], &["--json"]].concat(), "").stdout)[0];
    assert!(
        verdict["note"]
            .as_str()
            .unwrap()
            .contains("write swap-pieces")
    );
}
