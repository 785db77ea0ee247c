//! A position with no history and no judge, which is cheap to copy and to play on.

use crate::board::{Board, Cell, Colour, Segment};
use crate::rules::Position;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Stones {
    /// The owner of each slot: the cells, and then the sides.
    owners: Vec<Option<Colour>>,
    to_play: Colour,
}

impl Stones {
    pub fn empty(board: &Board) -> Self {
        let sides = Segment::ALL.map(|side| Some(side.colour()));
        Self {
            owners: board.cells().map(|_| None).chain(sides).collect(),
            to_play: Colour::Red,
        }
    }

    pub fn of(position: &Position) -> Self {
        Self::on(position.board(), position)
    }

    /// The stones of `position` on `board`, which has all its cells and may have more.
    pub fn on(board: &Board, position: &Position) -> Self {
        let mut stones = Self::empty(board);
        for cell in position.board().cells() {
            stones.owners[cell.index()] = position.stone(cell);
        }
        stones.to_play = position.to_play();
        stones
    }

    pub fn to_play(&self) -> Colour {
        self.to_play
    }

    pub fn at(&self, slot: usize) -> Option<Colour> {
        self.owners[slot]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.owners.len())
            .filter(|&slot| self.at(slot).is_none())
            .map(Cell::new)
    }

    pub fn is_side(&self, slot: usize) -> bool {
        slot + Segment::ALL.len() >= self.owners.len()
    }

    /// Adds a stone, and leaves the turn as it is.
    pub fn put(&mut self, cell: Cell, colour: Colour) {
        self.owners[cell.index()] = Some(colour);
    }

    pub fn play(&mut self, cell: Cell) {
        self.put(cell, self.to_play);
        self.to_play = self.to_play.opponent();
    }

    #[must_use]
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }
}
