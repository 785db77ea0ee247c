//! The engine's speed and strength: `cargo bench --bench engine -- [speed|match|ladder|novice]`.

#[path = "../../tests/support/sparring.rs"]
mod sparring;

mod peer;
mod speed;

use std::sync::Arc;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use crosscap::board::{Board, Family};
use crosscap::engine::{Budget, Level, Search};
use crosscap::rules::Position;

use sparring::{Player, level, novice};

const MOVE_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// Simulations a second, beside ai-hex
    Speed,
    /// Games against ai-hex, at 100 ms a move
    Match,
    /// Games between each level and the one below
    Ladder,
    /// Games of a scripted novice against the lowest and the highest level
    Novice,
}

#[derive(Parser)]
struct Args {
    #[arg(default_value = "speed")]
    measure: Measure,
    /// Games in each pairing
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn default_boards() -> Vec<Arc<Board>> {
    let default = |family: &Family| Board::builtin(family.name()).unwrap();
    Family::all().iter().map(default).collect()
}

fn main() {
    let Args { measure, games, .. } = Args::parse();
    match measure {
        Measure::Speed => speed::compare(),
        Measure::Match => {
            let search = Search::new(Budget::Time(MOVE_TIME));
            let ours =
                |position: &Position, seed| search.seed(seed).choose(position, false).unwrap();
            let theirs = |position: &Position, seed| peer::choose(position, MOVE_TIME, seed);
            let hex = [Board::builtin("hex-11").unwrap()];
            report("Crosscap against ai-hex", &hex, games, ours, theirs);
        }
        Measure::Ladder => {
            for &[lower, higher] in Level::ALL.array_windows() {
                let pairing = format!("{higher} against {lower}");
                report(
                    &pairing,
                    &default_boards(),
                    games,
                    level(higher),
                    level(lower),
                );
            }
        }
        Measure::Novice => {
            for opponent in [Level::Beginner, Level::Expert] {
                let pairing = format!("The novice against {opponent}");
                report(&pairing, &default_boards(), games, novice, level(opponent));
            }
        }
    }
}

/// Plays at least `games`, in pairs that are spread evenly over the boards.
fn report(pairing: &str, boards: &[Arc<Board>], games: u64, a: impl Player, b: impl Player) {
    println!("{pairing}");
    let each = games.div_ceil(boards.len() as u64).next_multiple_of(2);
    let play = |board: &Arc<Board>| {
        let wins = sparring::wins(board, each, &a, &b);
        println!("  {:<12} {wins} of {each}", board.id());
        wins
    };
    let (wins, games) = (
        boards.iter().map(play).sum::<u64>(),
        each * boards.len() as u64,
    );
    let share = 100.0 * wins as f64 / games as f64;
    println!("  {:<12} {wins} of {games}, {share:.1}%", "in all");
}
