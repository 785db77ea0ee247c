//! What cells are called, and how to read a name as people type it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::Cell;
use crate::words::{Text, ToText};

/// A letter and a number, such as `f7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name {
    /// The column or ring; `a` is 0.
    pub letter: u8,
    /// The row, or the place in the ring, from 1.
    pub number: u16,
}

impl Name {
    pub(super) const fn new(letter: i32, number: i32) -> Self {
        Self {
            letter: letter as u8,
            number: number as u16,
        }
    }

    pub(crate) fn from_words(words: &[String]) -> Option<Self> {
        let [letter, number] = words else { return None };
        let &[letter @ b'a'..=b'z'] = letter.as_bytes() else {
            return None;
        };
        Some(Self {
            letter: letter - b'a',
            number: number.parse().ok()?,
        })
    }

    /// The letter as it is written.
    pub const fn initial(self) -> char {
        (b'a' + self.letter) as char
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.initial(), self.number)
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_words(&words(&text)).ok_or("a cell is a letter and a number")
    }
}

/// What a name stands for on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Cell(Cell),
    Alias(Cell),
    Window,
    Hole,
}

/// Every name that a board knows.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    cells: Vec<(Name, String)>,
    meanings: BTreeMap<Name, Meaning>,
}

impl Names {
    /// Makes the next cell in reading order.
    pub fn add_cell(&mut self, name: Name) -> Cell {
        let cell = Cell::new(self.cells.len());
        self.cells.push((name, name.to_string()));
        self.add(name, Meaning::Cell(cell));
        cell
    }

    pub fn add(&mut self, name: Name, meaning: Meaning) {
        self.meanings.insert(name, meaning);
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn name(&self, cell: Cell) -> Name {
        self.cells[cell.index()].0
    }

    pub fn text(&self, cell: Cell) -> &str {
        &self.cells[cell.index()].1
    }

    pub fn aliases(&self) -> impl Iterator<Item = (Name, Cell)> {
        self.meanings
            .iter()
            .filter_map(|(&name, meaning)| match *meaning {
                Meaning::Alias(cell) => Some((name, cell)),
                _ => None,
            })
    }

    pub fn parse(&self, typed: &str) -> Result<Cell, CellError> {
        let words = words(typed);
        let cause = match Name::from_words(&words).map(|name| (name, self.meanings.get(&name))) {
            Some((_, Some(&(Meaning::Cell(cell) | Meaning::Alias(cell))))) => return Ok(cell),
            Some((name, Some(Meaning::Window))) => Cause::Window(name),
            Some((name, Some(Meaning::Hole))) => Cause::Hole(name),
            Some((name, None)) => Cause::NoSuchCell(name),
            None if words.windows(2).filter_map(Name::from_words).count() > 1 => Cause::Several,
            None => match (in_latin(&words), self.lookalikes(&words)) {
                (Some(name), _) if self.meanings.contains_key(&name) => Cause::OtherAlphabet(name),
                (_, names) if names.is_empty() => Cause::NotACell,
                (_, names) => Cause::DigitForLetter(names.join(" or ")),
            },
        };
        Err(CellError {
            cause,
            example: self.cells[self.cells.len() / 2].0,
        })
    }

    /// The cells that a bare number could be, if its first digit was misread for a letter.
    fn lookalikes(&self, words: &[String]) -> Vec<String> {
        let (letters, number) = match words {
            [word] if word.starts_with('1') => ("li", &word[1..]),
            [word] if word.starts_with('0') => ("o", &word[1..]),
            _ => return Vec::new(),
        };
        let is_cell = |name: &String| self.cells.iter().any(|(_, cell)| cell == name);
        let names = letters.chars().map(|letter| format!("{letter}{number}"));
        names.filter(is_cell).collect()
    }
}

/// Why some text names no cell. Its message is fit to show to a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub struct CellError {
    cause: Cause,
    example: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Window(Name),
    Hole(Name),
    NoSuchCell(Name),
    Several,
    NotACell,
    DigitForLetter(String),
    OtherAlphabet(Name),
}

impl ToText for CellError {
    fn to_text(&self) -> Text {
        text!("bad-cell", cause = self.cause, example = self.example)
    }
}

impl ToText for Name {
    fn to_text(&self) -> Text {
        self.to_string().to_text()
    }
}

impl ToText for Cause {
    fn to_text(&self) -> Text {
        match self {
            Self::Window(name) => text!("cell-in-window", name),
            Self::Hole(name) => text!("cell-in-portal", name),
            Self::NoSuchCell(name) => text!("no-such-cell", name),
            Self::Several => text!("several-cells"),
            Self::NotACell => text!("not-a-cell"),
            Self::DigitForLetter(name) => text!("digit-for-letter", name),
            Self::OtherAlphabet(name) => text!("other-alphabet", name),
        }
    }
}

/// Each Latin letter, with the Cyrillic, Greek and Turkish ones that look like it, small or capital.
const LOOKALIKES: [(&str, &str); 16] = [
    ("a", "аα"),
    ("b", "вьβ"),
    ("c", "сς"),
    ("e", "еε"),
    ("h", "нһη"),
    ("i", "іιı"),
    ("j", "ј"),
    ("k", "кκ"),
    ("m", "мμ"),
    ("n", "ν"),
    ("o", "оο"),
    ("p", "рρ"),
    ("s", "ѕ"),
    ("t", "тτ"),
    ("x", "хχ"),
    ("y", "уυ"),
];

/// The name that a letter of another alphabet and a number look like.
fn in_latin(words: &[String]) -> Option<Name> {
    let [letter, number] = words else { return None };
    let letter = letter.parse::<char>().ok()?;
    let (latin, _) = LOOKALIKES
        .iter()
        .find(|(_, others)| others.contains(letter))?;
    Name::from_words(&[(*latin).to_owned(), number.clone()])
}

/// Whether the whole text is one letter and one number, however it is dressed up.
pub fn looks_like_cell(typed: &str) -> bool {
    let words = words(typed);
    Name::from_words(&words)
        .or_else(|| in_latin(&words))
        .is_some()
}

/// The runs of letters and the runs of digits, in lower case. All else only separates them.
pub(crate) fn words(typed: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    let visible = typed.nfkc().filter(|&c| !is_invisible(c));
    for c in visible.flat_map(char::to_lowercase) {
        let continues = previous.is_alphanumeric() && previous.is_numeric() == c.is_numeric();
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if continues => word.push(c),
            _ => words.push(c.into()),
        }
        previous = c;
    }
    words
}

/// Characters that take no room, so that they may hide inside a number.
const fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
        | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}
