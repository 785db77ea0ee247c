//! Where everything lies in a flat picture. A layout places polygons; it draws nothing.

mod collar;
mod disc;
mod lattice;
pub(super) mod polygon;
mod seams;
mod tints;

use glam::{Quat, UVec2, Vec2};

pub(super) use tints::Tint;

use crate::board::grid::Grid;
use crate::board::{Board, Cell, Segment};

/// The height of the caption above the board, in pixels, before any zoom.
pub(super) const HEADER: f32 = 136.0;
/// The blank border, which a phone may crop.
pub(super) const BORDER: f32 = 26.0;

/// How much larger the words are on a wide page, so that a phone can still read them.
pub(super) fn zoom(page_width: f32) -> f32 {
    (page_width / 1000.0).max(1.0)
}

/// Which of a cell's appearances a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The cell's one place on the board.
    Home,
    /// One of two places on the board, on a glued rim or in a portal frame.
    Twin,
    /// A faded copy, across a seam.
    Margin,
}

/// One appearance of a cell.
#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub cell: Cell,
    pub role: Role,
    pub tint: Tint,
    pub outline: Vec<Vec2>,
    pub centre: Vec2,
    /// The radius of a stone here.
    pub radius: f32,
    /// The tiles that share a side with this one.
    pub touching: Vec<usize>,
}

impl Tile {
    /// The outline, pushed out by about so many pixels.
    pub fn grown(&self, pixels: f32) -> Vec<Vec2> {
        polygon::inset(&self.outline, -pixels)
    }

    /// The corners that this tile shares with another: two, if they touch.
    pub fn border(&self, other: &Self) -> Vec<Vec2> {
        let is_shared = |corner: &Vec2| {
            other
                .outline
                .iter()
                .any(|own| own.distance_squared(*corner) < 1e-3)
        };
        self.outline.iter().copied().filter(is_shared).collect()
    }
}

/// One appearance of a segment. It runs under its tiles, as far as their centres.
#[derive(Clone, Debug)]
pub(super) struct Band {
    pub segment: Segment,
    pub outline: Vec<Vec2>,
    /// Points along the middle of the part that shows.
    pub spine: Vec<Vec2>,
}

/// An arrow along an edge. The two arrows of a pair are glued, head to head.
#[derive(Clone, Debug)]
pub(super) struct Arrow {
    pub pair: usize,
    pub line: Vec<Vec2>,
}

/// A board laid flat, measured in cells, before it is fitted to a page.
#[derive(Default)]
struct Plan {
    tiles: Vec<(Cell, Role, Vec<Vec2>)>,
    bands: Vec<Band>,
    arrows: Vec<Arrow>,
    holes: Vec<Vec2>,
}

/// A board laid flat, measured in pixels.
#[derive(Debug)]
pub(super) struct Layout {
    pub size: UVec2,
    pub tiles: Vec<Tile>,
    pub bands: Vec<Band>,
    pub arrows: Vec<Arrow>,
    /// The middle of each portal.
    pub holes: Vec<Vec2>,
    /// In a recentred picture, the borders that lie on the rim of the usual one.
    pub old_rim: Vec<Vec<Vec2>>,
    /// The width of a cell.
    pub pitch: f32,
    origin: Vec2,
}

impl Layout {
    /// The board as it is played on.
    pub fn flat(board: &Board) -> Self {
        let mut layout = Self::fit(match (board.grid(), board.sphere()) {
            (Some(grid), _) => lattice::plan(board, grid),
            (None, Some(sphere)) => disc::plan(sphere, Quat::IDENTITY, 0.0),
            (None, None) => unreachable!("every board has a grid or a sphere"),
        });
        for tile in &mut layout.tiles {
            tile.tint = match tile.role {
                Role::Twin => Tint::Twin,
                Role::Home | Role::Margin => tints::of_single(board, tile.cell),
            };
        }
        layout
    }

    /// The board redrawn round `cell`. One whose edges are not glued stays as it is.
    pub fn centred(board: &Board, cell: Cell) -> Self {
        /// How much the middle is enlarged, since on some boards the cells at a seam are narrow.
        const BULGE: f32 = 0.3;
        let klein = board.grid().and_then(Grid::klein);
        let usual = Self::flat(board);
        let mut layout = match (
            board.sphere(),
            klein.and_then(|(grid, _)| klein.zip(grid.spot_of(cell))),
        ) {
            (Some(sphere), _) => Self::fit(disc::plan(sphere, sphere.facing(cell), BULGE)),
            (None, Some(((grid, gluing), spot))) => {
                let row = gluing.rows / 2;
                let x = gluing.columns - (gluing.columns + row + 1) % 2;
                Self::fit(lattice::klein(grid, gluing, spot.shifted(-x, -row)))
            }
            (None, None) => return usual,
        };
        for tile in &mut layout.tiles {
            let mut on_board = usual.on_board(tile.cell);
            tile.tint = on_board.next().map_or(Tint::Plain, |own| own.tint);
        }
        layout.old_rim = layout.rim_of(&usual);
        layout
    }

    /// The borders here that lie on the rim of `usual`. Where that rim runs through cells, which
    /// it then shows twice, the line goes along both sides of them.
    fn rim_of(&self, usual: &Self) -> Vec<Vec<Vec2>> {
        let touch_within_rim = |a: Cell, b: Cell| {
            let neighbours = usual.on_board(a).flat_map(|tile| &tile.touching);
            neighbours
                .map(|&i| &usual.tiles[i])
                .any(|next| next.cell == b && next.role != Role::Margin)
        };
        let mut borders = Vec::new();
        for (i, tile) in self.tiles.iter().enumerate() {
            let later = tile.touching.iter().filter(|&&j| j > i);
            for next in later.map(|&j| &self.tiles[j]) {
                if (tile.tint == Tint::Twin) != (next.tint == Tint::Twin)
                    || !touch_within_rim(tile.cell, next.cell)
                {
                    borders.push(tile.border(next));
                }
            }
        }
        borders
    }

    /// The tiles that show `cell`, but for those in the margin.
    fn on_board(&self, cell: Cell) -> impl Iterator<Item = &Tile> {
        self.tiles_of(cell).filter(|tile| tile.role != Role::Margin)
    }

    /// The point of the plan that lies at a place in the picture.
    pub fn unplace(&self, place: Vec2) -> Vec2 {
        (place - self.origin) / self.pitch
    }

    /// Where a point of the plan lies in the picture.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.pitch
    }

    /// The tiles that show `cell`.
    pub fn tiles_of(&self, cell: Cell) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().filter(move |tile| tile.cell == cell)
    }

    /// The gap between tiles.
    pub fn gap(&self) -> f32 {
        (self.pitch / 26.0).clamp(2.0, 5.0)
    }

    fn fit(plan: Plan) -> Self {
        const WIDTH: f32 = 920.0;
        const WIDEST: f32 = 2300.0;
        /// From the middle of the most cramped tile to its side.
        const LEAST_ROOM: f32 = 21.0;
        /// Large boards get a wider page, so that they can be read when zoomed.
        const PITCHES: (f32, f32) = (54.0, 140.0);
        let outlines = plan.tiles.iter().map(|(.., outline)| outline);
        let lines = (plan.bands.iter().map(|band| &band.outline))
            .chain(plan.arrows.iter().map(|arrow| &arrow.line));
        let (low, high) = polygon::bounds(outlines.chain(lines).flatten().copied());
        let extent = high - low;
        let widest = (WIDTH - 2.0 * BORDER) / extent.max_element();
        let room = |outline: &Vec<Vec2>| polygon::clearance(outline, polygon::centroid(outline));
        let tightest = plan
            .tiles
            .iter()
            .map(|(.., outline)| room(outline))
            .fold(0.5, f32::min);
        let legible = (LEAST_ROOM / tightest)
            .min(WIDEST / extent.max_element())
            .max(PITCHES.0);
        // An even pitch puts every hexagon of a row on the pixels alike, so they compress well.
        let pitch = (widest.clamp(legible, PITCHES.1.max(legible)) / 2.0).floor() * 2.0;
        let width = WIDTH.max(extent.x * pitch + 2.0 * BORDER).round();
        let header = HEADER * zoom(width);
        let size = Vec2::new(width, header + extent.y * pitch + BORDER + 12.0).as_uvec2();
        let origin = (Vec2::new((width - extent.x * pitch) / 2.0, header) - low * pitch).round();
        let Plan {
            tiles,
            mut bands,
            mut arrows,
            holes,
        } = plan;
        let mut layout = Self {
            size,
            tiles: vec![],
            bands: vec![],
            arrows: vec![],
            holes: vec![],
            old_rim: vec![],
            pitch,
            origin,
        };
        let lines = bands
            .iter_mut()
            .flat_map(|band| [&mut band.outline, &mut band.spine]);
        for point in lines
            .chain(arrows.iter_mut().map(|arrow| &mut arrow.line))
            .flatten()
        {
            *point = layout.place(*point);
        }
        layout.tiles = tiles
            .into_iter()
            .map(|(cell, role, outline)| layout.tile(cell, role, &outline))
            .collect();
        layout.holes = holes.into_iter().map(|hole| layout.place(hole)).collect();
        layout.join_tiles();
        Self {
            bands,
            arrows,
            ..layout
        }
    }

    fn tile(&self, cell: Cell, role: Role, outline: &[Vec2]) -> Tile {
        let outline: Vec<Vec2> = outline.iter().map(|&point| self.place(point)).collect();
        let centre = (polygon::centroid(&outline) + 0.01).round();
        let room = polygon::clearance(&outline, centre).min(self.pitch / 2.0);
        let radius = (room * 0.92 - self.gap() / 2.0).round().max(1.0);
        Tile {
            cell,
            role,
            tint: Tint::Plain,
            outline,
            centre,
            radius,
            touching: Vec::new(),
        }
    }

    fn join_tiles(&mut self) {
        let reach = |tile: &Tile| {
            tile.outline
                .iter()
                .map(|corner| corner.distance(tile.centre))
                .fold(0.0, f32::max)
        };
        let reaches: Vec<f32> = self.tiles.iter().map(reach).collect();
        for i in 0..self.tiles.len() {
            let tile = &self.tiles[i];
            let shares_a_side = |&j: &usize| {
                let other = &self.tiles[j];
                i != j
                    && tile.centre.distance(other.centre) < reaches[i] + reaches[j]
                    && tile.border(other).len() > 1
            };
            self.tiles[i].touching = (0..self.tiles.len()).filter(shares_a_side).collect();
        }
    }
}

#[cfg(test)]
mod tests;
