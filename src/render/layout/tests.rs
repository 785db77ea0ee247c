//! The drawn geometry, checked against the boards themselves.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::polygon::contains;
use super::*;
use crate::board::{Family, Node, Variant};
use crate::render::testing::{boards_of, klein_boards, mesh_boards};

fn all_boards() -> impl Iterator<Item = Arc<Board>> {
    Family::all()
        .iter()
        .flat_map(Family::boards)
        .chain(mesh_boards())
}

/// What is drawn at a point. Tiles lie over bands, and never over each other.
fn drawn_at(layout: &Layout, point: Vec2) -> Option<Node> {
    let near = layout
        .tiles
        .iter()
        .filter(|tile| tile.centre.distance(point) < 5.0 * layout.pitch);
    let tiles: Vec<_> = near.filter(|tile| contains(&tile.outline, point)).collect();
    assert!(tiles.len() < 2, "tiles overlap at {point}");
    let band = layout
        .bands
        .iter()
        .find(|band| contains(&band.outline, point));
    tiles
        .first()
        .map(|tile| Node::Cell(tile.cell))
        .or(band.map(|band| Node::Segment(band.segment)))
}

/// What lies just outside the sides of a tile.
fn bordering(layout: &Layout, tile: &Tile) -> BTreeSet<Node> {
    let probes = polygon::sides(&tile.outline).flat_map(|(a, b)| {
        let normal = (b - a).perp().normalize() * 0.5;
        [0.3, 0.7]
            .map(|along| a.lerp(b, along))
            .map(|point| [point + normal, point - normal])
    });
    let outside = probes
        .flatten()
        .filter(|&point| !contains(&tile.outline, point));
    outside
        .filter_map(|point| drawn_at(layout, point))
        .collect()
}

fn check_borders(board: &Board, layout: &Layout) {
    for cell in board.cells() {
        let adjacent: BTreeSet<Node> = board
            .neighbours(cell)
            .iter()
            .map(|edge| edge.node)
            .collect();
        let mut on_board = BTreeSet::new();
        for tile in layout.tiles_of(cell) {
            let drawn = bordering(layout, tile);
            assert!(
                drawn.is_subset(&adjacent),
                "{board:?}: {} has a false border",
                board.name(cell)
            );
            let touching = tile
                .touching
                .iter()
                .map(|&i| Node::Cell(layout.tiles[i].cell));
            let drawn_cells = drawn.iter().copied().filter(|node| node.cell().is_some());
            assert_eq!(
                touching.collect::<BTreeSet<_>>(),
                drawn_cells.collect(),
                "{board:?}"
            );
            if tile.role != Role::Margin {
                on_board.extend(drawn);
            }
        }
        assert_eq!(
            on_board,
            adjacent,
            "{board:?}: the borders of {}",
            board.name(cell)
        );
    }
}

fn check_stones(board: &Board, layout: &Layout) {
    for tile in &layout.tiles {
        let name = board.name(tile.cell);
        assert!(
            tile.centre.distance(polygon::centroid(&tile.outline)) < 1.0,
            "{board:?} {name}"
        );
        assert!(contains(&tile.outline, tile.centre), "{board:?} {name}");
        assert!(
            polygon::clearance(&tile.outline, tile.centre) > tile.radius,
            "{board:?} {name}"
        );
        assert!(
            tile.radius >= 15.0,
            "{board:?}: the stone on {name} has a radius of {}",
            tile.radius
        );
        let (low, high) = polygon::bounds(tile.outline.iter().copied());
        let (top_left, bottom_right) = (Vec2::new(BORDER, HEADER), layout.size.as_vec2() - BORDER);
        assert!(
            low.cmpge(top_left - 1.0).all() && high.cmple(bottom_right + 1.0).all(),
            "{board:?} {name}"
        );
    }
}

#[test]
fn two_nodes_share_a_drawn_border_exactly_when_they_are_adjacent() {
    for board in all_boards() {
        check_borders(&board, &Layout::flat(&board));
    }
}

#[test]
fn stones_sit_centred_in_their_cells_and_clear_of_the_edge_of_the_picture() {
    for board in all_boards() {
        check_stones(&board, &Layout::flat(&board));
    }
}

#[test]
fn a_cell_is_on_the_board_twice_exactly_when_it_has_an_alias() {
    for board in Family::all().iter().flat_map(Family::boards) {
        let layout = Layout::flat(&board);
        for cell in board.cells() {
            let roles: Vec<Role> = layout
                .tiles_of(cell)
                .map(|tile| tile.role)
                .filter(|&role| role != Role::Margin)
                .collect();
            let has_alias = board.aliases().any(|(_, aliased)| aliased == cell);
            let expected = if has_alias {
                vec![Role::Twin; 2]
            } else {
                vec![Role::Home]
            };
            assert_eq!(roles, expected, "{board:?} {}", board.name(cell));
        }
    }
}

/// Walking along both arrows of a pair must pass the same stretch of the surface.
#[test]
fn paired_arrows_run_along_edges_that_are_glued() {
    for board in all_boards().filter(|board| board.cell_count() > 40) {
        let layout = Layout::flat(&board);
        let nearest = |point: Vec2| {
            let on_board = layout.tiles.iter().filter(|tile| tile.role != Role::Margin);
            on_board
                .min_by(|a, b| {
                    a.centre
                        .distance(point)
                        .total_cmp(&b.centre.distance(point))
                })
                .unwrap()
                .cell
        };
        let near = |cell: Cell| {
            board
                .neighbours(cell)
                .iter()
                .map(|edge| edge.node)
                .chain([cell.into()])
        };
        for (i, arrow) in layout.arrows.iter().enumerate() {
            let partners: Vec<_> = (layout.arrows.iter().enumerate())
                .filter(|(j, other)| i != *j && other.pair == arrow.pair)
                .collect();
            let [(_, partner)] = partners[..] else {
                panic!("{board:?}: an arrow has no single partner")
            };
            for (a, b) in polygon::spread(&arrow.line, 4).zip(polygon::spread(&partner.line, 4)) {
                let (a, b) = (nearest(a), nearest(b));
                assert!(
                    near(a).any(|node| near(b).any(|other| other == node)),
                    "{board:?} {a:?} {b:?}"
                );
            }
        }
    }
}

#[test]
fn a_recentred_board_keeps_its_borders_and_has_its_centre_in_the_middle() {
    let mut rng = fastrand::Rng::with_seed(1);
    for board in boards_of(Variant::ProjectiveHex)
        .chain(klein_boards())
        .chain(mesh_boards())
    {
        let tries = if board.cell_count() < 130 { 4 } else { 1 };
        for cell in rng.choose_multiple(board.cells(), tries) {
            let layout = Layout::centred(&board, cell);
            check_borders(&board, &layout);
            check_stones(&board, &layout);
            let middle = Vec2::new(0.0, HEADER * zoom(layout.size.x as f32) - BORDER)
                .midpoint(layout.size.as_vec2());
            assert!(
                layout
                    .tiles_of(cell)
                    .any(|tile| tile.centre.distance(middle) < 0.8 * layout.pitch),
                "{board:?} {cell:?}"
            );
        }
    }
}

#[test]
fn a_chain_that_leaves_by_one_colour_can_come_back_by_the_same() {
    for board in klein_boards() {
        let layout = Layout::flat(&board);
        let on_seam = |tile: &&Tile| tile.role == Role::Home && tile.tint != Tint::Plain;
        let columns = board.grid().and_then(Grid::klein).unwrap().1.columns as usize;
        assert_eq!(layout.tiles.iter().filter(on_seam).count(), 2 * columns);
        for tile in layout.tiles.iter().filter(on_seam) {
            let mut touching = tile.touching.iter().map(|&i| &layout.tiles[i]);
            assert!(
                touching.any(|next| next.role == Role::Margin && next.tint == tile.tint),
                "{board:?} {}",
                board.name(tile.cell)
            );
        }
    }
}

#[test]
fn recentring_keeps_each_cells_colour_and_draws_an_unbroken_old_rim() {
    for id in ["icosa-3", "icosa-4", "projex-7", "triangle-15", "klein-12"] {
        let board = Board::builtin(id).unwrap();
        let usual = Layout::flat(&board);
        let on_rim = board.cells().last().unwrap();
        let layout = Layout::centred(&board, on_rim);
        for tile in &layout.tiles {
            assert_eq!(tile.tint, usual.on_board(tile.cell).next().unwrap().tint);
        }
        let corners = || layout.old_rim.iter().flatten();
        let centre = layout.on_board(on_rim).next().unwrap();
        assert!(
            corners().any(|corner| centre.outline.contains(corner)),
            "{id}"
        );
        let on_board = layout.tiles.iter().filter(|tile| tile.role != Role::Margin);
        for corner in on_board.flat_map(|tile| &tile.outline) {
            let ends = corners().filter(|end| end.distance(*corner) < 0.1);
            assert_ne!(ends.count(), 1, "{id}: the line stops at {corner}");
        }
    }
}
