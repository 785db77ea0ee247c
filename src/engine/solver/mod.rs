//! Who wins a position with perfect play, and which empty cells the win needs.

mod cells;
mod inferior;
mod links;
mod node;
mod prover;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threats;

use fastrand::Rng;

use super::network::{Model, Network};
use super::stones::Stones;
use super::tactics::winning_cell;
use crate::board::{Cell, Colour};
use crate::rules::{Position, Status};
use cells::singletons;
pub(super) use inferior::is_dead;
pub(crate) use prover::{Prover, Win};
use search::{Proof, Search, State};

/// The most empty cells that a proof can span.
pub(crate) const MOST_CELLS: usize = cells::Cells::BITS as usize;

/// What a search may use.
#[derive(Clone, Copy)]
struct Means {
    /// How many empty cells the proof may span.
    cells: usize,
    memory: usize,
    uses_symmetries: bool,
    steps_to_drop_a_cell: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// `None` is a draw.
    pub winner: Option<Colour>,
    /// A move that wins, if the colour to play has one.
    pub winning_move: Option<Cell>,
    /// The winner wins within these empty cells, even if the loser is given all the others.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsolved {
    Stopped,
    /// Neither colour wins within the [`MOST_CELLS`] empty cells that matter most.
    TooLarge,
}

/// Solves a position as if there were no swap, in about `memory` bytes at most. It asks
/// `goes_on` before each position that it searches.
pub(crate) fn solve(
    position: &Position,
    memory: usize,
    mut goes_on: impl FnMut() -> bool,
) -> Result<Solution, Unsolved> {
    let means = Means {
        cells: MOST_CELLS,
        memory,
        uses_symmetries: true,
        steps_to_drop_a_cell: 10,
    };
    solve_with(position, means, &mut 0, |_| goes_on())
}

/// Adds its work to `work`, and tells `goes_on` the sum so far.
fn solve_with(
    position: &Position,
    means: Means,
    work: &mut u64,
    mut goes_on: impl FnMut(u64) -> bool,
) -> Result<Solution, Unsolved> {
    let mover = position.to_play();
    let at_once = |winner, winning_move: Option<Cell>| Solution {
        winner,
        winning_move,
        cells: Vec::from_iter(winning_move),
    };
    match (position.status(), winning_cell(position, mover)) {
        (Status::Won(winner), _) => return Ok(at_once(Some(winner), None)),
        (Status::Drawn, _) => return Ok(at_once(None, None)),
        (Status::Open, Some(cell)) => return Ok(at_once(Some(mover), Some(cell))),
        (Status::Open, None) => {}
    }
    let mut network = Network::new(position.board(), Rng::with_seed(0));
    let mut in_play = Vec::from_iter(position.empty_cells());
    let is_whole = in_play.len() <= means.cells;
    if !is_whole {
        in_play = network.most_direct(&Stones::of(position));
        in_play.truncate(means.cells);
        in_play.sort();
    }
    let (chance, _) = network.rate(Model::trained(), &Stones::of(position));
    let favourite = if chance > 0.5 {
        mover
    } else {
        mover.opponent()
    };

    // A colour wins if it does so when its opponent has every cell that is not in play. Those
    // include a new one in each large face, which stops it there as a draw would.
    let board = position.board().triangulated();
    let is_exact = is_whole && position.board().is_triangulated();
    for colour in [favourite, favourite.opponent()] {
        let stones = confine(Stones::on(&board, position), colour, &in_play);
        let mut search = Search::new(&board, in_play.clone(), means.memory);
        if means.uses_symmetries {
            search = search.with_symmetries(&board);
        }
        let (start, earlier) = (search.begin(stones.clone()), *work);
        let mut goes_on = |more| goes_on(earlier + more);
        let proof = search.finish(start, &mut goes_on);
        let is_refuted = proof.is_some_and(|proof| proof.winner != colour && !is_exact);
        let solution = (proof.filter(|_| !is_refuted))
            .and_then(|proof| explain(&mut search, stones, proof, means, &mut goes_on));
        *work += search.work();
        if !is_refuted {
            return solution.ok_or(Unsolved::Stopped);
        }
    }
    is_whole
        .then(|| at_once(None, None))
        .ok_or(Unsolved::TooLarge)
}

/// The first of `tries` cells after which the mover's win needs no search. `ranked` are the empty
/// cells, those first that matter most.
pub(super) fn plain_win(position: &Position, ranked: &[Cell], tries: usize) -> Option<Cell> {
    let (board, mover) = (position.board().triangulated(), position.to_play());
    let in_play = &ranked[..ranked.len().min(MOST_CELLS)];
    let stones = confine(Stones::on(&board, position), mover, in_play);
    let mut search = Search::new(&board, in_play.to_vec(), 0);
    let wins = |&cell: &Cell| matches!(search.begin(stones.after(cell)), State::Proved(proof) if proof.winner == mover);
    in_play.iter().copied().take(tries).find(wins)
}

/// Names the winning move, and drops the cells that the win can easily do without.
fn explain(
    search: &mut Search,
    mut stones: Stones,
    proof: Proof,
    means: Means,
    goes_on: &mut impl FnMut(u64) -> bool,
) -> Option<Solution> {
    let Proof {
        winner,
        mut needs,
        mut key,
    } = proof;
    let listed = |search: &Search, set| Vec::from_iter(search.numbering.iter(set));
    if winner == stones.to_play() {
        if key.is_none() {
            let start =
                search.begin_with_moves(confine(stones.clone(), winner, &listed(search, needs)));
            Proof { needs, key, .. } = search.finish(start, goes_on)?;
        }
        // A win that still has no key is so sure that any of its cells will do.
        let cell = *key.get_or_insert(listed(search, needs)[0]);
        stones.play(cell);
        needs &= !search.numbering.of(cell);
    }
    for cell in singletons(needs) {
        if needs & cell != 0 && goes_on(search.work()) {
            let start = search.begin(confine(
                stones.clone(),
                winner,
                &listed(search, needs ^ cell),
            ));
            let mut steps = 0..means.steps_to_drop_a_cell;
            let smaller = search.finish(start, &mut |_| steps.next().is_some());
            needs = smaller
                .filter(|proof| proof.winner == winner)
                .map_or(needs, |proof| proof.needs);
        }
    }
    Some(Solution {
        winner: Some(winner),
        winning_move: key,
        cells: listed(search, needs | search.numbering.of_all(key)),
    })
}

/// Gives the opponent of `colour` every empty cell that is not among `cells`.
fn confine(mut stones: Stones, colour: Colour, cells: &[Cell]) -> Stones {
    let others = Vec::from_iter(stones.empty_cells().filter(|cell| !cells.contains(cell)));
    others
        .into_iter()
        .for_each(|cell| stones.put(cell, colour.opponent()));
    stones
}
