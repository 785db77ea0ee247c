//! A value for each cell, as a colour on the board.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::Vec2;

use crate::board::Cell;
use crate::render::caption::{Caption, describe};
use crate::render::layout::{BORDER, Layout, Role, Tile, Tint};
use crate::render::paint::{Canvas, Ink, Mask, Palette, Type, ink};
use crate::render::painter::Painter;
use crate::render::picture::Picture;
use crate::rules::Position;
use crate::words::ToText;

/// The number of colours on a scale, less one.
const STEPS: usize = 16;

/// The colours of a heat map. Both also run from light to dark, or out from light to each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// From the bare tile to deep green: how much of something there is.
    Amount,
    /// From Blue, through the bare tile, to Red: whom something favours.
    BlueToRed,
}

impl Scale {
    fn stops(self) -> [Ink; 3] {
        match self {
            Self::Amount => [ink::TILE, ink::HEAT[0], ink::HEAT[1]],
            Self::BlueToRed => [ink::STONE.blue, ink::TILE, ink::STONE.red],
        }
    }

    /// The colour at `share` of the way along, to the nearest step.
    fn ink(self, share: f32) -> Ink {
        let along = (share.clamp(0.0, 1.0) * STEPS as f32).round() / STEPS as f32 * 2.0;
        let [low, middle, high] = self.stops();
        if along > 1.0 {
            middle.mix(high, along - 1.0)
        } else {
            low.mix(middle, along)
        }
    }

    fn palette(self) -> &'static Palette {
        static PALETTES: LazyLock<[Palette; 2]> = LazyLock::new(|| {
            [Scale::Amount, Scale::BlueToRed].map(|scale| {
                let inks = (0..=STEPS).map(|step| scale.ink(step as f32 / STEPS as f32));
                let palette = inks.clone().fold(Palette::board().clone(), |palette, ink| {
                    palette.ramp(ink::NIGHT, ink, 1)
                });
                inks.step_by(2)
                    .fold(palette, |palette, ink| palette.edges(ink, &[ink.legible()]))
            })
        });
        &PALETTES[self as usize]
    }
}

/// A position with some of its cells coloured by a value.
///
/// ```
/// use crosscap::render::{Caption, HeatMap, Scale};
/// use crosscap::{board::Board, rules::Position};
///
/// let board = Board::builtin("hex-5")?;
/// let picture = HeatMap::new("Red's first move", "Red's share of wins")
///     .scale(Scale::BlueToRed, (0.3, "30%"), (0.7, "70%"))
///     .labelled(board.parse_cell("c3")?, 0.68, "68%")
///     .draw(&Position::new(board), &Caption::default());
/// assert!(picture.alt_text.contains("c3 68%"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct HeatMap {
    title: String,
    legend: String,
    scale: Scale,
    ends: [(f32, String); 2],
    cells: BTreeMap<Cell, (f32, String)>,
}

impl HeatMap {
    /// A map with no values yet, on the [`Scale::Amount`] from 0 to 1. The legend says what the
    /// values are.
    pub fn new(title: impl Into<String>, legend: impl Into<String>) -> Self {
        let ends = [(0.0, "less".into()), (1.0, "more".into())];
        Self {
            title: title.into(),
            legend: legend.into(),
            scale: Scale::Amount,
            ends,
            cells: BTreeMap::new(),
        }
    }

    /// Sets the colours, and the value and the word at each end of them.
    pub fn scale(self, scale: Scale, low: (f32, &str), high: (f32, &str)) -> Self {
        Self {
            scale,
            ends: [low, high].map(|(value, word)| (value, word.into())),
            ..self
        }
    }

    /// Colours a cell.
    pub fn cell(self, cell: Cell, value: f32) -> Self {
        self.labelled(cell, value, "")
    }

    /// Colours a cell, and writes a few characters under its name.
    pub fn labelled(mut self, cell: Cell, value: f32, label: impl Into<String>) -> Self {
        self.cells.insert(cell, (value, label.into()));
        self
    }

    /// Draws the map. A stone hides the value of its cell.
    pub fn draw(&self, position: &Position, caption: &Caption) -> Picture {
        let layout = Layout::flat(position.board());
        let painter = Painter {
            board: position.board(),
            layout: &layout,
        };
        let mut canvas = painter.surround(self.scale.palette());
        for tile in &layout.tiles {
            match (position.stone(tile.cell), self.cells.get(&tile.cell)) {
                (None, Some((value, label))) if tile.role != Role::Margin => {
                    self.tile(&mut canvas, painter, tile, *value, label)
                }
                // Tinted tiles would read as values.
                _ => painter.empty_tile(
                    &mut canvas,
                    &Tile {
                        tint: Tint::Plain,
                        ..tile.clone()
                    },
                ),
            }
            if let Some(colour) = position.stone(tile.cell) {
                painter.stone(&mut canvas, tile, colour);
            }
        }
        for tile in position
            .last_stone()
            .into_iter()
            .flat_map(|cell| layout.tiles_of(cell))
        {
            painter.halo(&mut canvas, tile);
        }
        caption.titled(position, &self.title).draw(&mut canvas);
        self.key(&mut canvas);
        Picture::still(
            &canvas,
            describe([self.summary(position).to_text()], position, caption),
        )
    }

    fn tile(&self, canvas: &mut Canvas, painter: Painter, tile: &Tile, value: f32, label: &str) {
        let [(low, _), (high, _)] = self.ends;
        let fill = self.scale.ink(if high == low {
            0.5
        } else {
            (value - low) / (high - low)
        });
        painter.fill(canvas, tile, fill);
        if label.is_empty() {
            return painter.name(canvas, tile, fill.legible());
        }
        let size = tile.radius.min(44.0);
        let lines = [
            (
                painter.board.name(tile.cell),
                Type::bold(size * 0.98),
                -0.42,
            ),
            (label, Type::bold(size * 0.98), 0.4),
        ];
        for (text, font, drop) in lines {
            let mask = font
                .fitted(text, tile.radius * 2.1)
                .centred(text, tile.centre + Vec2::Y * size * drop);
            canvas.paint(&mask, fill.legible());
        }
    }

    /// The legend, over a bar of the colours between the words for its ends.
    fn key(&self, canvas: &mut Canvas) {
        const SWATCH: Vec2 = Vec2::new(26.0, 26.0);
        let size = canvas.size().as_vec2();
        canvas.lengthen(96);
        let font = Type::regular(30.0);
        let legend = font
            .fitted(&self.legend, size.x - 2.0 * BORDER)
            .centred(&self.legend, Vec2::new(size.x / 2.0, size.y + 2.0));
        canvas.paint(&legend, ink::WHITE);
        let half = SWATCH.x * (STEPS + 1) as f32 / 2.0;
        let middle = Vec2::new((size.x / 2.0).round(), size.y + 50.0);
        for step in 0..=STEPS {
            let low = middle + Vec2::new(step as f32 * SWATCH.x - half, -SWATCH.y / 2.0);
            canvas.paint(
                &Mask::rectangle(low, low + SWATCH),
                self.scale.ink(step as f32 / STEPS as f32),
            );
        }
        for ((_, word), side) in self.ends.iter().zip([-1.0, 1.0]) {
            let font = font.fitted(word, size.x / 2.0 - half - BORDER - 14.0);
            canvas.paint(
                &font.centred(
                    word,
                    middle + Vec2::X * side * (half + 14.0 + font.width(word) / 2.0),
                ),
                ink::MIST,
            );
        }
    }

    fn summary(&self, position: &Position) -> String {
        let mut cells: Vec<_> = self
            .cells
            .iter()
            .filter(|(cell, _)| cell.index() < position.board().cell_count())
            .collect();
        cells.sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
        let spell = |&(&cell, (_, label)): &(&Cell, &(f32, String))| {
            format!("{} {label}", position.board().name(cell))
                .trim_end()
                .to_owned()
        };
        let highest: Vec<String> = cells.iter().take(5).map(spell).collect();
        format!(
            "{}: a heat map. {}. Highest: {}.",
            self.title,
            self.legend,
            highest.join(", ")
        )
    }
}
