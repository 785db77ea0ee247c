//! Cells that need no search, known from the ring of neighbours alone.
//!
//! Every face must be a triangle. Then a cell matters only if its ring can still come to change
//! colour four times: with fewer, all that it could join is already joined round it.

use super::cells::{Cells, Numbering};
use crate::board::{ByColour, Cell, Colour};
use crate::engine::graph::Graph;
use crate::engine::stones::Stones;

/// Two cells that `colour` may treat as its own: it answers either at the other, and the
/// intruder is then dead.
#[derive(Clone, Copy)]
struct Capture {
    cells: [Cell; 2],
    colour: Colour,
}

/// The rules, at work on one board.
#[derive(Clone, Copy)]
pub(super) struct Inferior<'a> {
    pub graph: &'a Graph,
    pub numbering: &'a Numbering,
}

impl Inferior<'_> {
    /// Fills in the dead and the captured cells, which leaves the winner as it was. Returns
    /// the captured ones: a win that uses them needs them empty.
    pub fn fill_in(self, stones: &mut Stones) -> ByColour<Cells> {
        let mut captured = ByColour::default();
        let mut unchecked = self
            .numbering
            .of_all(self.numbering.in_play().iter().copied());
        while let Some(cell) = { self.numbering.iter(unchecked).next() } {
            unchecked ^= self.numbering.of(cell);
            let count = |stone| {
                self.graph
                    .ring(cell)
                    .filter(|&s| stones.at(s) == stone)
                    .count()
            };
            // Even after one more stone, four empty neighbours can change colour four times.
            if stones.at(cell.index()).is_some() || count(None) > 4 {
                continue;
            }
            if self.is_dead(stones, cell, None) {
                let is_mostly_blue = count(Some(Colour::Blue)) > count(Some(Colour::Red));
                stones.put(cell, Colour::ALL[usize::from(is_mostly_blue)]);
                unchecked |= self.round(cell);
            } else if let Some(capture) = self.capture(stones, cell) {
                for cell in capture.cells {
                    stones.put(cell, capture.colour);
                    unchecked |= self.round(cell);
                }
                captured[capture.colour] |= self.numbering.of_all(capture.cells);
            }
        }
        captured
    }

    /// Each cell that the opponent could leave dead if the mover took it, and how. The graph
    /// must be that of `stones`.
    pub fn vulnerable(self, stones: &Stones) -> Vec<[Cells; 2]> {
        let with_reply = |&cell: &Cell| {
            let reply = self
                .killers(stones, cell, stones.to_play().opponent())
                .next()?;
            Some([cell, reply].map(|cell| self.numbering.of(cell)))
        };
        self.graph.cells.iter().filter_map(with_reply).collect()
    }

    /// The empty cells at which a stone of `colour` would leave `cell` dead.
    fn killers(self, stones: &Stones, cell: Cell, colour: Colour) -> impl Iterator<Item = Cell> {
        let empty = self
            .graph
            .ring(cell)
            .filter(|&slot| stones.at(slot).is_none());
        (empty.map(Cell::new)).filter(move |&next| self.is_dead(stones, cell, Some((next, colour))))
    }

    /// The stones in play on which a win rests, given the empty cells that it `needs`. The
    /// graph must be that of `stones`.
    pub fn stones_used(self, stones: &Stones, winner: Colour, needs: Cells) -> Cells {
        // Stones that touch no needed cell are of no use, unless they already hold half a win.
        let holds_half = self.graph.owns_one_sided_loop(winner)
            || (self.graph.sides(winner)).is_some_and(|[from, to]| from.node() == to.node());
        let mut is_used = vec![holds_half; self.graph.slot_count()];
        let mut frontier = Vec::from_iter(self.numbering.iter(needs));
        while let Some(cell) = frontier.pop() {
            for slot in self.graph.ring(cell) {
                let is_own = stones.at(slot) == Some(winner) && !stones.is_side(slot);
                if is_own && !std::mem::replace(&mut is_used[slot], true) {
                    frontier.push(Cell::new(slot));
                }
            }
        }
        let is_used =
            |cell: &Cell| is_used[cell.index()] && stones.at(cell.index()) == Some(winner);
        self.numbering
            .of_all(self.numbering.in_play().iter().copied().filter(is_used))
    }

    fn capture(self, stones: &Stones, cell: Cell) -> Option<Capture> {
        Colour::ALL.into_iter().find_map(|colour| {
            let is_mutual = |&other: &Cell| self.is_dead(stones, other, Some((cell, colour)));
            let other = self.killers(stones, cell, colour).find(is_mutual)?;
            let cells = [cell, other];
            Some(Capture { cells, colour })
        })
    }

    /// Whether the colour of `cell` can never matter, given one `extra` stone.
    fn is_dead(self, stones: &Stones, cell: Cell, extra: Option<(Cell, Colour)>) -> bool {
        is_dead(self.graph.ring(cell).map(|slot| match extra {
            Some((cell, colour)) if cell.index() == slot => Some(colour),
            _ => stones.at(slot),
        }))
    }

    fn round(self, cell: Cell) -> Cells {
        self.numbering.of_all(self.graph.ring(cell).map(Cell::new))
    }
}

/// Whether the colour of a cell can never matter, given the stones in order round it.
pub(in crate::engine) fn is_dead(ring: impl Iterator<Item = Option<Colour>>) -> bool {
    // The longest run of alternating colours that can start with Red, and with Blue.
    let mut lengths = [0, 0];
    for stone in ring {
        for (first, length) in lengths.iter_mut().enumerate() {
            *length += usize::from(stone != Some(Colour::ALL[(first + *length + 1) % 2]));
        }
    }
    lengths.iter().all(|&length| length < 4)
}
