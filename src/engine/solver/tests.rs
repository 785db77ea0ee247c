use std::collections::HashMap;
use std::sync::Arc;

use super::*;
use crate::board::Board;
use crate::rules::Move;

const MEMORY: usize = 50_000_000;

fn solved(position: &Position) -> Solution {
    solve(position, MEMORY, || true).unwrap()
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(Move::Place(cell)).unwrap();
    next
}

/// Exhaustive search by the rules alone, from one position.
#[derive(Default)]
struct Oracle(HashMap<(Vec<Option<Colour>>, Colour), Option<Colour>>);

impl Oracle {
    fn winner(&mut self, position: &Position) -> Option<Colour> {
        match position.status() {
            Status::Won(winner) => return Some(winner),
            Status::Drawn => return None,
            Status::Open => {}
        }
        let mover = position.to_play();
        let key = (
            Vec::from_iter(position.board().cells().map(|c| position.stone(c))),
            mover,
        );
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut best = Some(mover.opponent());
        for cell in position.empty_cells() {
            match self.winner(&after(position, cell)) {
                Some(winner) if winner == mover => {
                    best = Some(mover);
                    break;
                }
                Some(_) => {}
                None => best = None,
            }
        }
        self.0.insert(key, best);
        best
    }
}

/// A random position with so many empty cells, in which nobody can win at once if that can be
/// helped. Any other is too easy.
fn endgame(board: &Arc<Board>, empty: usize, rng: &mut Rng) -> Option<Position> {
    let mut position = Position::new(board.clone());
    let mut cells = Vec::from_iter(board.cells());
    while cells.len() > empty {
        rng.shuffle(&mut cells);
        let is_quiet = |&cell: &Cell| {
            let next = after(&position, cell);
            next.status() == Status::Open && winning_cell(&next, position.to_play()).is_none()
        };
        // Few stones threaten anything, and looking is slow.
        let is_early = cells.len() > board.cell_count() * 2 / 3;
        let index = cells.iter().position(|cell| is_early || is_quiet(cell));
        position
            .play(Move::Place(cells.swap_remove(index.unwrap_or(0))))
            .unwrap();
        if position.status() != Status::Open {
            return None;
        }
    }
    Some(position)
}

/// Checks the winner, the move, and that the cells are enough.
fn check(
    position: &Position,
    solution: &Solution,
    winner_of: &mut impl FnMut(&Position) -> Option<Colour>,
) {
    assert_eq!(solution.winner, winner_of(position), "{position:?}");
    let mover_wins = solution.winner == Some(position.to_play());
    assert_eq!(solution.winning_move.is_some(), mover_wins, "{position:?}");
    let Some(winner) = solution.winner else {
        return assert_eq!(solution.cells, []);
    };
    let mut confined = position.clone();
    for cell in position
        .empty_cells()
        .filter(|cell| !solution.cells.contains(cell))
    {
        confined = after(&confined.with_turn(winner.opponent()), cell);
    }
    confined = confined.with_turn(position.to_play());
    let confined = solution
        .winning_move
        .map_or(confined.clone(), |cell| after(&confined, cell));
    assert_eq!(
        winner_of(&confined),
        Some(winner),
        "{position:?}: {solution:?}"
    );
}

#[test]
fn it_agrees_with_exhaustive_search_on_endgames_of_every_family() {
    let mut rng = Rng::with_seed(1);
    let meshes = [
        &include_bytes!("../../../boards/quad-sphere.obj")[..],
        include_bytes!("../../../tests/data/small-quad-sphere.obj"),
    ];
    let ids = [
        "hex-4",
        "hex-5",
        "icosa-2",
        "projex-3",
        "projex-4",
        "triangle-7",
        "klein-8",
        "portal-9",
    ];
    let boards = ids.map(|id| Board::builtin(id).unwrap()).into_iter();
    let mut results = HashMap::<_, usize>::new();
    for board in boards.chain(meshes.map(|obj| Board::from_obj(obj).unwrap())) {
        let endgames = (0..).filter_map(|n| endgame(&board, 6 + n % 5, &mut rng));
        for position in endgames.take(250) {
            let (solution, mut oracle) = (solved(&position), Oracle::default());
            check(&position, &solution, &mut |position| {
                oracle.winner(position)
            });
            let result = solution.winner.map(|winner| winner == position.to_play());
            *results.entry(result).or_default() += 1;
        }
    }
    assert_eq!(results.len(), 3);
    assert!(results.values().all(|&count| count > 100), "{results:?}");
}

/// These are too deep for exhaustive search, and reach the table and the tree, which endgames
/// hardly do. A result must follow from those of the moves.
#[test]
fn a_middle_game_is_won_just_when_one_of_its_moves_wins() {
    let mut rng = Rng::with_seed(2);
    for (id, empty) in [
        ("hex-6", 28),
        ("icosa-2", 18),
        ("triangle-9", 21),
        ("klein-8", 24),
        ("portal-9", 30),
    ] {
        let board = Board::builtin(id).unwrap();
        for position in (0..)
            .filter_map(|_| endgame(&board, empty, &mut rng))
            .take(6)
        {
            // With no memory, it forgets its proofs and searches depth first.
            let forgetful = solve(&position, 0, || true).unwrap();
            for solution in [solved(&position), forgetful] {
                check(&position, &solution, &mut |position| {
                    solved(position).winner
                });
            }
            let mover = Some(position.to_play());
            let wins = |cell| solved(&after(&position, cell)).winner == mover;
            assert_eq!(
                position.empty_cells().any(wins),
                solved(&position).winner == mover
            );
        }
    }
}

#[test]
fn the_winning_openings_of_hex_5_are_the_published_ones() {
    let empty = Position::new(Board::builtin("hex-5").unwrap());
    let wins = |&cell: &Cell| solved(&after(&empty, cell)).winner == Some(Colour::Red);
    let winning = Vec::from_iter(
        empty
            .empty_cells()
            .filter(wins)
            .map(|c| empty.board().name(c)),
    );
    assert_eq!(winning.join(" "), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
}

#[test]
fn a_short_win_is_found_on_a_board_with_too_many_empty_cells() {
    let mut position = Position::new(Board::builtin("hex-19").unwrap());
    for row in 2..=18 {
        for name in [format!("j{row}"), format!("a{row}")] {
            position
                .play(Move::parse(position.board(), &name).unwrap())
                .unwrap();
        }
    }
    let position = position.with_turn(Colour::Blue);
    let solution = solved(&position);
    let cells = Vec::from_iter(
        solution
            .cells
            .iter()
            .map(|&cell| position.board().name(cell)),
    );
    assert_eq!(
        (solution.winner, cells),
        (Some(Colour::Red), vec!["j1", "k1", "i19", "j19"])
    );
}

#[test]
fn it_stops_when_told_to() {
    let (position, mut asked) = (Position::new(Board::builtin("klein").unwrap()), 0);
    let goes_on = || {
        asked += 1;
        asked < 3
    };
    assert_eq!(solve(&position, MEMORY, goes_on), Err(Unsolved::Stopped));
    assert_eq!(asked, 3);
}

#[test]
fn the_prover_rules_out_just_the_moves_that_lose() {
    let (mut rng, mut counts) = (Rng::with_seed(5), [0; 3]);
    for id in ["hex-4", "icosa-2", "projex-3", "klein-8"] {
        let board = Board::builtin(id).unwrap();
        for position in (0..).filter_map(|_| endgame(&board, 8, &mut rng)).take(40) {
            let (mut oracle, mut prover) = (Oracle::default(), Prover::new(10_000, 10_000));
            let mover = position.to_play();
            let wins = |&cell: &Cell| oracle.winner(&after(&position, cell)) == Some(mover);
            let winning = Vec::from_iter(position.empty_cells().filter(wins));
            let only = (winning.len() == 1).then(|| winning[0]);
            assert_eq!(prover.only_win(&position), only, "{position:?}");
            if let Some(threat) = prover.threat(&position) {
                let mut cells = prover.must_play(&position, &threat).unwrap_or_default();
                cells.sort();
                assert_eq!(cells, winning, "{position:?}");
                counts[winning.len().min(2)] += 1;
            }
            let line = prover.line(&position, usize::MAX).into_iter();
            let end = line.fold(position.clone(), |so_far, cell| after(&so_far, cell));
            let winner = oracle.winner(&position).unwrap();
            assert_eq!(end.status(), Status::Won(winner), "{position:?}");
        }
    }
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

#[test]
fn the_prover_gives_up_when_its_work_is_spent() {
    let position = Position::new(Board::builtin("hex-5").unwrap());
    assert!(Prover::new(10_000, 10_000).prove(&position).is_some());
    assert_eq!(Prover::new(0, 10_000).prove(&position), None);
    let large = Position::new(Board::builtin("klein").unwrap());
    assert_eq!(Prover::new(10_000, 5).prove(&large), None);
}
