//! The command line: arguments, configuration and wiring, one file per subcommand.

mod analyse;
mod arguments;
mod boards;
mod chat;
mod config;
mod database;
mod doctor;
mod env_file;
mod gtp;
mod judge;
mod logging;
mod position;
mod puzzles;
mod render;
mod serve;
mod solve;
mod study;
mod train;
mod web;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use config::Config;

/// Hex on one-sided surfaces: Projective Hex and Hex KB, in Discord, a browser or the terminal.
///
/// With no command it runs the bot if DISCORD_TOKEN is set, and otherwise plays at this machine.
#[derive(Parser)]
#[command(name = "crosscap", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Serve,
    /// Check the token, the intents, the slash commands and the database
    Doctor(doctor::Args),
    /// Play in the terminal
    Chat(chat::Args),
    /// Play in a browser, on a board that you can drag and turn
    Web(web::Args),
    /// Say who has won a game, and show the proof
    Judge(judge::Args),
    /// Give the engine's best moves in a position, and the line that it expects
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// List the boards
    Boards(boards::Args),
    /// Draw a game
    Render(render::Args),
    /// Let HexGui or a match script play against the engine
    Gtp(gtp::Args),
    /// Play the engine against itself from each opening of a board
    Study(study::Args),
    /// Say who wins a position with perfect play, and how
    Solve(solve::Args),
    /// List the puzzles, prove them, or find them anew
    Puzzles(puzzles::Args),
    /// Train the engine's network from nothing, by self-play
    Train(train::Args),
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup(database::BackupArgs),
    /// Copy a whole club into an empty database, such as from SQLite to PostgreSQL
    CopyDb(database::CopyArgs),
}

/// Runs the `crosscap` command with the arguments of this process.
pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        Some(Command::Serve) => Config::load().and_then(|config| serve::run(&config)),
        Some(Command::Doctor(args)) => Config::load().and_then(|config| doctor::run(&config, args)),
        Some(Command::Chat(args)) => Config::load().and_then(|config| chat::run(&config, args)),
        Some(Command::Web(args)) => Config::load().and_then(|config| web::run(&config, args)),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Analyse(args)) => analyse::run(args),
        Some(Command::Boards(args)) => boards::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Gtp(args)) => gtp::run(args),
        Some(Command::Study(args)) => study::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Puzzles(args)) => puzzles::run(args),
        Some(Command::Train(args)) => train::run(args),
        Some(Command::Backup(args)) => {
            Config::load().and_then(|config| database::backup(&config, args))
        }
        Some(Command::CopyDb(args)) => database::copy(args),
        None => serve_or_chat(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // If standard error is closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve_or_chat() -> anyhow::Result<()> {
    let config = Config::load()?;
    if config.token()?.is_some() {
        return serve::run(&config);
    }
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        return web::run_with_terminal(&config);
    }
    let notice = "DISCORD_TOKEN is not set, so this is `crosscap chat` and not the Discord bot.";
    writeln!(io::stdout(), "{notice}")?;
    chat::run(&config, chat::Args::default())
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // A read of standard input that is still waiting must not keep the process alive.
    runtime.shutdown_background();
    result
}

/// Whether the reader of our output has gone, as `head` does once it has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
