//! A few good moves for a player who asks, and the reason if one can be proved.

use super::analysis::{Candidate, keep_the_best};
use super::level::network_search;
use super::reason::Reason;
use super::solver::Prover;
use super::swap;
use crate::board::Cell;
use crate::rules::Position;

const CELLS: u32 = 6;
const SIMULATIONS: u32 = 3_000;
/// Units of work for the most stubborn move of a lost position.
const DEFENCE_WORK: u64 = 400;

/// What the engine tells the colour to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// A few of the best moves, best first. None if the game is over, and only the most stubborn
    /// if all lose.
    pub best: Vec<Candidate>,
    /// What is going on, if a short search proves it.
    pub reason: Option<Reason>,
}

/// The best cells, and why, in a game without the swap. The same arguments give the same advice.
pub fn advise(position: &Position, seed: u64) -> Advice {
    advise_with(position, false, seed)
}

/// As [`advise`]. `may_swap` says whether this game is played with the swap, where its rules have one.
///
/// ```
/// use crosscap::board::Board;
/// use crosscap::engine;
/// use crosscap::rules::{Move, Position};
///
/// let mut position = Position::new(Board::builtin("hex-3")?);
/// position.play(Move::parse(position.board(), "b2")?)?;
/// assert_eq!(engine::advise_with(&position, true, 1).best[0].to_move(), Move::Swap);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise_with(position: &Position, may_swap: bool, seed: u64) -> Advice {
    let mut advice = if may_swap && swap::is_opening(position) {
        let search = network_search(position.board(), 2 * SIMULATIONS / swap::OPENINGS);
        let best = swap::openings(position, search.seed(seed));
        Advice { best, reason: None }
    } else if may_swap && position.can_swap() {
        with_the_swap(position, cells(position, seed))
    } else {
        cells(position, seed)
    };
    keep_the_best(&mut advice.best);
    advice.best.truncate(CELLS as usize);
    advice
}

fn cells(position: &Position, seed: u64) -> Advice {
    let reason = Reason::find(position);
    let mut best = search(position, seed, reason.as_ref());
    let mut lead_with = |cell: Cell, chance: f32| {
        best.retain(|other| other.cell != cell);
        best.insert(0, Candidate::proved(cell, chance));
    };
    match &reason {
        Some(Reason::Wins { cell, .. }) => lead_with(*cell, 1.0),
        Some(Reason::Loses { net } | Reason::DoubleThreat { cells: net }) => {
            let defence = Prover::new(DEFENCE_WORK, DEFENCE_WORK / 4).defence(position, net);
            if let Some(cell) = defence {
                lead_with(cell, 0.0);
            }
        }
        Some(Reason::MustPlay { .. } | Reason::SwapWins { .. }) | None => {}
    }
    Advice { best, reason }
}

/// Adds the swap to the advice for the second move.
fn with_the_swap(position: &Position, Advice { mut best, reason }: Advice) -> Advice {
    let reason = match reason {
        Some(Reason::Loses { net } | Reason::DoubleThreat { cells: net }) => {
            Some(Reason::SwapWins { net })
        }
        // The swap answers a threat too.
        Some(Reason::MustPlay { .. }) => None,
        other => other,
    };
    swap::rank(position, &mut best);
    if let (Some(Reason::SwapWins { .. }), Some(swap)) = (&reason, best.first_mut()) {
        swap.is_proved = true;
    }
    Advice { best, reason }
}

fn search(position: &Position, seed: u64, reason: Option<&Reason>) -> Vec<Candidate> {
    let simulations = match reason {
        Some(Reason::MustPlay { .. }) | None => SIMULATIONS,
        Some(_) => SIMULATIONS / 4,
    };
    let search = network_search(position.board(), simulations).seed(seed);
    let mut best = search.analyse(position).candidates;
    let is_refuted = |cell| reason.is_some_and(|reason| reason.refutes(cell));
    best.sort_by_key(|candidate| is_refuted(candidate.cell));
    best.truncate(CELLS as usize);
    // The search spends nearly all its time on its favourite, so look at the others again.
    let second_look = search.share(CELLS);
    for candidate in &mut best {
        if is_refuted(candidate.cell) {
            *candidate = Candidate::proved(candidate.cell, 0.0);
        } else if !candidate.is_proved && candidate.visits < u64::from(simulations / CELLS) {
            *candidate = second_look.rate(position, candidate.cell);
        }
    }
    best.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    best
}
