//! Playing out a game that was written elsewhere, with its passes, setup stones and kind of swap.

use super::error::MoveFault;
use super::{Outcome, Record, mirror};
use crate::board::{Cell, CellError, Colour, Variant};
use crate::rules::{IllegalMove, Move, Position, Status};

/// One thing that a record, a list or a link says. Cells and colours are as the writer has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Place(String),
    SwapSides,
    SwapPieces,
    Pass,
    /// This colour is to play, whether or not it was due.
    Turn(Colour),
    /// Sets up a stone, or clears a cell. The stones of any earlier moves join the setup.
    Put(String, Option<Colour>),
    /// With no colour, the one to play resigns.
    Resign(Option<Colour>),
    Forfeit(Colour),
}

/// A game, part of the way through its steps.
#[derive(Clone)]
pub(super) struct Replay {
    position: Position,
    /// The stone on each cell while a setup is under way, during which `position` lags behind.
    setup: Option<Vec<Option<Colour>>>,
    outcome: Option<Outcome>,
    /// Whether the pieces were swapped, so that the writer sees our position in a mirror.
    is_mirrored: bool,
}

impl Replay {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            setup: None,
            outcome: None,
            is_mirrored: false,
        }
    }

    /// Turns the writer's colour into ours, and ours into the writer's.
    pub fn exchange(&self, colour: Colour) -> Colour {
        match self.is_mirrored {
            true => colour.opponent(),
            false => colour,
        }
    }

    pub fn variant(&self) -> Variant {
        self.position.board().variant()
    }

    pub fn next_move_number(&self) -> usize {
        self.position.moves().len() + 1
    }

    pub fn take(&mut self, step: &Step) -> Result<(), MoveFault> {
        if !matches!(step, Step::Put(..)) {
            self.finish_setup();
        }
        let to_play = self.position.to_play();
        let is_over = self.outcome.is_some() || self.position.status() != Status::Open;
        match *step {
            Step::Put(ref name, stone) => self.put(name, stone)?,
            Step::Resign(loser) => {
                let loser = loser.map_or(to_play, |loser| self.exchange(loser));
                self.outcome.get_or_insert(Outcome::Resigned(loser));
            }
            Step::Forfeit(loser) => {
                let loser = self.exchange(loser);
                self.outcome.get_or_insert(Outcome::Forfeited(loser));
            }
            Step::Turn(_) | Step::Pass if is_over => {}
            _ if is_over => return Err(IllegalMove::GameOver.into()),
            Step::Turn(colour) => self.position = self.position.with_turn(self.exchange(colour)),
            Step::Pass => self.position = self.position.with_turn(to_play.opponent()),
            Step::Place(ref name) => self.place(name)?,
            Step::SwapSides => self.position.play(Move::Swap)?,
            Step::SwapPieces => {
                self.position.play(Move::Swap)?;
                if self.variant() != Variant::Hex {
                    return Err(MoveFault::NoMirror);
                }
                self.is_mirrored = true;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Record {
        self.finish_setup();
        Record {
            outcome: (self.outcome).filter(|_| self.position.status() == Status::Open),
            is_mirrored: self.is_mirrored,
            ..self.position.into()
        }
    }

    fn place(&mut self, name: &str) -> Result<(), MoveFault> {
        let (board, cell) = (self.position.board(), self.cell(name)?);
        // The refusal speaks of the cell and the colour as the writer has them.
        if let Some(owner) = self.position.stone(cell) {
            let cell = board.name(board.parse_cell(name)?).to_owned();
            let by = self.exchange(owner);
            return Err(IllegalMove::Taken { cell, by }.into());
        }
        Ok(self.position.play(Move::Place(cell))?)
    }

    fn put(&mut self, name: &str, stone: Option<Colour>) -> Result<(), CellError> {
        let (cell, stone) = (self.cell(name)?, stone.map(|colour| self.exchange(colour)));
        let position = &self.position;
        let so_far = || Vec::from_iter(position.board().cells().map(|cell| position.stone(cell)));
        self.setup.get_or_insert_with(so_far)[cell.index()] = stone;
        Ok(())
    }

    fn finish_setup(&mut self) {
        let Some(setup) = self.setup.take() else {
            return;
        };
        let board = self.position.board();
        let stones = (board.cells().zip(setup)).filter_map(|(cell, stone)| Some((cell, stone?)));
        self.position = Position::set_up(board.clone(), stones, self.position.to_play())
            .expect("each cell of the board comes once");
    }

    /// Our cell for the one that the writer names.
    fn cell(&self, name: &str) -> Result<Cell, CellError> {
        let board = self.position.board();
        let written = board.parse_cell(name)?;
        Ok(match self.is_mirrored {
            true => mirror::cell(board, written),
            false => written,
        })
    }
}
