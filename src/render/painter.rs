//! Draws the parts of a flat board: tiles, names, sides, arrows and stones.

use std::f32::consts::TAU;

use glam::Vec2;

use super::layout::{Arrow, Layout, Role, Tile, Tint, polygon};
use super::paint::{Canvas, Ink, Mask, Palette, Type, ink};
use crate::board::{Board, Colour};

/// A board and where its parts lie.
#[derive(Clone, Copy)]
pub(super) struct Painter<'a> {
    pub board: &'a Board,
    pub layout: &'a Layout,
}

impl Painter<'_> {
    /// The empty board.
    pub fn background(self) -> Canvas {
        let mut canvas = self.surround(Palette::board());
        for tile in &self.layout.tiles {
            self.empty_tile(&mut canvas, tile);
        }
        for border in &self.layout.old_rim {
            canvas.paint(&Mask::line(border, self.pen() * 1.4), ink::OLD_RIM);
        }
        canvas
    }

    /// A page with the sides and arrows, but no tiles yet.
    pub fn surround(self, palette: &'static Palette) -> Canvas {
        let mut canvas = Canvas::new(self.layout.size, palette);
        for band in &self.layout.bands {
            canvas.paint(
                &Mask::polygon(&band.outline),
                ink::STONE[band.segment.colour()],
            );
        }
        // The grout shows between the tiles, and a dark edge sets the board off from the bands.
        let gap = self.layout.gap();
        for tile in self
            .layout
            .tiles
            .iter()
            .filter(|_| !self.layout.bands.is_empty())
        {
            canvas.paint(&Mask::polygon(&tile.grown(1.5 * gap)), ink::NIGHT);
        }
        for tile in self
            .layout
            .tiles
            .iter()
            .filter(|tile| tile.role != Role::Margin)
        {
            canvas.paint(&Mask::polygon(&tile.grown(gap / 2.0)), ink::GROUT);
        }
        for arrow in &self.layout.arrows {
            self.arrow(&mut canvas, arrow);
        }
        canvas
    }

    pub fn empty_tile(self, canvas: &mut Canvas, tile: &Tile) {
        let (fill, pencil) = match (tile.role, tile.tint) {
            (Role::Margin, Tint::Plain) => (ink::MARGIN_TILE, ink::MIST),
            (Role::Margin, Tint::Twin) => (ink::dimmed(ink::TWIN_TILE), ink::TILE),
            (Role::Margin, Tint::Stretch(i)) => (ink::dimmed(ink::STRETCHES[i]), ink::TILE),
            (_, Tint::Plain) => (ink::TILE, ink::PENCIL),
            (_, Tint::Twin) => (ink::TWIN_TILE, ink::PENCIL),
            (_, Tint::Stretch(i)) => (ink::STRETCHES[i], ink::PENCIL),
        };
        self.fill(canvas, tile, fill);
        self.name(canvas, tile, pencil);
    }

    pub fn fill(self, canvas: &mut Canvas, tile: &Tile, ink: Ink) {
        let gap = self.layout.gap() * if tile.role == Role::Margin { 2.0 } else { 1.0 };
        let inner = polygon::inset(&tile.outline, gap / 2.0);
        canvas.paint(&Mask::polygon(&polygon::rounded(&inner, 2.0 * gap)), ink);
    }

    pub fn name(self, canvas: &mut Canvas, tile: &Tile, ink: Ink) {
        let name = self.board.name(tile.cell);
        canvas.paint(&self.name_type(tile).centred(name, tile.centre), ink);
    }

    /// The type in which a tile's name fits it.
    pub fn name_type(self, tile: &Tile) -> Type {
        Type::bold((self.layout.pitch * 0.44).min(50.0))
            .fitted(self.board.name(tile.cell), tile.radius * 1.76)
    }

    /// A stone, with its cell's name on it.
    pub fn stone(self, canvas: &mut Canvas, tile: &Tile, colour: Colour) {
        self.stone_in(
            canvas,
            tile,
            colour,
            (ink::STONE[colour], ink::ON_STONE[colour]),
        );
    }

    /// A stone in a paler colour, so that the others stand out.
    pub fn pale_stone(self, canvas: &mut Canvas, tile: &Tile, colour: Colour) {
        self.stone_in(canvas, tile, colour, ink::pale(colour));
    }

    fn stone_in(self, canvas: &mut Canvas, tile: &Tile, colour: Colour, on_board: (Ink, Ink)) {
        let (fill, name) = if tile.role == Role::Margin {
            ink::faded(colour)
        } else {
            on_board
        };
        canvas.paint(&Mask::disc(tile.centre, tile.radius), fill);
        self.name(canvas, tile, name);
    }

    /// The width of the rings and lines that mark stones.
    pub fn pen(self) -> f32 {
        (self.layout.pitch / 15.0).clamp(4.0, 8.0)
    }

    /// The ring round the last stone, edged so that it shows on any ground.
    pub fn halo(self, canvas: &mut Canvas, tile: &Tile) {
        let (pen, radius) = (self.pen(), tile.radius + self.pen() * 0.7);
        canvas.paint(&Mask::ring(tile.centre, radius, pen * 2.4), ink::NIGHT);
        canvas.paint(&Mask::ring(tile.centre, radius, pen * 1.1), ink::WHITE);
    }

    /// The ring of a last stone that lies on a trail, tight enough to leave the trail unbroken.
    pub fn inner_halo(self, canvas: &mut Canvas, tile: &Tile) {
        let (pen, radius) = (self.pen(), tile.radius - self.pen() * 0.35);
        canvas.paint(
            &Mask::ring(tile.centre, radius + pen * 0.4, pen * 1.1),
            ink::NIGHT,
        );
        canvas.paint(
            &Mask::ring(tile.centre, radius - pen * 0.1, pen * 0.9),
            ink::WHITE,
        );
    }

    /// A dotted ring, in the white of the last stone's.
    pub fn dots(self, canvas: &mut Canvas, centre: Vec2, radius: f32) {
        for eighth in 0..8_u8 {
            let dot = centre + Vec2::from_angle((f32::from(eighth) + 0.5) * TAU / 8.0) * radius;
            let size = (self.pen() * 0.75).min(radius / 4.0);
            canvas.paint(&Mask::disc(dot, size + 2.5), ink::NIGHT);
            canvas.paint(&Mask::disc(dot, size), ink::WHITE);
        }
    }

    /// A heavy line round a tile, to pick it out.
    pub fn frame(self, canvas: &mut Canvas, tile: &Tile) {
        let outline = [&tile.outline[..], &tile.outline[..1]].concat();
        canvas.paint(&Mask::line(&outline, self.pen() * 1.5), ink::NIGHT);
    }

    /// The arrows of pair 0 have one head, those of pair 1 two, and so on.
    fn arrow(self, canvas: &mut Canvas, arrow: &Arrow) {
        let [.., before, end] = arrow.line[..] else {
            return;
        };
        let (ink, size) = (ink::SEAMS[arrow.pair], (self.layout.pitch / 5.0).min(15.0));
        canvas.paint(&Mask::line(&arrow.line, size / 3.5), ink);
        let forward = (end - before).normalize_or_zero() * size;
        for head in 0..=arrow.pair {
            let base = end - forward * (0.7 + 1.15 * head as f32);
            let side = forward.perp() * 0.72;
            canvas.paint(
                &Mask::polygon(&[base + forward * 1.4, base + side, base - side]),
                ink,
            );
        }
    }
}
