//! `crosscap solve`: who wins with perfect play, and how.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::position::PositionArgs;
use crate::board::{Board, Cell, Colour};
use crate::engine::solver::{self, Unsolved};
use crate::engine::swap::{self, Verdict};
use crate::render::{Caption, HeatMap, Scale};
use crate::rules::{Move, Position};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The game has the swap. A record that says so needs no flag
    #[arg(long)]
    swap: bool,
    /// Give up on a position after this long
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = humantime::parse_duration)]
    time: Duration,
    /// The most memory for the search, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    memory: usize,
    /// Solve every first move. Of those that are alike by symmetry, one is solved
    #[arg(long)]
    openings: bool,
    /// Draw the solved openings as a PNG
    #[arg(long, value_name = "FILE", requires = "openings")]
    map: Option<PathBuf>,
    /// Print JSON, such as {"winner":"red","move":"c3","cells":["b2","c3"]}
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (position, may_swap) = args.position.load(args.swap)?;
    if args.openings {
        return solve_openings(&args, &position, may_swap);
    }
    let result = solve(&args, &position, may_swap)?;
    let line = match args.json {
        true => to_json(position.board(), &result).to_string(),
        false => in_words(&position, &result),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn solve(
    args: &Args,
    position: &Position,
    may_swap: bool,
) -> anyhow::Result<Result<Verdict, Unsolved>> {
    let style = ProgressStyle::with_template("{spinner} {human_pos} positions in {elapsed}")?;
    let progress = ProgressBar::no_length().with_style(style);
    let began = Instant::now();
    let result = swap::solve(position, may_swap, |position| {
        solver::solve(position, args.memory.saturating_mul(1_000_000), || {
            progress.inc(1);
            began.elapsed() < args.time
        })
    });
    progress.finish_and_clear();
    Ok(result)
}

fn solve_openings(args: &Args, empty: &Position, may_swap: bool) -> anyhow::Result<()> {
    let board = empty.board();
    ensure!(
        empty.is_start(),
        "--openings starts from the empty board, so it takes no moves"
    );
    let mut map = HeatMap::new("Solved first moves", "Who wins after Red opens here");
    map = map.scale(Scale::BlueToRed, (0.0, "Blue"), (1.0, "Red"));
    for class in board.symmetry_classes() {
        let mut opened = empty.clone();
        opened.play(Move::Place(class[0]))?;
        let began = Instant::now();
        let result = solve(args, &opened, may_swap)?;
        let seconds = began.elapsed().as_secs_f32();
        let line = if args.json {
            let mut line = to_json(board, &result);
            line["openings"] = names(board, &class).into();
            line.to_string()
        } else {
            let (cells, verdict) = (names(board, &class).join(" "), headline(&result));
            format!("{cells}: {verdict} ({seconds:.1} s)")
        };
        writeln!(io::stdout(), "{line}")?;
        if let Ok(Verdict { winner, .. }) = result {
            let (value, label) = match winner {
                Some(Colour::Red) => (1.0, "wins"),
                Some(Colour::Blue) => (0.0, "loses"),
                None => (0.5, "draws"),
            };
            for cell in class {
                map = map.labelled(cell, value, label);
            }
        }
    }
    if let Some(file) = &args.map {
        let picture = map.draw(empty, &Caption::default());
        fs::write(file, picture.bytes)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

fn headline(result: &Result<Verdict, Unsolved>) -> String {
    match result {
        Ok(Verdict {
            winner: Some(winner),
            ..
        }) => format!("{winner} wins"),
        Ok(Verdict { winner: None, .. }) => "A draw".into(),
        Err(Unsolved::Stopped) => "Not solved in the time".into(),
        Err(Unsolved::TooLarge) => format!(
            "Not solved: no win fits in {} empty cells",
            solver::MOST_CELLS
        ),
    }
}

fn in_words(position: &Position, result: &Result<Verdict, Unsolved>) -> String {
    let (board, verdict) = (position.board(), headline(result));
    match result {
        Ok(Verdict {
            winner: Some(Colour::Blue),
            ..
        }) if position.is_start() => {
            format!("{verdict}, by taking the better colour after any first move.")
        }
        Ok(Verdict {
            winning_move,
            cells,
            ..
        }) if !cells.is_empty() => {
            let how = match *winning_move {
                Some(Move::Swap) => "by swapping, and so taking over Red".to_owned(),
                Some(Move::Place(cell)) => format!("by playing {}", board.name(cell)),
                None => format!("whatever {} plays", position.to_play()),
            };
            format!(
                "{verdict}, {how}.\nThe win needs: {}",
                names(board, cells).join(" ")
            )
        }
        _ => format!("{verdict}."),
    }
}

fn to_json(board: &Board, result: &Result<Verdict, Unsolved>) -> Value {
    let Ok(solution) = result else {
        return json!({ "winner": null, "move": null, "cells": [] });
    };
    json!({
        "winner": solution.winner.map_or(json!("draw"), |winner| json!(winner)),
        "move": solution.winning_move.map(|mv| mv.name(board)),
        "cells": names(board, &solution.cells),
    })
}

fn names<'a>(board: &'a Board, cells: &[Cell]) -> Vec<&'a str> {
    cells.iter().map(|&cell| board.name(cell)).collect()
}
