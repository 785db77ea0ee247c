//! `crosscap study`: the engine against itself, from each opening.

use std::io::{self, Write};
use std::num::{NonZeroU8, NonZeroU32};
use std::path::PathBuf;
use std::{fs, thread};

use anyhow::{Context, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::method_parser;
use super::position::load_board;
use crate::engine::Method;
use crate::study::{Engine, Report, Settings, Study};

const GAMES_FILE: &str = "games.csv";
const MOST_GAMES: i64 = 100_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The board, such as icosa or klein-12, or an OBJ file
    #[arg(long, value_name = "BOARD")]
    board: String,
    /// Games for each opening. Of openings that are alike by symmetry, one is played
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(..=MOST_GAMES))]
    games: u32,
    /// Games in which the engine opens as it likes; as many again with a random early move by
    /// Red, and by Blue [default: as --games]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MOST_GAMES))]
    free_games: Option<u32>,
    /// How the engine judges positions [default: as the games in --output, or else network]
    #[arg(long, value_name = "ENGINE", value_parser = method_parser())]
    engine: Option<Method>,
    /// The engine's strength, in simulations a move
    #[arg(long, value_name = "N", default_value = "1000")]
    simulations: NonZeroU32,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
    /// The folder for the results. Games that it already holds are not played again
    /// [default: study-BOARD-SIMULATIONS, ending in -network for that engine]
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let free_games = args.free_games.unwrap_or(args.games);
    ensure!(
        args.games + free_games > 0,
        "--games and --free-games are both 0"
    );
    let (board, simulations) = (load_board(&args.board)?, args.simulations.get());
    let plain = PathBuf::from(format!("study-{}-{simulations}", board.id()));
    let folder = match (args.output, args.engine) {
        (Some(folder), _) => folder,
        (None, Some(Method::Playouts)) => plain,
        (None, None) if Study::engine_in(&plain.join(GAMES_FILE))?.is_some() => plain,
        (None, _) => format!("{}-{}", plain.display(), Method::Network).into(),
    };
    let file = folder.join(GAMES_FILE);
    let is_asked_for = |engine: &Engine| args.engine.is_none_or(|method| method == engine.method);
    let engine = (Study::engine_in(&file)?.filter(is_asked_for))
        .unwrap_or_else(|| Engine::current(args.engine.unwrap_or(Method::Network)));
    let takes_games = engine.is_current();
    let settings = Settings {
        board,
        engine,
        simulations,
        seed: args.seed,
    };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut study = Study::open(settings, args.games, free_games, &file)?;

    let (size, left) = (study.size(), study.games_left());
    match takes_games {
        true => writeln!(io::stderr(), "Playing {left} of the study's {size} games.")?,
        false => writeln!(
            io::stderr(),
            "The folder's {size} games were played with other weights, so it takes no new ones. \
             For a new study, name another --output."
        )?,
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(left as u64).with_style(style);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores, |threads| threads.get().into());
    study.play(threads, || bar.inc(1))?;
    bar.finish_and_clear();

    let report = Report::new(&study);
    for (name, contents) in report.files()? {
        let file = folder.join(name);
        fs::write(&file, contents).with_context(|| format!("cannot write {}", file.display()))?;
    }
    writeln!(
        io::stdout(),
        "{report}\nThe results are in {}.",
        folder.display()
    )?;
    Ok(())
}
