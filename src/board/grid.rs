//! Boards that lie on the plane's lattice of hexagons, and how their edges are glued.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};

use super::Cell;

/// A hexagon of the lattice. Spots sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub row: i32,
    /// In half cells, since each row is offset from the one above by one half.
    pub x: i32,
}

impl Spot {
    /// The distance between rows, where neighbours are 1 apart.
    pub const ROW_HEIGHT: f32 = 0.866_025_4;

    pub const fn shifted(self, x: i32, rows: i32) -> Self {
        Self {
            row: self.row + rows,
            x: self.x + x,
        }
    }

    /// The spot whose hexagon holds `point`, where row 1 has a spot at `x = 0`.
    pub fn nearest(point: Vec2) -> Self {
        let above = (point.y / Self::ROW_HEIGHT).floor() as i32;
        let [upper, lower] = [above, above + 1].map(|row| {
            let offset = (row + 1).rem_euclid(2);
            Self {
                row,
                x: 2 * (point.x - offset as f32 / 2.0).round() as i32 + offset,
            }
        });
        if upper.point().distance_squared(point) < lower.point().distance_squared(point) {
            upper
        } else {
            lower
        }
    }

    /// The six neighbours, clockwise from the one on the right.
    pub fn around(self) -> [Self; 6] {
        [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)].map(|(x, rows)| self.shifted(x, rows))
    }

    /// Its centre, with y pointing down.
    pub fn point(self) -> Vec2 {
        Vec2::new(self.x as f32 / 2.0, self.row as f32 * Self::ROW_HEIGHT)
    }
}

/// Where a board's cells lie on the lattice.
#[derive(Debug)]
pub(crate) struct Grid {
    /// The cell on each spot. A cell that has an alias lies on two.
    pub cells: BTreeMap<Spot, Cell>,
    /// For each segment, the spots along it, clockwise. Each run ends where the next begins.
    pub segments: Vec<Vec<Spot>>,
    pub gluing: Gluing,
}

/// How the plane is sewn up into the board's surface.
#[derive(Debug)]
pub(crate) enum Gluing {
    /// Not at all.
    None,
    /// These spots, clockwise round the rim, are glued to those opposite.
    Antipodal { rim: Vec<Spot> },
    /// Left joins right, and top joins bottom mirrored.
    Klein(KleinGluing),
    /// The frames round these two holes are the same six cells, matched by translation.
    Portals([Spot; 2]),
}

/// The two maps that tile the plane with copies of a Klein bottle: a shift to the side, and a
/// glide that moves down and mirrors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KleinGluing {
    pub columns: i32,
    pub rows: i32,
    /// The glide takes `x` to `mirror - x`, in half cells.
    pub mirror: i32,
}

impl KleinGluing {
    /// The map of the plane that makes `glides` glides and then `shifts` shifts.
    pub fn map(self, shifts: i32, glides: i32) -> Affine2 {
        let (flip, x) = if glides % 2 == 0 {
            (1.0, 0)
        } else {
            (-1.0, self.mirror)
        };
        let offset = Spot {
            row: glides * self.rows,
            x: x + shifts * 2 * self.columns,
        };
        Affine2::from_scale_angle_translation(Vec2::new(flip, 1.0), 0.0, offset.point())
    }

    /// The width and height of one copy of the board.
    pub fn size(self) -> Vec2 {
        Spot {
            row: self.rows,
            x: 2 * self.columns,
        }
        .point()
    }

    /// The map from the board to the copy of it that holds `spot`.
    pub fn map_to(self, spot: Spot) -> Affine2 {
        let glides = (spot.row - 1).div_euclid(self.rows);
        let unshifted = self
            .map(0, glides)
            .transform_point2(self.home(spot).point());
        self.map(
            ((spot.point().x - unshifted.x) / self.size().x).round() as i32,
            glides,
        )
    }

    /// The map that brings `point` into the rectangle that has the seams for its sides.
    pub fn map_home(self, point: Vec2) -> Affine2 {
        let corner = Vec2::new(-0.25, Spot::ROW_HEIGHT / 2.0);
        let up = self.map(0, -((point.y - corner.y) / self.size().y).floor() as i32);
        let shifts = ((up.transform_point2(point).x - corner.x) / self.size().x).floor();
        self.map(-shifts as i32, 0) * up
    }

    /// The maps from the board to its copies nearby, itself included.
    pub fn copies(self) -> impl Iterator<Item = Affine2> {
        (-3..=3).flat_map(move |glides| (-3..=3).map(move |shifts| self.map(shifts, glides)))
    }

    /// The copy of `spot` that lies on the board itself.
    pub const fn home(self, spot: Spot) -> Spot {
        let glides = (spot.row - 1).div_euclid(self.rows);
        let x = if glides % 2 == 0 {
            spot.x
        } else {
            self.mirror - spot.x
        };
        Spot {
            row: spot.row - glides * self.rows,
            x: x.rem_euclid(2 * self.columns),
        }
    }
}

impl Grid {
    /// The grid with its gluing, if it is a Klein bottle's.
    pub fn klein(&self) -> Option<(&Self, KleinGluing)> {
        match self.gluing {
            Gluing::Klein(gluing) => Some((self, gluing)),
            _ => None,
        }
    }

    /// The first spot of a cell.
    pub fn spot_of(&self, cell: Cell) -> Option<Spot> {
        self.cells
            .iter()
            .find(|&(_, &own)| own == cell)
            .map(|(&spot, _)| spot)
    }

    /// The point that the four segments surround.
    pub fn window_centre(&self) -> Vec2 {
        middle(self.segments.iter().flat_map(|run| &run[1..]))
    }

    /// The cell on `spot`, looking across the seams of a Klein bottle.
    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        let home = match self.gluing {
            Gluing::Klein(gluing) => gluing.home(spot),
            _ => spot,
        };
        self.cells.get(&home).copied()
    }
}

/// The mean of some spots' centres.
pub(crate) fn middle<'a>(spots: impl IntoIterator<Item = &'a Spot>) -> Vec2 {
    let points: Vec<Vec2> = spots.into_iter().map(|spot| spot.point()).collect();
    points.iter().sum::<Vec2>() / points.len() as f32
}
