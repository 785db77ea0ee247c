//! The margin of a disc: a round collar of the cells that lie just beyond its rim.
//!
//! The collar is built outward from the rim, not projected, because on a small sphere those
//! cells reach round to the far pole.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use glam::Vec2;

use super::polygon;
use crate::board::{Cell, Sphere};

/// The least width and depth of a tile, in cells.
const ROOM: f32 = 0.95;
/// How far a tile draws back from one that it does not touch.
const GAP: f32 = 0.14;

/// Where a tile ends: the face at that corner of the rim, and the side that runs out from it.
type Spoke = (usize, [usize; 2]);

/// A stretch of the rim that has one cell beyond it.
struct Stretch {
    cell: Cell,
    /// Clockwise round the disc.
    corners: Vec<Vec2>,
    spokes: [Spoke; 2],
}

/// The collar's radius and its tiles, given which points are on the disc and where the faces lie.
pub(super) fn around(
    sphere: &Sphere,
    is_near: &[bool],
    corners: &[Vec2],
) -> (f32, Vec<(Cell, Vec<Vec2>)>) {
    let far = (0..is_near.len()).filter(|&point| !is_near[point]);
    let stretches: Vec<Stretch> = far
        .flat_map(|point| stretches(sphere, is_near, corners, point))
        .collect();
    let reach = |stretch: &Stretch| {
        let distances = stretch.corners.iter().map(|corner| corner.length());
        let mean = distances.clone().sum::<f32>() / stretch.corners.len() as f32;
        (mean + ROOM * 0.9).max(distances.fold(0.0, f32::max) + ROOM / 2.0)
    };
    let radius = stretches.iter().map(reach).fold(ROOM, f32::max);
    let leans = leans(&stretches, radius);
    let tile = |stretch: &Stretch| {
        let (from, to) = stretch.bearings(&leans);
        let arc = polygon::arc(Vec2::ZERO, radius, to, from);
        (stretch.cell, [stretch.corners.clone(), arc].concat())
    };
    (radius, stretches.iter().map(tile).collect())
}

/// The runs of a far point's neighbours that are on the disc.
fn stretches(sphere: &Sphere, is_near: &[bool], corners: &[Vec2], point: usize) -> Vec<Stretch> {
    let (neighbours, faces) = (&sphere.neighbours[point], &sphere.faces_round[point]);
    let neighbour = |i: usize| neighbours[i % neighbours.len()];
    let face = |i: usize| faces[i % faces.len()];
    let stretch = |before: usize| {
        let after = (before + 1..).find(|&i| !is_near[neighbour(i)])?;
        let spoke = |at: usize, beyond: usize| {
            (
                face(at),
                [point.min(neighbour(beyond)), point.max(neighbour(beyond))],
            )
        };
        let mut stretch = Stretch {
            cell: sphere.cell(point),
            corners: (before..after).map(|i| corners[face(i)]).collect(),
            spokes: [spoke(before, before), spoke(after - 1, after)],
        };
        let inside = polygon::centroid(&polygon::through(
            &sphere.faces_round[neighbour(before + 1)],
            corners,
        ));
        if (stretch.corners[0] - inside).perp_dot(stretch.corners[1] - inside) < 0.0 {
            stretch.corners.reverse();
            stretch.spokes.reverse();
        }
        Some(stretch)
    };
    let starts =
        (0..neighbours.len()).filter(|&i| !is_near[neighbour(i)] && is_near[neighbour(i + 1)]);
    starts.filter_map(stretch).collect()
}

impl Stretch {
    /// The angles at which the tile's two ends meet the edge of the collar.
    fn bearings(&self, leans: &BTreeMap<Spoke, f32>) -> (f32, f32) {
        let [from, to] = [0, self.corners.len() - 1].map(|end| self.corners[end].to_angle());
        let sweep: f32 = self
            .corners
            .windows(2)
            .map(|pair| pair[0].angle_to(pair[1]))
            .sum();
        // The summed sweep is inexact, so it only picks which multiple of a full turn to add.
        let to = to + TAU * ((from + sweep - to) / TAU).round();
        (from + leans[&self.spokes[0]], to + leans[&self.spokes[1]])
    }
}

/// How far each spoke leans from pointing straight out, so that no tile is too narrow.
fn leans(stretches: &[Stretch], radius: f32) -> BTreeMap<Spoke, f32> {
    const ROUNDS: usize = 30;
    // Each tile leans its two spokes inward to leave a gap. On a shared spoke the leans cancel.
    let mut leans = BTreeMap::new();
    for stretch in stretches {
        for (spoke, inward) in stretch.spokes.into_iter().zip([GAP, -GAP]) {
            *leans.entry(spoke).or_insert(0.0) += inward / radius;
        }
    }
    let shared: Vec<Spoke> = leans
        .iter()
        .filter(|&(_, &lean)| lean == 0.0)
        .map(|(&spoke, _)| spoke)
        .collect();
    for stretch in stretches.iter().cycle().take(ROUNDS * stretches.len()) {
        let (from, to) = stretch.bearings(&leans);
        let lack = (1.25 * ROOM / radius - (to - from)).max(0.0);
        for (spoke, outward) in stretch.spokes.iter().zip([-0.25, 0.25]) {
            if let Some(lean) = leans.get_mut(spoke).filter(|_| shared.contains(spoke)) {
                *lean += outward * lack;
            }
        }
    }
    leans
}
