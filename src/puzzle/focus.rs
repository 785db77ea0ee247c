//! Where a solver's eye should go, without giving the answer away.

use std::sync::LazyLock;

use quick_cache::sync::Cache;

use super::problem::{Puzzle, PuzzleId};
use crate::board::{Cell, Colour, Segment};
use crate::engine::solver::Prover;
use crate::rules::{NearMiss, Position};

/// With more stones than this, a board is crowded.
const CROWDED: usize = 30;
/// Units of work for each side's net.
const WORK: u64 = 100;
/// The stones that stay bright must leave at least so many cells beside them to choose from.
const FEWEST_CHOICES: usize = 8;
/// How many cells a hint marks.
const HINTED_CELLS: usize = 5;

/// On a crowded board, the stones that are in no group on which either side's win rests.
pub(crate) fn idle_stones(puzzle: &Puzzle) -> Vec<Cell> {
    static KNOWN: LazyLock<Cache<PuzzleId, Vec<Cell>>> = LazyLock::new(|| Cache::new(2_000));
    let find = || Ok::<_, ()>(find_idle(&puzzle.position()).unwrap_or_default());
    KNOWN
        .get_or_insert_with(&puzzle.id, find)
        .unwrap_or_default()
}

fn find_idle(position: &Position) -> Option<Vec<Cell>> {
    let board = Some(position.board()).filter(|_| position.stone_count() > CROWDED)?;
    let mut active = Vec::new();
    for colour in Colour::ALL {
        let net = Prover::new(WORK, WORK)
            .prove(&position.with_turn(colour))?
            .net;
        active.extend(position.with_groups(net, colour));
        // A side joins all the groups that touch it.
        let sides = Segment::pair(colour).map(|side| board.neighbours(side));
        let at_a_side = sides.into_iter().flatten().filter_map(|it| it.node.cell());
        let own = at_a_side.filter(|&cell| position.stone(cell) == Some(colour));
        active.extend(position.with_groups(own, colour));
        if let Some(NearMiss::MobiusPath(half) | NearMiss::MobiusLoop(half)) =
            position.near_miss(colour)
        {
            active.extend(half.iter().filter_map(|node| node.cell()));
        }
    }
    active.retain(|&cell| position.stone(cell).is_some());
    let is_beside = |&cell: &Cell| {
        active
            .iter()
            .any(|&stone| board.edge(cell, stone).is_some())
    };
    let is_idle = |cell: &Cell| position.stone(*cell).is_some() && !active.contains(cell);
    (position.empty_cells().filter(is_beside).count() >= FEWEST_CHOICES)
        .then(|| board.cells().filter(is_idle).collect())
}

/// A few empty cells near each other, with the answer among them but not in their middle.
pub(crate) fn where_to_look(position: &Position, answer: Cell) -> Vec<Cell> {
    let board = position.board();
    let around = |cell: Cell| {
        board
            .neighbours(cell)
            .iter()
            .filter_map(|it| it.node.cell())
    };
    let mut rng = fastrand::Rng::with_seed((answer.index() + position.stone_count()) as u64);
    let mut near = Vec::from_iter(rng.choice(Vec::from_iter(around(answer))));
    let mut cells = vec![answer];
    for visited in 0.. {
        let Some(&cell) = near.get(visited).filter(|_| cells.len() < HINTED_CELLS) else {
            break;
        };
        cells.extend((cell != answer && position.stone(cell).is_none()).then_some(cell));
        let unseen = Vec::from_iter(around(cell).filter(|next| !near.contains(next)));
        near.extend(unseen);
    }
    cells.sort();
    cells
}
