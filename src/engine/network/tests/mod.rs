mod arithmetic;

use std::sync::Arc;

use pulp::Scalar;

use super::fillings::Fillings;
use super::*;
use crate::board::Colour;
use crate::rules::{Move, Position, Status};

const BOARDS: [&str; 6] = [
    "hex-5",
    "icosa-2",
    "projex-4",
    "triangle-7",
    "klein-8",
    "portal-9",
];

fn boards() -> impl Iterator<Item = Arc<Board>> {
    BOARDS.into_iter().map(|id| Board::builtin(id).unwrap())
}

/// Every open position of a random game.
fn random_game(board: &Arc<Board>, rng: &mut Rng) -> Vec<Position> {
    let (mut position, mut game) = (Position::new(board.clone()), Vec::new());
    while position.status() == Status::Open {
        game.push(position.clone());
        let cell = rng.choice(Vec::from_iter(position.empty_cells())).unwrap();
        position.play(Move::Place(cell)).unwrap();
    }
    game
}

#[test]
fn the_graph_finds_just_the_cells_that_win_at_once() {
    let mut rng = Rng::with_seed(3);
    for board in boards() {
        let mut graph = Graph::new(&board);
        for position in (0..20).flat_map(|_| random_game(&board, &mut rng)) {
            graph.read(&Stones::of(&position));
            for colour in Colour::ALL {
                let wins = |&cell: &Cell| {
                    let mut next = position.with_turn(colour);
                    next.play(Move::Place(cell)).unwrap();
                    next.status() == Status::Won(colour)
                };
                let expected = Vec::from_iter(position.empty_cells().filter(wins));
                assert_eq!(
                    Vec::from_iter(graph.winning_cells(colour)),
                    expected,
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn fillings_name_the_winner_and_the_deciding_cells_as_the_rules_do() {
    let mut rng = Rng::with_seed(4);
    for board in boards().chain([Board::builtin("icosa-8").unwrap()]) {
        let (mut graph, mut fillings) = (Graph::new(&board), Fillings::default());
        for position in random_game(&board, &mut rng)
            .iter()
            .step_by(board.cell_count() / 4)
        {
            graph.read(&Stones::of(position));
            let outcomes = fillings.fill(Scalar::new(), &graph, &[], &mut rng);
            for lane in [0, 33, 70, 127] {
                // Whether `colour` wins this filling, once it has been given one node.
                let wins = |colour: Colour, given: Option<usize>| {
                    let mut full = position.clone();
                    for (node, &cell) in graph.cells.iter().enumerate() {
                        if fillings.colour_at(node, lane) == colour || given == Some(node) {
                            full = full.with_turn(colour);
                            full.play(Move::Place(cell)).ok();
                        }
                    }
                    full.status() == Status::Won(colour)
                };
                for colour in Colour::ALL {
                    let claimed = outcomes[colour].wins >> lane & 1 == 1;
                    assert_eq!(claimed, wins(colour, None), "{position:?}");
                    for node in (0..graph.cells.len()).step_by(1 + board.cell_count() / 100) {
                        let round = graph.neighbours(node);
                        let effects = fillings.effects(Scalar::new(), &graph, &outcomes, round);
                        let claimed = effects[colour].wins >> lane & 1 == 1;
                        assert_eq!(claimed, wins(colour, Some(node)), "{position:?}");
                    }
                }
            }
        }
    }
}

/// A symmetry changes the order of the cells, and which edges are twisted.
#[test]
fn averaged_over_fillings_a_position_and_its_mirror_image_are_rated_alike() {
    let (mut rng, model) = (Rng::with_seed(5), Model::trained());
    for board in boards() {
        let mut network = Network::new(&board, rng.fork());
        let position = random_game(&board, &mut rng).swap_remove(4);
        let mut rate = |moved: &dyn Fn(Cell) -> Cell| {
            let mut stones = Stones::empty(&board);
            for &mv in position.moves() {
                let Move::Place(cell) = mv else {
                    unreachable!()
                };
                stones.play(moved(cell));
            }
            let mut means = vec![0.0; 1 + position.empty_cells().count()];
            for _ in 0..100 {
                let Evaluation::Open { chance, moves } = network.evaluate(model, &stones) else {
                    panic!("{position:?} is decided");
                };
                let share = |cell| {
                    moves
                        .iter()
                        .find(|m| m.0 == moved(cell))
                        .map_or(0.0, |m| m.1)
                };
                let numbers = position.empty_cells().map(share).chain([chance]);
                means
                    .iter_mut()
                    .zip(numbers)
                    .for_each(|(mean, n)| *mean += n / 100.0);
            }
            means
        };
        let symmetry = board.symmetries().pop().unwrap();
        assert!(symmetry.iter().any(|(node, image)| node != image));
        let image = rate(&|cell| symmetry[&cell.into()].cell().unwrap());
        for (a, b) in rate(&|cell| cell).into_iter().zip(image) {
            assert!((a - b).abs() < 0.04, "{position:?}: {a} {b}");
        }
    }
}
