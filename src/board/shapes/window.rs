//! The Klein bottle as a grid of zigzag rows with a window cut out.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::lattice::{Lattice, sort_clockwise};
use crate::board::grid::{Gluing, KleinGluing, Spot, middle};
use crate::board::names::Meaning;
use crate::board::{Blueprint, Name};

/// The window grid of one size; `boards/klein.toml` explains the fields.
#[derive(Debug, Deserialize)]
pub(in crate::board) struct Dimensions {
    pub size: i32,
    rows: i32,
    mirror: i32,
    window_top: Name,
    window_rows: Vec<i32>,
}

/// The spot of a name where the even rows lie half a cell to the right.
fn zigzag(name: Name) -> Spot {
    let row = i32::from(name.number);
    Spot {
        row,
        x: 2 * i32::from(name.letter) + (row + 1) % 2,
    }
}

impl Dimensions {
    pub(super) fn blueprint(&self) -> Blueprint {
        let window = self.window();
        let (missing, spots): (BTreeMap<_, _>, _) = (1..=self.rows)
            .flat_map(|row| (0..self.size).map(move |column| Name::new(column, row)))
            .map(|name| (zigzag(name), name))
            .partition(|(spot, _)| window.contains(spot));
        let gluing = KleinGluing {
            columns: self.size,
            rows: self.rows,
            mirror: 2 * self.mirror + 2,
        };
        let (segments, gluing) = (segments(&window), Gluing::Klein(gluing));
        let mut blueprint = Lattice {
            spots,
            copies: BTreeMap::new(),
            segments,
            gluing,
        }
        .blueprint();
        for name in missing.into_values() {
            blueprint.names.add(name, Meaning::Window);
        }
        blueprint
    }

    fn window(&self) -> BTreeSet<Spot> {
        let (first, top_width) = (zigzag(self.window_top), self.window_rows[0]);
        (self.window_rows.iter().zip(0..))
            .flat_map(|(&width, row)| {
                (0..width).map(move |i| first.shifted(top_width - width + 2 * i, row))
            })
            .collect()
    }
}

/// The cells round the window, in four equal runs from the one straight above its centre.
fn segments(window: &BTreeSet<Spot>) -> Vec<Vec<Spot>> {
    let near: BTreeSet<Spot> = window.iter().flat_map(|spot| spot.around()).collect();
    let mut rim: Vec<Spot> = near.difference(window).copied().collect();
    sort_clockwise(&mut rim, middle(window));
    let quarter = rim.len() / 4;
    (0..4)
        .map(|i| {
            rim.iter()
                .copied()
                .cycle()
                .skip(i * quarter)
                .take(quarter + 1)
                .collect()
        })
        .collect()
}
