//! The time and size of a move's picture on each default board, beside a peer.
//!
//! `cargo bench --bench pictures -- --peer COMMAND` runs the shell command once a round. It must
//! print its milliseconds and its bytes a picture; docs/performance.md gives one.

use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};
use crosscap::board::{Board, Family};
use crosscap::render::{self, Caption, Picture, View};
use crosscap::rules::{Move, Position, Status};

const POSITIONS: usize = 100;
const ROUNDS: usize = 5;

fn main() -> anyhow::Result<()> {
    let peer = std::env::args().skip_while(|arg| arg != "--peer").nth(1);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut trials = Vec::new();
    for family in Family::all() {
        trials.push(Trial::new(&Board::builtin(family.name())?, &mut rng));
    }
    let mut peer_best: Option<(f64, f64)> = None;
    for _ in 0..ROUNDS {
        trials.iter_mut().for_each(Trial::run);
        if let Some(command) = &peer {
            let (millis, bytes) = run_peer(command)?;
            peer_best = Some((peer_best.map_or(millis, |best| best.0.min(millis)), bytes));
        }
    }
    println!("board        first ms  ms a picture  mean kB  most kB  times the peer");
    for trial in &trials {
        let millis = trial.millis.iter().sum::<f64>() / POSITIONS as f64;
        let mean = trial.bytes.iter().sum::<f64>() / POSITIONS as f64 / 1e3;
        let most = trial.bytes.iter().copied().fold(0.0, f64::max) / 1e3;
        let ratio = peer_best.map_or("-".into(), |peer| format!("{:.0}", peer.0 / millis));
        let (id, first) = (trial.positions[0].board().id(), trial.first_millis);
        println!("{id:12} {first:8.0} {millis:13.2} {mean:8.1} {most:8.1} {ratio:>15}");
    }
    if let Some((millis, bytes)) = peer_best {
        println!("peer {millis:30.2} {:8.1}", bytes / 1e3);
    }
    views(&mut rng)
}

/// The other views, each timed at its best of three.
fn views(rng: &mut fastrand::Rng) -> anyhow::Result<()> {
    println!("\nview          board       moves      ms      kB");
    for (view, ids) in [
        (View::Replay, &["hex-11", "projex-7", "projex-14"][..]),
        (View::Globe, &["icosa-4", "projex-14"]),
        (View::TurningGlobe, &["icosa-4", "projex-14"]),
        (View::NoDraws, &["icosa-4", "projex-14"]),
        (View::Bottle, &["klein-12"]),
        (View::Cut, &["klein-12"]),
        (View::Tighten, &["klein-12"]),
    ] {
        for id in ids {
            let board = Board::builtin(id)?;
            let game = if view == View::Replay && board.cell_count() < 200 {
                open_game(&board, 100, rng)
            } else {
                random_game(&board, usize::MAX, rng)
            };
            let runs =
                [(); 3].map(|()| cpu_timed(|| render::draw(&game, view, &Caption::default())));
            let millis = runs.iter().map(|run| run.0).fold(f64::MAX, f64::min);
            let [(_, picture), ..] = runs;
            let (name, moves, kilobytes) = (
                format!("{view:?}"),
                game.moves().len(),
                picture?.bytes.len() / 1000,
            );
            println!("{name:13} {id:11} {moves:5} {millis:7.0} {kilobytes:7}");
        }
    }
    Ok(())
}

/// Distinct half-full positions on one board, and the best time for each so far.
struct Trial {
    positions: Vec<Position>,
    /// The first picture, which paints the background.
    first_millis: f64,
    millis: Vec<f64>,
    bytes: Vec<f64>,
}

impl Trial {
    fn new(board: &Arc<Board>, rng: &mut fastrand::Rng) -> Self {
        let positions: Vec<_> = (0..POSITIONS)
            .map(|_| open_game(board, board.cell_count() / 2, rng))
            .collect();
        let (first_millis, _) = cpu_timed(|| as_posted(&positions[0], 0));
        Self {
            positions,
            first_millis,
            millis: vec![f64::MAX; POSITIONS],
            bytes: vec![0.0; POSITIONS],
        }
    }

    fn run(&mut self) {
        for (i, position) in self.positions.iter().enumerate() {
            let (millis, picture) = timed(|| as_posted(position, i));
            self.millis[i] = self.millis[i].min(millis);
            self.bytes[i] = picture.bytes.len() as f64;
        }
    }
}

/// The call that the bot makes for a move, which also writes the alt text.
fn as_posted(position: &Position, game: usize) -> Picture {
    render::draw(position, View::Flat, &Caption::default().game(game)).unwrap()
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

/// Long work is sure to be interrupted on a busy machine, so Linux is asked for this thread's time.
fn cpu_timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let nanos = || -> Option<f64> {
        std::fs::read_to_string("/proc/thread-self/schedstat")
            .ok()?
            .split(' ')
            .next()?
            .parse()
            .ok()
    };
    let before = nanos();
    let (wall_millis, result) = timed(work);
    (
        nanos()
            .zip(before)
            .map_or(wall_millis, |(after, before)| (after - before) / 1e6),
        result,
    )
}

/// Random moves: so many of them, or fewer if the game ends.
fn random_game(board: &Arc<Board>, moves: usize, rng: &mut fastrand::Rng) -> Position {
    let mut cells: Vec<_> = board.cells().collect();
    rng.shuffle(&mut cells);
    let mut position = Position::new(Arc::clone(board));
    for cell in cells.into_iter().take(moves) {
        if position.play(Move::Place(cell)).is_err() {
            break;
        }
    }
    position
}

/// A random game that nobody has won after so many moves.
fn open_game(board: &Arc<Board>, moves: usize, rng: &mut fastrand::Rng) -> Position {
    loop {
        let position = random_game(board, moves, rng);
        if position.status() == Status::Open {
            return position;
        }
    }
}

fn run_peer(command: &str) -> anyhow::Result<(f64, f64)> {
    let output = Command::new("sh")
        .args(["-c", command])
        .output()
        .context("cannot start the peer")?;
    ensure!(
        output.status.success(),
        "the peer failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let text = String::from_utf8_lossy(&output.stdout);
    let mut numbers = text.split_whitespace().map_while(|word| word.parse().ok());
    numbers
        .next()
        .zip(numbers.next())
        .context("the peer must print its milliseconds and its bytes")
}
