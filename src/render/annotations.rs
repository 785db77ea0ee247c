//! What a picture adds to the stones of a position, for a page that draws it itself.

use serde::Serialize;

use super::geometry::{Point, arcs, middle, unplaced};
use super::layout::Layout;
use super::prepared::far_contacts;
use super::trail::{Stroke, Trail};
use super::{Caption, Diagram};
use crate::board::{Board, Cell, Colour};
use crate::rules::Position;
use crate::words::Language;

/// Cells go by their numbers.
#[derive(Debug, Serialize)]
pub(crate) struct Annotations {
    /// The colour that the title speaks of.
    stone: Option<Colour>,
    title: String,
    pub(super) trails: Vec<Thread>,
    gold: Vec<usize>,
    pale: Vec<usize>,
    best: Vec<usize>,
    /// Those that the last stone touches across a seam.
    contacts: Vec<usize>,
    /// `None` is the swap.
    expected: Vec<(Option<usize>, Colour)>,
}

/// A trail, as lines on a board's geometry.
#[derive(Debug, Serialize)]
pub(super) struct Thread {
    colour: Colour,
    label: String,
    stroke: Stroke,
    pub cells: Vec<usize>,
    pub lines: Vec<Vec<Point>>,
}

impl Annotations {
    pub fn of(position: &Position, diagram: &Diagram, caption: &Caption) -> Self {
        let (heading, language) = (diagram.heading(position, caption), caption.language);
        let thread = |trail| Thread::of(&trail, position.board(), language);
        let end = diagram.end(position);
        let expected = end.turns().skip(position.moves().len());
        Self {
            stone: heading.stone,
            title: heading.title.words(language),
            trails: diagram.trails(position).into_iter().map(thread).collect(),
            gold: numbers(diagram.gold(position)),
            pale: numbers(diagram.pale(position)),
            best: numbers(diagram.best.clone()),
            contacts: numbers(far_contacts(position)),
            expected: (expected.map(|(colour, mv)| (mv.cell().map(Cell::index), colour))).collect(),
        }
    }
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(Cell::index).collect()
}

impl Thread {
    fn of(trail: &Trail, board: &Board, language: Language) -> Self {
        let cells = || trail.nodes.iter().filter_map(|node| node.cell());
        let lines = match board.sphere() {
            Some(sphere) => {
                let points = sphere.lift(cells()).into_iter();
                vec![arcs(&Vec::from_iter(points.map(|it| middle(sphere, it))))]
            }
            None => {
                let layout = Layout::flat(board);
                let lines = trail.lines(&layout);
                lines.iter().map(|line| unplaced(&layout, line)).collect()
            }
        };
        Self {
            colour: trail.colour,
            label: trail.label.words(language),
            stroke: trail.stroke,
            cells: numbers(cells()),
            lines,
        }
    }
}
