//! Flattens half of a projective board's sphere into a disc.

use std::collections::BTreeSet;

use glam::{Quat, Vec2, Vec3};

use super::{Plan, Role, polygon, seams};
use crate::board::Sphere;

/// A point within this share of a cell of the equator is on it, and shows at both antipodes.
const EQUATOR: f32 = 0.2;

/// The hemisphere that faces the viewer after `turn`, and a margin of the cells beyond it.
pub(super) fn plan(sphere: &Sphere, turn: Quat) -> Plan {
    let scale = 1.04 / sphere.spacing();
    let height = |point: usize| (turn * sphere.points[point]).z * scale;
    let near: BTreeSet<usize> = (0..sphere.points.len())
        .filter(|&point| height(point) > -EQUATOR)
        .collect();
    let beside = near.iter().flat_map(|&point| &sphere.neighbours[point]);
    let shown: BTreeSet<usize> = near.iter().chain(beside).copied().collect();
    let tiles: Vec<&[usize]> = shown
        .iter()
        .map(|&point| &sphere.faces_round[point][..])
        .collect();

    // A tile's corners are the faces round its point.

    let mut corners: Vec<Vec2> = (0..sphere.faces.len())
        .map(|face| flatten(turn * sphere.face_centre(face)) * scale)
        .collect();
    make_room(&tiles, &mut corners);

    let role = |point: usize| match height(point) {
        z if z > EQUATOR => Role::Home,
        z if z > -EQUATOR => Role::Twin,
        _ => Role::Margin,
    };
    let radius = tiles
        .iter()
        .copied()
        .flatten()
        .map(|&face| corners[face].length())
        .fold(0.0, f32::max);
    let tiles = (shown.iter().zip(tiles))
        .map(|(&point, faces)| (sphere.cell(point), role(point), outline(faces, &corners)))
        .collect();
    Plan {
        tiles,
        bands: Vec::new(),
        arrows: seams::circle(radius),
    }
}

/// Keeps distances from the pole, so that every ring of cells is as thick as the next.
fn flatten(point: Vec3) -> Vec2 {
    point.truncate().normalize_or_zero() * point.z.clamp(-1.0, 1.0).acos()
}

fn outline(faces: &[usize], corners: &[Vec2]) -> Vec<Vec2> {
    faces.iter().map(|&face| corners[face]).collect()
}

/// Lets cramped tiles push their sides out, at the cost of roomy ones, until a stone fits each.
fn make_room(tiles: &[&[usize]], corners: &mut [Vec2]) {
    const ROUNDS: usize = 80;
    const ROOM: f32 = 0.52;
    const PUSH: f32 = 0.25;
    /// The pull back to where the projection put a corner, which keeps the tiles in shape.
    const SPRING: f32 = 0.03;
    let start = corners.to_vec();
    let radius = tiles
        .iter()
        .copied()
        .flatten()
        .map(|&face| start[face].length())
        .fold(0.0, f32::max);
    for _ in 0..ROUNDS {
        let mut moves: Vec<Vec2> = start
            .iter()
            .zip(&*corners)
            .map(|(&from, &now)| (from - now) * SPRING)
            .collect();
        for faces in tiles {
            let centre = polygon::centroid(&outline(faces, corners));
            for (&a, &b) in faces.iter().zip(faces.iter().cycle().skip(1)) {
                let outward = polygon::foot(centre, corners[a], corners[b]) - centre;
                let push = outward.normalize_or_zero() * (ROOM - outward.length()).max(0.0) * PUSH;
                moves[a] += push;
                moves[b] += push;
            }
        }
        for (corner, step) in corners.iter_mut().zip(moves) {
            *corner = (*corner + step).clamp_length_max(radius);
        }
    }
}
