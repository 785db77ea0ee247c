//! Lays a board out on the sphere from its faces alone, so that a mesh of any shape draws well.
//!
//! This is Tutte's method: pin a loop to the equator, and put every other point amid its faces.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{Mat3, Vec2, Vec3};

use crate::board::Sphere;

/// Gives `sphere` its points: evenly spread, the first cell in the middle of the flat view, and
/// its neighbours clockwise from the top.
pub(in crate::board) fn spread(mut sphere: Sphere) -> Sphere {
    const SMOOTHINGS: usize = 200;
    const RELAXATIONS: usize = 4;
    let equator = equator(&sphere);
    let mut is_pinned = vec![false; sphere.points.len()];
    for (i, &point) in equator.iter().enumerate() {
        is_pinned[point] = true;
        sphere.points[point] = Vec2::from_angle(TAU * i as f32 / equator.len() as f32).extend(0.0);
    }
    let north = one_side(&sphere, &is_pinned);
    for &point in &north {
        sphere.points[point] = Vec3::Z;
    }
    for &point in north.iter().cycle().take(SMOOTHINGS * north.len()) {
        let faces = sphere.faces_round[point].iter();
        let amid: Vec3 = faces.map(|&face| sphere.face_centre(face)).sum();
        sphere.points[point] = amid.normalize_or(Vec3::Z);
    }
    for &point in &north {
        let opposite = sphere.antipode(point);
        sphere.points[opposite] = -sphere.points[point];
    }
    for _ in 0..RELAXATIONS {
        sphere.relax();
    }
    face_the_viewer(&mut sphere);
    sphere
}

/// A shortest one-sided loop, gone round twice. Being shortest, it has no short cut.
fn equator(sphere: &Sphere) -> Vec<usize> {
    let halves = (0..sphere.points.len() / 2).map(|point| way_to_antipode(sphere, point));
    let half = halves.min_by_key(Vec::len).unwrap_or_default();
    let other_half = half.iter().map(|&point| sphere.antipode(point));
    half.iter().copied().chain(other_half).collect()
}

/// A shortest path from `start` that ends just before its antipode.
fn way_to_antipode(sphere: &Sphere, start: usize) -> Vec<usize> {
    let goal = sphere.antipode(start);
    let mut onward = vec![None; sphere.points.len()];
    let mut frontier = VecDeque::from([goal]);
    while let Some(point) = frontier.pop_front() {
        for &next in &sphere.neighbours[point] {
            if onward[next].is_none() {
                onward[next] = Some(point);
                frontier.push_back(next);
            }
        }
    }
    let way = std::iter::successors(Some(start), |&point| onward[point]);
    way.take_while(|&point| point != goal).collect()
}

/// The points on one side of the pinned loop.
fn one_side(sphere: &Sphere, is_pinned: &[bool]) -> Vec<usize> {
    let mut is_reached = vec![false; sphere.faces.len()];
    let mut frontier = vec![0];
    while let Some(face) = frontier.pop() {
        if std::mem::replace(&mut is_reached[face], true) {
            continue;
        }
        // Any edge but the loop's own has an end that is not pinned, so this crosses them all.
        for &point in sphere.faces[face].iter().filter(|&&p| !is_pinned[p]) {
            frontier.extend(&sphere.faces_round[point]);
        }
    }
    (0..is_pinned.len())
        .filter(|&point| !is_pinned[point] && is_reached[sphere.faces_round[point][0]])
        .collect()
}

fn face_the_viewer(sphere: &mut Sphere) {
    let lift = |cell: usize| {
        let is_beside = sphere.neighbours[0].contains(&cell);
        sphere.points[cell] * if is_beside { 1.0 } else { -1.0 }
    };
    let (centre, first, second) = (sphere.points[0], lift(1), lift(2));
    let down = (-first.reject_from(centre)).normalize_or(centre.any_orthonormal_vector());
    let right = down.cross(centre);
    let turn = Mat3::from_cols(right * right.dot(second).signum(), down, centre).transpose();
    for point in &mut sphere.points {
        *point = turn * *point;
    }
}
