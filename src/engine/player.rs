//! From a search to a move: forced moves, the swap, and the end of a decided game.

use std::ops::Range;
use std::time::Instant;

use fastrand::Rng;

use super::analysis::{Analysis, Candidate};
use super::guided::{self, Kept};
use super::network::Network;
use super::playout;
use super::search::{Method, Run, Search, Stop};
use super::solver;
use super::stones::Stones;
use super::tactics::{forced_cell, winning_cell};
use crate::board::Cell;
use crate::rules::{Move, Position, Status};

/// Outside these chances, a game is decided.
const OPEN: Range<f32> = 0.002..0.99;
/// How many of the most direct moves are tried in a won game.
const DIRECT_MOVES: usize = 3;

/// Searches one position after another. With the network, it goes on from what it found before.
///
/// ```
/// use crosscap::board::Board;
/// use crosscap::engine::{Budget, Method, Player, Search, Stop};
/// use crosscap::rules::Position;
///
/// let mut position = Position::new(Board::builtin("icosa-2")?);
/// let mut player = Player::new(Search::new(Budget::Simulations(50)).method(Method::Network));
/// while let Some(mv) = player.choose(&position, false, &Stop::default()) {
///     position.play(mv)?;
/// }
/// assert!(position.proof().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Player {
    pub(crate) search: Search,
    kept: Option<Kept>,
}

impl Player {
    /// A player that has searched nothing yet.
    pub fn new(search: Search) -> Self {
        Self { search, kept: None }
    }

    /// Ranks the empty cells. It spends the whole budget, unless it proves the result or fills
    /// its memory first.
    pub fn analyse(&mut self, position: &Position, stop: &Stop) -> Analysis {
        self.run(position, stop, false)
    }

    /// Its move, as [`choose`](super::choose) describes. It may not need its whole budget.
    pub fn choose(&mut self, position: &Position, may_swap: bool, stop: &Stop) -> Option<Move> {
        let may_swap = may_swap && position.board().variant().allows_swap();
        if may_swap && position.is_start() {
            return self.even_opening(position, stop).map(Move::Place);
        }
        let can_swap = may_swap && position.can_swap();
        if let Some(cell) = forced_cell(position).filter(|_| !can_swap) {
            return Some(Move::Place(cell));
        }
        let best = self.best(position, stop)?;
        if can_swap && best.chance < 0.5 {
            return Some(Move::Swap);
        }
        let direct = self.direct_cell(position, best);
        Some(Move::Place(direct.unwrap_or(best.cell)))
    }

    fn best(&mut self, position: &Position, stop: &Stop) -> Option<Candidate> {
        self.run(position, stop, true).candidates.first().copied()
    }

    fn run(&mut self, position: &Position, stop: &Stop, may_end_early: bool) -> Analysis {
        let run = Run {
            search: self.search,
            position,
            stop,
            began: Instant::now(),
            may_end_early,
        };
        match self.search.method {
            _ if position.status() != Status::Open => Analysis::default(),
            Method::Playouts => playout::search(&run),
            Method::Network => guided::search(&run, &mut self.kept),
        }
    }

    /// To the network, all moves of a decided game look alike. So the winner takes the most
    /// direct one that plainly wins, and the loser the one that is most in the way.
    fn direct_cell(&self, position: &Position, best: Candidate) -> Option<Cell> {
        let is_proved_win = best.is_proved && best.chance > 0.5;
        if self.search.method != Method::Network || is_proved_win || OPEN.contains(&best.chance) {
            return None;
        }
        let mut network = Network::new(position.board(), Rng::with_seed(0));
        let direct = network.most_direct(&Stones::of(position));
        match best.chance > 0.5 {
            true => solver::plain_win(position, &direct, DIRECT_MOVES),
            false => direct.first().copied(),
        }
    }

    /// The first move that leaves the opponent the hardest choice of sides, found by bisecting
    /// the cells in order of strength.
    fn even_opening(&self, position: &Position, stop: &Stop) -> Option<Cell> {
        let search = self.search.share(position.board().cell_count().ilog2() + 2);
        let mut ranked = Self::new(search).analyse(position, stop).candidates;
        ranked.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        let (mut left, mut tried) = (&ranked[..], Vec::new());
        while let (weaker, [middle, stronger @ ..]) = left.split_at(left.len() / 2) {
            let edge = search.rate_until(position, middle.cell, stop).chance - 0.5;
            tried.push((middle.cell, edge.abs()));
            left = if edge > 0.0 { weaker } else { stronger };
        }
        let evenest = tried.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        evenest.map(|(cell, _)| cell)
    }
}

/// One search by a new [`Player`].
impl Search {
    /// See [`Player::analyse`].
    pub fn analyse(&self, position: &Position) -> Analysis {
        Player::new(*self).analyse(position, &Stop::default())
    }

    /// See [`Player::choose`].
    pub fn choose(&self, position: &Position, may_swap: bool) -> Option<Move> {
        Player::new(*self).choose(position, may_swap, &Stop::default())
    }

    /// The best cell, found by a search that stops once the choice is settled.
    pub(super) fn best(&self, position: &Position) -> Option<Candidate> {
        Player::new(*self).best(position, &Stop::default())
    }

    /// Searches what follows if the colour to play takes the empty `cell`.
    pub(super) fn rate(&self, position: &Position, cell: Cell) -> Candidate {
        self.rate_until(position, cell, &Stop::default())
    }

    pub(super) fn rate_until(&self, position: &Position, cell: Cell, stop: &Stop) -> Candidate {
        let certain = |chance| Candidate::proved(cell, chance);
        let mut next = position.clone();
        match next.play(Move::Place(cell)).map(|()| next.status()) {
            Ok(Status::Won(_)) => certain(1.0),
            Ok(Status::Open) if winning_cell(&next, next.to_play()).is_none() => {
                let reply = Player::new(*self).best(&next, stop);
                reply.map_or(certain(0.5), |reply| Candidate {
                    cell,
                    chance: 1.0 - reply.chance,
                    ..reply
                })
            }
            Ok(Status::Drawn) => certain(0.5),
            Ok(Status::Open) | Err(_) => certain(0.0),
        }
    }
}
