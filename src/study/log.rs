//! The CSV file of a study's games, from which an interrupted study goes on.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::Settings;
use super::engine::{Engine, WeightsId};
use super::trial::{GameId, Trial};
use crate::board::Colour;
use crate::engine::Method;
use crate::rules::{Move, Position, Proof, Status, WinType};

#[derive(Serialize, Deserialize)]
struct Row {
    board: String,
    simulations: u32,
    seed: u64,
    trial: String,
    game: u32,
    #[serde(skip_deserializing)]
    winner: Option<Colour>,
    #[serde(skip_deserializing)]
    r#type: Option<WinType>,
    #[serde(skip_deserializing)]
    length: usize,
    moves: String,
    /// A file without this column was played by playouts.
    #[serde(default)]
    engine: Method,
    #[serde(default)]
    weights: Option<WeightsId>,
}

pub(super) struct Log(csv::Writer<File>);

impl Log {
    pub fn engine_in(path: &Path) -> anyhow::Result<Option<Engine>> {
        let rows = read(path).with_context(|| cannot_go_on(path))?;
        Ok(rows.into_iter().next().map(|row| Engine {
            method: row.engine,
            weights: row.weights,
        }))
    }

    /// Opens or creates the file, and returns the games in it.
    pub fn open(
        path: &Path,
        settings: &Settings,
    ) -> anyhow::Result<(Self, BTreeMap<GameId, Position>)> {
        let game = |row: &Row| {
            let which = || format!("game {} of {:?}", row.game, row.trial);
            row.game(settings).with_context(which)
        };
        let games = read(path).and_then(|rows| rows.iter().map(game).collect());
        let games: BTreeMap<_, _> = games.with_context(|| cannot_go_on(path))?;
        // Writing it afresh drops a torn last line, and undoes whatever an editor did to it.
        let fresh = path.with_extension("new");
        let rewrite = || -> anyhow::Result<Self> {
            let mut log = Self(csv::Writer::from_path(&fresh)?);
            for (&id, game) in &games {
                log.append(settings, id, game)?;
            }
            fs::rename(&fresh, path)?;
            Ok(log)
        };
        let log = rewrite().with_context(|| format!("cannot write {}", path.display()))?;
        Ok((log, games))
    }

    pub fn append(
        &mut self,
        settings: &Settings,
        id: GameId,
        game: &Position,
    ) -> anyhow::Result<()> {
        let (board, proof) = (&settings.board, game.proof());
        self.0.serialize(Row {
            board: board.id().to_owned(),
            simulations: settings.simulations,
            seed: settings.seed,
            trial: id.trial.name(board).to_owned(),
            game: id.number,
            winner: proof.as_ref().map(Proof::winner),
            r#type: proof.as_ref().map(Proof::win_type),
            length: game.moves().len(),
            moves: Vec::from_iter(game.moves().iter().map(|mv| mv.name(board))).join(" "),
            engine: settings.engine.method,
            weights: settings.engine.weights.clone(),
        })?;
        Ok(self.0.flush()?)
    }
}

fn cannot_go_on(path: &Path) -> String {
    format!("cannot go on from {}", path.display())
}

/// Reads the file also as a spreadsheet saves it again. A last line with no end is torn.
fn read(path: &Path) -> anyhow::Result<Vec<Row>> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let whole_lines = text.trim_end_matches(|c| c != '\n' && c != '\r');
    let lines = whole_lines.split_inclusive(['\n', '\r']);
    let lines = lines.filter(|line| line.contains(char::is_alphanumeric));
    let table = String::from_iter(lines).to_lowercase();
    let delimiter = table.bytes().find(|byte| b",;\t".contains(byte));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .trim(csv::Trim::All)
        .from_reader(table.as_bytes());
    let rows: csv::Result<_> = reader.deserialize().collect();
    rows.context("it is not a table of games; move it away to start afresh")
}

impl Row {
    fn game(&self, settings: &Settings) -> anyhow::Result<(GameId, Position)> {
        let Self {
            board,
            engine,
            simulations,
            seed,
            ..
        } = self;
        ensure!(
            (&**board, *engine, *simulations, *seed)
                == (
                    settings.board.id(),
                    settings.engine.method,
                    settings.simulations,
                    settings.seed
                ),
            "it was played with --board {board} --engine {engine} --simulations {simulations} \
             --seed {seed}; use those, or another --output"
        );
        ensure!(
            self.weights == settings.engine.weights,
            "it was played with other weights than the first game"
        );
        let board = &settings.board;
        let trial = Trial::all(board).find(|trial| trial.name(board) == self.trial);
        let trial = trial.context("there is no such trial")?;
        let mut game = Position::new(board.clone());
        for typed in self.moves.split_whitespace() {
            game.play(Move::parse(board, typed)?)?;
        }
        ensure!(game.status() != Status::Open, "the game is not finished");
        let number = self.game;
        Ok((GameId { trial, number }, game))
    }
}
