//! Records that hold more than, or other than, one game of Hex in UTF-8.

use super::{game, names, read, refusal};
use crate::board::Colour::Red;
use crate::record::{Record, SwapRule};
use crate::rules::Status;

#[test]
fn a_declared_encoding_is_believed() {
    // The comment's last character ends in the byte of a backslash.
    let japanese = Record::read(include_bytes!("../../../tests/data/charset-comment.sgf")).unwrap();
    assert_eq!(japanese.position.status(), Status::Won(Red));
    let polish = Record::read(include_bytes!("../../../tests/data/charset-names.sgf")).unwrap();
    assert_eq!(names(&polish), ["Łukasz", "Paweł"]);
    for label in ["utf8", "UTF-16", "", "unheard-of"] {
        assert_eq!(names(&read(&format!("(;PB[Zoë]CA[{label}])")))[0], "Zoë");
    }
    assert_eq!(names(&read("\u{feff}(;CA[latin1]PB[Zoë])"))[0], "Zoë");
}

#[test]
fn what_is_left_out_is_noted() {
    for (sgf, expected) in [
        ("(;B[a1](;W[b1](;B[c1])))", None),
        ("(;B[a1](;W[b1])(;W[c1]))", Some("branches")),
        ("(;B[a1])\n(;B[b1])", Some("other games")),
    ] {
        let note = read(sgf).note();
        assert_eq!(note.is_some(), expected.is_some(), "{sgf}");
        assert!(
            note.unwrap_or_default()
                .plain()
                .contains(expected.unwrap_or_default())
        );
    }
}

#[test]
fn little_golems_other_games_are_not_hex() {
    let record =
        |event, moves| format!("(;FF[4]EV[{event}]SZ[9]SO[https://www.littlegolem.net]{moves})");
    for (event, moves) in [
        ("gomoku.ch.1.1.1", ";B[ee];W[ef]"),
        ("havannah.in.size4.1", ";W[E1];B[F2]"),
        ("connect6.ch.1.1.1", ";B[j10];W[j9l11]"),
        ("null", ";W[E1];B[F2]"),
        ("null", ";b[dc];r[ef]"),
    ] {
        assert!(
            refusal(&record(event, moves)).contains("not Hex"),
            "{event} {moves}"
        );
    }
    for event in ["hex.ch.1.1.1", "null"] {
        assert_eq!(game(&read(&record(event, ";W[ee];B[resign]"))), "hex-9: e5");
    }
}

#[test]
fn the_swap_rule_is_kept_or_shown_by_the_game() {
    for rule in [None, Some(SwapRule::On), Some(SwapRule::Off)] {
        let written = Record {
            swap_rule: rule,
            ..read("(;B[a1])")
        };
        assert_eq!(read(&written.to_sgf()).swap_rule, rule);
    }
    for sgf in ["(;B[a1];W[swap-sides])", "(;SO[littlegolem.net];W[aa])"] {
        assert_eq!(read(sgf).swap_rule, Some(SwapRule::On));
    }
}
