//! Boards and games for the tests of this module.

use std::sync::Arc;

use crate::board::{Board, Family, Variant};
use crate::record::Pasted;
use crate::rules::{Loop, Move, Position, Status};

pub fn boards_of(variant: Variant) -> impl Iterator<Item = Arc<Board>> {
    Family::all()
        .iter()
        .filter(move |family| family.variant() == variant)
        .flat_map(Family::boards)
}

pub fn klein_boards() -> impl Iterator<Item = Arc<Board>> {
    boards_of(Variant::HexKb).filter(|board| board.id().starts_with("klein"))
}

pub fn mesh_boards() -> impl Iterator<Item = Arc<Board>> {
    let files: [&[u8]; 2] = [
        include_bytes!("../../boards/geodesic-octahedron.obj"),
        include_bytes!("../../boards/quad-sphere.obj"),
    ];
    files.into_iter().map(|file| Board::from_obj(file).unwrap())
}

/// Random moves, until the game is over.
pub fn random_game(board: &Arc<Board>, seed: u64) -> Position {
    let mut cells: Vec<_> = board.cells().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    let mut position = Position::new(Arc::clone(board));
    while position.status() == Status::Open {
        position.play(Move::Place(cells.pop().unwrap())).unwrap();
    }
    position
}

/// Every loop and path that some move of a game completed.
pub fn loops_of(game: &Position) -> Vec<Loop> {
    let positions = (1..=game.moves().len()).map(|moves| game.after(moves));
    positions.filter_map(|it| Loop::latest(&it)).collect()
}

/// Random games on each board, and one with a double Möbius loop, which those hardly ever have.
pub fn klein_games(boards: impl Iterator<Item = Arc<Board>>, each: u64) -> Vec<Position> {
    let cells = "b1 b2 b3 b4 b5 b6 b7 b8 d1 e1 f1 g1 g2 g3 g4 g5 g6 g7 f7 e8 d8";
    let start = Position::new(Board::builtin("klein-8").unwrap());
    let composed = Pasted::read(Some(start), &cells.replace(' ', " pass ")).unwrap();
    let random = boards.flat_map(|board| (0..each).map(move |seed| random_game(&board, seed)));
    random.chain([composed.record.position]).collect()
}
