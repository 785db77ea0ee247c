//! The arguments that name a board or a position, shared by the subcommands.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};

use crate::board::Board;
use crate::plumbing::file;
use crate::record::{Pasted, Record, SwapRule};
use crate::rules::{IllegalMove, Position};

/// The board that `--board` names, wherever it appears: a built-in one, or else an OBJ file.
pub(super) fn load_board(name: &str) -> anyhow::Result<Arc<Board>> {
    let path = Path::new(name);
    let is_path = name.contains(['/', '\\']) || name.to_lowercase().ends_with(".obj");
    match Board::builtin(name) {
        Ok(board) if !is_path => return Ok(board),
        Err(unknown) if !is_path && !path.is_file() => return Err(unknown.into()),
        _ => {}
    }
    let bytes = file::read(path, Board::MAX_OBJ_BYTES)?;
    let (board, recut) = Board::read_obj(&bytes).with_context(|| name.to_owned())?;
    // A warning that nobody can hear is no reason to stop.
    let warn = |warning: &str| _ = writeln!(io::stderr(), "warning: {name}{warning}");
    if let Some(recut) = recut {
        warn(&format!(": {recut}"));
    }
    if !board.is_triangulated() {
        warn(" has faces larger than triangles, so a game on it can end in a draw");
    }
    Ok(board)
}

/// A board and the moves made on it.
#[derive(clap::Args)]
pub(super) struct PositionArgs {
    /// The board, such as icosa or klein-12 (`crosscap boards` lists them), or an OBJ file
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// Take the board and the moves from an SGF record. Any MOVE is played after them
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    sgf: Option<PathBuf>,
    /// The moves, Red first, such as: f7 swap-sides e6. Or a hexworld.org or trmph.com link
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl PositionArgs {
    /// Whether none of these arguments was given.
    pub fn is_absent(&self) -> bool {
        self.board.is_none() && self.sgf.is_none() && self.moves.is_empty()
    }

    /// The position after all the moves, for an answer that names cells. So it is as its writer
    /// saw it, even after a swap of pieces. With it comes whether the game has the swap, by
    /// `swap_flag` or by its record.
    pub fn load(&self, swap_flag: bool) -> anyhow::Result<(Position, bool)> {
        let start = self.start()?.map(|start| Record {
            position: start.end_as_written(),
            is_mirrored: false,
            ..start
        });
        let record = with_note_told(self.play_on(start)?);
        let variant = record.position.board().variant();
        ensure!(
            !swap_flag || variant.allows_swap(),
            IllegalMove::NoSwapIn(variant)
        );
        let may_swap = swap_flag || record.swap_rule == Some(SwapRule::On);
        Ok((record.end_as_written(), may_swap))
    }

    /// The game after all the moves, with the names and the ending that a record gives.
    pub fn load_record(&self) -> anyhow::Result<Record> {
        self.load_with_note().map(with_note_told)
    }

    /// As [`Self::load_record`], for a caller that says itself what was assumed.
    pub fn load_with_note(&self) -> anyhow::Result<Pasted> {
        self.play_on(self.start()?)
    }

    fn start(&self) -> anyhow::Result<Option<Record>> {
        Ok(match (&self.sgf, &self.board) {
            (Some(path), _) => {
                let record = Record::read(&file::read(path, Record::MAX_BYTES)?);
                Some(record.with_context(|| path.display().to_string())?)
            }
            (None, Some(name)) => Some(Position::new(load_board(name)?).into()),
            (None, None) => None,
        })
    }

    fn play_on(&self, start: Option<Record>) -> anyhow::Result<Pasted> {
        let typed = self.moves.join(" ");
        match start {
            Some(start) if self.moves.is_empty() => Ok(start.into()),
            Some(start) => {
                let note = start.note();
                let mut game = Pasted::read(Some(start.position), &typed)?;
                game.note = game.note.or(note);
                (game.record.names, game.record.swap_rule) = (start.names, start.swap_rule);
                Ok(game)
            }
            None if Pasted::is_whole_game(&typed) => Ok(Pasted::read(None, &typed)?),
            None => bail!("name a board or a record: --board icosa-4, or --sgf FILE"),
        }
    }
}

fn with_note_told(game: Pasted) -> Record {
    if let Some(note) = game.note {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
    game.record
}
