//! The colours of empty cells. A colour belongs to the cell, so recentring moves it along.

use crate::board::grid::{Grid, KleinGluing, Spot};
use crate::board::{Board, Cell};

/// How many colours the top and bottom edges of a Klein bottle's grid are divided into.
const STRETCHES: i32 = 4;

/// What the colour of an empty cell says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::render) enum Tint {
    Plain,
    /// The usual picture has the cell in two places.
    Twin,
    /// The cell is on the mirrored seam, across from the cells that have the same number.
    Stretch(usize),
}

/// The tint of a cell that the usual picture has only once.
pub(super) fn of_single(board: &Board, cell: Cell) -> Tint {
    let klein = board.grid().and_then(Grid::klein);
    klein
        .and_then(|(grid, gluing)| stretch(gluing, grid.spot_of(cell)?))
        .map_or(Tint::Plain, Tint::Stretch)
}

/// The top row is numbered in quarters. Each quarter of the bottom row takes the number of the
/// quarter that its middle is glued to.
fn stretch(gluing: KleinGluing, spot: Spot) -> Option<usize> {
    let width = 2 * gluing.columns;
    let quarter = |x: i32| x.rem_euclid(width) * STRETCHES / width;
    let middle = (2 * quarter(spot.x) + 1) * width / (2 * STRETCHES);
    match spot.row {
        1 => Some(quarter(spot.x) as usize),
        row if row == gluing.rows => Some(quarter(gluing.mirror - middle) as usize),
        _ => None,
    }
}
