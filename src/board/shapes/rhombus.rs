//! The Hex rhombus, plain or with two portals.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::lattice::{Lattice, block, slanted};
use crate::board::grid::Gluing;
use crate::board::names::Meaning;
use crate::board::{Blueprint, Name};

/// Classic Hex.
pub(super) fn plain(size: i32) -> Blueprint {
    lattice(size).blueprint()
}

fn lattice(size: i32) -> Lattice {
    let side = |name: &dyn Fn(i32) -> Name| (0..size).map(|i| slanted(name(i))).collect();
    let segments = vec![
        side(&|i| Name::new(i, 1)),
        side(&|i| Name::new(size - 1, i + 1)),
        side(&|i| Name::new(size - 1 - i, size)),
        side(&|i| Name::new(0, size - i)),
    ];
    Lattice {
        spots: block(size, size, |_, _| true),
        copies: BTreeMap::new(),
        segments,
        gluing: Gluing::None,
    }
}

/// The upper left hole of the portal grid of one size.
#[derive(Debug, Deserialize)]
pub(in crate::board) struct Hole {
    pub size: i32,
    cell: Name,
}

impl Hole {
    pub(super) fn blueprint(&self) -> Blueprint {
        let (column, row) = (i32::from(self.cell.letter), i32::from(self.cell.number));
        let names = [
            self.cell,
            Name::new(self.size - 1 - column, self.size + 1 - row),
        ];
        let holes @ [first, second] = names.map(slanted);
        let mut lattice = lattice(self.size);
        lattice.spots.retain(|spot, _| !holes.contains(spot));
        lattice.copies = second.around().into_iter().zip(first.around()).collect();
        lattice.gluing = Gluing::Portals(holes);
        let mut blueprint = lattice.blueprint();
        for name in names {
            blueprint.names.add(name, Meaning::Hole);
        }
        blueprint
    }
}
