//! The engine's speed and strength. `cargo bench --bench engine -- --help` lists the measures.

#[path = "../../tests/support/sparring.rs"]
mod sparring;

mod advice;
mod calibration;
mod edge;
mod gtp;
mod openings;
mod peer;
mod speed;

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use crosscap::board::{Board, Family};
use crosscap::engine::{self, Budget, Level, Method, Search, Stop};
use crosscap::rules::Position;

use sparring::{Player, level, novice};

const MOVE_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// Simulations a second, beside ai-hex
    Speed,
    /// Games of the network against the playout search, at equal time
    Playouts,
    /// Games of the network against the program that --gtp starts
    Match,
    /// How often the positions in each tenth of the ratings are won
    Calibration,
    /// How the five favourite first moves fare, beside the chances that a hint gives them
    Openings,
    /// Seconds for a hint and for a review
    Advice,
    /// Games between each level and the one below
    Ladder,
    /// Games of a scripted novice against the lowest and the highest level
    Novice,
    /// How often Red wins between two players of level 6, on every Hex KB board
    Edge,
}

#[derive(Parser)]
struct Args {
    #[arg(default_value = "speed")]
    measure: Measure,
    /// Games in each pairing, spread over the boards
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// A board or an OBJ file; may be repeated [default: the six default boards]
    #[arg(long)]
    board: Vec<String>,
    /// Our time for a move
    #[arg(long, default_value = "100ms", value_parser = humantime::parse_duration)]
    time: Duration,
    /// The shell command that starts the other program. {board} stands for the board
    #[arg(long, required_if_eq("measure", "match"))]
    gtp: Option<String>,
    /// A GTP command to send it before each game, such as its time; may be repeated
    #[arg(long)]
    setup: Vec<String>,
    /// The seed of the games for calibration, openings and edge
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn default_boards() -> Vec<Arc<Board>> {
    let default = |family: &Family| Board::builtin(family.name()).unwrap();
    Family::all().iter().map(default).collect()
}

fn load_board(name: &String) -> Arc<Board> {
    Board::builtin(name).unwrap_or_else(|_| Board::from_obj(&std::fs::read(name).unwrap()).unwrap())
}

fn main() {
    let args = Args::parse();
    let boards = match &args.board[..] {
        [] => default_boards(),
        names => names.iter().map(load_board).collect(),
    };
    let search = Search::new(Budget::Time(args.time));
    let player = RefCell::new(engine::Player::new(search.method(Method::Network)));
    let network = |position: &Position, _| {
        (player
            .borrow_mut()
            .choose(position, false, &Stop::default()))
        .unwrap()
    };
    match args.measure {
        Measure::Speed => speed::compare(),
        Measure::Playouts => {
            let playouts =
                |position: &Position, seed| search.seed(seed).choose(position, false).unwrap();
            report(
                "The network against playouts",
                &boards,
                args.games,
                network,
                playouts,
            );
        }
        Measure::Match => {
            let program = RefCell::new(gtp::Program::new(args.gtp.unwrap(), args.setup));
            let theirs = |position: &Position, seed| program.borrow_mut().choose(position, seed);
            report(
                "The network against the program",
                &boards,
                args.games,
                network,
                theirs,
            );
            println!(
                "  Expert finished {} games for it",
                program.borrow().given_up
            );
        }
        Measure::Calibration => calibration::measure(&boards, args.games, args.seed),
        Measure::Openings => openings::measure(&boards, args.games, args.seed),
        Measure::Advice => advice::measure(&boards, args.games),
        Measure::Ladder => {
            for &[lower, higher] in Level::ALL.array_windows() {
                let pairing = format!("{higher} against {lower}");
                report(&pairing, &boards, args.games, level(higher), level(lower));
            }
        }
        Measure::Edge => edge::measure(args.games, args.seed),
        Measure::Novice => {
            for opponent in [Level::Beginner, Level::Expert] {
                let pairing = format!("The novice against {opponent}");
                report(&pairing, &boards, args.games, novice, level(opponent));
            }
        }
    }
}

/// The time that a player has thought for.
#[derive(Default)]
struct Stopwatch {
    total: Cell<Duration>,
    moves: Cell<u32>,
}

impl Stopwatch {
    fn time(&self, player: impl Player) -> impl Player {
        move |position: &Position, seed| {
            let began = Instant::now();
            let mv = player(position, seed);
            self.total.update(|total| total + began.elapsed());
            self.moves.update(|moves| moves + 1);
            mv
        }
    }

    fn mean(&self) -> Duration {
        self.total.get() / self.moves.get()
    }
}

/// Plays at least `games`, in pairs that are spread evenly over the boards.
fn report(pairing: &str, boards: &[Arc<Board>], games: u64, a: impl Player, b: impl Player) {
    println!("{pairing}");
    let (a_watch, b_watch) = (Stopwatch::default(), Stopwatch::default());
    let (a, b) = (a_watch.time(a), b_watch.time(b));
    let each = games.div_ceil(boards.len() as u64).next_multiple_of(2);
    let play = |board: &Arc<Board>| {
        let wins = sparring::wins(board, each, &a, &b);
        println!("  {:<22} {}", board.id(), score(wins, each));
        wins
    };
    let wins = boards.iter().map(play).sum();
    println!(
        "  {:<22} {}",
        "in all",
        score(wins, each * boards.len() as u64)
    );
    println!(
        "  A move took {:.0?} against {:.0?}",
        a_watch.mean(),
        b_watch.mean()
    );
}

/// With Wilson's 95% interval.
fn score(wins: u64, games: u64) -> String {
    const Z: f64 = 1.96;
    let (won, n) = (wins as f64, games as f64);
    let margin = Z * (won * (n - won) / n + Z * Z / 4.0).sqrt();
    let [low, high] =
        [-margin, margin].map(|side| 100.0 * (won + Z * Z / 2.0 + side) / (n + Z * Z));
    format!(
        "{wins} of {games}, {:.1}% ({low:.0} to {high:.0})",
        100.0 * won / n
    )
}
