//! `crosscap puzzles`: list the puzzles, prove them, or find them anew.

use std::io::{self, Write};

use anyhow::ensure;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::board::{Board, Family};
use crate::puzzle::{self, Puzzle, Theme};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only this board, such as icosa or klein-12
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// Print each puzzle as a line of JSON
    #[arg(long)]
    json: bool,
    /// Prove again that each answer wins, and that every other move loses
    #[arg(long, conflicts_with = "json")]
    prove: bool,
    /// Find so many puzzles on each board, in place of those that are built in
    #[arg(long, value_name = "COUNT")]
    find: Option<u16>,
    /// The seed of the games that --find searches
    #[arg(long, default_value_t = 1, requires = "find")]
    seed: u64,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let defaults = Family::all()
        .iter()
        .map(|family| Board::builtin(family.name()));
    let mut boards = defaults.collect::<Result<Vec<_>, _>>()?;
    if let Some(name) = &args.board {
        let wanted = Board::builtin(name)?;
        let ids = Vec::from_iter(boards.iter().map(|board| board.id())).join(", ");
        boards.retain(|board| board.id() == wanted.id());
        ensure!(!boards.is_empty(), "puzzles are only on {ids}");
    }
    let puzzles: Vec<Puzzle> = match args.find {
        Some(count) => {
            let progress = ProgressBar::new(u64::from(count) * boards.len() as u64);
            let find = |board| puzzle::find(board, count.into(), args.seed, || progress.inc(1));
            boards.par_iter().flat_map(find).collect()
        }
        None => {
            let is_wanted = |puzzle: &&Puzzle| boards.iter().any(|b| b.id() == puzzle.board);
            puzzle::all().iter().filter(is_wanted).cloned().collect()
        }
    };
    let mut out = io::stdout().lock();
    if args.prove {
        prove(&puzzles)?;
        writeln!(out, "All {} puzzles are proved.", puzzles.len())?;
    } else if args.json {
        for puzzle in &puzzles {
            writeln!(out, "{}", serde_json::to_string(puzzle)?)?;
        }
    } else {
        let ids = Vec::from_iter(boards.iter().map(|board| board.id()));
        write_counts(&mut out, &ids, &puzzles)?;
    }
    Ok(())
}

fn prove(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let progress = ProgressBar::new(puzzles.len() as u64);
    let failed: Vec<String> = (puzzles.par_iter())
        .inspect(|_| progress.inc(1))
        .filter(|puzzle| !puzzle.is_proved())
        .map(|puzzle| puzzle.id.to_string())
        .collect();
    progress.finish_and_clear();
    ensure!(failed.is_empty(), "not proved: {}", failed.join(" "));
    Ok(())
}

/// A row for each theme, and a column for each board.
fn write_counts(out: &mut impl Write, boards: &[&str], puzzles: &[Puzzle]) -> io::Result<()> {
    let columns = |cell: &dyn Fn(&str) -> String| -> String {
        let padded = boards.iter().map(|board| format!("{:>13}", cell(board)));
        padded.collect()
    };
    writeln!(out, "{:<16}{}", "", columns(&str::to_owned))?;
    for theme in Theme::ALL.map(Some).into_iter().chain([None]) {
        let count = |board: &str| {
            let fits = |p: &&Puzzle| p.board == board && theme.is_none_or(|theme| p.theme == theme);
            puzzles.iter().filter(fits).count().to_string()
        };
        writeln!(
            out,
            "{:<16}{}",
            theme.map_or("in all", Theme::id),
            columns(&count)
        )?;
    }
    Ok(())
}
