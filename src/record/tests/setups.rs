//! Setup stones, passes and colours out of turn.

use fastrand::Rng;

use super::{game, read};
use crate::board::Colour::{Blue, Red};
use crate::board::{Board, Colour, Family};
use crate::record::{Pasted, Record};
use crate::rules::{Move, Position, Status};

#[test]
fn records_that_are_not_played_turn_by_turn_are_judged() {
    for (body, expected, status) in [
        (
            "AB[b1][b2]AW[a1][a2]PL[B];B[b3]",
            "setup red b1 b2 blue a1 a2 then b3",
            Status::Won(Red),
        ),
        (
            "HA[1];B[b1];W[pass];B[b2];W[a1];B[b3]",
            "b1 pass b2 a1 b3",
            Status::Won(Red),
        ),
        (
            ";W[a2];B[a1];W[b2];B[b1];W[c2]",
            "pass a2 a1 b2 b1 c2",
            Status::Won(Blue),
        ),
        (";B[b1];B[b2];W[]", "b1 pass b2 pass", Status::Open),
        ("AB[bb]PL[W]", "setup red b2 then pass", Status::Open),
        ("AB[bb];W[ab]", "setup red b2 then pass a2", Status::Open),
        (
            "AW[a2][b2][c2]",
            "setup blue a2 b2 c2 then",
            Status::Won(Blue),
        ),
        (
            ";B[b1];W[b2];AE[b2]AW[c3];B[b2]",
            "setup red b1 blue c3 then b2",
            Status::Open,
        ),
        (
            "AB[b1][b2][b3];AE[b2];W[b2]",
            "setup red b1 b3 then pass b2",
            Status::Open,
        ),
    ] {
        let record = read(&format!("(;FF[4]GM[11]SZ[3]{body})"));
        assert_eq!(game(&record), format!("hex-3: {expected}"));
        assert_eq!(record.position.status(), status, "{body}");
    }
}

/// A few stones set up, and then moves by either colour at random.
fn irregular(board: &std::sync::Arc<Board>, rng: &mut Rng) -> Position {
    let mut cells = Vec::from_iter(board.cells());
    rng.shuffle(&mut cells);
    let (set_up, played) = (rng.usize(..=cells.len() / 3), rng.usize(..=cells.len() / 2));
    let mut colour = || Colour::ALL[rng.usize(..2)];
    let stones = Vec::from_iter(cells.drain(..set_up).map(|cell| (cell, colour())));
    let mut position = Position::set_up(board.clone(), stones, colour()).unwrap();
    for &cell in &cells[..played] {
        if position.play(Move::Place(cell)).is_ok() {
            position = position.with_turn(colour());
        }
    }
    position
}

/// The stones, and whose turn it is while that matters.
fn state(position: &Position) -> (Vec<Option<Colour>>, Option<Colour>) {
    let stones = position.board().cells().map(|cell| position.stone(cell));
    let is_open = position.status() == Status::Open;
    (stones.collect(), is_open.then(|| position.to_play()))
}

#[test]
fn any_position_comes_back_from_its_record_its_notation_and_its_link() {
    let mut rng = Rng::with_seed(4);
    let mut links = 0;
    for board in Family::all().iter().flat_map(Family::boards) {
        for _ in 0..4 {
            let position = irregular(&board, &mut rng);
            let record = Record::from(position.clone());
            let start = Position::new(board.clone());
            let typed = Pasted::read(Some(start), &position.notation().join(" ")).unwrap();
            for copy in [read(&record.to_sgf()), typed.record] {
                assert_eq!(state(&copy.position), state(&position));
                assert!(copy.position.turns().eq(position.turns()));
            }
            // A link has no setup, so its moves would go on after the setup's win.
            let link = record
                .hexworld_link()
                .filter(|_| position.after(0).status() == Status::Open);
            if let Some(link) = link {
                let copy = Pasted::read(None, &link).unwrap().record;
                assert_eq!(state(&copy.position), state(&position), "{link}");
                links += 1;
            }
        }
    }
    assert!(links > 50);
}

#[test]
fn swapped_pieces_can_be_seen_as_their_writer_saw_them() {
    let record = read("(;SZ[5];B[c1];W[swap-pieces];B[b4];W[e2])");
    let seen = [0, 1, 2, 4].map(|moves| record.as_written(moves).notation().join(" "));
    assert_eq!(
        seen,
        ["", "c1", "setup blue a3 then", "setup blue a3 then b4 e2"]
    );
    let sides = read("(;SZ[5];B[c1];W[swap-sides];W[b4])");
    assert_eq!(
        sides.end_as_written().notation(),
        ["c1", "swap-sides", "b4"]
    );
}
