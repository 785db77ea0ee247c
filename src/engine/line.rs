//! How the engine expects play to go on.

use super::level::network_search;
use super::player::Player;
use super::search::{Search, Stop};
use crate::board::Cell;
use crate::rules::{Move, Position};

/// Further on, a line is little better than a guess.
const LENGTH: usize = 8;
const SIMULATIONS: u32 = 2_000;

/// The cell `first` and the best replies to it, for each colour in turn and without the swap. It
/// ends at a win, or after eight stones, and is empty if `first` cannot be played.
///
/// ```
/// use crosscap::board::{Board, Colour};
/// use crosscap::engine;
/// use crosscap::rules::{Move, Position, Status};
///
/// let mut position = Position::new(Board::builtin("hex-3")?);
/// let centre = position.board().parse_cell("b2")?;
/// for cell in engine::line(&position, centre, 1) {
///     position.play(Move::Place(cell))?;
/// }
/// assert_eq!(position.status(), Status::Won(Colour::Red));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn line(position: &Position, first: Cell, seed: u64) -> Vec<Cell> {
    let moves = line_with(position, Move::Place(first), false, seed);
    moves.into_iter().filter_map(Move::cell).collect()
}

/// As [`line`], in a game that may have the swap.
pub(crate) fn line_with(position: &Position, first: Move, may_swap: bool, seed: u64) -> Vec<Move> {
    let search = network_search(position.board(), SIMULATIONS).seed(seed);
    search.line(position, first, may_swap, &Stop::default())
}

impl Search {
    /// As [`line_with`], with this budget shared among the replies.
    pub(crate) fn line(
        &self,
        position: &Position,
        first: Move,
        may_swap: bool,
        stop: &Stop,
    ) -> Vec<Move> {
        let mut player = Player::new(self.share(LENGTH as u32));
        let (mut position, mut line, mut next) = (position.clone(), Vec::new(), Some(first));
        while let Some(mv) = next.take()
            && position.play(mv).is_ok()
        {
            line.push(mv);
            if line.len() < LENGTH && !stop.is_requested() {
                next = player.choose(&position, may_swap, stop);
            }
        }
        line
    }
}
