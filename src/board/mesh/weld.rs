//! Joins the repeated vertices of a mesh, so that its faces close up.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;

use super::{Face, Fault, MAX_VERTICES, Mesh, Vertex};

/// How far apart the copies of one vertex may lie, as shares of the radius. The least that closes
/// the mesh is used, so that fine detail survives.
const TOLERANCES: [f64; 5] = [0.0, 1e-5, 1e-4, 1e-3, 1e-2];

/// The faces of a sphere have fewer than six corners for each vertex. Twice that leaves room for
/// faces that welding shrinks away.
const MAX_CORNERS: usize = 12 * MAX_VERTICES;

/// The mesh at radius 1, with no unused or repeated vertex, and two faces at every edge.
pub(super) fn close(mesh: &Mesh) -> Result<Mesh, Fault> {
    let corners = || mesh.faces.iter().flat_map(|face| &face.corners);
    if corners().count() > MAX_CORNERS {
        return Err(Fault::TooManyCells);
    }
    let used = normalise(mesh, &corners().copied().collect())?;
    // Welding would bring such a mesh under the limit only by spoiling its finest parts.
    if used.len() > MAX_VERTICES && faults(mesh).is_empty() {
        return Err(Fault::TooManyCells);
    }
    let mut fewest: Option<Vec<Fault>> = None;
    for tolerance in TOLERANCES {
        let Some(welded) = weld(&used, &mesh.faces, tolerance) else {
            continue;
        };
        let faults = faults(&welded);
        if faults.is_empty() {
            return Ok(welded);
        }
        if fewest.as_ref().is_none_or(|best| faults.len() < best.len()) {
            fewest = Some(faults);
        }
    }
    let first = fewest.and_then(|faults| faults.into_iter().next());
    Err(first.unwrap_or(Fault::TooManyCells))
}

/// The used vertices by index, moved to the origin and scaled to radius 1.
fn normalise(mesh: &Mesh, used: &BTreeSet<usize>) -> Result<BTreeMap<usize, Vertex>, Fault> {
    // Halved, so that not even the largest numbers overflow.
    let halves = || used.iter().map(|&index| mesh.vertices[index].at / 2.0);
    let low = halves().fold(DVec3::INFINITY, DVec3::min);
    let high = halves().fold(DVec3::NEG_INFINITY, DVec3::max);
    let width = (high - low).max_element();
    if !width.is_normal() {
        return Err(Fault::Collapsed);
    }
    let boxed = || halves().map(|at| (at - (low + high) / 2.0) / width);
    let radius = boxed().map(DVec3::length).fold(0.0, f64::max);
    let place = |(&index, at): (&usize, DVec3)| {
        let (number, at) = (mesh.vertices[index].number, at / radius);
        (index, Vertex { number, at })
    };
    Ok(used.iter().zip(boxed()).map(place).collect())
}

/// `None` if too many vertices are left.
fn weld(used: &BTreeMap<usize, Vertex>, faces: &[Face], tolerance: f64) -> Option<Mesh> {
    let mut vertices: Vec<Vertex> = Vec::new();
    let mut welded_to = BTreeMap::new();
    for (&index, &vertex) in used {
        let is_copy = |kept: &Vertex| kept.at.distance_squared(vertex.at) <= tolerance * tolerance;
        let kept = vertices.iter().position(is_copy).unwrap_or(vertices.len());
        if kept == MAX_VERTICES {
            return None;
        }
        if kept == vertices.len() {
            vertices.push(vertex);
        }
        welded_to.insert(index, kept);
    }
    let faces = faces.iter().filter_map(|face| {
        let mut corners: Vec<usize> = face.corners.iter().map(|index| welded_to[index]).collect();
        corners.dedup();
        if corners.first() == corners.last() {
            corners.pop();
        }
        let line = face.line;
        (corners.len() >= 3).then_some(Face { line, corners })
    });
    let faces = faces.collect();
    Some(Mesh { vertices, faces })
}

/// All that keeps the faces from closing up, the most telling first.
fn faults(mesh: &Mesh) -> Vec<Fault> {
    let number = |index: usize| mesh.vertices[index].number;
    let mut faults = Vec::new();
    let mut lines_at: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
    for face in &mesh.faces {
        let mut seen = BTreeSet::new();
        if let Some(&repeat) = face.corners.iter().find(|&&corner| !seen.insert(corner)) {
            let (line, vertex) = (face.line, number(repeat));
            faults.push(Fault::CrossedFace { line, vertex });
        }
        for edge in face.edges() {
            lines_at.entry(edge).or_default().push(face.line);
        }
    }
    if lines_at.is_empty() {
        faults.push(Fault::Collapsed);
    }
    for (edge, lines) in lines_at {
        let edge = edge.map(number);
        match lines[..] {
            [line] => faults.push(Fault::Open { edge, line }),
            [_, _, line, ..] => faults.push(Fault::Branched { edge, line }),
            _ => {}
        }
    }
    faults
}
