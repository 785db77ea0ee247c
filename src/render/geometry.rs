//! A board as plain geometry, for a page that draws it itself.

use glam::{Vec2, Vec3};
use serde::Serialize;

use super::layout::{Layout, Role, polygon};
use crate::board::grid::{Grid, Spot};
use crate::board::{Board, Colour, Sphere};

/// A stone's share of the room in its tile.
const STONE: f32 = 0.86;
/// The longest arc that may be drawn as a straight line, in radians.
const STRAIGHT: f32 = 0.2;

/// Two coordinates on the plane, where neighbours are 1 apart, or three on the unit sphere.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Point(Vec<f64>);

fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e3).round() / 1e3
}

impl From<Vec2> for Point {
    fn from(point: Vec2) -> Self {
        Self(point.to_array().map(rounded).into())
    }
}

impl From<Vec3> for Point {
    fn from(point: Vec3) -> Self {
        Self(point.to_array().map(rounded).into())
    }
}

/// One copy of a board. The others are its antipode, or its images under a Klein bottle's gluing.
/// Cells go by their numbers.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Geometry {
    id: String,
    names: Vec<String>,
    neighbours: Vec<Vec<usize>>,
    /// The usual distance between neighbours.
    pitch: f32,
    tiles: Vec<Tile>,
    bands: Vec<Band>,
    arrows: Vec<Vec<Point>>,
    /// `None` on the sphere.
    plane: Option<Plane>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Tile {
    cell: usize,
    centre: Point,
    outline: Vec<Point>,
    radius: f64,
    is_twin: bool,
}

#[derive(Debug, Serialize)]
struct Band {
    colour: Colour,
    outline: Vec<Point>,
}

#[derive(Debug, Serialize)]
struct Plane {
    centre: Point,
    /// The periods of a Klein bottle are not rounded, as the error would grow with each copy.
    size: [f32; 2],
    /// On a Klein bottle, the copy below has `x` at `mirror - x`.
    mirror: Option<f32>,
}

impl Geometry {
    pub fn of(board: &Board) -> Self {
        let neighbours = |cell| {
            let cells = board.neighbours(cell).iter().filter_map(|n| n.node.cell());
            cells.map(|cell| cell.index()).collect()
        };
        Self {
            id: board.id().into(),
            names: board.cells().map(|cell| board.name(cell).into()).collect(),
            neighbours: board.cells().map(neighbours).collect(),
            ..board
                .sphere()
                .map_or_else(|| Self::on_plane(board), Self::on_sphere)
        }
    }

    fn on_sphere(sphere: &Sphere) -> Self {
        let tile = |point: usize| {
            let (centre, corners) = (middle(sphere, point), corners(sphere, point));
            let outline = arcs(&[&corners[..], &corners[..1]].concat());
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let room = sides.map(|(a, &b)| a.cross(b).normalize_or_zero().dot(centre).abs());
            Tile {
                cell: point,
                centre: centre.into(),
                outline: outline.into_iter().skip(1).collect(),
                radius: rounded(STONE * room.fold(1.0, f32::min)),
                is_twin: false,
            }
        };
        Self {
            pitch: sphere.spacing(),
            tiles: (0..sphere.points.len() / 2).map(tile).collect(),
            ..Self::default()
        }
    }

    fn on_plane(board: &Board) -> Self {
        let layout = Layout::flat(board);
        let own = layout.tiles.iter().filter(|tile| tile.role != Role::Margin);
        let tiles = own.map(|tile| Tile {
            cell: tile.cell.index(),
            centre: layout.unplace(polygon::centroid(&tile.outline)).into(),
            outline: unplaced(&layout, &tile.outline),
            radius: rounded(STONE / 2.0),
            is_twin: tile.role == Role::Twin,
        });
        let bands = layout.bands.iter().map(|band| Band {
            colour: band.segment.colour(),
            outline: unplaced(&layout, &band.outline),
        });
        let klein = board.grid().and_then(Grid::klein);
        // The seams of a Klein bottle are wherever the page is cut off, so they need no arrows.
        let arrows = layout.arrows.iter().filter(|_| klein.is_none());
        let plane = match klein {
            Some((_, gluing)) => Plane {
                centre: (gluing.size() / 2.0 + Vec2::new(-0.25, Spot::ROW_HEIGHT / 2.0)).into(),
                size: gluing.size().into(),
                mirror: Some(gluing.mirror as f32 / 2.0),
            },
            None => {
                let edge = layout.bands.iter().flat_map(|band| &band.outline);
                let (low, high) = polygon::bounds(edge.map(|&place| layout.unplace(place)));
                Plane {
                    centre: low.midpoint(high).into(),
                    size: (high - low).into(),
                    mirror: None,
                }
            }
        };
        Self {
            pitch: 1.0,
            tiles: tiles.collect(),
            bands: bands.collect(),
            arrows: arrows.map(|arrow| unplaced(&layout, &arrow.line)).collect(),
            plane: Some(plane),
            ..Self::default()
        }
    }
}

pub(super) fn unplaced(layout: &Layout, places: &[Vec2]) -> Vec<Point> {
    let points = places.iter().map(|&place| layout.unplace(place));
    points.map(Point::from).collect()
}

fn corners(sphere: &Sphere, point: usize) -> Vec<Vec3> {
    let faces = sphere.faces_round[point].iter();
    faces.map(|&face| sphere.face_centre(face)).collect()
}

/// The middle of a point's tile, where there is most room for a stone.
pub(super) fn middle(sphere: &Sphere, point: usize) -> Vec3 {
    let sum: Vec3 = corners(sphere, point).into_iter().sum();
    sum.normalize_or(sphere.points[point])
}

/// The great circles through some points, in pieces that are nearly straight.
pub(super) fn arcs(points: &[Vec3]) -> Vec<Point> {
    let arc = |pair: &[Vec3]| {
        let (from, to) = (pair[0], pair[1]);
        let pieces = (from.angle_between(to) / STRAIGHT).ceil().max(1.0);
        (1..=pieces as u8).map(move |i| from.lerp(to, f32::from(i) / pieces).normalize_or(to))
    };
    let rest = points.windows(2).flat_map(arc);
    let line = points.first().copied().into_iter().chain(rest);
    line.map(Point::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Family;
    use crate::render::testing::random_game;
    use crate::render::{Annotations, Caption, Diagram};

    /// How far apart two points are, across whichever seam brings them nearest.
    fn distance(geometry: &Geometry, Point(a): &Point, Point(b): &Point) -> f32 {
        let Some(Plane { size, mirror, .. }) = geometry.plane else {
            let [a, b] = [a, b].map(|point| glam::DVec3::from_slice(point).as_vec3());
            return a.distance(b).min(a.distance(-b));
        };
        let [a, b] = [a, b].map(|point| glam::DVec2::from_slice(point).as_vec2());
        let mirrored = |mirror| [-size[1], size[1]].map(|y| Vec2::new(mirror - b.x, b.y + y));
        let copies = mirror.into_iter().flat_map(mirrored).chain([b]);
        let wrapped = |x: f32| x - mirror.map_or(0.0, |_| (x / size[0]).round() * size[0]);
        let gaps = copies.map(|b| wrapped(a.x - b.x).hypot(a.y - b.y));
        gaps.fold(f32::MAX, f32::min)
    }

    #[test]
    fn neighbours_share_a_side_and_a_win_runs_through_its_stones_on_every_board() {
        for board in Family::all().iter().flat_map(Family::boards) {
            let geometry = Geometry::of(&board);
            let tiles_of = |cell| geometry.tiles.iter().filter(move |tile| tile.cell == cell);
            let is_among = |point, points: &[Point]| {
                (points.iter())
                    .any(|other| distance(&geometry, point, other) < 0.03 * geometry.pitch)
            };
            for (cell, neighbours) in geometry.neighbours.iter().enumerate() {
                for &next in neighbours {
                    let corners = tiles_of(cell).flat_map(|tile| &tile.outline);
                    let shared = corners
                        .filter(|&corner| tiles_of(next).any(|t| is_among(corner, &t.outline)));
                    assert!(shared.count() >= 2, "{board:?}: {cell} and {next}");
                }
            }
            let won = Annotations::of(
                &random_game(&board, 1),
                &Diagram::new(),
                &Caption::default(),
            );
            assert!(!won.trails.is_empty(), "{board:?}");
            for thread in won.trails {
                let points = Vec::from_iter(thread.lines.into_iter().flatten());
                for cell in thread.cells {
                    let is_reached = tiles_of(cell).any(|tile| is_among(&tile.centre, &points));
                    assert!(is_reached, "{board:?}: {cell}");
                }
            }
        }
    }
}
