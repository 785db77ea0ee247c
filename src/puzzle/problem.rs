//! One puzzle, and its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::theme::Theme;
use crate::board::{Board, Cell, Symmetry, Variant};
use crate::engine::solver::Prover;
use crate::rules::{Move, Position};

/// Units of work for proving a puzzle again. The finder had far fewer.
const PROOF_WORK: u64 = 20_000;
const FEW_STONES: usize = 20;

/// A position in which one move wins, and every other loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub id: PuzzleId,
    /// A built-in board's id.
    pub board: String,
    /// The game so far, with a space between moves.
    pub moves: String,
    pub answer: String,
    pub theme: Theme,
    /// How often a search has to be doubled before it finds the answer.
    pub grade: u8,
    /// The stones that the win takes against the solver's defence.
    pub length: u8,
}

impl Puzzle {
    pub fn position(&self) -> Position {
        (self.after("")).expect("a puzzle is a legal game on a built-in board")
    }

    /// The position after some further moves, if they are legal.
    pub fn after(&self, line: &str) -> Option<Position> {
        let mut position = Position::new(Board::builtin(&self.board).ok()?);
        for name in self.moves.split(' ').chain(line.split_whitespace()) {
            position
                .play(Move::parse(position.board(), name).ok()?)
                .ok()?;
        }
        Some(position)
    }

    /// Its rating until somebody has tried it.
    pub fn first_rating(&self) -> f64 {
        let crowd = 3.0 * self.stones() as f64;
        250.0 + crowd + 150.0 * f64::from(self.length) + 100.0 * f64::from(self.grade)
    }

    pub fn variant(&self) -> Option<Variant> {
        Some(Board::builtin(&self.board).ok()?.variant())
    }

    /// Whether it has so few stones that a newcomer can take it in.
    pub fn is_sparse(&self) -> bool {
        self.stones() <= FEW_STONES
    }

    fn stones(&self) -> usize {
        self.moves.split(' ').count()
    }

    /// Whether the solver proves that the answer wins, and that every other move loses.
    pub fn is_proved(&self) -> bool {
        let position = self.position();
        let found = Prover::new(PROOF_WORK, PROOF_WORK).only_win(&position);
        found.is_some_and(|cell| position.board().name(cell) == self.answer)
    }
}

/// A digest of a position, the same however the board is turned or mirrored. So a rating stays
/// with its puzzle when the collection changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct PuzzleId(pub u32);

impl PuzzleId {
    pub(super) fn of(position: &Position, symmetries: &[Symmetry]) -> Self {
        let image = |symmetry: &Symmetry| -> Vec<u8> {
            let owner = |cell: Cell| position.owner(symmetry[&cell.into()]);
            let code = |cell| owner(cell).map_or(0, |c| 1 + u8::from(c == position.to_play()));
            position.board().cells().map(code).collect()
        };
        let digest = Sha256::new()
            .chain_update(position.board().id())
            .chain_update(symmetries.iter().map(image).min().unwrap_or_default())
            .finalize();
        Self(u32::from_be_bytes([
            digest[0], digest[1], digest[2], digest[3],
        ]))
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for PuzzleId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text, 16).map(Self)
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
