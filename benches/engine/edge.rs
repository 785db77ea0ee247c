//! What moving first is worth in Hex KB, which has no swap, between middling players.

use std::sync::Arc;

use crosscap::board::{Board, Colour, Family};
use crosscap::engine::{self, Level};
use crosscap::rules::{Position, Status};
use fastrand::Rng;

use crate::score;

/// Plays `games` on each board.
pub fn measure(games: u64, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let boards = Family::all().iter().flat_map(Family::boards);
    for board in boards.filter(|board| !board.variant().allows_swap()) {
        let won = (0..games).filter(|_| red_wins(&board, rng.u64(..))).count();
        println!("{:<12}Red won {}", board.id(), score(won as u64, games));
    }
}

fn red_wins(board: &Arc<Board>, seed: u64) -> bool {
    let mut position = Position::new(board.clone());
    while let Some(mv) = engine::choose(&position, Level::Casual, false, seed) {
        position.play(mv).unwrap();
    }
    position.status() == Status::Won(Colour::Red)
}
