//! Which cells touch although the usual picture shows them far apart.

use super::{Board, Cell};

impl Board {
    /// The cells that touch `cell` across a seam. A cell that is drawn twice has none, since each
    /// of its neighbours lies beside one of its copies.
    pub(crate) fn across_a_seam(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let find = |cell: Cell| {
            let neighbours = self.neighbours(cell).iter().filter_map(|it| it.node.cell());
            Vec::from_iter(neighbours.filter(|&next| !self.are_side_by_side(cell, next)))
        };
        let all = (self.far_neighbours).get_or_init(|| self.cells().map(find).collect());
        all[cell.index()].iter().copied()
    }

    fn are_side_by_side(&self, a: Cell, b: Cell) -> bool {
        if let Some(grid) = self.grid() {
            let mut copies = grid.cells.iter().filter(|&(_, &own)| own == a);
            let shows_b = |spot| grid.cells.get(&spot) == Some(&b);
            return copies.any(|(spot, _)| spot.around().into_iter().any(shows_b));
        }
        self.sphere().is_none_or(|sphere| {
            let copies = [a.index(), sphere.antipode(a.index())].into_iter();
            let mut beside = (copies.filter(|&point| sphere.is_in_sight(point)))
                .flat_map(|point| &sphere.neighbours[point]);
            beside.any(|&point| sphere.cell(point) == b && sphere.is_in_sight(point))
        })
    }
}
