//! The board in monospaced text.

use std::collections::BTreeMap;

use glam::Vec2;

use super::layout::{Layout, Role, polygon};
use crate::board::grid::{Grid, Spot};
use crate::board::{Cell, Colour};
use crate::rules::Position;
use crate::words::{Language, Text};

const LIMIT: usize = 1500;

/// The board for a terminal or a code block, in at most 1,500 characters.
///
/// It is a map with every empty cell named where that fits, and otherwise a grid of dots.
pub fn text(position: &Position) -> String {
    text_in(position, Language::ENGLISH)
}

pub(crate) fn text_in(position: &Position, language: Language) -> String {
    let layout = Layout::flat(position.board());
    let dots = position
        .board()
        .grid()
        .map(|grid| dots(position, grid, language));
    [
        map(position, &layout, true, language),
        map(position, &layout, false, language),
    ]
    .into_iter()
    .chain(dots)
    .find(|text| text.len() <= LIMIT)
    .unwrap_or_else(|| table(position, language))
}

fn letter(colour: Colour) -> char {
    match colour {
        Colour::Red => 'X',
        Colour::Blue => 'O',
    }
}

fn symbol(position: &Position, cell: Cell) -> char {
    position.stone(cell).map_or('.', letter)
}

/// Words at their rows and columns.
#[derive(Default)]
struct Sheet(BTreeMap<(i32, i32), String>);

impl Sheet {
    /// A word that would run into the one before it is pushed right.
    fn finish(self, key: &str) -> String {
        let left = self.0.keys().map(|&(_, column)| column).min().unwrap_or(0);
        let top = self.0.keys().map(|&(row, _)| row).min().unwrap_or(0);
        let mut lines: Vec<String> = Vec::new();
        for ((row, column), word) in self.0 {
            lines.resize((row - top + 1) as usize, String::new());
            let line = &mut lines[(row - top) as usize];
            let start = ((column - left) as usize).max(line.len() + usize::from(!line.is_empty()));
            *line = format!("{line:start$}{word}");
        }
        format!("{}\n\n{key}", lines.join("\n"))
    }
}

/// Each cell where the picture has it.
fn map(position: &Position, layout: &Layout, with_margin: bool, language: Language) -> String {
    let board = position.board();
    let per_cell = if board.grid().is_some() {
        Vec2::new(4.0, 1.0 / Spot::ROW_HEIGHT)
    } else {
        Vec2::new(5.2, 1.9)
    };
    let locate = |point: Vec2| {
        let at = ((point - layout.place(Vec2::ZERO)) / layout.pitch * per_cell)
            .round()
            .as_ivec2();
        (at.y, at.x)
    };
    let mut sheet = Sheet::default();
    let mut key = vec![text!("key-with-names")];
    for tile in layout
        .tiles
        .iter()
        .filter(|tile| with_margin || tile.role != Role::Margin)
    {
        let word = match (position.stone(tile.cell).map(letter), tile.role) {
            (None, Role::Margin) => board.name(tile.cell).to_uppercase(),
            (None, _) => board.name(tile.cell).to_owned(),
            (Some(stone), Role::Margin) => format!(" {stone}"),
            (Some(stone), _) if position.last_stone() == Some(tile.cell) => format!("[{stone}]"),
            (Some(stone), _) => format!("({stone})"),
        };
        let mut at = locate(tile.centre);
        while sheet.0.contains_key(&at) {
            at.1 += 1;
        }
        sheet.0.insert(at, word);
    }
    if with_margin && layout.tiles.iter().any(|tile| tile.role == Role::Margin) {
        key.push(text!("key-outer-ring"));
    }
    if let Some(grid) = board.grid().filter(|_| board.has_window()) {
        for (spot, colour) in segment_spots(grid) {
            sheet.0.insert(
                (spot.row, 2 * spot.x + 1),
                letter(colour).to_lowercase().collect(),
            );
        }
        key.push(text!("key-sides"));
    }
    sheet.finish(&Text::lines(key).words(language))
}

/// The empty spots that lie along exactly one segment.
fn segment_spots(grid: &Grid) -> impl Iterator<Item = (Spot, Colour)> {
    let segments = crate::board::Segment::ALL.into_iter().zip(&grid.segments);
    segments.flat_map(move |(segment, run)| {
        let beside = run.windows(2).flat_map(|pair| {
            pair[0]
                .around()
                .into_iter()
                .filter(|spot| pair[1].around().contains(spot))
        });
        beside
            .filter(|&spot| grid.cell_at(spot).is_none())
            .map(move |spot| (spot, segment.colour()))
    })
}

/// The lattice in dots, with the letters of the top row and the first name of every row.
fn dots(position: &Position, grid: &Grid, language: Language) -> String {
    let board = position.board();
    let (low, _) = polygon::bounds(grid.cells.keys().map(|spot| spot.point()));
    let mut sheet = Sheet::default();
    let mut row = None;
    for (spot, &cell) in &grid.cells {
        if row.replace(spot.row) != Some(spot.row) {
            let name = board.name(cell);
            sheet
                .0
                .insert((spot.row, spot.x - 1 - name.len() as i32), name.into());
        }
        if spot.point().y == low.y {
            sheet.0.insert(
                (spot.row - 1, spot.x - 1),
                board.coordinates(cell).initial().into(),
            );
        }
        sheet
            .0
            .insert((spot.row, spot.x), symbol(position, cell).into());
    }
    let key = text!("key-by-rows");
    let sides = board.has_window().then(|| text!("key-red-sides"));
    sheet.finish(&Text::lines([key].into_iter().chain(sides)).words(language))
}

/// One line for each letter, with its cells in order in groups of five.
fn table(position: &Position, language: Language) -> String {
    let board = position.board();
    let mut lines: BTreeMap<char, String> = BTreeMap::new();
    for cell in board.cells() {
        let name = board.coordinates(cell);
        let line = lines
            .entry(name.initial())
            .or_insert_with(|| name.initial().into());
        if name.number % 5 == 1 {
            line.push(' ');
        }
        line.push(symbol(position, cell));
    }
    let lines: Vec<String> = lines.into_values().collect();
    format!(
        "{}\n\n{}",
        lines.join("\n"),
        text!("key-by-letters").words(language)
    )
}
