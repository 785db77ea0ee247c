//! How long a player waits for a hint and for a review.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use crosscap::board::Board;
use crosscap::engine::{self, Level};
use crosscap::rules::{Position, Status};

const MOVES_BETWEEN_HINTS: usize = 10;

pub fn measure(boards: &[Arc<Board>], games: u64) {
    println!(
        "{:<14}{:>20}{:>20}{:>22}{:>22}",
        "", "hint: mean, most", "review: mean, most", "hints with a reason", "last moves proved"
    );
    for board in boards {
        let (mut hints, mut reviews) = (Vec::new(), Vec::new());
        let (mut reasons, mut proved, mut moves) = (0, 0, 0);
        for seed in 0..games.div_ceil(boards.len() as u64) {
            let game = play(board, seed);
            let length = game.moves().len();
            for at in (0..length).step_by(MOVES_BETWEEN_HINTS) {
                let advice = timed(&mut hints, || engine::advise(&game.after(at), seed));
                reasons += usize::from(advice.reason.is_some());
            }
            let review = timed(&mut reviews, || engine::review(&game, seed));
            proved += review.decided.map_or(0, |from| length - from.number);
            moves += length;
        }
        println!(
            "{:<14}{:>20}{:>20}{:>22}{:>22}",
            board.id(),
            mean_and_most(&hints),
            mean_and_most(&reviews),
            format!("{reasons} of {}", hints.len()),
            format!("{proved} of {moves}"),
        );
    }
}

/// Casual against itself, which makes mistakes on both sides.
fn play(board: &Arc<Board>, seed: u64) -> Position {
    let mut game = Position::new(board.clone());
    while game.status() == Status::Open {
        let mv = engine::choose(&game, Level::Casual, false, seed);
        game.play(mv.unwrap()).unwrap();
    }
    game
}

fn timed<T>(seconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = black_box(work());
    seconds.push(began.elapsed().as_secs_f64());
    result
}

fn mean_and_most(seconds: &[f64]) -> String {
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    let most = seconds.iter().copied().fold(0.0, f64::max);
    format!("{mean:.2} s, {most:.2} s")
}
