//! A few good cells for a player who asks, and the reason if one can be proved.

use super::analysis::Candidate;
use super::level::network_search;
use super::reason::Reason;
use super::solver::Prover;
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
    /// A few of the best cells, best first. None if the game is over.
    pub best: Vec<Candidate>,
    /// What is going on, if a short search proves it.
    pub reason: Option<Reason>,
}

/// The best cells, and why. The same arguments give the same advice.
pub fn advise(position: &Position, seed: u64) -> Advice {
    // The swap is a move that the solver does not try.
    let stones = position.board().cell_count() - position.empty_cells().count();
    let may_swap = position.can_swap() || stones == 0 && position.board().variant().allows_swap();
    let reason = (!may_swap).then(|| Reason::find(position)).flatten();
    let mut best = search(position, seed, reason.as_ref());
    let mut lead_with = |cell: Cell, chance: f32| {
        best.retain(|other| other.cell != cell);
        best.insert(0, Candidate::proved(cell, chance));
        best.truncate(CELLS as usize);
    };
    match &reason {
        Some(Reason::Wins { cell, .. }) => lead_with(*cell, 1.0),
        Some(Reason::Loses { net } | Reason::DoubleThreat { cells: net }) => {
            let defence = Prover::new(DEFENCE_WORK, DEFENCE_WORK / 4).defence(position, net);
            if let Some(cell) = defence {
                lead_with(cell, 0.0);
            }
        }
        Some(Reason::MustPlay { .. }) | None => {}
    }
    Advice { best, reason }
}

/// The cells of [`advise`] alone.
pub fn hint(position: &Position, seed: u64) -> Vec<Candidate> {
    advise(position, seed).best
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
