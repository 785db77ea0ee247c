//! From SGF's properties to a game, in the dialects of HexGui, PlayHex and Little Golem.

use std::sync::Arc;

use super::error::MoveFault;
use super::syntax::{self, Property};
use super::{BOARD, MESH, Outcome, Record, RecordError, colour_of, letter};
use crate::board::{Board, ByColour, Cell, CellError, Colour, Variant};
use crate::rules::{IllegalMove, Move, Position, Status};
use crate::text_file;

impl Record {
    /// Reads the main line of the first game in an SGF file.
    ///
    /// A game with `swap-pieces` becomes the same game with `swap-sides`: after the first move
    /// its cells are mirrored and its colours exchanged.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let sgf = Sgf(syntax::main_line(&text_file::decode(bytes))?);
        let mut replay = Replay {
            position: Position::new(sgf.board()?),
            outcome: None,
            are_letters_reversed: sgf.has_little_golem_letters(),
            is_mirrored: false,
        };
        let mut number = 0;
        for Property { name, value } in &sgf.0 {
            if matches!(&name[..], "AB" | "AW" | "AE") {
                return Err(RecordError::Setup(number));
            }
            let Some(written) = colour_of(name) else {
                continue;
            };
            number += 1;
            let result = replay.turn(written, sgf.action(value));
            result.map_err(|cause| RecordError::Move { number, cause })?;
        }
        let stated = || replay.result(sgf.get("RE")?);
        let is_open = replay.position.status() == Status::Open;
        Ok(Self {
            names: ByColour::from_fn(|colour| sgf.player(replay.exchange(colour))),
            outcome: replay.outcome.or_else(stated).filter(|_| is_open),
            position: replay.position,
        })
    }
}

/// The properties along a main line.
struct Sgf(Vec<Property>);

/// What the value of a `B` or a `W` asks for.
enum Action<'a> {
    Place(&'a str),
    SwapSides,
    SwapPieces,
    Pass,
    Concede(fn(Colour) -> Outcome),
}

impl Sgf {
    fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|property| property.name == name);
        found.map(|property| property.value.trim())
    }

    fn turns(&self) -> impl Iterator<Item = (Colour, &str)> {
        (self.0.iter()).filter_map(|turn| Some((colour_of(&turn.name)?, turn.value.trim())))
    }

    fn player(&self, colour: Colour) -> Option<String> {
        let name = self.get(&format!("P{}", letter(colour)))?;
        let name = name.replace("\r\n", " ").replace(char::is_control, " ");
        Some(name).filter(|name| !name.is_empty())
    }

    fn board(&self) -> Result<Arc<Board>, RecordError> {
        if self.get("GM").is_some_and(|game| game != "11") {
            return Err(RecordError::OtherGame);
        }
        let id = self.get(BOARD).map(str::to_lowercase);
        if let Some(obj) = self.get(MESH) {
            let board = Board::from_obj(obj.as_bytes()).map_err(RecordError::Mesh)?;
            let is_named = id.is_none_or(|id| id == board.id());
            return is_named.then_some(board).ok_or(RecordError::WrongMesh);
        }
        match id {
            Some(id) if id.starts_with("mesh") => Err(RecordError::NoMesh),
            Some(id) => Board::builtin(&id).map_err(RecordError::Board),
            None => Board::builtin(&format!("hex-{}", self.size()?)).map_err(RecordError::Board),
        }
    }

    fn size(&self) -> Result<u32, RecordError> {
        let size = self.get("SZ").unwrap_or("11");
        let (columns, rows) = size.split_once(':').unwrap_or((size, size));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns), Ok(rows)) if columns == rows => Ok(rows),
            (Ok(columns), Ok(rows)) => Err(RecordError::Oblong(columns, rows)),
            _ => Err(RecordError::BadSize),
        }
    }

    /// Little Golem marks the first player's moves `W`, though `PB` and `RE` call that player `B`.
    fn has_little_golem_letters(&self) -> bool {
        let source = self.get("SO").unwrap_or_default().to_lowercase();
        self.turns().next().is_some_and(|(written, value)| {
            written == Colour::Blue
                && (source.contains("littlegolem") || two_letters(value).is_some())
        })
    }

    /// Up to version 0.9, HexGui wrote `swap-pieces` where it meant `swap-sides`.
    fn is_from_old_hexgui(&self) -> bool {
        let minor = self.get("AP").and_then(|app| app.strip_prefix("HexGui:0."));
        minor.is_some_and(|minor| minor.bytes().take_while(u8::is_ascii_digit).count() == 1)
    }

    /// On classic Hex a bare `swap` is of pieces, unless the letter that swapped moves again.
    fn is_bare_swap_of_sides(&self) -> bool {
        let mut letters = self.turns().skip(1).map(|(written, _)| written);
        letters.next() == letters.next() || self.get(BOARD).is_some()
    }

    fn action<'a>(&self, value: &'a str) -> Action<'a> {
        match value.trim().to_lowercase().as_str() {
            // HexGui renames Little Golem's swap when it saves the file again.
            "swap-sides" if self.has_little_golem_letters() => Action::SwapPieces,
            "swap-sides" => Action::SwapSides,
            "swap-pieces" if self.is_from_old_hexgui() => Action::SwapSides,
            "swap" if self.is_bare_swap_of_sides() => Action::SwapSides,
            "swap" | "swap-pieces" => Action::SwapPieces,
            "pass" | "" => Action::Pass,
            "resign" => Action::Concede(Outcome::Resigned),
            "forfeit" => Action::Concede(Outcome::Forfeited),
            _ => Action::Place(value.trim()),
        }
    }
}

/// The usual name of a cell that is written as a column and a row letter: `fc` is `f3`.
fn two_letters(value: &str) -> Option<String> {
    match *value.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(format!("{}{}", char::from(column), row - b'a' + 1))
        }
        _ => None,
    }
}

/// A game, part of the way through its record.
struct Replay {
    position: Position,
    outcome: Option<Outcome>,
    are_letters_reversed: bool,
    /// Whether the pieces were swapped, so that the record shows our position in a mirror.
    is_mirrored: bool,
}

impl Replay {
    /// Turns the record's colour into ours, and ours into the record's.
    fn exchange(&self, colour: Colour) -> Colour {
        opponent_if(self.is_mirrored, colour)
    }

    fn turn(&mut self, written: Colour, action: Action) -> Result<(), MoveFault> {
        let colour = self.exchange(opponent_if(self.are_letters_reversed, written));
        let is_over = self.outcome.is_some() || self.position.status() != Status::Open;
        match action {
            Action::Concede(outcome) => _ = self.outcome.get_or_insert(outcome(colour)),
            _ if is_over => return Err(IllegalMove::GameOver.into()),
            Action::Pass => return Err(MoveFault::Pass),
            _ if colour != self.position.to_play() => {
                return Err(MoveFault::OutOfTurn(letter(written.opponent())));
            }
            Action::Place(value) => self.place(value)?,
            Action::SwapSides => self.position.play(Move::Swap)?,
            Action::SwapPieces => {
                self.position.play(Move::Swap)?;
                if self.position.board().variant() != Variant::Hex {
                    return Err(MoveFault::NoMirror);
                }
                self.is_mirrored = true;
            }
        }
        Ok(())
    }

    fn place(&mut self, value: &str) -> Result<(), MoveFault> {
        let board = self.position.board();
        let name = two_letters(value).filter(|_| board.variant() == Variant::Hex);
        let written = board.parse_cell(name.as_deref().unwrap_or(value))?;
        let cell = if self.is_mirrored {
            mirror(board, written)?
        } else {
            written
        };
        // The refusal speaks of the cell and the colour as the record has them.
        if let Some(owner) = self.position.stone(cell) {
            let (cell, by) = (board.name(written).to_owned(), self.exchange(owner));
            return Err(IllegalMove::Taken { cell, by }.into());
        }
        Ok(self.position.play(Move::Place(cell))?)
    }

    /// The ending that `RE` states, if it gives a cause.
    fn result(&self, stated: &str) -> Option<Outcome> {
        let stated = stated.to_uppercase();
        if stated == "VOID" {
            return Some(Outcome::Void);
        }
        let (winner, cause) = stated.split_once('+')?;
        let loser = self.exchange(colour_of(winner.trim())?).opponent();
        match cause.trim().chars().next()? {
            'R' => Some(Outcome::Resigned(loser)),
            'T' => Some(Outcome::OutOfTime(loser)),
            'F' => Some(Outcome::Forfeited(loser)),
            _ => None,
        }
    }
}

const fn opponent_if(condition: bool, colour: Colour) -> Colour {
    if condition { colour.opponent() } else { colour }
}

/// The cell across the long diagonal of a Hex board.
fn mirror(board: &Board, cell: Cell) -> Result<Cell, CellError> {
    let name = board.coordinates(cell);
    let column = char::from(b'a' + name.number as u8 - 1);
    board.parse_cell(&format!("{column}{}", name.letter + 1))
}
