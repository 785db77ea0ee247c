//! Simulations a second. The contestants take turns, so that a noisy machine slows all alike.

use std::sync::Arc;
use std::time::Instant;

use crosscap::board::Board;
use crosscap::engine::{Budget, Level, Search};
use crosscap::rules::{Position, Status};

use crate::{MOVE_TIME, default_boards, peer, sparring};

const ROUNDS: u64 = 5;
const MOVES_PLAYED: [usize; 4] = [0, 8, 16, 24];

struct Contestant {
    name: String,
    board: Arc<Board>,
    /// `None` stands for ai-hex.
    threads: Option<usize>,
    rates: Vec<f64>,
}

impl Contestant {
    fn new(name: &str, board: &Arc<Board>, threads: Option<usize>) -> Self {
        Self {
            name: format!("{name} on {}", board.id()),
            board: board.clone(),
            threads,
            rates: Vec::new(),
        }
    }

    fn run_round(&mut self, round: u64) {
        let mut game = Position::new(self.board.clone());
        while game.status() == Status::Open {
            let mv = sparring::level(Level::Casual)(&game, round);
            game.play(mv).unwrap();
        }
        let search = Search::new(Budget::Time(MOVE_TIME));
        let simulations = |position: &Position| match self.threads {
            Some(threads) => search.threads(threads).analyse(position).simulations,
            None => peer::simulations(position, MOVE_TIME),
        };
        let last_open = game.moves().len() - 1;
        let positions = MOVES_PLAYED.map(|moves| game.after(moves.min(last_open)));
        let began = Instant::now();
        let total: u64 = positions.iter().map(simulations).sum();
        let rate = total as f64 / began.elapsed().as_secs_f64();
        self.rates.push(rate);
    }

    fn median_rate(&self) -> f64 {
        let mut rates = self.rates.clone();
        rates.sort_by(f64::total_cmp);
        rates[rates.len() / 2]
    }
}

pub fn compare() {
    let hex = Board::builtin("hex-11").unwrap();
    let mut contestants = vec![
        Contestant::new("ai-hex", &hex, None),
        Contestant::new("Crosscap", &hex, Some(1)),
        Contestant::new("Crosscap, two threads,", &hex, Some(2)),
    ];
    let twisted = default_boards().into_iter().filter(|b| b.id() != hex.id());
    contestants.extend(twisted.map(|board| Contestant::new("Crosscap", &board, Some(1))));
    for round in 0..ROUNDS {
        (contestants.iter_mut()).for_each(|contestant| contestant.run_round(round));
    }
    let (theirs, ours) = (contestants[0].median_rate(), contestants[1].median_rate());
    println!(
        "{:<34}{:>14}{:>10}{:>12}",
        "", "simulations/s", "x ai-hex", "x our hex"
    );
    for contestant in &contestants {
        let (name, rate) = (&contestant.name, contestant.median_rate());
        println!(
            "{name:<34}{rate:>14.0}{:>10.1}{:>12.2}",
            rate / theirs,
            rate / ours
        );
    }
}
