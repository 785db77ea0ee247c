//! Flattens half of a projective board's sphere into a disc.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec2, Vec3};

use super::{Plan, Role, collar, polygon, seams};
use crate::board::Sphere;

/// The hemisphere that faces the viewer after `turn`, and a margin of the cells beyond it.
/// The middle is enlarged by the share `bulge`.
pub(super) fn plan(sphere: &Sphere, turn: Quat, bulge: f32) -> Plan {
    let scale = 1.04 / sphere.spacing();
    let heights: Vec<f32> = sphere
        .points
        .iter()
        .map(|&point| sphere.height(turn * point))
        .collect();
    let is_near: Vec<bool> = heights
        .iter()
        .map(|&height| height > -Sphere::EQUATOR)
        .collect();
    let near = || (0..sphere.points.len()).filter(|&point| is_near[point]);

    // A tile's corners are the faces round its point.
    let mut corners: Vec<Vec2> = (0..sphere.faces.len())
        .map(|face| flatten(turn * sphere.face_centre(face), bulge) * scale)
        .collect();
    make_room(
        &near()
            .map(|point| &sphere.faces_round[point][..])
            .collect::<Vec<_>>(),
        &mut corners,
    );

    let (radius, margin) = collar::around(sphere, &is_near, &corners);
    let margin = margin
        .into_iter()
        .map(|(cell, outline)| (cell, Role::Margin, outline));
    let tiles = near().map(|point| {
        let role = if heights[point] > Sphere::EQUATOR {
            Role::Home
        } else {
            Role::Twin
        };
        (
            sphere.cell(point),
            role,
            polygon::through(&sphere.faces_round[point], &corners),
        )
    });
    Plan {
        tiles: margin.chain(tiles).collect(),
        arrows: seams::circle(radius),
        ..Plan::default()
    }
}

/// With no bulge this keeps distances from the pole, so every ring is as thick as the next.
fn flatten(point: Vec3, bulge: f32) -> Vec2 {
    let distance = point.z.clamp(-1.0, 1.0).acos();
    let centrality = (1.0 - distance / FRAC_PI_2).max(0.0);
    point.truncate().normalize_or_zero() * distance * (1.0 + bulge * centrality * centrality)
}

/// Lets cramped tiles push their sides out, at the cost of roomy ones, until a stone fits each.
fn make_room(tiles: &[&[usize]], corners: &mut [Vec2]) {
    const ROUNDS: usize = 100;
    const ROOM: f32 = 0.52;
    const PUSH: f32 = 0.25;

    /// The pull toward a convex outline.
    const STIFFNESS: f32 = 0.12;
    /// The pull back to where the projection put a corner, which keeps the disc round.
    const SPRING: f32 = 0.02;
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
            let (centre, tidy) = tidied(&polygon::through(faces, corners));
            for ((&a, &b), goal) in faces.iter().zip(faces.iter().cycle().skip(1)).zip(tidy) {
                let outward = polygon::foot(centre, corners[a], corners[b]) - centre;
                let push = outward.normalize_or_zero() * (ROOM - outward.length()).max(0.0) * PUSH;
                moves[a] += push + (goal - corners[a]) * STIFFNESS;
                moves[b] += push;
            }
        }
        for (corner, step) in corners.iter_mut().zip(moves) {
            *corner = (*corner + step).clamp_length_max(radius);
        }
    }
}

/// The centre and corners of the stretched regular polygon that is nearest to an outline.
fn tidied(outline: &[Vec2]) -> (Vec2, Vec<Vec2>) {
    let count = outline.len() as f32;
    let step = Vec2::from_angle(TAU / count);
    let regular = || {
        std::iter::successors(Some(Vec2::X), |&unit| Some(step.rotate(unit))).take(outline.len())
    };
    let centre = outline.iter().sum::<Vec2>() / count;
    let axis = |i: usize| {
        regular()
            .zip(outline)
            .map(|(unit, &corner)| corner * unit[i])
            .sum::<Vec2>()
            * 2.0
            / count
    };
    let (x, y) = (axis(0), axis(1));
    (
        centre,
        regular()
            .map(|unit| centre + x * unit.x + y * unit.y)
            .collect(),
    )
}
