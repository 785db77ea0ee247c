//! Judging a full board with a flood fill on its double cover.
//!
//! The cover has two *lifts* of every slot, `2 * slot` and `2 * slot + 1`, and a twisted edge
//! leads from one kind to the other. A group holds a one-sided loop when it joins both lifts.

use super::stones::{SLOTS, Stones, WALL, mark};
use crate::board::{Board, ByColour, Colour, Node, Segment};
use crate::rules::{WindowBridge, slot};

const LIFTS: usize = 2 * SLOTS;

/// Some neighbours of a lift. Nearly every lift has one row, so the fill hardly branches.
type Row = [u16; 6];

/// A board's double cover, with room for one fill at a time.
pub(super) struct Cover {
    rows: Vec<Box<[Row]>>,
    /// A lift of one end of each twisted edge. Every one-sided loop passes one.
    seam: Vec<u16>,
    /// The lifts that a two-sided connecting path joins.
    goals: ByColour<Option<[u16; 2]>>,
    may_be_drawn: bool,
    /// For each lift, 1 while it is a stone of the right colour that the fill has not reached.
    open: [u8; LIFTS],
    queue: [u16; LIFTS],
}

impl Cover {
    pub fn new(board: &Board) -> Self {
        let lift = |node, twisted| 2 * slot(board, node) as u16 + u16::from(twisted);
        let cells = board.cells().map(Node::from);
        let (mut rows, mut seam) = (Vec::new(), Vec::new());
        for node in cells.chain(Segment::ALL.map(Node::from)) {
            let neighbours = board.neighbours(node);
            for twisted in [false, true] {
                let mut lifts = (neighbours.iter()).map(|n| lift(n.node, n.twisted ^ twisted));
                let row = |_| std::array::from_fn(|_| lifts.next().unwrap_or(2 * WALL));
                rows.push((0..neighbours.len().div_ceil(6)).map(row).collect());
            }
            if (neighbours.iter()).any(|next| next.twisted && next.node > node) {
                seam.push(lift(node, false));
            }
        }
        let goal = |bridge: WindowBridge| {
            let [from, to] = bridge.ends;
            [lift(from, false), lift(to, bridge.twisted)]
        };
        Self {
            rows,
            seam,
            goals: ByColour::from_fn(|colour| WindowBridge::of(board, colour).map(goal)),
            may_be_drawn: !board.is_triangulated(),
            open: [0; LIFTS],
            queue: [0; LIFTS],
        }
    }

    /// What a full board is worth to Red: 1, 0, or a half for a draw.
    pub fn score(&mut self, stones: &Stones) -> f32 {
        if self.wins(stones, Colour::Red) {
            1.0
        } else if self.may_be_drawn && !self.wins(stones, Colour::Blue) {
            0.5
        } else {
            0.0
        }
    }

    fn wins(&mut self, stones: &Stones, colour: Colour) -> bool {
        let (pairs, _) = self.open.as_chunks_mut::<2>();
        for (pair, &stone) in pairs.iter_mut().zip(stones.cells_and_segments()) {
            *pair = (u16::from(stone == mark(colour)) * 0x0101).to_ne_bytes();
        }
        if let Some([from, to]) = self.goals[colour] {
            if self.fill(from, |_| to) {
                return true;
            }
            let has_mobius_path = !self.is_open(to ^ 1);
            if !has_mobius_path {
                return false;
            }
        }
        (0..self.seam.len()).any(|index| {
            let start = self.seam[index];
            self.is_open(start) & self.is_open(start ^ 1) && self.fill(start, |lift| lift ^ 1)
        })
    }

    /// Floods from `start`, until it stands on a lift whose `target` it has reached.
    fn fill(&mut self, start: u16, target: impl Fn(u16) -> u16) -> bool {
        self.open[usize::from(start)] = 0;
        self.queue[0] = start;
        let (mut next, mut end) = (0, 1);
        while next < end {
            let lift = self.queue[next % LIFTS];
            next += 1;
            if !self.is_open(target(lift)) {
                return true;
            }
            for row in &self.rows[usize::from(lift)] {
                for &neighbour in row {
                    // Push every neighbour, and keep only the open ones.
                    self.queue[end % LIFTS] = neighbour;
                    let open = &mut self.open[usize::from(neighbour) % LIFTS];
                    end += usize::from(std::mem::take(open));
                }
            }
        }
        false
    }

    fn is_open(&self, lift: u16) -> bool {
        self.open[usize::from(lift) % LIFTS] != 0
    }
}
