//! What the swap does to the chances and the results of the first two moves.
//!
//! The searches and the solver know only colours. The swap changes no stone, only who holds which
//! colour, so its effect follows from their results.

use super::analysis::Candidate;
use super::search::Search;
use super::solver::{Prover, Solution, Unsolved};
use super::tactics::with_stone;
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position};

/// How many of the openings that look the most even get a search of their own.
pub(super) const OPENINGS: u32 = 12;
/// Units of work for proving them, in all and for each.
const PROOF_WORK: u64 = 300;
const WORK_FOR_EACH: u64 = 50;

/// Whether the next stone is the one that may be taken over, in a game with the swap.
pub(crate) fn is_opening(position: &Position) -> bool {
    position.is_start() && position.board().variant().allows_swap()
}

/// An opening as its player fares: the opponent takes whichever colour it favours.
pub(super) fn as_opening(for_red: Candidate) -> Candidate {
    let chance = for_red.chance.min(1.0 - for_red.chance);
    Candidate { chance, ..for_red }
}

/// The swap, which leaves the opponent to make Blue's `best` move. That this one loses proves
/// nothing, unless the position `is_solved`.
pub(super) fn instead_of(
    best: Candidate,
    position: &Position,
    is_solved: bool,
) -> Option<Candidate> {
    Some(Candidate {
        cell: position.last_stone().filter(|_| position.can_swap())?,
        is_swap: true,
        chance: 1.0 - best.chance,
        is_proved: is_solved || best.is_proved && best.chance == 1.0,
        ..best
    })
}

/// Turns a search's ranking of the cells into one of the moves in a game with the swap.
pub(crate) fn rank(position: &Position, ranked: &mut Vec<Candidate>) {
    if is_opening(position) {
        ranked.iter_mut().for_each(|it| *it = as_opening(*it));
        ranked.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    } else if let Some(swap) = ranked
        .first()
        .and_then(|&best| instead_of(best, position, false))
    {
        let place = ranked.iter().position(|it| it.chance < swap.chance);
        ranked.insert(place.unwrap_or(ranked.len()), swap);
    }
}

/// The most even openings, best first, with one of any that are alike by symmetry. Each is rated
/// by `search`.
pub(super) fn openings(empty: &Position, search: Search) -> Vec<Candidate> {
    let classes = empty.board().symmetry_classes();
    let mut ranked = search.analyse(empty).candidates;
    ranked.retain(|it| classes.iter().any(|class| class[0] == it.cell));
    rank(empty, &mut ranked);
    ranked.truncate(OPENINGS as usize);
    for opening in &mut ranked {
        *opening = search.rate(empty, opening.cell);
    }
    rank(empty, &mut ranked);
    // Whichever colour has a proved win, the opponent takes that one.
    let mut prover = Prover::new(PROOF_WORK, WORK_FOR_EACH);
    for opening in &mut ranked {
        if with_stone(empty, opening.cell).is_some_and(|next| prover.prove(&next).is_some()) {
            *opening = Candidate::proved(opening.cell, 0.0);
        }
    }
    ranked.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    ranked
}

/// A [`Solution`] whose winning move may be the swap.
pub(crate) struct Verdict {
    /// The colour that the winner holds now, before any swap. `None` is a draw.
    pub winner: Option<Colour>,
    pub winning_move: Option<Move>,
    pub cells: Vec<Cell>,
}

/// The result of perfect play, from that which `solve` finds without the swap.
pub(crate) fn solve(
    position: &Position,
    may_swap: bool,
    mut solve: impl FnMut(&Position) -> Result<Solution, Unsolved>,
) -> Result<Verdict, Unsolved> {
    if may_swap && is_opening(position) {
        // The second player takes the colour that wins, so only a drawn opening does not lose.
        let (board, mut winner) = (position.board(), Some(Colour::Blue));
        if !board.is_triangulated() {
            let classes = board.symmetry_classes();
            for opened in classes
                .iter()
                .filter_map(|class| with_stone(position, class[0]))
            {
                if solve(&opened)?.winner.is_none() {
                    winner = None;
                    break;
                }
            }
        }
        return Ok(Verdict {
            winner,
            winning_move: None,
            cells: Vec::new(),
        });
    }
    let Solution {
        winner,
        winning_move,
        cells,
    } = solve(position)?;
    let (winner, winning_move) = match winner {
        Some(Colour::Red) if may_swap && position.can_swap() => {
            (Some(Colour::Blue), Some(Move::Swap))
        }
        _ => (winner, winning_move.map(Move::Place)),
    };
    Ok(Verdict {
        winner,
        winning_move,
        cells,
    })
}
