//! The command line: arguments, configuration and wiring, one file per subcommand.

mod boards;
mod judge;
mod position;
mod render;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Hex on one-sided surfaces: Projective Hex and Hex KB, in Discord or the terminal.
#[derive(Parser)]
#[command(name = "crosscap", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Say who has won a game, and show the proof
    Judge(judge::Args),
    /// List the boards
    Boards(boards::Args),
    /// Draw a game
    Render(render::Args),
}

/// Runs the `crosscap` command with the arguments of this process.
pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Boards(args)) => boards::run(args),
        Some(Command::Render(args)) => render::run(args),
        None => Cli::command().print_help().map_err(Into::into),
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

/// Whether the reader of our output has gone, as `head` does once it has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
