//! Simulations a second. The contestants take turns, so that a noisy machine slows all alike.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use crosscap::board::Board;
use crosscap::engine::{Analysis, Budget, Level, Method, Search};
use crosscap::rules::{Position, Status};
use pulp::Simd;

use crate::{MOVE_TIME, default_boards, peer, sparring};

const ROUNDS: u64 = 5;
/// Each node passes through 41 matrices of 32 by 32, with a product and a sum for each weight.
const OPERATIONS_PER_NODE: f64 = 41.0 * 32.0 * 32.0 * 2.0;
const MOVES_PLAYED: [usize; 4] = [0, 8, 16, 24];

struct Contestant {
    name: String,
    board: Arc<Board>,
    /// `None` stands for ai-hex.
    search: Option<Search>,
    rates: Vec<f64>,
    /// The mean over its positions.
    empty_cells: f64,
}

impl Contestant {
    fn new(name: &str, board: &Arc<Board>, search: Option<Search>) -> Self {
        Self {
            name: format!("{name} on {}", board.id()),
            board: board.clone(),
            search,
            rates: Vec::new(),
            empty_cells: 0.0,
        }
    }

    fn run_round(&mut self, round: u64) {
        let mut game = Position::new(self.board.clone());
        while game.status() == Status::Open {
            let mv = sparring::level(Level::Casual)(&game, round);
            game.play(mv).unwrap();
        }
        let simulations = |position: &Position| match self.search {
            Some(search) => positions_seen(&search.analyse(position)),
            None => peer::simulations(position, MOVE_TIME),
        };
        let last_open = game.moves().len() - 1;
        let positions = MOVES_PLAYED.map(|moves| game.after(moves.min(last_open)));
        let empty = positions
            .iter()
            .map(|position| position.empty_cells().count());
        self.empty_cells += empty.sum::<usize>() as f64 / positions.len() as f64 / ROUNDS as f64;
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

/// A cell that the search did not try is rated by one look at the position after it.
fn positions_seen(analysis: &Analysis) -> u64 {
    let untried = analysis.candidates.iter().filter(|cell| cell.visits == 0);
    analysis.simulations + untried.count() as u64
}

pub fn compare() {
    let hex = Board::builtin("hex-11").unwrap();
    let playouts = Search::new(Budget::Time(MOVE_TIME));
    let network = playouts.method(Method::Network);
    let mut contestants = vec![
        Contestant::new("Network", &hex, Some(network)),
        Contestant::new("Network, two threads,", &hex, Some(network.threads(2))),
        Contestant::new("Playouts", &hex, Some(playouts)),
        Contestant::new("Playouts, two threads,", &hex, Some(playouts.threads(2))),
        Contestant::new("ai-hex", &hex, None),
    ];
    for board in default_boards().iter().filter(|b| b.id() != hex.id()) {
        contestants.push(Contestant::new("Network", board, Some(network)));
        contestants.push(Contestant::new("Playouts", board, Some(playouts)));
    }
    let mut peak = 0.0_f64;
    for round in 0..ROUNDS {
        (contestants.iter_mut()).for_each(|contestant| contestant.run_round(round));
        peak = peak.max(peak_rate());
    }
    let first = contestants[0].median_rate();
    println!("{:<34}{:>14}{:>14}", "", "positions/s", "x the first");
    for contestant in &contestants {
        let (name, rate) = (&contestant.name, contestant.median_rate());
        println!("{name:<34}{rate:>14.0}{:>14.2}", rate / first);
    }
    // The groups are nodes too, which makes up for the cells that the search fills.
    let arithmetic = first * contestants[0].empty_cells * OPERATIONS_PER_NODE;
    println!(
        "The first does {:.0} billion operations a second, {:.0}% of the core's peak of {:.0} in f32.",
        arithmetic / 1e9,
        100.0 * arithmetic / peak,
        peak / 1e9
    );
}

/// Operations a second, when the core does nothing but multiply and add in registers.
#[pulp::with_simd(peak_rate = pulp::Arch::new())]
#[inline(always)]
fn peak_rate_with<S: Simd>(simd: S) -> f64 {
    const STEPS: usize = 20_000_000;
    let half = simd.splat_f32s(black_box(0.5));
    let mut sums = black_box([half; 12]);
    let began = Instant::now();
    for _ in 0..STEPS {
        for sum in &mut sums {
            *sum = simd.mul_add_e_f32s(*sum, half, half);
        }
    }
    black_box(sums);
    (STEPS * sums.len() * S::F32_LANES * 2) as f64 / began.elapsed().as_secs_f64()
}
