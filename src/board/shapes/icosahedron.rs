//! The hemi-icosahedron, built ring by ring from a pentagon.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::{crosscap, triangle};
use crate::board::names::{Meaning, Name, Names};
use crate::board::{Blueprint, Cell, Node};

/// Each edge of the icosahedron is cut into `parts`.
pub(super) fn blueprint(parts: usize) -> Blueprint {
    let mut names = Names::default();
    let mut directions = Vec::new();
    let mut faces = Vec::new();
    let mut inner = Vec::new();
    for ring in 0..=3 * parts / 2 {
        let length = (5 * ring.min(parts)).max(1);
        let is_equator = 2 * ring == 3 * parts;
        let is_turned = ring > parts && (ring - parts) % 2 == 1;
        let mut cells: Vec<Cell> = Vec::new();
        for i in 0..length {
            let name = Name::new(ring as i32, i as i32 + 1);
            if is_equator && i >= length / 2 {
                let opposite = cells[i - length / 2];
                names.add(name, Meaning::Alias(opposite));
                cells.push(opposite);
            } else {
                cells.push(names.add_cell(name));
                let bearing = TAU * (i as f32 + if is_turned { 0.5 } else { 0.0 }) / length as f32;
                let (radius, z) = (PI * ring as f32 / (3 * parts) as f32).sin_cos();
                directions.push(Vec3::new(
                    radius * bearing.sin(),
                    -radius * bearing.cos(),
                    z,
                ));
            }
        }
        match ring {
            0 => {}
            _ if ring <= parts => faces.extend(widening_band(&inner, &cells)),
            _ if is_turned => faces.extend(even_band(&inner, &cells)),
            _ => faces.extend(even_band(&cells, &inner)),
        }
        inner = cells;
    }
    if parts % 2 == 1 {
        faces.extend(crosscap(&inner));
    }
    Blueprint {
        names,
        faces,
        grid: None,
        directions: Some(directions),
    }
}

fn at(ring: &[Cell], i: usize) -> Cell {
    ring[i % ring.len()]
}

/// The triangles between two rings of the cap, where each side grows by one cell.
fn widening_band(inner: &[Cell], outer: &[Cell]) -> Vec<Vec<Node>> {
    let side = outer.len() / 5;
    let mut faces = Vec::new();
    for i in 0..outer.len() {
        let below = i - i / side;
        faces.push(triangle([at(inner, below), at(outer, i), at(outer, i + 1)]));
        if (i + 1) % side != 0 {
            faces.push(triangle([
                at(inner, below),
                at(outer, i + 1),
                at(inner, below + 1),
            ]));
        }
    }
    faces
}

/// The triangles between two rings of one length, the second turned half a cell clockwise.
fn even_band(straight: &[Cell], turned: &[Cell]) -> impl Iterator<Item = Vec<Node>> {
    (0..straight.len()).flat_map(|i| {
        [
            triangle([at(straight, i), at(straight, i + 1), at(turned, i)]),
            triangle([at(turned, i), at(turned, i + 1), at(straight, i + 1)]),
        ]
    })
}
