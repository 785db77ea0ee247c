//! The arguments that name a board or a position, shared by the subcommands.

use std::sync::Arc;

use anyhow::Context;

use crate::board::Board;
use crate::rules::{Move, Position};

/// The board that `--board` names, wherever it appears.
pub(super) fn load_board(id: &str) -> anyhow::Result<Arc<Board>> {
    Ok(Board::builtin(id)?)
}

/// A board and the moves made on it.
#[derive(clap::Args)]
pub(super) struct PositionArgs {
    /// The board, such as icosa or klein-12 (`crosscap boards` lists them)
    #[arg(long, value_name = "ID")]
    board: Option<String>,
    /// The moves, Red first, such as: f7 swap-sides e6
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl PositionArgs {
    /// Whether none of these arguments was given.
    pub fn is_absent(&self) -> bool {
        self.board.is_none() && self.moves.is_empty()
    }

    /// The position after all the moves.
    pub fn load(&self) -> anyhow::Result<Position> {
        let id = self.board.as_deref();
        let id = id.context("name the board with --board, such as --board icosa-4")?;
        replay(load_board(id)?, &self.moves.join(" "))
    }
}

/// Plays a list of moves, separated by spaces or commas.
pub(super) fn replay(board: Arc<Board>, moves: &str) -> anyhow::Result<Position> {
    let mut position = Position::new(board);
    let words = moves.split(|c: char| c.is_whitespace() || c == ',');
    for (number, typed) in (1..).zip(words.filter(|word| !word.is_empty())) {
        let which = || format!("move {number}");
        let mv = Move::parse(position.board(), typed).with_context(which)?;
        position.play(mv).with_context(which)?;
    }
    Ok(position)
}
