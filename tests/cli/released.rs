//! What the first release offered on the command line. Lines may be added here, and never changed.

use serde_json::Value;

use crate::run::crosscap;

/// `--help` comes last, so each flag and value before it has to be understood.
const CALLS: [&str; 15] = [
    "serve",
    "chat --pictures here",
    "judge --board hex-3 --json a1 b2",
    "judge --sgf game.sgf",
    "boards --json hex-3 klein",
    "render --board hex-3 --output a.png --view globe a1",
    "render --sgf game.sgf --each here --centre a1",
    "render --board hex-3 -o a.png --center a1",
    "gtp --board hex-3 --threads 2 --move-time 1s --seed 1 --memory 64 --allow-swap",
    "gtp --simulations 10",
    "study --board hex-3 --games 2 --free-games 2 --simulations 5 --seed 1 --threads 1 --output here",
    "study --board hex-3 -o here",
    "backup copy.db",
    "copy-db sqlite://a.db sqlite://b.db",
    "",
];

fn accepts(call: &str) -> bool {
    crosscap(
        &Vec::from_iter(call.split_whitespace().chain(["--help"])),
        "",
    )
    .succeeded
}

#[test]
fn subcommands_keep_their_flags() {
    for call in CALLS {
        assert!(accepts(call), "{call}");
    }
    assert!(!accepts("judge --unheard-of") && !accepts("unheard-of"));
}

#[test]
fn json_keeps_its_fields() {
    for (call, input, fields) in [
        (
            "judge --json --board hex-2 a1 b1 a2",
            "",
            "status winner type path loop",
        ),
        (
            "judge --json",
            r#"{"board":"hex-2","moves":"a1 b1 a2"}"#,
            "status winner type path loop",
        ),
        ("judge --json", r#"{"board":"hex-2","moves":"z9"}"#, "error"),
        (
            "boards --json hex-2",
            "",
            "id surface cells aliases triangles",
        ),
    ] {
        let run = crosscap(&Vec::from_iter(call.split(' ')), input);
        let printed: Value = serde_json::from_str(&run.stdout).unwrap();
        for field in fields.split(' ') {
            assert!(
                printed.get(field).is_some(),
                "{call} lacks {field}: {printed}"
            );
        }
    }
}
