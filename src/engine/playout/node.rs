//! What the search knows about the moves from one position.

use fastrand::Rng;

use super::stones::{EMPTY, Stones, mark};
use crate::board::Colour;

/// Cells are kept in blocks of this many, which the compiler turns into vector instructions.
const LANES: usize = 8;
/// How many visits of its own a move needs before they count as much as its RAVE tally.
const RAVE_EQUIVALENCE: f32 = 3000.0;
/// Every move starts with this many imaginary RAVE games.
const PRIOR_GAMES: f32 = 8.0;
const PRIOR_CHANCE: f32 = 0.6;
/// RAVE explores nearly enough by itself, but can starve the one winning move of an endgame.
const EXPLORATION: f32 = 0.3;

/// Records of some cells, for the colour to play. RAVE counts every game in which that colour
/// took the cell at any later time.
#[derive(Clone, Default)]
struct Block {
    visits: [f32; LANES],
    wins: [f32; LANES],
    rave_games: [f32; LANES],
    rave_wins: [f32; LANES],
}

impl Block {
    /// Gelly and Silver's blend of the two tallies, rearranged to need one division.
    fn values(&self) -> [f32; LANES] {
        std::array::from_fn(|i| {
            let weight = 1.0 + self.rave_games[i] * (1.0 / RAVE_EQUIVALENCE);
            (self.wins[i] * weight + self.rave_wins[i])
                / (self.visits[i] * weight + self.rave_games[i])
        })
    }
}

/// How one move has fared.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub visits: f32,
    pub wins: f32,
    /// The estimate by which the search chooses.
    pub value: f32,
}

/// The cells that one colour holds at the end of a playout, as 1 or 0.
pub(super) struct Holdings(Vec<[f32; LANES]>);

impl Holdings {
    pub fn new(cell_count: usize) -> Self {
        Self(vec![[0.0; LANES]; cell_count.div_ceil(LANES)])
    }

    pub fn read(&mut self, stones: &Stones, colour: Colour) {
        for (held, &stone) in self.0.as_flattened_mut().iter_mut().zip(stones.cells()) {
            *held = f32::from(stone == mark(colour));
        }
    }
}

/// The tallies of all moves from one position, indexed by cell.
pub(super) struct PlayoutNode {
    blocks: Box<[Block]>,
    /// The node that each move leads to, or 0, the root, if it has none yet.
    children: Box<[u32]>,
    visits: f32,
    empty_count: f32,
}

impl PlayoutNode {
    pub fn new(stones: &Stones) -> Self {
        let cells = stones.cells();
        let block = |marks: &[u8]| Block {
            rave_games: [PRIOR_GAMES; LANES],
            rave_wins: std::array::from_fn(|lane| match marks.get(lane) {
                Some(&EMPTY) => PRIOR_GAMES * PRIOR_CHANCE,
                _ => f32::NEG_INFINITY,
            }),
            ..Block::default()
        };
        Self {
            blocks: cells.chunks(LANES).map(block).collect(),
            children: vec![0; cells.len()].into(),
            visits: 0.0,
            empty_count: stones.empty_count() as f32,
        }
    }

    /// Breaks the ties between untried moves, or a short search would keep to the first cells.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        for block in &mut self.blocks {
            block.rave_wins = block.rave_wins.map(|wins| wins + rng.f32() / 100.0);
        }
    }

    /// Credits a promising cell with some imaginary RAVE wins.
    pub fn favour(&mut self, cell: u16, wins: f32) {
        let (block, lane) = locate(cell);
        self.blocks[block].rave_games[lane] += wins;
        self.blocks[block].rave_wins[lane] += wins;
    }

    pub fn size_in_bytes(cell_count: usize) -> usize {
        let blocks = cell_count.div_ceil(LANES) * size_of::<Block>();
        size_of::<Self>() + blocks + cell_count * size_of::<u32>()
    }

    /// The empty cell of the highest value, with a bonus for having been tried little.
    pub fn select(&self) -> u16 {
        let bonus = EXPLORATION * self.visits.sqrt() / self.empty_count;
        let mut best = [f32::NEG_INFINITY; LANES];
        let mut best_block = [0_u32; LANES];
        for (index, block) in (0..).zip(&self.blocks) {
            let values = block.values();
            for lane in 0..LANES {
                let value = values[lane] + bonus / (block.visits[lane] + 1.0);
                let is_better = value > best[lane];
                best_block[lane] = if is_better { index } else { best_block[lane] };
                best[lane] = if is_better { value } else { best[lane] };
            }
        }
        let better = |a: usize, b: usize| if best[b] > best[a] { b } else { a };
        let lane = (1..LANES).fold(0, better);
        (best_block[lane] as usize * LANES + lane) as u16
    }

    /// Counts a simulation that went through `cell` and was worth `score` to the colour to play.
    pub fn update(&mut self, cell: u16, holdings: &Holdings, score: f32) {
        let (block, lane) = locate(cell);
        self.visits += 1.0;
        self.blocks[block].visits[lane] += 1.0;
        self.blocks[block].wins[lane] += score;
        for (block, held) in self.blocks.iter_mut().zip(&holdings.0) {
            for (lane, held) in held.iter().enumerate() {
                block.rave_games[lane] += held;
                block.rave_wins[lane] += held * score;
            }
        }
    }

    pub fn visits(&self, cell: u16) -> f32 {
        let (block, lane) = locate(cell);
        self.blocks[block].visits[lane]
    }

    pub fn tally(&self, cell: u16) -> Tally {
        let (block, lane) = locate(cell);
        let block = &self.blocks[block];
        Tally {
            visits: block.visits[lane],
            wins: block.wins[lane],
            value: block.values()[lane],
        }
    }

    pub fn child(&self, cell: u16) -> Option<usize> {
        Some(self.children[usize::from(cell)] as usize).filter(|&child| child != 0)
    }

    pub fn set_child(&mut self, cell: u16, child: usize) {
        self.children[usize::from(cell)] = child as u32;
    }
}

fn locate(cell: u16) -> (usize, usize) {
    (usize::from(cell) / LANES, usize::from(cell) % LANES)
}
