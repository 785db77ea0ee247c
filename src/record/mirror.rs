//! Classic Hex seen across its long diagonal, with the colours exchanged, which is the same game.

use crate::board::{Board, Cell};
use crate::rules::{Move, Position};

pub(super) fn cell(board: &Board, cell: Cell) -> Cell {
    let name = board.coordinates(cell);
    let column = char::from(b'a' + name.number as u8 - 1);
    (board.parse_cell(&format!("{column}{}", name.letter + 1))).expect("a Hex board is square")
}

/// Only Red can open a game, so an opening that was swapped becomes a stone of the setup.
pub(super) fn position(game: &Position) -> Position {
    const IS_LEGAL: &str = "the mirror image of a legal game is legal";
    let board = game.board();
    let start = game.after(if game.is_swapped() { 2 } else { 0 });
    let stone = |at| Some((cell(board, at), start.stone(at)?.opponent()));
    let stones = board.cells().filter_map(stone);
    let mut image = Position::set_up(board.clone(), stones, start.to_play()).expect(IS_LEGAL);
    for (colour, mv) in game.turns().skip(start.moves().len()) {
        if let Move::Place(at) = mv {
            image = image.with_turn(colour.opponent());
            image.play(Move::Place(cell(board, at))).expect(IS_LEGAL);
        }
    }
    image.with_turn(game.to_play().opponent())
}
