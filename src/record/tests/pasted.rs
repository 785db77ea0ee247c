//! Lists of moves, and links.

use fastrand::Rng;

use super::{game, read};
use crate::board::Board;
use crate::board::Colour::{Blue, Red};
use crate::record::{Outcome, PasteError, Pasted};
use crate::rules::{Position, Status};

fn paste(board: &str, typed: &str) -> Result<Pasted, PasteError> {
    Pasted::read(Some(Position::new(Board::builtin(board).unwrap())), typed)
}

#[test]
fn one_game_reads_alike_from_every_site() {
    let plain = game(&read("(;SZ[3];B[b1];W[a1];B[b2];W[a2];B[b3])"));
    let pieces = read("(;SZ[3];B[b1];W[swap-pieces];B[c1];W[b2];B[a1];W[c2])");
    assert_eq!(pieces.position.status(), Status::Won(Red));
    let (pieces, sides) = (game(&pieces), "hex-3: b1 swap-sides c1 b2 a1 c2".to_owned());
    let lines = include_str!("../../../tests/data/pasted-games.txt").lines();
    let expected = [
        &plain, &pieces, &plain, &plain, &plain, &pieces, &pieces, &sides,
    ];
    for (line, expected) in lines.zip(expected) {
        let pasted = paste("hex-3", line).unwrap();
        assert_eq!(&game(&pasted.record), expected, "{line}");
        assert_eq!(pasted.note.is_some(), expected == &sides, "{line}");
    }
}

#[test]
fn a_list_is_read_however_it_is_spaced_or_numbered() {
    for typed in [
        "b1 a11 b2",
        "B1,A11;B2.",
        "b 1 a 11 b 2",
        "b1a11b2",
        "1. b1\r\n2. a11\r\n3. b2",
        "1.b12.a113.b2",
        "1. b1 a11 2. b2",
        "1) b1 2) a11 3) b2",
        "red b1 blue a11 red b2",
        "(1) b1 (2) a11 (3) b2",
        r#"["b1", "a11", "b2"]"#,
        "[b1][a11][b2]",
        "```sgf\n(;SO[https://example.org] ;B[b1];W[a11];B[b2])```",
        "\u{feff}b1\u{a0}a11\tb2",
    ] {
        assert_eq!(
            game(&paste("hex-11", typed).unwrap().record),
            "hex-11: b1 a11 b2",
            "{typed}"
        );
    }
}

#[test]
fn a_link_brings_its_own_board_ending_and_later_moves() {
    let link = |end: &str| paste("hex-11", &format!("https://hexworld.org/board/#{end}")).unwrap();
    assert_eq!(
        game(&link("13r9mnc1,a13:Sm1:pb2").record),
        "hex-13: a13 swap-sides m1 pass b2"
    );
    assert_eq!(game(&link("5x5%2Cc3>.").record), "hex-5: c3");
    assert_eq!(
        link("5,c3d2:rb").record.outcome,
        Some(Outcome::Resigned(Red))
    );
    assert_eq!(
        link("5,c3:fw").record.outcome,
        Some(Outcome::Forfeited(Blue))
    );

    let stepped_back = link("5,c3,d2b4");
    assert_eq!(game(&stepped_back.record), "hex-5: c3");
    assert_eq!(game(&stepped_back.whole.unwrap()), "hex-5: c3 d2 b4");
    assert!(stepped_back.note.is_some());

    // Moves after a link are named as on its site.
    assert_eq!(
        game(&link("5,c1:s b4").record),
        game(&link("5,c1:sb4").record)
    );
    let trmph = paste("hex-11", "http://www.trmph.com/hex/board#5,c1c1b4").unwrap();
    assert_eq!(
        trmph.record.end_as_written().notation().join(" "),
        "setup blue c1 then b4"
    );
}

#[test]
fn a_link_may_go_on_from_a_position_in_its_game() {
    let start = paste("hex-5", "c3").unwrap().record.position;
    let from_start = |link| Pasted::read(Some(start.clone()), link);
    assert_eq!(
        game(&from_start("hexworld.org/board/#5,c3d2").unwrap().record),
        "hex-5: c3 d2"
    );
    assert!(matches!(
        from_start("hexworld.org/board/#5,c2d2"),
        Err(PasteError::OtherGame(_))
    ));
}

#[test]
fn a_refusal_names_its_cause() {
    for (board, typed, expected) in [
        ("hex-3", "a1 b1 a1", "move 3: a1 is already taken by Red"),
        ("hex-3", "a1 hello", "move 2: That is not a cell"),
        ("hex-3", "?!", "move 1: That is not a cell"),
        ("hex-3", "b1 a1 (b2) a2 b3", "b2 is in brackets"),
        ("hex-3", "[b1 a1 {or b2 c2} a2]", "b2 is in brackets"),
        ("hex-3", "(;SZ[3];B[a1]) b1", "before or after it"),
        ("hex-3", "(;SZ[3];B[a1]", "stops before"),
        ("hex-3", "(;MESH[v 0 0 0])", "as a file"),
        ("klein", "(;SZ[3];B[a1])", "another game, on hex-3"),
        ("hex-3", "1.a1 3.b1", "3 stands where 2 should"),
        ("hex-3", "setup a1", "like this: setup red"),
        (
            "hex-3",
            "setup red d4",
            "cannot be set up. There is no such cell as d4",
        ),
        ("hex-3", &"pass ".repeat(6_000), "more than 5000"),
        ("icosa", "a1 swap-pieces", "Only classic Hex"),
        (
            "klein",
            "https://hexworld.org/board/#3,a1",
            "another game, on hex-3",
        ),
        (
            "hex-3",
            "https://playhex.org/games/1",
            "download the game as SGF",
        ),
        ("hex-3", "https://hexworld.org/board/#3,a1:q", "damaged"),
        ("hex-3", "https://hexworld.org/board/#7x9,a1", "7 by 9"),
        (
            "hex-3",
            "https://hexworld.org/board/#25,a1",
            "sizes are 2 to 19",
        ),
        (
            "hex-3",
            "b2 https://hexworld.org/board/#3,a1",
            "no moves can come before it",
        ),
    ] {
        let message = paste(board, typed).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn damaged_text_is_refused_or_can_be_written_again() {
    let marks = Vec::from_iter("#,:.%x sSpr019aé犬½\u{200b}".chars());
    let samples = [
        "https://hexworld.org/board/#5r9c1,b1:sc1:pb2,a1:rb",
        "https://trmph.com/hex/board#5,b1b1b2 c3",
        "1.b12.swap3.c14.b2",
        "(;SZ[5]RU[swap];B[b1](;W[c1])(;W[b2]))",
        "setup red b1 b2 blue a1 then pass c2 resign",
    ];
    let (mut rng, mut accepted) = (Rng::with_seed(5), 0);
    for sample in samples.iter().cycle().take(20_000) {
        let mut chars = Vec::from_iter(sample.chars());
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..chars.len() - 1);
            let mark = rng.bool().then(|| marks[rng.usize(..marks.len())]);
            chars.splice(at..at + rng.usize(..3), mark);
        }
        if let Ok(Pasted { record, .. }) = paste("hex-5", &String::from_iter(chars)) {
            assert_eq!(game(&read(&record.to_sgf())), game(&record));
            assert_eq!(
                record.end_as_written().stone_count(),
                record.position.stone_count()
            );
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}
