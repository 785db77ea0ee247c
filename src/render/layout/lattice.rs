//! Lays out the boards that lie on the lattice of hexagons.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

use glam::Vec2;

use super::polygon::{self, HEXAGON_RADIUS};
use super::{Band, Plan, Role, seams};
use crate::board::grid::{Gluing, Grid, KleinGluing, Spot};
use crate::board::{Board, Cell, Node, Segment};

pub(super) fn plan(board: &Board, grid: &Grid) -> Plan {
    let mut plan = Plan::default();
    match &grid.gluing {
        Gluing::Klein(gluing) => return klein(grid, *gluing, Spot { row: 0, x: 0 }),
        Gluing::Antipodal { rim } => {
            let margin = unfold_rim(board, grid, rim);
            plan.arrows = seams::antipodal(rim, margin.keys());
            plan.tiles.extend(
                margin
                    .into_iter()
                    .map(|(spot, cell)| (cell, Role::Margin, hexagon(spot))),
            );
        }
        Gluing::Portals(holes) => {
            plan.arrows = holes.map(seams::portal).to_vec();
            plan.holes = holes.map(Spot::point).to_vec();
        }
        Gluing::None => {}
    }
    for (&spot, &cell) in &grid.cells {
        let copies = grid.cells.values().filter(|&&other| other == cell).count();
        plan.tiles.push((
            cell,
            if copies > 1 { Role::Twin } else { Role::Home },
            hexagon(spot),
        ));
    }
    // The sharp corners of the rhombus are blunted, to leave more room for the cells.
    let (low, high) = polygon::bounds(grid.cells.keys().map(|spot| spot.point()));
    let room = Vec2::new(0.95, 2.0);
    plan.bands = bands(grid, 1.0, |point| point, low - room, high + room).collect();
    plan
}

/// The Klein bottle's grid, scrolled by `scroll`, with a margin all round.
pub(super) fn klein(grid: &Grid, gluing: KleinGluing, scroll: Spot) -> Plan {
    let (rows, width) = (gluing.rows, 2 * gluing.columns);
    let mut plan = Plan::default();
    for row in 0..=rows + 1 {
        for x in (-2..width + 2).filter(|x| (x + row) % 2 != 0) {
            let is_home = (1..=rows).contains(&row) && (0..width).contains(&x);
            let spot = scroll.shifted(x, row);
            let role = if is_home { Role::Home } else { Role::Margin };
            plan.tiles
                .extend(grid.cell_at(spot).map(|cell| (cell, role, hexagon(spot))));
        }
    }

    let (low, high) = (
        scroll.shifted(-2, 0).point(),
        scroll.shifted(width + 1, rows + 1).point(),
    );
    // Bands reach the centres of the top and bottom margins, and the outer sides of the others.
    let spare = Vec2::new(0.45, -0.01);
    for copy in gluing.copies() {
        plan.bands.extend(bands(
            grid,
            -1.0,
            |point| copy.transform_point2(point),
            low - spare,
            high + spare,
        ));
    }
    let reach = Vec2::new(0.5, HEXAGON_RADIUS);
    plan.arrows = seams::klein(gluing, scroll, low - reach, high + reach);
    plan
}

fn hexagon(spot: Spot) -> Vec<Vec2> {
    let corner = |i: u8| Vec2::from_angle(FRAC_PI_6 + FRAC_PI_3 * f32::from(i)) * HEXAGON_RADIUS;
    (0..6).map(|i| spot.point() + corner(i)).collect()
}

/// The cells across a glued rim: each side of the rim has one triangle that is not on the grid.
fn unfold_rim(board: &Board, grid: &Grid, rim: &[Spot]) -> BTreeMap<Spot, Cell> {
    let across = |from: Spot, to: Spot| {
        let around = from.around();
        let step = around.iter().position(|&spot| spot == to)?;
        let (outside, inside) = (around[(step + 5) % 6], around[(step + 1) % 6]);
        let order = board.neighbours(grid.cell_at(from)?);
        let [to, inside] = [to, inside].map(|spot| grid.cell_at(spot).map(Node::Cell));
        let at = order
            .iter()
            .position(|neighbour| Some(neighbour.node) == to)?;
        let mut beside = [1, order.len() - 1]
            .into_iter()
            .map(|step| order[(at + step) % order.len()].node);
        Some((outside, beside.find(|&node| Some(node) != inside)?.cell()?))
    };
    rim.iter()
        .zip(rim.iter().cycle().skip(1))
        .filter_map(|(&from, &to)| across(from, to))
        .collect()
}

/// The four segments, grown outward (`side` 1) or inward (-1) from the cells along them, then
/// moved by `map` and cropped.
fn bands(
    grid: &Grid,
    side: f32,
    map: impl Fn(Vec2) -> Vec2,
    low: Vec2,
    high: Vec2,
) -> impl Iterator<Item = Band> {
    const DEPTH: f32 = 0.98;
    const SPINE_DEPTH: f32 = 0.76;
    const SPINE_STEPS: u8 = 4;
    Segment::ALL
        .into_iter()
        .zip(&grid.segments)
        .filter_map(move |(segment, run)| {
            let centre = grid.window_centre();
            let half_height = centre.y - grid.segments[0][0].point().y;
            let grown =
                |point: Vec2, depth: f32| map(centre.lerp(point, 1.0 + side * depth / half_height));
            let near = run.iter().map(|spot| grown(spot.point(), 0.0));
            let far = run.iter().rev().map(|spot| grown(spot.point(), DEPTH));
            let outline = polygon::crop(&near.chain(far).collect::<Vec<_>>(), low, high);
            let spine: Vec<Vec2> = (run.windows(2))
                .flat_map(|pair| {
                    (0..=SPINE_STEPS).map(|step| {
                        pair[0]
                            .point()
                            .lerp(pair[1].point(), f32::from(step) / f32::from(SPINE_STEPS))
                    })
                })
                .map(|point| grown(point, SPINE_DEPTH))
                .filter(|point| point.clamp(low, high) == *point)
                .collect();
            (!spine.is_empty()).then_some(Band {
                segment,
                outline,
                spine,
            })
        })
}
