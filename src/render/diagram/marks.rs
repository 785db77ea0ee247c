//! Draws each kind of mark, with its line of the key.

use std::collections::BTreeSet;

use glam::Vec2;

use crate::board::{Cell, Colour};
use crate::render::caption::footnote;
use crate::render::layout::{Role, Tile, Tint, polygon};
use crate::render::paint::{Canvas, Mask, Type, ink};
use crate::render::painter::Painter;
use crate::rules::{Move, Position};
use crate::words::{Language, Text};

/// The most moves of a line that its key spells out.
const MOVES_IN_KEY: usize = 8;

pub(super) struct Marker<'a> {
    pub canvas: Canvas,
    pub painter: Painter<'a>,
    pub language: Language,
    pub position: &'a Position,
    /// The marks in words, for someone who cannot see them.
    pub said: Vec<Text>,
}

impl Marker<'_> {
    /// Redraws the cells that are gold, or whose stones are pale.
    pub fn gild(&mut self, gold: &BTreeSet<Cell>, pale: &BTreeSet<Cell>) {
        let (canvas, painter) = (&mut self.canvas, self.painter);
        let tiles = &painter.layout.tiles;
        let gilded = || tiles.iter().filter(|tile| gold.contains(&tile.cell));
        for tile in gilded() {
            let fill = match tile.role {
                Role::Margin => ink::GOLD.mix(ink::NIGHT, 0.25),
                Role::Home | Role::Twin => ink::GOLD,
            };
            painter.empty_tile(canvas, tile);
            // A seam's colour stays in sight round the gold.
            let rim = matches!(tile.tint, Tint::Stretch(_)).then_some(1.5 * painter.pen());
            let outline = polygon::inset(&tile.outline, rim.unwrap_or(0.0));
            painter.fill(
                canvas,
                &Tile {
                    outline,
                    ..tile.clone()
                },
                fill,
            );
            painter.name(canvas, tile, ink::NIGHT);
        }
        for tile in gilded() {
            let neighbours = tile.touching.iter().map(|&i| &tiles[i]);
            for next in neighbours.filter(|next| !gold.contains(&next.cell)) {
                canvas.paint(&Mask::line(&tile.border(next), painter.pen()), ink::NIGHT);
            }
        }
        for tile in tiles {
            match self.position.stone(tile.cell) {
                Some(colour) if gold.contains(&tile.cell) => {
                    let radius = tile.radius * 0.84;
                    painter.stone(
                        canvas,
                        &Tile {
                            radius,
                            ..tile.clone()
                        },
                        colour,
                    );
                }
                Some(colour) if pale.contains(&tile.cell) => {
                    painter.empty_tile(canvas, tile);
                    painter.pale_stone(canvas, tile, colour);
                }
                _ => {}
            }
        }
    }

    pub fn explain_net(&mut self, colour: Colour, cells: &[Cell]) {
        let label = text!("diagram-net", colour);
        if !cells.is_empty() {
            self.key(&label, |canvas, ends| {
                canvas.paint(&Mask::line(&ends, 26.0), ink::GOLD)
            });
        }
        self.said.push(layout!(
            "{label}: {cells}",
            label,
            cells = self.names(cells, " ")
        ));
    }

    pub fn mention(&mut self, marked: &[Cell]) {
        if !marked.is_empty() {
            self.said
                .push(text!("alt-marked", cells = self.names(marked, " ")));
        }
    }

    /// Numbers the stones that follow the first `skipped` moves.
    pub fn number_line(&mut self, skipped: usize) {
        let (position, mut steps) = (self.position, Vec::new());
        for (number, &played) in (1..).zip(&position.moves()[skipped..]) {
            steps.push(format!("{number}. {}", played.name(position.board())));
            if let Move::Place(cell) = played
                && let Some(colour) = position.stone(cell)
            {
                for tile in self.painter.layout.tiles_of(cell) {
                    numbered_stone(&mut self.canvas, (tile.centre, tile.radius), colour, number);
                }
            }
        }
        let more = (steps.len() > MOVES_IN_KEY).then_some("…");
        let key = steps
            .iter()
            .take(MOVES_IN_KEY)
            .map(String::as_str)
            .chain(more);
        self.key(&Text::join(key, "  "), |canvas, [from, to]| {
            let first = position.after(skipped).to_play();
            numbered_stone(canvas, (from.midpoint(to), 18.0), first, 1);
        });
        self.said.push(text!("alt-line", moves = steps.join(", ")));
    }

    /// `before` is the position without any expected moves.
    pub fn ring_best(&mut self, cells: &[Cell], before: &Position) {
        let (painter, pen) = (self.painter, self.painter.pen());
        let Some((&first, others)) = cells.split_first() else {
            return;
        };
        for tile in cells.iter().flat_map(|&cell| painter.layout.tiles_of(cell)) {
            let (canvas, centre) = (&mut self.canvas, tile.centre);
            if tile.cell == first && self.position.stone(first).is_none() {
                canvas.paint(&Mask::disc(centre, tile.radius), ink::LIME);
                painter.name(canvas, tile, ink::NIGHT);
            }
            canvas.paint(&Mask::ring(centre, tile.radius, pen * 2.4), ink::NIGHT);
            canvas.paint(&Mask::ring(centre, tile.radius, pen * 1.4), ink::LIME);
        }
        let label = match before.stone(first) {
            Some(_) => text!("diagram-best-swap"),
            None => text!("diagram-best", cell = before.board().name(first)),
        };
        self.key(&label, |canvas, [from, to]| {
            canvas.paint(&Mask::disc(from.midpoint(to), 17.0), ink::LIME);
        });
        self.said.push(label);
        if !others.is_empty() {
            let label = text!("diagram-next-best", cells = self.names(others, ", "));
            self.key(&label, |canvas, [from, to]| {
                canvas.paint(&Mask::ring(from.midpoint(to), 14.0, 6.0), ink::LIME);
            });
            self.said.push(label);
        }
    }

    /// Draws a stone in a gold ring, unfaded even in the margin.
    pub fn show_choice(&mut self, cell: Cell) {
        let (painter, pen, colour) = (self.painter, self.painter.pen(), self.position.to_play());
        for tile in painter.layout.tiles_of(cell) {
            for (pens, ink) in [(3.2, ink::NIGHT), (2.5, ink::GOLD), (0.5, ink::NIGHT)] {
                (self.canvas).paint(&Mask::disc(tile.centre, tile.radius + pens * pen), ink);
            }
            let role = Role::Home;
            painter.stone(
                &mut self.canvas,
                &Tile {
                    role,
                    ..tile.clone()
                },
                colour,
            );
        }
        let label = text!("diagram-chosen", cell = painter.board.name(cell));
        self.key(&label, |canvas, [from, to]| {
            for (radius, ink) in [
                (18.0, ink::GOLD),
                (12.0, ink::NIGHT),
                (10.0, ink::STONE[colour]),
            ] {
                canvas.paint(&Mask::disc(from.midpoint(to), radius), ink);
            }
        });
        self.said.push(label);
    }

    fn key(&mut self, label: &Text, sample: impl FnOnce(&mut Canvas, [Vec2; 2])) {
        footnote(&mut self.canvas, self.language, label, sample);
    }

    fn names(&self, cells: &[Cell], separator: &str) -> Text {
        Text::join(
            cells.iter().map(|&cell| self.painter.board.name(cell)),
            separator,
        )
    }
}

/// A white face inside a ring of the stone's colour, so that a number is never read as a name.
fn numbered_stone(
    canvas: &mut Canvas,
    (centre, radius): (Vec2, f32),
    colour: Colour,
    number: usize,
) {
    let (text, face) = (number.to_string(), radius * 0.68);
    canvas.paint(&Mask::disc(centre, radius), ink::STONE[colour]);
    canvas.paint(&Mask::disc(centre, face), ink::WHITE);
    let font = Type::bold(face * 2.0).fitted(&text, face * 1.7);
    canvas.paint(&font.centred(&text, centre), ink::NIGHT);
}
