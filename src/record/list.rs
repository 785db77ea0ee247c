//! A list of moves as people type and paste it: spaced, numbered or run together.

use std::collections::VecDeque;

use super::error::{MOST_STEPS, PasteError};
use super::replay::{Replay, Step};
use crate::board::{Colour, Name, Variant, words};

const COLOURS: [(&str, Colour); 4] = [
    ("red", Colour::Red),
    ("black", Colour::Red),
    ("blue", Colour::Blue),
    ("white", Colour::Blue),
];

pub(super) struct List {
    pub steps: Vec<Step>,
    /// Whether it says `swap` on a board with two kinds, and nothing shows which is meant.
    pub has_bare_swap: bool,
}

impl List {
    /// The steps that `typed` takes from `start`.
    pub fn read(typed: &str, start: &Replay) -> Result<Self, PasteError> {
        check_for_side_line(typed)?;
        let mut words = Words(words(&space_numbers(typed)).into());
        if words.0.len() > 3 * MOST_STEPS {
            return Err(PasteError::TooLong);
        }
        let mut steps = words.setup()?;
        let is_hex = start.variant() == Variant::Hex;
        // A list may count from its own first move, or go on with the game's count.
        let mut due = words.number().map(|first| match first {
            1 => 1,
            _ => start.next_move_number(),
        });
        let mut has_bare_swap = false;
        while !words.0.is_empty() {
            if let (Some(expected), Some(found)) = (due, words.number()) {
                if found != expected {
                    return Err(PasteError::Numbering { expected, found });
                }
                words.0.pop_front();
                due = Some(expected + 1);
            }
            steps.push(if !words.eat("swap") {
                words.step()
            } else if words.eat("sides") {
                Step::SwapSides
            } else if words.eat("pieces") || is_hex && due.is_some() {
                // Little Golem numbers its moves, and has no other swap.
                Step::SwapPieces
            } else {
                has_bare_swap = is_hex;
                Step::SwapSides
            });
        }
        if steps.is_empty() && typed.contains(|c: char| c.is_ascii_graphic() && c != ',') {
            steps.push(Step::Place(typed.to_owned()));
        }
        Ok(Self {
            steps,
            has_bare_swap,
        })
    }
}

/// Brackets round the whole list, or round every move, are only punctuation. A cell that lies
/// deeper in them than another may never have been played.
pub(super) fn check_for_side_line(typed: &str) -> Result<(), PasteError> {
    const OPENING: [char; 4] = ['(', '[', '{', '（'];
    const CLOSING: [char; 4] = [')', ']', '}', '）'];
    let (mut depth, mut cells) = (0_usize, Vec::new());
    for part in typed.split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        cells.extend(first_cell(part).map(|cell| (depth, cell)));
        depth = match part.ends_with(OPENING) {
            true => depth + 1,
            false => depth.saturating_sub(1),
        };
    }
    let main_depth = cells.iter().map(|&(depth, _)| depth).min();
    match cells
        .into_iter()
        .find(|&(depth, _)| Some(depth) > main_depth)
    {
        Some((_, cell)) => Err(PasteError::SideLine(cell)),
        None => Ok(()),
    }
}

pub(super) fn first_cell(text: &str) -> Option<Name> {
    words(text).windows(2).find_map(Name::from_words)
}

/// Parts `1.b12.a1` into `1.b1 2.a1`, as copying from a web page may lose the spaces.
fn space_numbers(typed: &str) -> String {
    let mut pieces = typed.trim().split('.');
    let is_run_together = !typed.trim().contains(char::is_whitespace);
    if !is_run_together || pieces.next() != Some("1") {
        return typed.to_owned();
    }
    let pieces = Vec::from_iter(pieces.filter(|piece| !piece.is_empty()));
    let spaced = pieces.iter().zip(1..).map(|(piece, number)| {
        let next = (number + 1).to_string();
        let name = piece.strip_suffix(&next).filter(|_| number < pieces.len());
        format!("{number}.{} ", name.unwrap_or(piece))
    });
    spaced.collect()
}

/// The runs of letters and of digits that are still to be read.
struct Words(VecDeque<String>);

impl Words {
    /// Takes `keyword` off the front, even if the next cell's letter is run on to it.
    fn eat(&mut self, keyword: &str) -> bool {
        let Some(rest) = self.0.front().and_then(|word| word.strip_prefix(keyword)) else {
            return false;
        };
        match rest {
            "" => _ = self.0.pop_front(),
            _ => self.0[0] = rest.to_owned(),
        }
        true
    }

    fn colour(&mut self) -> Option<Colour> {
        let named = COLOURS.into_iter().find(|(word, _)| self.eat(word));
        named.map(|(_, colour)| colour)
    }

    /// The number in front, if a move follows it.
    fn number(&self) -> Option<usize> {
        self.0
            .get(1)?
            .starts_with(char::is_alphabetic)
            .then(|| self.0[0].parse().ok())?
    }

    /// What should be a cell's name. The board says what is wrong with it.
    fn cell(&mut self) -> String {
        let letter = self.0.pop_front().unwrap_or_default();
        let number = (self.0).pop_front_if(|word| word.starts_with(char::is_numeric));
        format!("{letter} {}", number.unwrap_or_default())
    }

    fn step(&mut self) -> Step {
        if let Some(colour) = self.colour() {
            Step::Turn(colour)
        } else if self.eat("pass") {
            Step::Pass
        } else if self.eat("resign") {
            Step::Resign(None)
        } else {
            Step::Place(self.cell())
        }
    }

    /// Reads `setup red b1 b2 blue a1 then`, if the list starts so.
    fn setup(&mut self) -> Result<Vec<Step>, PasteError> {
        let (mut steps, mut colour) = (Vec::new(), None);
        let is_setup = self.eat("setup");
        while is_setup && !self.0.is_empty() && !self.eat("then") {
            colour = Some(self.colour().or(colour).ok_or(PasteError::SetupWords)?);
            steps.push(Step::Put(self.cell(), colour));
        }
        Ok(steps)
    }
}
