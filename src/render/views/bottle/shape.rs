//! The classic Klein bottle in space, and where each point of the board lies on it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, Vec4};

use crate::board::grid::{Grid, KleinGluing};

/// Circles round the tube: the centre's x and y (up), the radius, and the tilt in radians. They
/// run up the handle, down the neck and the bulb, turn up inside it, and leave
/// through its wall. The last leads back to the first turned over, which is the mirror.
const RIBS: [[f32; 4]; 24] = [
    [3.75, 2.30, 0.72, -0.25],
    [3.00, 4.45, 0.72, 0.85],
    [1.10, 4.60, 0.76, 2.00],
    [0.15, 3.55, 0.86, 2.85],
    [0.00, 2.80, 1.04, PI],
    [0.00, 2.30, 1.26, PI],
    [0.00, 1.90, 1.48, PI],
    [0.00, 1.55, 1.69, PI],
    [0.00, 1.22, 1.88, PI],
    [0.00, 0.90, 2.05, PI],
    [0.00, 0.58, 2.20, PI],
    [0.00, 0.25, 2.32, PI],
    [0.00, -0.10, 2.42, PI],
    [0.00, -0.45, 2.48, PI],
    [0.00, -0.80, 2.50, PI],
    [0.00, -1.15, 2.48, PI],
    [0.00, -1.50, 2.42, PI],
    [0.00, -1.84, 2.32, PI],
    [0.00, -2.17, 2.17, PI],
    [0.00, -2.48, 1.97, PI],
    [0.00, -2.80, 1.66, PI],
    [0.00, -3.05, 1.00, PI],
    [0.00, -1.60, 0.45, PI],
    [1.50, 0.20, 0.70, 2.05],
];

/// The rib at which the tube's outer side stops being the bottle's inside, just within the wall.
const WALL: f32 = 22.7;

/// How much the window is shrunk, to leave more of the bulb for the cells.
const SHRINK: f32 = 0.62;

/// A map from the plane to the bottle that respects the gluing.
pub(super) struct Bottle {
    gluing: KleinGluing,
    /// The middle of the window, which goes on the side of the bulb away from the handle.
    pub window: Vec2,
}

impl Bottle {
    /// The point to turn the bottle about.
    pub const MIDDLE: Vec3 = Vec3::new(0.55, -1.1, 0.0);

    pub fn new(grid: &Grid, gluing: KleinGluing) -> Self {
        Self {
            gluing,
            window: grid.window_centre(),
        }
    }

    /// The bottle stands on the y axis, with y pointing down as it does in a picture.
    pub fn point(&self, flat: Vec2) -> Vec3 {
        let (offset, _) = self.locate(flat);
        let size = self.gluing.size();
        let from_axis = offset.x + (self.window.x - self.gluing.mirror as f32 / 4.0) / size.x;
        let (depth, across) = (-FRAC_PI_2 + TAU * from_axis).sin_cos();
        let rib = rib((offset.y + 0.5) * RIBS.len() as f32);
        let side = Vec2::new(rib.x, rib.y) + Vec2::from_angle(rib.w) * rib.z * across;
        Vec3::new(side.x, -side.y, rib.z * depth)
    }

    /// The normal on the side that faces out.
    pub fn outward(&self, flat: Vec2) -> Vec3 {
        let [across, down] = self.tangents(flat);
        let (offset, is_mirrored) = self.locate(flat);
        let is_past_wall = (offset.y + 0.5) * RIBS.len() as f32 > WALL;
        across.cross(down).normalize_or(Vec3::Z)
            * if is_mirrored == is_past_wall {
                1.0
            } else {
                -1.0
            }
    }

    /// Where a point lies from the window, in widths and heights of the board, and whether it is
    /// on a mirrored copy.
    fn locate(&self, flat: Vec2) -> (Vec2, bool) {
        let size = self.gluing.size();
        let glides = ((flat.y - self.window.y) / size.y).round() as i32;
        let offset =
            (self.gluing.map(0, glides).inverse().transform_point2(flat) - self.window) / size;
        let offset = offset.with_x(offset.x - offset.x.round());
        (
            offset * (1.0 - SHRINK * (PI * offset.x).cos() * (PI * offset.y).cos()),
            glides % 2 != 0,
        )
    }

    /// The two directions in which the surface runs, each for a step of one cell.
    pub fn tangents(&self, flat: Vec2) -> [Vec3; 2] {
        const STEP: f32 = 0.04;
        Vec2::AXES.map(|axis| {
            (self.point(flat + axis * STEP) - self.point(flat - axis * STEP)) / (2.0 * STEP)
        })
    }
}

/// A smooth curve through the ribs: a cubic B-spline.
fn rib(at: f32) -> Vec4 {
    let (index, t) = (at.floor() as i32, at - at.floor());
    let weights = [
        (1.0 - t).powi(3),
        4.0 - 3.0 * t * t * (2.0 - t),
        1.0 + 3.0 * t * (1.0 + t - t * t),
        t.powi(3),
    ];
    let count = RIBS.len() as i32;
    let given = |i: i32| {
        Vec4::from(RIBS[i.rem_euclid(count) as usize]) + Vec4::W * PI * i.div_euclid(count) as f32
    };
    weights
        .into_iter()
        .zip(index - 1..)
        .map(|(weight, i)| given(i) * weight / 6.0)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::klein_boards;

    #[test]
    fn glued_points_coincide_and_the_surface_has_no_tear() {
        let mut rng = fastrand::Rng::with_seed(1);
        for board in klein_boards() {
            let (grid, gluing) = board.grid().and_then(Grid::klein).unwrap();
            let bottle = Bottle::new(grid, gluing);
            let gap = |a: Vec2, b: Vec2| bottle.point(a).distance(bottle.point(b));
            for _ in 0..500 {
                let flat = Vec2::new(rng.f32(), rng.f32()) * gluing.size();
                let copy = gluing
                    .map(rng.i32(-2..3), rng.i32(-2..3))
                    .transform_point2(flat);
                assert!(gap(flat, copy) < 0.01, "{board:?} {flat}");
                let ends = bottle.window + gluing.size() / 2.0;
                for join in [flat.with_x(ends.x), flat.with_y(ends.y)] {
                    assert!(gap(join - 1e-3, join + 1e-3) < 0.05, "{board:?} {join}");
                }
            }
        }
    }
}
