//! `crosscap puzzles`.

use serde_json::Value;

use crate::run::crosscap;

fn json_lines(text: &str) -> Vec<Value> {
    let lines = text.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_judge_takes_every_puzzle_as_it_is_printed() {
    let printed = crosscap(&["puzzles", "--json"], "").stdout;
    let puzzles = json_lines(&printed);
    let verdicts = json_lines(&crosscap(&["judge", "--json"], &printed).stdout);
    assert!(puzzles.len() >= 1_000 && verdicts.len() == puzzles.len());
    for (puzzle, verdict) in puzzles.iter().zip(verdicts) {
        assert_eq!(verdict["status"], "open", "{puzzle}");
        for field in ["id", "board", "answer", "theme"] {
            assert!(puzzle[field].is_string(), "{puzzle}");
        }
    }
}

#[test]
fn it_counts_finds_and_proves_the_puzzles_of_one_board() {
    let puzzles = json_lines(&crosscap(&["puzzles", "--json", "--board", "Klein"], "").stdout);
    assert!(puzzles.iter().all(|puzzle| puzzle["board"] == "klein-12"));
    let counts = crosscap(&["puzzles", "--board", "klein"], "").stdout;
    assert!(
        counts.ends_with(&format!(" {}\n", puzzles.len())),
        "{counts}"
    );

    let run = crosscap(
        &["puzzles", "--board", "icosa", "--find", "2", "--prove"],
        "",
    );
    assert_eq!(run.stdout, "All 2 puzzles are proved.\n");

    let run = crosscap(&["puzzles", "--board", "hex-19"], "");
    assert!(
        !run.succeeded && run.stderr.contains("only on") && run.stderr.contains("icosa-4, "),
        "{}",
        run.stderr
    );
}
