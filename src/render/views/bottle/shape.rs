//! The classic Klein bottle in space, and where each point of the board lies on it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, Vec4};

use crate::board::grid::{Grid, KleinGluing};

/// Circles round the tube: the centre's x and y (up), the radius, and the tilt in radians. They
/// run from the top of the handle down the neck and the bulb, turn up inside it, and leave
/// through its wall. The last leads back to the first turned over, which is the mirror.
const RIBS: [[f32; 4]; 16] = [
    [1.50, 4.55, 0.72, -1.50],
    [0.45, 4.00, 0.76, -0.70],
    [0.05, 3.10, 0.86, -0.18],
    [0.00, 2.35, 1.10, 0.0],
    [0.00, 1.70, 1.50, 0.0],
    [0.00, 1.08, 1.92, 0.0],
    [0.00, 0.42, 2.24, 0.0],
    [0.00, -0.28, 2.42, 0.0],
    [0.00, -1.00, 2.46, 0.0],
    [0.00, -1.70, 2.32, 0.0],
    [0.00, -2.36, 2.00, 0.0],
    [0.00, -3.05, 1.35, 0.0],
    [0.00, -2.50, 0.45, 0.0],
    [0.60, -0.10, 0.62, -0.95],
    [3.55, 1.35, 0.70, -0.55],
    [3.25, 4.00, 0.70, 0.60],
];

/// How much the window is shrunk, to leave more of the bulb for the cells.
const SHRINK: f32 = 0.62;

/// A map from the plane to the bottle that respects the gluing.
pub(super) struct Bottle {
    gluing: KleinGluing,
    /// The middle of the window, which goes on the side of the bulb away from the handle.
    pub window: Vec2,
}

impl Bottle {
    pub fn new(grid: &Grid, gluing: KleinGluing) -> Self {
        Self {
            gluing,
            window: grid.window_centre(),
        }
    }

    /// The bottle stands on the y axis, with y pointing down as it does in a picture.
    pub fn point(&self, flat: Vec2) -> Vec3 {
        let size = self.gluing.size();
        let glides = ((flat.y - self.window.y) / size.y).round();
        let home = self
            .gluing
            .map(0, glides as i32)
            .inverse()
            .transform_point2(flat);
        let offset = (home - self.window) / size;
        let offset = offset.with_x(offset.x - offset.x.round());
        let offset = offset * (1.0 - SHRINK * (PI * offset.x).cos() * (PI * offset.y).cos());
        let from_axis = offset.x + (self.window.x - self.gluing.mirror as f32 / 4.0) / size.x;
        let (depth, across) = (-FRAC_PI_2 - TAU * from_axis).sin_cos();
        let rib = rib((offset.y + 0.5) * RIBS.len() as f32);
        let side = Vec2::new(rib.x, rib.y) + Vec2::from_angle(rib.w) * rib.z * across;
        Vec3::new(side.x, -side.y, rib.z * depth)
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
