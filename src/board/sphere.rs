//! The sphere that covers a projective board twice.

use std::collections::VecDeque;
use std::f32::consts::PI;

use glam::{Quat, Vec3};

use super::grid::Spot;
use super::surface::Surface;
use super::{Cell, Node};

/// A projective board unfolded: every cell and every face appears at two antipodes.
///
/// Of `n` cells, cell `i` lies at points `i` and `i + n`; the faces are paired likewise.
#[derive(Debug)]
pub(crate) struct Sphere {
    /// Unit vectors. The flat view looks down the z axis, with y pointing down the picture.
    pub points: Vec<Vec3>,
    /// The points of each face, in order.
    pub faces: Vec<Vec<usize>>,
    /// For each point, its neighbours in order round it.
    pub neighbours: Vec<Vec<usize>>,
    /// For each point, the face that lies between neighbour `i` and the next.
    pub faces_round: Vec<Vec<usize>>,
}

impl Sphere {
    /// A point within this share of a cell of the equator is on it, and shows at both antipodes.
    pub const EQUATOR: f32 = 0.2;

    /// Unfolds `surface` and spreads its points evenly, starting from a rough direction for
    /// each cell. Either antipode will do, if neighbours are less than a right angle apart.
    pub(super) fn new(surface: &Surface, rough: &[Vec3]) -> Self {
        let mut sphere = Self::unfold(surface, rough.len());
        sphere.points = choose_antipodes(rough, &sphere.neighbours);
        sphere.relax();
        sphere
    }

    /// Unfolds a surface of `count` cells, leaving every point at the origin.
    pub(super) fn unfold(surface: &Surface, count: usize) -> Self {
        let index = |node: Node| node.index(count);
        let neighbours: Vec<Vec<usize>> = (0..2 * count)
            .map(|point| {
                let edges = surface.neighbours[point % count].iter();
                edges
                    .map(|e| index(e.node) + count * usize::from(e.twisted != (point >= count)))
                    .collect()
            })
            .collect();
        let lift = |face: &Vec<Node>, sheet: usize| {
            let mut points = vec![index(face[0]) + sheet];
            for &node in &face[1..] {
                let near = &neighbours[points[points.len() - 1]];
                points.extend(near.iter().find(|&&point| point % count == index(node)));
            }
            points
        };
        let faces: Vec<Vec<usize>> = [0, count]
            .iter()
            .flat_map(|&sheet| surface.faces.iter().map(move |face| lift(face, sheet)))
            .collect();
        let faces_round = (0..2 * count)
            .map(|point| {
                let below = surface.faces_round[point % count].iter();
                below
                    .map(|&f| {
                        if faces[f].contains(&point) {
                            f
                        } else {
                            f + surface.faces.len()
                        }
                    })
                    .collect()
            })
            .collect();
        Self {
            points: vec![Vec3::ZERO; 2 * count],
            faces,
            neighbours,
            faces_round,
        }
    }

    /// The cell that lies at a point.
    pub fn cell(&self, point: usize) -> Cell {
        Cell::new(point % (self.points.len() / 2))
    }

    /// The other point of the same cell.
    pub fn antipode(&self, point: usize) -> usize {
        (point + self.points.len() / 2) % self.points.len()
    }

    /// The points of a walk from cell to adjacent cell.
    pub fn lift(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
        let mut points: Vec<usize> = Vec::new();
        for cell in cells {
            let beside = |&last: &usize| {
                self.neighbours[last]
                    .iter()
                    .copied()
                    .find(|&next| self.cell(next) == cell)
            };
            points.push(points.last().and_then(beside).unwrap_or(cell.index()));
        }
        points
    }

    /// The least turn that brings a cell to the middle of the flat view.
    pub fn facing(&self, cell: Cell) -> Quat {
        let point = self.points[cell.index()];
        Quat::from_rotation_arc(point * point.z.signum(), Vec3::Z)
    }

    /// The angle between neighbours, were the points a perfect lattice.
    pub fn spacing(&self) -> f32 {
        (4.0 * PI / self.points.len() as f32 / Spot::ROW_HEIGHT).sqrt()
    }

    /// How many cells a point lies above the equator.
    pub fn height(&self, point: Vec3) -> f32 {
        point.z * 1.04 / self.spacing()
    }

    /// Whether the usual picture, which is of the upper half, shows a point.
    pub fn is_in_sight(&self, point: usize) -> bool {
        self.height(self.points[point]) > -Self::EQUATOR
    }

    /// The middle of a face, on the sphere.
    pub fn face_centre(&self, face: usize) -> Vec3 {
        self.faces[face]
            .iter()
            .map(|&point| self.points[point])
            .sum::<Vec3>()
            .normalize_or(Vec3::Z)
    }

    fn face_area(&self, face: usize, centre: Vec3) -> f32 {
        let spokes = self.faces[face]
            .iter()
            .map(|&point| self.points[point] - centre);
        spokes
            .clone()
            .zip(spokes.cycle().skip(1))
            .map(|(a, b)| a.cross(b).length())
            .sum()
    }

    /// Draws each point toward its larger faces, until the faces are about equal.
    pub(super) fn relax(&mut self) {
        const ROUNDS: usize = 300;
        let count = self.points.len() / 2;
        for _ in 0..ROUNDS {
            let pulls: Vec<Vec3> = (0..self.faces.len())
                .map(|face| {
                    let centre = self.face_centre(face);
                    let share = self.face_area(face, centre) / self.faces[face].len() as f32;
                    centre * share * share.sqrt()
                })
                .collect();
            for point in 0..count {
                let pull: Vec3 = self.faces_round[point]
                    .iter()
                    .map(|&face| pulls[face])
                    .sum();
                let old = self.points[point];
                let new = (old + pull.normalize_or(old)).normalize_or(old);
                (self.points[point], self.points[point + count]) = (new, -new);
            }
        }
    }
}

/// Gives each point the sign that puts it beside its neighbours.
fn choose_antipodes(rough: &[Vec3], neighbours: &[Vec<usize>]) -> Vec<Vec3> {
    let count = rough.len();
    let mut points = vec![Vec3::ZERO; 2 * count];
    let mut queue = VecDeque::from([(0, rough[0])]);
    while let Some((point, beside)) = queue.pop_front() {
        if points[point] == Vec3::ZERO {
            let direction = rough[point % count].normalize_or(Vec3::Z);
            let direction = direction * direction.dot(beside).signum();
            (points[point], points[(point + count) % (2 * count)]) = (direction, -direction);
            queue.extend(neighbours[point].iter().map(|&next| (next, direction)));
        }
    }
    points
}
