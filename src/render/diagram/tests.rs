use std::sync::Arc;

use glam::Vec2;

use super::*;
use crate::board::{Board, Family};
use crate::render::layout::{Layout, Tile};
use crate::render::testing::random_game;

/// The cells of `layout` that look different in two diagrams, once for each copy that does.
fn changed(layout: &Layout, position: &Position, diagram: &Diagram) -> Vec<Cell> {
    let [plain, marked] = [&Diagram::new(), diagram].map(|diagram| {
        let picture = diagram.draw(position, &Caption::default());
        image::load_from_memory(&picture.bytes).unwrap().to_rgb8()
    });
    let differs = |tile: &&Tile| {
        let at = (tile.centre + Vec2::Y * tile.radius * 0.6).as_uvec2();
        plain[at.into()] != marked[at.into()]
    };
    let tiles = layout.tiles.iter().filter(differs);
    tiles.map(|tile| tile.cell).collect()
}

fn copies(layout: &Layout, cells: &[Cell]) -> Vec<Cell> {
    let all = layout.tiles.iter().map(|tile| tile.cell);
    all.filter(|cell| cells.contains(cell)).collect()
}

#[test]
fn each_mark_shows_at_every_copy_of_its_cells_and_nowhere_else() {
    for family in Family::all() {
        let board = Board::builtin(family.name()).unwrap();
        let layout = Layout::flat(&board);
        let empty = Position::new(Arc::clone(&board));
        let most_copies = |&cell: &Cell| layout.tiles_of(cell).count();
        let cell = board.cells().max_by_key(most_copies).unwrap();
        for diagram in [
            Diagram::new().chosen(cell),
            Diagram::new().net(Colour::Red, [cell]),
            Diagram::new().marked([cell]),
            Diagram::new().best([cell]),
        ] {
            assert_eq!(changed(&layout, &empty, &diagram), copies(&layout, &[cell]));
        }
        let game = random_game(&board, 1).after(6);
        let line = [5, 6].map(|moves| game.after(moves).last_stone().unwrap());
        assert_eq!(
            changed(&layout, &game, &Diagram::new().line_after(4)),
            copies(&layout, &line)
        );
    }
}

#[test]
fn a_net_takes_in_the_winners_groups_across_a_seam() {
    let board = Board::builtin("klein").unwrap();
    let cell = |name| board.parse_cell(name).unwrap();
    let mut position = Position::new(Arc::clone(&board));
    for name in ["e10", "b1", "e9", "k5", "j7"] {
        position.play(Move::Place(cell(name))).unwrap();
    }
    let net = Net {
        colour: Colour::Red,
        cells: [cell("a1")].into(),
    };
    assert_eq!(net.region(&position), ["a1", "e10", "e9"].map(cell).into());
}

#[test]
fn marks_that_do_not_apply_are_left_out() {
    let game = random_game(&Board::builtin("hex-5").unwrap(), 1).after(3);
    let off_board = Board::builtin("hex-9").unwrap().cells().last().unwrap();
    let plain = Diagram::new().draw(&game, &Caption::default());
    for diagram in [
        Diagram::new().line_after(99),
        Diagram::new().chosen(off_board),
        Diagram::new().chosen(game.last_stone().unwrap()),
    ] {
        assert_eq!(diagram.draw(&game, &Caption::default()), plain);
    }
}
