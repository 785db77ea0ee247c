//! The position redrawn round any cell, and stepping from one centre to the next.

use std::f32::consts::FRAC_PI_3;

use glam::{IVec2, Vec2};

use crate::board::{Board, Cell};
use crate::render::caption::{Caption, footnote};
use crate::render::layout::{Layout, Role};
use crate::render::paint::{Canvas, Mask, ink};
use crate::render::prepared::PreparedBoard;
use crate::rules::Position;

/// A way to move the centre of a recentred picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the top of the picture.
    Up,
    /// Toward its foot.
    Down,
    /// Toward its left edge.
    Left,
    /// Toward its right edge.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    const fn step(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Down => IVec2::Y,
            Self::Left => IVec2::NEG_X,
            Self::Right => IVec2::X,
        }
    }
}

/// The cell that lies a short way in `direction` in the picture that is centred on `centre`.
/// On a board that cannot be recentred it is `centre` itself.
pub fn pan(board: &Board, centre: Cell, direction: Direction) -> Cell {
    /// In radians: a third of the way to the rim.
    const TURN: f32 = 0.52;
    let step = direction.step();
    let found = if let Some(sphere) = board
        .sphere()
        .filter(|_| centre.index() < board.cell_count())
    {
        let (sideways, ahead) = TURN.max(sphere.spacing()).sin_cos();
        let goal = sphere.facing(centre).inverse() * (step.as_vec2() * sideways).extend(ahead);
        let nearness = |&point: &usize| sphere.points[point].dot(goal);
        let others = (0..sphere.points.len()).filter(|&point| sphere.cell(point) != centre);
        others
            .max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
            .map(|point| sphere.cell(point))
    } else {
        board.grid().and_then(|grid| {
            let (from, (_, gluing)) = (grid.spot_of(centre)?, grid.klein()?);
            // Two rows keep the column; the window is stepped over.
            let mut spots = (1..gluing.columns)
                .map(|count| from.shifted(4 * count * step.x, 2 * count * step.y));
            spots.find_map(|spot| grid.cell_at(spot))
        })
    };
    found.unwrap_or(centre)
}

pub(in crate::render) fn draw(position: &Position, caption: &Caption, centre: Cell) -> Canvas {
    let board = position.board();
    let prepared = PreparedBoard::new(board, Layout::centred(board, centre));
    let mut canvas = prepared.usual(position, caption);
    let painter = prepared.painter();
    for tile in painter
        .layout
        .tiles_of(centre)
        .filter(|tile| tile.role != Role::Margin)
    {
        painter.frame(&mut canvas, tile);
    }
    footnote(
        &mut canvas,
        caption.language,
        &text!("centred-on", cell = board.name(centre)),
        |canvas, [from, to]| {
            for (radius, ink) in [(18.0, ink::TILE), (14.0, ink::NIGHT), (9.0, ink::TILE)] {
                let hexagon = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5]
                    .map(|sixth| from.midpoint(to) + Vec2::from_angle(sixth * FRAC_PI_3) * radius);
                canvas.paint(&Mask::polygon(&hexagon), ink);
            }
        },
    );
    footnote(
        &mut canvas,
        caption.language,
        &text!("centred-rim"),
        |canvas, ends| {
            canvas.paint(&Mask::line(&ends, 20.0), ink::TILE);
            canvas.paint(&Mask::line(&ends, 8.0), ink::OLD_RIM);
        },
    );
    canvas
}
