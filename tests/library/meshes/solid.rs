//! Meshes to test with, built apart from the reader.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;

use crosscap::board::Board;
use fastrand::Rng;
use glam::DVec3;

#[derive(Clone, Default)]
pub struct Solid {
    pub points: Vec<DVec3>,
    pub faces: Vec<Vec<usize>>,
}

impl Solid {
    /// Every polygon with vertices of its own, as in a mesh that came from STL.
    pub fn loose(polygons: impl IntoIterator<Item = Vec<DVec3>>) -> Self {
        let mut solid = Self::default();
        for polygon in polygons {
            let first = solid.points.len();
            solid.points.extend(polygon);
            solid.faces.push((first..solid.points.len()).collect());
        }
        solid
    }

    pub fn joined(polygons: impl IntoIterator<Item = Vec<DVec3>>) -> Self {
        let mut solid = Self::default();
        for polygon in polygons {
            let mut face: Vec<usize> = polygon.into_iter().map(|at| solid.vertex(at)).collect();
            face.dedup();
            if face.first() == face.last() {
                face.pop();
            }
            solid.faces.push(face);
        }
        solid
    }

    /// The vertex at a point, which is added if need be.
    fn vertex(&mut self, at: DVec3) -> usize {
        let found = self.points.iter().position(|p| p.distance(at) < 1e-9);
        found.unwrap_or_else(|| {
            self.points.push(at);
            self.points.len() - 1
        })
    }

    pub fn polygons(&self) -> impl Iterator<Item = Vec<DVec3>> {
        (self.faces.iter()).map(|face| face.iter().map(|&i| self.points[i]).collect())
    }

    pub fn mapped(mut self, mut map: impl FnMut(DVec3) -> DVec3) -> Self {
        self.points.iter_mut().for_each(|at| *at = map(*at));
        self
    }

    /// Meridians and parallels.
    pub fn globe(meridians: usize, bands: usize) -> Self {
        Self::joined(grid(meridians, bands, |u, v| {
            let (radius, z) = (PI * v).sin_cos();
            DVec3::new(radius * (TAU * u).cos(), radius * (TAU * u).sin(), z)
        }))
    }

    /// A cube with `n` by `n` squares a side.
    pub fn cube(n: usize) -> Self {
        let side = |(axis, sign): (usize, f64)| {
            grid(n, n, move |u, v| {
                let mut at = [sign, 2.0 * u - 1.0, 2.0 * v - 1.0];
                at.rotate_left(axis);
                at.into()
            })
        };
        let sides = (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]);
        Self::joined(sides.flat_map(side))
    }

    /// Cuts up to `pairs` pairs of opposite faces into triangles round a new vertex.
    pub fn studded(&self, pairs: usize, rng: &mut Rng) -> Self {
        let middle = |polygon: &[DVec3]| polygon.iter().sum::<DVec3>() / polygon.len() as f64;
        let is_near =
            |polygon: &Vec<DVec3>| middle(polygon).dot(DVec3::new(1.0, PI, PI * PI)) > 0.0;
        let mut chosen: Vec<_> = self.polygons().filter(is_near).collect();
        rng.shuffle(&mut chosen);
        let mut polygons = chosen.split_off(pairs.min(chosen.len()));
        for polygon in chosen {
            let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
            polygons.extend(sides.map(|(&a, &b)| vec![a, b, middle(&polygon)]));
        }
        let opposite = |polygon: &Vec<DVec3>| polygon.iter().map(|at| -at).collect();
        Self::joined(polygons.iter().flat_map(|p| [p.clone(), opposite(p)]))
    }

    pub fn obj(&self) -> String {
        let vertices = (self.points.iter()).map(|at| format!("v {} {} {}\n", at.x, at.y, at.z));
        let faces = self.faces.iter().map(|face| {
            let numbers: Vec<String> = face.iter().map(|i| (i + 1).to_string()).collect();
            format!("f {}\n", numbers.join(" "))
        });
        vertices.chain(faces).collect()
    }

    pub fn board(&self) -> Arc<Board> {
        Board::from_obj(self.obj().as_bytes()).unwrap()
    }
}

/// The quadrilaterals of a surface whose two parameters run from 0 to 1.
pub fn grid(columns: usize, rows: usize, at: impl Fn(f64, f64) -> DVec3) -> Vec<Vec<DVec3>> {
    let at = |(i, j): (usize, usize)| at(i as f64 / columns as f64, j as f64 / rows as f64);
    (0..columns)
        .flat_map(|i| (0..rows).map(move |j| [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]))
        .map(|corners| corners.map(at).to_vec())
        .collect()
}
