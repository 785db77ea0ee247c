//! What the boards on the lattice of hexagons have in common.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use glam::Vec2;

use super::triangle;
use crate::board::grid::{Gluing, Grid, Spot};
use crate::board::names::{Meaning, Name, Names};
use crate::board::{Blueprint, Node, Segment};

/// The spot of a name where each row lies half a cell right of the one above.
pub(super) fn slanted(name: Name) -> Spot {
    let row = i32::from(name.number);
    Spot {
        row,
        x: 2 * i32::from(name.letter) + row,
    }
}

/// The names of a `columns` by `rows` block that pass `keep`, on their slanted spots.
pub(super) fn block(
    columns: i32,
    rows: i32,
    keep: impl Fn(i32, i32) -> bool,
) -> BTreeMap<Spot, Name> {
    (1..=rows)
        .flat_map(|row| (0..columns).map(move |column| (column, row)))
        .filter(|&(column, row)| keep(column, row))
        .map(|(column, row)| Name::new(column, row))
        .map(|name| (slanted(name), name))
        .collect()
}

/// Sorts spots clockwise round `centre`, starting straight above it.
pub(super) fn sort_clockwise(spots: &mut [Spot], centre: Vec2) {
    // The nudge keeps a spot that is straight above from rounding to a full turn.
    let bearing =
        |spot: &Spot| (Vec2::NEG_Y.angle_to(spot.point() - centre) + 1e-3).rem_euclid(TAU);
    spots.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
}

/// A board on the lattice, as its family describes it.
pub(super) struct Lattice {
    pub spots: BTreeMap<Spot, Name>,
    /// For the second copy of a cell, the spot of the first.
    pub copies: BTreeMap<Spot, Spot>,
    pub segments: Vec<Vec<Spot>>,
    pub gluing: Gluing,
}

impl Lattice {
    /// Names the cells, and finds the triangles among them and along the segments.
    pub fn blueprint(self) -> Blueprint {
        let mut names = Names::default();
        let firsts = self
            .spots
            .iter()
            .filter(|(spot, _)| !self.copies.contains_key(spot));
        let mut cells: BTreeMap<_, _> = firsts
            .map(|(&spot, &name)| (spot, names.add_cell(name)))
            .collect();
        for (copy, first) in &self.copies {
            names.add(self.spots[copy], Meaning::Alias(cells[first]));
            cells.insert(*copy, cells[first]);
        }
        let grid = Grid {
            cells,
            segments: self.segments,
            gluing: self.gluing,
        };
        let faces = inner_faces(&grid).chain(segment_faces(&grid)).collect();
        Blueprint {
            names,
            faces,
            grid: Some(grid),
            directions: None,
        }
    }
}

fn inner_faces(grid: &Grid) -> impl Iterator<Item = Vec<Node>> {
    grid.cells.iter().flat_map(move |(spot, &cell)| {
        let [right, lower_right, lower_left, ..] = spot.around().map(|spot| grid.cell_at(spot));
        [(right, lower_right), (lower_right, lower_left)]
            .into_iter()
            .filter_map(move |(second, third)| Some(triangle([cell, second?, third?])))
    })
}

fn segment_faces(grid: &Grid) -> Vec<Vec<Node>> {
    let cell = |spot: &Spot| Node::Cell(grid.cells[spot]);
    let mut faces = Vec::new();
    for (i, run) in grid.segments.iter().enumerate() {
        let [previous, segment] = [i + 3, i].map(|i| Node::Segment(Segment::ALL[i % 4]));
        faces.push(vec![previous, segment, cell(&run[0])]);
        faces.extend(
            run.windows(2)
                .map(|pair| vec![segment, cell(&pair[1]), cell(&pair[0])]),
        );
    }
    faces
}
