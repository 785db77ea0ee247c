//! The projective boards on the lattice: a hexagon and a triangle, glued rim to opposite rim.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3};

use super::crosscap;
use super::lattice::{Lattice, block, sort_clockwise};
use crate::board::grid::{Gluing, Spot, middle};
use crate::board::{Blueprint, Name};

/// A hexagon whose sides alternate `size - 1` and `size` cells.
pub(super) fn hexagon(size: i32) -> Blueprint {
    let width = 2 * size - 2;
    glue(block(width, width, |column, row| {
        (size..=3 * size - 3).contains(&(column + row))
    }))
}

/// A triangle with `size` cells a side.
pub(super) fn triangle(size: i32) -> Blueprint {
    glue(block(size, size, |column, row| column + row >= size))
}

/// On a rim of even length opposite spots are one cell; on an odd one, each touches two.
fn glue(spots: BTreeMap<Spot, Name>) -> Blueprint {
    let centre = middle(spots.keys());
    let is_on_rim = |spot: &Spot| spot.around().iter().any(|next| !spots.contains_key(next));
    let mut rim: Vec<Spot> = spots.keys().copied().filter(is_on_rim).collect();
    sort_clockwise(&mut rim, centre);
    let is_odd = rim.len() % 2 == 1;
    let (near, far) = rim.split_at(rim.len() / 2);
    let copies = far
        .iter()
        .copied()
        .zip(near.iter().copied())
        .filter(|_| !is_odd)
        .collect();
    let gluing = Gluing::Antipodal { rim: rim.clone() };
    let mut blueprint = Lattice {
        spots,
        copies,
        segments: Vec::new(),
        gluing,
    }
    .blueprint();
    if let Some(grid) = &blueprint.grid {
        if is_odd {
            let rim: Vec<_> = rim.iter().map(|spot| grid.cells[spot]).collect();
            blueprint.faces.extend(crosscap(&rim));
        }
        let mut directions = vec![Vec3::Z; blueprint.names.cell_count()];
        for (spot, cell) in &grid.cells {
            directions[cell.index()] = dome(spot.point() - centre, &rim, centre);
        }
        blueprint.directions = Some(directions);
    }
    blueprint
}

/// Lifts a point onto a hemisphere, with the rim spread evenly round the equator.
fn dome(offset: Vec2, rim: &[Spot], centre: Vec2) -> Vec3 {
    let outward = |i: usize| rim[i].point() - centre;
    let turn = |i: usize| outward(i).angle_to(offset).abs();
    let Some(nearest) = (0..rim.len()).min_by(|&a, &b| turn(a).total_cmp(&turn(b))) else {
        return Vec3::Z;
    };
    let bearing = outward(0).to_angle() + TAU * nearest as f32 / rim.len() as f32;
    let (radius, z) = (FRAC_PI_2 * offset.length() / outward(nearest).length()).sin_cos();
    (Vec2::from_angle(bearing) * radius).extend(z)
}
