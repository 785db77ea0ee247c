//! A position with marks that explain something: a numbered line, a winning net, a chosen stone.

mod marks;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::caption::{Caption, Heading, describe};
use super::picture::Picture;
use super::prepared::PreparedBoard;
use super::trail::{Stroke, Trail};
use crate::board::{Cell, Colour, Node};
use crate::rules::{Move, Position, Status};
use crate::words::{Text, ToText};
use marks::Marker;

/// The board as it is played on, with further marks. Each mark shows at every copy of its cell.
///
/// ```
/// use crosscap::render::{Caption, Diagram};
/// use crosscap::{board::Board, rules::{Move, Position}};
///
/// let mut position = Position::new(Board::builtin("hex-5")?);
/// for name in ["c3", "c2", "d2"] {
///     position.play(Move::parse(position.board(), name)?)?;
/// }
/// let picture = Diagram::new().line_after(1).draw(&position, &Caption::default());
/// assert!(picture.alt_text.contains("1. c2, 2. d2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    title: Option<Text>,
    line_after: Option<usize>,
    net: Option<Net>,
    chosen: Option<Cell>,
    marked: Vec<Cell>,
    faded: Vec<Cell>,
    chains: Vec<Trail>,
    pub(super) best: Vec<Cell>,
    expected: Vec<Move>,
}

/// The empty cells that one colour's win needs.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Net {
    colour: Colour,
    cells: BTreeSet<Cell>,
}

impl Diagram {
    /// A diagram with no marks yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a title in place of "Red to play" or the result.
    pub fn title(self, title: impl Into<String>) -> Self {
        self.titled(title.into().to_text())
    }

    pub(crate) fn titled(mut self, title: Text) -> Self {
        self.title = Some(title);
        self
    }

    /// Numbers the position's moves from 1, leaving out the first `moves` of them.
    pub fn line_after(mut self, moves: usize) -> Self {
        self.line_after = Some(moves);
        self
    }

    /// Marks a winning net: the empty cells that the win needs, and the winner's groups that
    /// touch them. The other colour's stones are drawn pale.
    pub fn net(mut self, winner: Colour, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.net = Some(Net {
            colour: winner,
            cells: cells.into_iter().collect(),
        });
        self
    }

    /// Shows a stone of the colour to play on `cell`, as chosen but not yet played.
    pub fn chosen(mut self, cell: Cell) -> Self {
        self.chosen = Some(cell);
        self
    }

    /// Gilds the cells that some words speak of.
    pub(crate) fn marked(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.marked.extend(cells);
        self
    }

    /// Draws these stones pale.
    pub(crate) fn faded(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.faded.extend(cells);
        self
    }

    /// Rings the best cells in green, and fills the first. A stone's cell stands for the swap.
    pub(crate) fn best(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.best.extend(cells);
        self
    }

    /// Numbers some moves that follow the position, and are not played.
    pub(crate) fn expected(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.expected.extend(moves);
        self
    }

    /// Draws a line through some stones that do not win.
    pub(crate) fn chain(mut self, colour: Colour, nodes: Vec<Node>, label: Text) -> Self {
        let stroke = Stroke::Grey;
        self.chains.push(Trail {
            colour,
            nodes,
            stroke,
            label,
        });
        self
    }

    /// Draws the diagram. A net or a choice ignores cells that are not empty cells of the board.
    pub fn draw(&self, position: &Position, caption: &Caption) -> Picture {
        let (prepared, end) = (PreparedBoard::flat(position.board()), self.end(position));
        let (trails, pale) = (self.trails(&end), self.pale(&end));
        let canvas = match end.status() {
            Status::Won(_) => prepared.with_pale_stones(|cell| end.stone(cell)),
            _ => prepared.with_stones(|cell| end.stone(cell)),
        };
        let mut marker = Marker {
            canvas,
            painter: prepared.painter(),
            language: caption.language,
            position: &end,
            said: Vec::from_iter(self.title.clone()),
        };
        marker.gild(&self.gold(position), &pale);
        if let Some(net) = &self.net {
            marker.explain_net(net.colour, &Vec::from_iter(net.needed(position)));
        }
        marker.mention(&self.marked);
        let (canvas, language) = (&mut marker.canvas, caption.language);
        prepared.mark(canvas, &trails, position.last_stone(), language);
        let skipped = match self.expected.is_empty() {
            true => self.line_after,
            false => Some(position.moves().len()),
        };
        if self.expected.is_empty() && self.best.is_empty() && self.chains.is_empty() {
            prepared.mark_contacts(canvas, position, language);
        }
        if let Some(skipped) = skipped.filter(|&it| it < end.moves().len()) {
            marker.number_line(skipped);
        }
        marker.ring_best(&self.best, position);
        if let Some(cell) = self.chosen.filter(|&cell| is_empty(position, cell)) {
            marker.show_choice(cell);
        }
        self.heading(position, caption).draw(&mut marker.canvas);
        let lead = (marker.said.iter()).map(|words| text!("as-a-sentence", words));
        Picture::still(&marker.canvas, describe(lead, position, caption))
    }

    /// The position once the expected moves are made.
    pub(crate) fn end(&self, position: &Position) -> Position {
        let mut end = position.clone();
        let _ = self.expected.iter().try_for_each(|&mv| end.play(mv));
        end
    }

    pub(super) fn heading(&self, position: &Position, caption: &Caption) -> Heading {
        match &self.title {
            Some(title) => caption.titled(position, title),
            None => caption.heading(position),
        }
    }

    pub(super) fn trails(&self, position: &Position) -> Vec<Trail> {
        [Trail::all(position), self.chains.clone()].concat()
    }

    pub(super) fn gold(&self, position: &Position) -> BTreeSet<Cell> {
        let net = self.net.iter().flat_map(|net| net.region(position));
        net.chain(self.marked.iter().copied()).collect()
    }

    pub(super) fn pale(&self, position: &Position) -> BTreeSet<Cell> {
        let loser = self.net.as_ref().map(|net| net.colour.opponent());
        let is_the_losers = |&cell: &Cell| loser.is_some() && position.stone(cell) == loser;
        let losers = position.board().cells().filter(is_the_losers);
        losers.chain(self.faded.iter().copied()).collect()
    }
}

fn is_empty(position: &Position, cell: Cell) -> bool {
    cell.index() < position.board().cell_count() && position.stone(cell).is_none()
}

impl Net {
    fn needed(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let cells = self.cells.iter().copied();
        cells.filter(|&cell| is_empty(position, cell))
    }

    /// The needed cells, and the winner's groups that touch them.
    fn region(&self, position: &Position) -> BTreeSet<Cell> {
        position.with_groups(self.needed(position), self.colour)
    }
}
