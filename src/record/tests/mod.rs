mod foreign;
mod pasted;
mod setups;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use fastrand::Rng;

use super::{Outcome, Record, TimeLimit};
use crate::board::Colour::{Blue, Red};
use crate::board::{Board, ByColour, Family};
use crate::rules::{Move, Position, Status};

const QUAD_SPHERE: &[u8] = include_bytes!("../../../boards/quad-sphere.obj");

fn read(sgf: &str) -> Record {
    Record::read(sgf.as_bytes()).unwrap()
}

fn refusal(sgf: &str) -> String {
    Record::read(sgf.as_bytes()).unwrap_err().to_string()
}

fn game(record: &Record) -> String {
    format!("{:?}", record.position)
}

fn names(record: &Record) -> [&str; 2] {
    [Red, Blue].map(|colour| record.names[colour].as_deref().unwrap_or("nobody"))
}

/// Plays at random to the end, with a swap half of the time.
fn random_game(board: &Arc<Board>, rng: &mut Rng) -> Position {
    let mut cells: Vec<_> = board.cells().collect();
    rng.shuffle(&mut cells);
    let mut position = Position::new(board.clone());
    while position.status() == Status::Open {
        if position.can_swap() && rng.bool() {
            position.play(Move::Swap).unwrap();
        }
        position.play(Move::Place(cells.pop().unwrap())).unwrap();
    }
    position
}

#[test]
fn hex_is_written_in_hexguis_dialect() {
    let mut record = read("(;B[f3];W[swap-sides];W[c4];B[k11])");
    record.names.red = Some("second".to_owned());
    record.outcome = Some(Outcome::Resigned(Blue));
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        record.to_sgf(),
        format!(
            "(;FF[4]GM[11]SZ[11]CA[UTF-8]AP[Crosscap:{version}]RU[swap]PB[second]RE[B+Resign]\
             ;B[f3];W[swap-sides];W[c4];B[k11])\n"
        )
    );
}

#[test]
fn the_date_and_the_clock_are_written() {
    let day = Duration::from_secs(24 * 60 * 60);
    let fischer = TimeLimit::Fischer {
        start: 14 * day,
        bonus: day / 2,
    };
    for (clock, expected) in [
        (
            TimeLimit::PerMove(3 * day),
            "DT[1971-01-02]TM[0]OT[259200 simple]",
        ),
        (fischer, "DT[1971-01-02]TM[1209600]OT[43200 fischer]"),
    ] {
        let mut record = read("(;B[f3])");
        (record.date, record.clock) = (Some(SystemTime::UNIX_EPOCH + 366 * day), Some(clock));
        assert!(record.to_sgf().contains(expected), "{}", record.to_sgf());
        assert_eq!(game(&read(&record.to_sgf())), "hex-11: f3");
    }
}

#[test]
fn every_board_and_ending_survives_a_round_trip() {
    let mut rng = Rng::with_seed(1);
    let custom = Board::from_obj(QUAD_SPHERE).unwrap();
    let endings = [Outcome::Resigned, Outcome::OutOfTime, Outcome::Forfeited];
    let outcomes: Vec<_> = (endings.iter().flat_map(|ending| [Red, Blue].map(ending)))
        .chain([Outcome::Void])
        .collect();
    let boards = Family::all()
        .iter()
        .flat_map(Family::boards)
        .chain([custom]);
    for (board, &outcome) in boards.zip(outcomes.iter().cycle()) {
        let whole = random_game(&board, &mut rng);
        let part = whole.after(rng.usize(..whole.moves().len()));
        for (position, outcome) in [(whole, None), (part.clone(), None), (part, Some(outcome))] {
            let record = Record {
                names: ByColour {
                    red: Some(r"[a]\ (;B[a1]) é 犬\".to_owned()),
                    blue: Some("https://www.littlegolem.net]PB[".to_owned()),
                },
                outcome,
                ..position.into()
            };
            let copy = read(&record.to_sgf());
            assert_eq!(game(&copy), game(&record));
            assert_eq!((names(&copy), copy.outcome), (names(&record), outcome));
        }
    }
}

#[test]
fn wins_and_draws_on_the_board_go_into_the_result() {
    let mut rng = Rng::with_seed(2);
    let board = Board::from_obj(QUAD_SPHERE).unwrap();
    for (status, result) in [
        (Status::Won(Red), "RE[B+]"),
        (Status::Won(Blue), "RE[W+]"),
        (Status::Drawn, "RE[Draw]"),
    ] {
        let mut games = (0..1000).map(|_| random_game(&board, &mut rng));
        let position = games.find(|game| game.status() == status).unwrap();
        let sgf = Record::from(position).to_sgf();
        assert!(sgf.contains(result), "{sgf}");
        assert_eq!(read(&sgf).position.status(), status);
    }
}

#[test]
fn hexgui_comments_and_variations_are_passed_over() {
    let record = read(
        "(;AP[HexGui:0.10.GIT]FF[4]GM[11]SZ[5]C[a \\[note\\]\\: (;B[a1\\]) \\\\];B[C2]\n\
         ;W[swap-sides](;W[c3]LB[a1:x][b1:y](;B[b4];W[forfeit])(;B[a1]))(;W[d4];B[resign]))",
    );
    assert_eq!(game(&record), "hex-5: c2 swap-sides c3 b4");
    assert_eq!(record.outcome, Some(Outcome::Forfeited(Blue)));
}

#[test]
fn old_hexgui_meant_sides_when_it_wrote_pieces() {
    let old = read("(;AP[HexGui:0.9.GIT]GM[11]SZ[5];B[c2];W[swap-pieces];W[b4])");
    assert_eq!(game(&old), "hex-5: c2 swap-sides b4");
    let new = read("(;AP[HexGui:0.10]GM[11]SZ[5];B[c2];W[swap-pieces];B[b4])");
    assert_eq!(game(&new), "hex-5: c2 swap-sides d2");
}

#[test]
fn whoever_moves_again_after_swap_pieces_meant_sides() {
    for writer in ["", "AP[HexGui:1.0.]", "AP[PlayHex:0.0.0]"] {
        let head = format!("(;{writer}FF[4]GM[11]SZ[3];B[b1];W[swap-pieces]");
        let won = read(&format!("{head};W[a1];B[b2];W[a2];B[b3])"));
        assert_eq!(game(&won), "hex-3: b1 swap-sides a1 b2 a2 b3");
        assert_eq!(won.position.status(), Status::Won(Red));
        let resigned = read(&format!("{head};W[resign])"));
        assert_eq!(resigned.outcome, Some(Outcome::Resigned(Red)));
    }
}

#[test]
fn a_result_with_no_cause_names_the_winner_of_an_open_board() {
    let winner = |result: &str, moves: &str| {
        let record = read(&format!(
            "(;FF[4]EV[hex.test]PB[one]PW[two]SZ[5]{result}SO[https://www.littlegolem.net]{moves})"
        ));
        assert_eq!(read(&record.to_sgf()).stated_winner, record.stated_winner);
        record.names[record.stated_winner?].clone()
    };
    assert_eq!(winner("RE[B]", ";W[cc];B[ad];W[bd]").unwrap(), "one");
    assert_eq!(winner("RE[B]", ";W[cc];B[swap];W[bd]").unwrap(), "one");
    assert_eq!(winner("RE[w+]", ";W[cc]").unwrap(), "two");
    for result in ["", "RE[?]", "RE[B+Time]"] {
        assert_eq!(winner(result, ";W[cc]"), None);
    }
}

#[test]
fn western_names_are_read_from_latin_1() {
    for name in [
        "Zoë",
        "Søren",
        "José",
        "Müller",
        "François",
        "Åsa",
        "Þór",
        "Niño",
        "é",
    ] {
        let latin_1 = Vec::from_iter(format!("(;PB[{name}];B[a1])").chars().map(|c| c as u8));
        assert_eq!(names(&Record::read(&latin_1).unwrap())[0], name);
    }
}

#[test]
fn swapped_pieces_keep_the_winner_and_the_names_together() {
    // The stone on b1 turns white and moves to a2. Black then takes b1 itself and joins top to bottom.
    let head = "(;FF[4]AP[PlayHex:0.0.0]GM[11]SZ[3]PB[first]PW[second]";
    let moves = ";B[b1]BL[60];W[swap-pieces];B[b1];W[c1];B[b2];W[c2]";
    let won = read(&format!("{head}RE[B+]{moves};B[b3])"));
    assert_eq!(game(&won), "hex-3: b1 swap-sides a2 a3 b2 b3 c2");
    assert_eq!(won.position.status(), Status::Won(Blue));
    assert_eq!(names(&won), ["second", "first"]);
    let late = read(&format!("{head}RE[W+Time]{moves})"));
    assert_eq!(late.outcome, Some(Outcome::OutOfTime(Blue)));
    assert_eq!(
        refusal(&format!("{head}{moves};B[a2])")),
        "Move 7: a2 is already taken by Blue."
    );
}

#[test]
fn little_golem_starts_with_w_and_does_not_escape_names() {
    let head = r"(;FF[4]EV[null]PB[fir\st]PW[[second];]]SZ[13]RE[B]SO[https://www.littlegolem.net]";
    let plain = read(&format!("{head};W[am];B[ic];W[de];B[resign])"));
    assert_eq!(game(&plain), "hex-13: a13 i3 d5");
    assert_eq!(names(&plain), [r"fir\st", "[second];]"]);
    assert_eq!(plain.outcome, Some(Outcome::Resigned(Blue)));
    let swapped = read(&format!("{head};W[am];B[swap];W[de];B[resign])"));
    assert_eq!(game(&swapped), "hex-13: a13 swap-sides e4");
    assert_eq!(names(&swapped), ["[second];]", r"fir\st"]);
    assert_eq!(swapped.outcome, Some(Outcome::Resigned(Red)));
    let through_hexgui = "(;GM[11]SO[littlegolem.net]SZ[13];W[a13];B[swap-sides];W[d5])";
    assert_eq!(game(&read(through_hexgui)), game(&swapped));
}

#[test]
fn a_bare_swap_is_told_by_who_plays_next() {
    assert_eq!(
        game(&read("(;B[fc];W[swap];W[b4])")),
        "hex-11: f3 swap-sides b4"
    );
    assert_eq!(
        game(&read("(;B[fc];W[swap];B[b4])")),
        "hex-11: f3 swap-sides d2"
    );
    let last = read("(;BOARD[icosa-2];B[a1];W[swap])");
    assert_eq!(game(&last), "icosa-2: a1 swap-sides");
}

#[test]
fn resigning_a_lost_board_changes_nothing() {
    let record = read("(;SZ[2]RE[B+Resign];B[a1];W[b1];B[a2];W[resign])");
    assert_eq!(
        (record.position.status(), record.outcome),
        (Status::Won(Red), None)
    );
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let clean = "(;GM[11]SZ[5]\nPB[Zo\\\në]\n;B[c2]\n;W[c3])\n";
    let utf16 = format!("\u{feff}{clean}");
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.chars().map(|c| c as u8).collect(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("My game (a good one):\n```\n{clean}```").into_bytes(),
        clean.replace('[', " [ ").replace("SZ", "sz").into_bytes(),
    ] {
        let record = Record::read(&saved).unwrap();
        assert_eq!(game(&record), "hex-5: c2 c3");
        assert_eq!(names(&record), ["Zoë", "nobody"]);
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    let custom = Record::from(Position::new(Board::from_obj(QUAD_SPHERE).unwrap())).to_sgf();
    for (sgf, expected) in [
        ("f3 c4", "not an SGF record"),
        (
            "(;B[a1]\n;W[b2",
            "line 2, after move 1: a \"[\" is never closed",
        ),
        ("(;B[a1];W[b2]", "after move 2: it stops before"),
        ("(;B[a1];b2)", "after move 1: expected a property"),
        ("(;GM[1];B[dd])", "another game"),
        ("(;FF[4]KM[6.5]SZ[9];B[cc];W[gg])", "another game"),
        (
            "(;EV[go9.test]KM[0]SZ[9]SO[littlegolem.net];B[cc])",
            "another game",
        ),
        ("(;SZ[7:9])", "7 by 9"),
        ("(;SZ[big])", "not a number"),
        ("(;SZ[25])", "sizes are 2 to 19"),
        ("(;BOARD[torus])", "no such board"),
        ("(;BOARD[mesh-0123])", "MESH property is missing"),
        (
            &custom.replace("BOARD[mesh-", "BOARD[mesh-0"),
            "has been changed",
        ),
        (&custom.replacen("\nf ", "\n# ", 1), "The mesh is open"),
        (
            "(;B[a1];AW[z2])",
            "sets up after move 1 cannot be placed. There is no such cell as z2",
        ),
        ("(;PL[green])", "neither B nor W"),
        (
            &format!("(;{})", "AB[a1];PL[W];".repeat(3_000)),
            "more than 5000",
        ),
        (
            "(;SZ[5];B[a1];W[f6])",
            "Move 2: There is no such cell as f6",
        ),
        ("(;B[a1];W[@everyone])", "Move 2: That is not a cell"),
        ("(;B[a1];W[a1])", "Move 2: a1 is already taken by Red"),
        (
            "(;B[a1];W[swap-sides];B[a2])",
            "Move 3: It is still W's turn",
        ),
        ("(;AB[a1];W[swap-sides])", "Move 1: Only the second player"),
        (
            "(;B[a1];W[a2];B[swap-sides])",
            "Move 3: Only the second player",
        ),
        (
            "(;B[a1];W[resign];W[a2])",
            "Move 3: The game is already over",
        ),
        (
            "(;BOARD[klein];B[a1];W[swap-sides])",
            "Move 2: Hex KB has no swap",
        ),
        (
            "(;BOARD[icosa];B[a1];W[swap-pieces])",
            "Move 2: Only classic Hex",
        ),
        (&" ".repeat(Record::MAX_BYTES + 1), "too large"),
    ] {
        let message = refusal(sgf);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn deep_nesting_is_read() {
    let depth = Record::MAX_BYTES / 4;
    let sgf = format!("{}B[a1]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(game(&read(&sgf)), "hex-11: a1");
}

#[test]
fn a_damaged_record_is_refused_or_can_be_written_again() {
    const MARKS: &[u8] = b"()[];\\:BW+az09 \r\n\xc3\xff";
    let samples = [
        "(;GM[11]SZ[5]PB[é]RE[B+R]C[\\]];B[c2];W[swap-pieces](;B[c3];W[resign])(;B[a1]))",
        "(;PB[a]]PW[é]SZ[13]SO[https://www.littlegolem.net];W[am];B[swap];W[de];B[resign])",
        "(;BOARD[portal-9];B[a1];W[b3])",
        "(;SZ[3]AB[b1][b2]AW[a1]PL[W];W[pass];B[c1];AE[b1];W[a2];W[b1])",
    ];
    let mut rng = Rng::with_seed(3);
    let mut accepted = 0;
    for sample in samples.iter().cycle().take(30_000) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len() - 1);
            let mark = rng.bool().then(|| MARKS[rng.usize(..MARKS.len())]);
            bytes.splice(at..at + rng.usize(..3), mark);
        }
        if let Ok(record) = Record::read(&bytes) {
            let copy = read(&record.to_sgf());
            assert_eq!((game(&copy), copy.outcome), (game(&record), record.outcome));
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}
