//! `crosscap analyse`: the engine's best moves in a position, and the line that it expects.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::position::PositionArgs;
use crate::engine::{self, Candidate};
use crate::rules::{Move, Position, Status};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The game has the swap. A record that says so needs no flag
    #[arg(long)]
    swap: bool,
    /// The same seed gives the same answer
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON, such as {"status":"open","to_play":"red","best":[{"move":"c3",...}],...}
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (position, may_swap) = args.position.load(args.swap)?;
    let best = engine::advise_with(&position, may_swap, args.seed).best;
    let line = best
        .first()
        .map(|first| engine::line_with(&position, first.to_move(), may_swap, args.seed));
    let line = line.unwrap_or_default();
    let mut out = io::stdout().lock();
    match args.json {
        true => writeln!(out, "{}", to_json(&position, &best, &line))?,
        false => write_in_words(&mut out, &position, &best, &line)?,
    }
    Ok(())
}

fn write_in_words(
    out: &mut impl Write,
    position: &Position,
    best: &[Candidate],
    line: &[Move],
) -> io::Result<()> {
    let board = position.board();
    match position.status() {
        Status::Won(winner) => return writeln!(out, "{winner} has won."),
        Status::Drawn => return writeln!(out, "The game is drawn."),
        Status::Open if best.iter().all(Candidate::is_proved_loss) => writeln!(
            out,
            "{} to play. The most stubborn move:",
            position.to_play()
        )?,
        Status::Open => writeln!(out, "{} to play. The best moves:", position.to_play())?,
    }
    for candidate in best {
        writeln!(
            out,
            "  {:<4} {:>5}",
            candidate.to_move().name(board),
            candidate.prospect()
        )?;
    }
    let numbered = (1..)
        .zip(line)
        .map(|(number, mv)| format!("{number}.{}", mv.name(board)));
    writeln!(out, "Line: {}", Vec::from_iter(numbered).join(" "))
}

fn to_json(position: &Position, best: &[Candidate], line: &[Move]) -> Value {
    let board = position.board();
    let (status, winner) = match position.status() {
        Status::Open => ("open", None),
        Status::Won(winner) => ("won", Some(winner)),
        Status::Drawn => ("drawn", None),
    };
    let best = best.iter().map(|candidate| {
        json!({
            "move": candidate.to_move().name(board),
            "chance": (f64::from(candidate.chance) * 1000.0).round() / 1000.0,
            "proved": candidate.is_proved,
        })
    });
    json!({
        "board": board.id(),
        "status": status,
        "winner": winner,
        "to_play": (position.status() == Status::Open).then(|| position.to_play()),
        "best": Vec::from_iter(best),
        "line": Vec::from_iter(line.iter().map(|mv| mv.name(board))),
    })
}
