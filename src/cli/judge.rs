//! `crosscap judge`: the verdict on a game, in words or as JSON.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::position::{PositionArgs, load_board};
use crate::board::{Board, Colour, Node};
use crate::plumbing::standard_input;
use crate::record::{Pasted, Record};
use crate::rules::{NearMiss, Position, Proof, Status, WinType};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Print JSON. With no game named, judge each line of standard input, such as
    /// {"board":"klein-12","moves":"a1 b2"}
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    if !args.json {
        let game = args.position.load_with_note()?;
        write_in_words(&mut out, &game.record)?;
        if let Some(note) = game.note {
            writeln!(out, "{note}")?;
        }
    } else if args.position.is_absent() {
        judge_lines(&mut out)?;
    } else {
        let game = args.position.load_with_note();
        write_json(&mut out, &game)?;
        game?;
    }
    Ok(())
}

fn write_in_words(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let position = &record.position;
    for colour in Colour::ALL {
        if let Some(name) = &record.names[colour] {
            writeln!(out, "{colour}: {name}")?;
        }
    }
    let spell = |nodes: &[Node]| names(position.board(), nodes).join(" ");
    let moves = position.moves().len();
    if let Some(proof) = position.proof() {
        let (winner, win_type) = (proof.winner(), proof.win_type());
        match moves {
            0 => writeln!(out, "{winner} has won as set up: {win_type}.")?,
            _ => writeln!(out, "{winner} wins on move {moves}: {win_type}.")?,
        }
        writeln!(out, "{}", win_type.explanation())?;
        for (label, nodes) in [("Path", proof.path()), ("Loop", proof.closed_loop())] {
            if !nodes.is_empty() {
                writeln!(out, "{label}: {}", spell(nodes))?;
            }
        }
        return Ok(());
    }
    if position.status() == Status::Drawn {
        return writeln!(out, "Drawn: the board is full and nobody has a loop.");
    }
    if let Some(outcome) = record.outcome {
        return writeln!(out, "{outcome} after move {moves}.");
    }
    let (colour, next) = (position.to_play(), moves + 1);
    writeln!(out, "The game is open: {colour} to play move {next}.")?;
    if let Some(winner) = record.stated_winner {
        let name = record.names[winner].clone().unwrap_or(winner.to_string());
        writeln!(
            out,
            "The record gives the win to {name}, and does not say why."
        )?;
    }
    for colour in Colour::ALL {
        let (has, needs, nodes) = match position.near_miss(colour) {
            Some(NearMiss::MobiusPath(nodes)) => ("path", "a Möbius loop", nodes),
            Some(NearMiss::MobiusLoop(nodes)) => ("loop", "a connecting path", nodes),
            None => continue,
        };
        let nodes = spell(&nodes);
        writeln!(
            out,
            "{colour} has a Möbius {has}, and still needs {needs}: {nodes}"
        )?;
    }
    Ok(())
}

/// Answers each line as it arrives, so that another program can use us as its referee.
fn judge_lines(out: &mut impl Write) -> anyhow::Result<()> {
    let mut boards = HashMap::new();
    for line in standard_input::lines() {
        let line = line.context("cannot read standard input")?;
        if !line.is_empty() {
            write_json(out, &read_game(&line, &mut boards))?;
        }
    }
    Ok(())
}

/// `boards` holds those already named, so that a mesh is read once.
fn read_game(line: &str, boards: &mut HashMap<String, Arc<Board>>) -> anyhow::Result<Pasted> {
    const EXPECTED: &str = r#"expected a line like {"board":"klein-12","moves":"a1 b2"}"#;

    #[derive(Deserialize)]
    struct Game {
        board: Option<String>,
        moves: String,
    }

    let game = match serde_json::from_str(line) {
        Ok(object @ Value::Object(_)) => Game::deserialize(object).context(EXPECTED)?,
        Ok(Value::Array(_)) => bail!("{EXPECTED}: this is a list; give each game a line"),
        Ok(_) => bail!("{EXPECTED}: this is a single value, with no braces"),
        Err(error) if error.is_eof() => {
            bail!("{EXPECTED}: this stops short; keep a game on one line")
        }
        Err(error) => bail!(
            "{EXPECTED}: this stops being JSON at column {}",
            error.column()
        ),
    };
    let Some(name) = game.board else {
        ensure!(
            Pasted::is_whole_game(&game.moves),
            "{EXPECTED}: missing field `board`"
        );
        return Ok(Pasted::read(None, &game.moves)?);
    };
    let board = match boards.entry(name) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => {
            let board = load_board(new.key())?;
            new.insert(board)
        }
    };
    Ok(Pasted::read(
        Some(Position::new(board.clone())),
        &game.moves,
    )?)
}

#[derive(Serialize)]
struct Verdict<'a> {
    status: &'static str,
    winner: Option<Colour>,
    r#type: Option<WinType>,
    path: Vec<&'a str>,
    r#loop: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl<'a> Verdict<'a> {
    fn on(game: &'a Pasted) -> Self {
        let position = &game.record.position;
        let proof = position.proof();
        let proof = proof.as_ref();
        Self {
            status: match position.status() {
                Status::Open => "open",
                Status::Won(_) => "won",
                Status::Drawn => "drawn",
            },
            winner: proof.map(Proof::winner),
            r#type: proof.map(Proof::win_type),
            path: names(position.board(), proof.map_or(&[], Proof::path)),
            r#loop: names(position.board(), proof.map_or(&[], Proof::closed_loop)),
            note: game.note.as_ref().map(|note| note.plain()),
        }
    }
}

fn write_json(out: &mut impl Write, game: &anyhow::Result<Pasted>) -> io::Result<()> {
    let line = match game {
        Ok(game) => serde_json::to_string(&Verdict::on(game))?,
        Err(error) => serde_json::json!({ "error": format!("{error:#}") }).to_string(),
    };
    writeln!(out, "{line}")
}

fn names<'a>(board: &'a Board, nodes: &[Node]) -> Vec<&'a str> {
    nodes.iter().map(|&node| board.name(node)).collect()
}
