//! The commands of HexGui's analysis window.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};

use super::Settings;
use crate::board::{Cell, Colour};
use crate::engine::solver::{self, Solution, Unsolved};
use crate::engine::{Candidate, Player, Stop, keep_the_best, swap};
use crate::rules::{Move, Position, Status};

const BEST_MOVES: usize = 8;
const SOLVER_TIME: Duration = Duration::from_secs(60);

pub(super) struct Command {
    pub name: &'static str,
    /// HexGui's word for how it draws the answer.
    kind: &'static str,
    label: &'static str,
    pub answer: fn(&Position, Settings, &Stop) -> anyhow::Result<String>,
}

pub(super) static COMMANDS: [Command; 4] = [
    Command {
        name: "crosscap-best-moves",
        kind: "pspairs",
        label: "Best Moves",
        answer: best_moves,
    },
    Command {
        name: "crosscap-line",
        kind: "var",
        label: "Best Line",
        answer: line,
    },
    // benzene's name for it, which HexGui's Solve button sends.
    Command {
        name: "dfpn-solve-state",
        kind: "string",
        label: "Solve",
        answer: winner,
    },
    Command {
        name: "crosscap-net",
        kind: "plist",
        label: "Winning Net",
        answer: net,
    },
];

/// The answer to `hexgui-analyze_commands`. HexGui puts the colour to play in place of `%m`.
pub(super) fn menu() -> String {
    let entry =
        |command: &Command| format!("{}/{}/{} %m", command.kind, command.label, command.name);
    Vec::from_iter(COMMANDS.iter().map(entry)).join("\n")
}

fn best_moves(position: &Position, settings: Settings, stop: &Stop) -> anyhow::Result<String> {
    ensure!(position.status() == Status::Open, "the game is over");
    let mut ranked = Player::new(settings.search)
        .analyse(position, stop)
        .candidates;
    if settings.may_swap {
        swap::rank(position, &mut ranked);
    }
    keep_the_best(&mut ranked);
    // HexGui writes each label on its cell, so the swap's goes on the first stone.
    let pair = |each: &Candidate| {
        let kind = if each.is_swap { "swap:" } else { "" };
        format!(
            "{} {kind}{}",
            position.board().name(each.cell),
            each.prospect()
        )
    };
    Ok(Vec::from_iter(ranked.iter().take(BEST_MOVES).map(pair)).join(" "))
}

fn line(position: &Position, settings: Settings, stop: &Stop) -> anyhow::Result<String> {
    let Settings {
        search, may_swap, ..
    } = settings;
    let first = Player::new(search).choose(position, may_swap, stop);
    let line = search.line(position, first.context("the game is over")?, may_swap, stop);
    Ok(names(
        position,
        &Vec::from_iter(line.into_iter().filter_map(Move::cell)),
    ))
}

fn winner(position: &Position, settings: Settings, stop: &Stop) -> anyhow::Result<String> {
    let winner = match solve(position, settings, stop)?.winner {
        Some(Colour::Red) => "black",
        Some(Colour::Blue) => "white",
        None => "draw",
    };
    Ok(winner.into())
}

fn net(position: &Position, settings: Settings, stop: &Stop) -> anyhow::Result<String> {
    Ok(names(position, &solve(position, settings, stop)?.cells))
}

fn solve(position: &Position, settings: Settings, stop: &Stop) -> anyhow::Result<Solution> {
    let began = Instant::now();
    let goes_on = || began.elapsed() < SOLVER_TIME && !stop.is_requested();
    solver::solve(position, settings.search.memory_limit(), goes_on).map_err(|cause| match cause {
        Unsolved::Stopped => anyhow!("not solved in the time"),
        Unsolved::TooLarge => anyhow!(
            "not solved: no win fits in {} empty cells",
            solver::MOST_CELLS
        ),
    })
}

fn names(position: &Position, cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(|&cell| position.board().name(cell))).join(" ")
}
