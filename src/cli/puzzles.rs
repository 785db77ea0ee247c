//! `crosscap puzzles`: list the puzzles, prove them, or find them anew.

use std::io::{self, Write};

use anyhow::ensure;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::board::Board;
use crate::puzzle::{self, Puzzle, Theme, Wanted};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only this board, such as icosa or klein-12
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// Only this theme, such as mobius-pair
    #[arg(long, value_parser = read_theme)]
    theme: Option<Theme>,
    /// Only those of at least this grade
    #[arg(long, default_value_t = 0)]
    grade: u8,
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

fn read_theme(id: &str) -> Result<Theme, String> {
    let themes = || format!("the themes are {}", Theme::ALL.map(Theme::id).join(", "));
    let named = Theme::ALL
        .into_iter()
        .find(|it| it.id().eq_ignore_ascii_case(id));
    named.ok_or_else(themes)
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut boards = puzzle::boards();
    let named = args.board.as_deref().map(Board::builtin).transpose()?;
    if let Some(id) = named.as_ref().map(|board| board.id()) {
        let has_any = args.find.is_some() || boards.contains(&id);
        ensure!(has_any, "puzzles are only on {}", boards.join(", "));
        boards = vec![id];
    }
    let (theme, least_grade) = (args.theme, args.grade);
    let wanted = Wanted { theme, least_grade };
    let puzzles: Vec<Puzzle> = match args.find {
        Some(count) => {
            let progress = ProgressBar::new(u64::from(count) * boards.len() as u64);
            let on_found = || progress.inc(1);
            let find = |board| puzzle::find(&board, wanted, count.into(), args.seed, on_found);
            let boards = boards.par_iter().filter_map(|id| Board::builtin(id).ok());
            boards.flat_map(find).collect()
        }
        None => {
            let is_wanted = |it: &&Puzzle| boards.contains(&&*it.board) && wanted.includes(it);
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
        write_counts(&mut out, &boards, &puzzles)?;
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
        let padded = boards
            .iter()
            .map(|board| format!("{:>1$}", cell(board), board.len() + 2));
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
