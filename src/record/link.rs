//! The links of hexworld.org and trmph.com, which hold a whole game of classic Hex after the `#`.

use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::error::PasteError;
use super::replay::Step;
use super::{Outcome, Record, mirror};
use crate::board::{Board, Colour, Variant};
use crate::rules::Move;

const HEXWORLD: &str = "hexworld.org/board";
const TRMPH: &str = "trmph.com/hex/board";
/// What hexworld writes in place of a cell.
const MARKS: [(&str, Step); 7] = [
    (":s", Step::SwapPieces),
    (":S", Step::SwapSides),
    (":p", Step::Pass),
    (":rb", Step::Resign(Some(Colour::Red))),
    (":rw", Step::Resign(Some(Colour::Blue))),
    (":fb", Step::Forfeit(Colour::Red)),
    (":fw", Step::Forfeit(Colour::Blue)),
];

pub(super) struct Link {
    pub board: Arc<Board>,
    /// The steps to the position that the link shows.
    pub shown: Vec<Step>,
    /// Those that its author had stepped back over.
    pub later: Vec<Step>,
}

impl Link {
    /// Whether `word` is the address of any page at all.
    pub fn is_address(word: &str) -> bool {
        let word = word.to_ascii_lowercase();
        let signs = ["://", "www.", "hexworld.org", "trmph.com"];
        signs.iter().any(|sign| word.contains(sign))
    }

    /// Reads an address, perhaps in brackets or at the end of a sentence.
    pub fn read(address: &str) -> Result<Self, PasteError> {
        let address = percent_decode_str(address).decode_utf8_lossy();
        let (page, game) = address.rsplit_once('#').ok_or(PasteError::OtherLink)?;
        let page = page.to_ascii_lowercase();
        if !page.contains(HEXWORLD) && !page.contains(TRMPH) {
            return Err(PasteError::OtherLink);
        }
        let mut parts = (game.trim_end_matches(|c: char| !c.is_alphanumeric())).split(',');
        let mut next_part = || parts.next().unwrap_or_default();
        let mut link = Self {
            board: board(next_part())?,
            shown: steps(next_part())?,
            later: steps(next_part())?,
        };
        if page.contains(TRMPH) {
            link.read_repeat_as_swap();
        }
        Ok(link)
    }

    /// On trmph the second player swaps by playing on the first stone, which changes colour where
    /// it is. That is a swap of pieces after the mirrored opening.
    fn read_repeat_as_swap(&mut self) {
        if let [Step::Place(first), Step::Place(second), ..] = &self.shown[..]
            && first == second
            && let Ok(cell) = self.board.parse_cell(first)
        {
            let cell = mirror::cell(&self.board, cell);
            self.shown[0] = Step::Place(self.board.name(cell).to_owned());
            self.shown[1] = Step::SwapPieces;
        }
    }
}

/// Reads `11`, `11x11` or nothing, before letters that only say how the site draws the board.
fn board(head: &str) -> Result<Arc<Board>, PasteError> {
    let size = head.split(['r', 'm', 'n', 'c']).next();
    let size = size.filter(|size| !size.is_empty()).unwrap_or("11");
    let (columns, rows) = size.split_once('x').unwrap_or((size, size));
    match (columns.parse::<u32>(), rows.parse()) {
        (Ok(columns), Ok(rows)) if columns != rows => Err(PasteError::Oblong(columns, rows)),
        (Ok(_), Ok(size)) => Board::builtin(&format!("hex-{size}")).map_err(PasteError::Board),
        _ => Err(PasteError::DamagedLink),
    }
}

fn steps(mut text: &str) -> Result<Vec<Step>, PasteError> {
    let mut steps = Vec::new();
    while !text.is_empty() {
        let (word, step) = MARKS
            .into_iter()
            .find(|(mark, _)| text.starts_with(mark))
            .or_else(|| first_cell(text).map(|cell| (cell, Step::Place(cell.to_owned()))))
            .ok_or(PasteError::DamagedLink)?;
        steps.push(step);
        text = &text[word.len()..];
    }
    Ok(steps)
}

fn first_cell(text: &str) -> Option<&str> {
    let after_letter = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let rest = after_letter.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < after_letter.len()).then(|| &text[..text.len() - rest.len()])
}

impl Record {
    /// The game on hexworld.org, which has only classic Hex. It has no setup either, so those
    /// stones become moves, with passes between them.
    pub fn hexworld_link(&self) -> Option<String> {
        let board = self.position.board();
        if board.variant() != Variant::Hex {
            return None;
        }
        let (mut game, mut due) = (String::new(), Colour::Red);
        for (cell, colour) in self.position.setup_stones() {
            game += if colour == due { "" } else { ":p" };
            game += board.name(cell);
            due = colour.opponent();
        }
        for (_, mv) in self.position.moves_and_passes(due) {
            game += match mv {
                Some(Move::Place(cell)) => board.name(cell),
                Some(Move::Swap) => ":S",
                None => ":p",
            };
        }
        let ending = match self.outcome {
            Some(Outcome::Resigned(loser)) => Some(Step::Resign(Some(loser))),
            Some(Outcome::OutOfTime(loser) | Outcome::Forfeited(loser)) => {
                Some(Step::Forfeit(loser))
            }
            Some(Outcome::Void) | None => None,
        };
        let mark = MARKS
            .into_iter()
            .find(|(_, step)| Some(step) == ending.as_ref());
        game.extend(mark.map(|(mark, _)| mark));
        // `c1` asks for red and blue stones.
        let size = board.cell_count().isqrt();
        let link = format!("https://{HEXWORLD}/#{size}c1,{game}");
        Some(link.trim_end_matches(',').to_owned())
    }
}
