//! Cuts opposite faces alike, where an exporter has cut them into triangles differently.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;

use super::{Face, Mesh};
use crate::words::{Text, ToText};

/// What had to be changed to make a mesh symmetric. It displays as a sentence for its maker.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recut {
    faces: usize,
}

impl ToText for Recut {
    fn to_text(&self) -> Text {
        text!("mesh-recut", faces = self.faces)
    }
}

display_as_text!(Recut);

/// Of two opposite polygons, the one nearer the pole keeps its diagonals. So a globe stays
/// regular, whatever the order of its faces.
pub(super) fn cut_alike(
    mesh: &mut Mesh,
    neighbours: &[Vec<usize>],
    antipodes: &[usize],
) -> Option<Recut> {
    let pole = (0..neighbours.len()).min_by_key(|&vertex| Reverse(neighbours[vertex].len()))?;
    let height = |corners: &BTreeSet<usize>| {
        let total: DVec3 = corners.iter().map(|&corner| mesh.vertices[corner].at).sum();
        total.dot(mesh.vertices[pole].at)
    };
    let polygons = polygons(mesh, |[a, b]| {
        !neighbours[antipodes[a]].contains(&antipodes[b])
    });
    let (mut replaced, mut added, mut recut) = (BTreeSet::<usize>::new(), Vec::new(), 0);
    for (corners, pieces) in &polygons {
        let opposite = corners.iter().map(|&corner| antipodes[corner]).collect();
        if let Some(other_pieces) = polygons.get(&opposite)
            && (height(corners), corners) > (height(&opposite), &opposite)
        {
            recut += 1;
            replaced.extend(other_pieces);
            added.extend(pieces.iter().map(|&piece| Face {
                line: mesh.faces[piece].line,
                corners: (mesh.faces[piece].corners.iter().map(|&c| antipodes[c])).collect(),
            }));
        }
    }
    let kept = (mesh.faces.drain(..).enumerate()).filter(|(index, _)| !replaced.contains(index));
    mesh.faces = kept.map(|(_, face)| face).chain(added).collect();
    (recut > 0).then_some(Recut { faces: recut })
}

/// The faces that diagonals join into one polygon, by that polygon's corners.
fn polygons(
    mesh: &Mesh,
    is_diagonal: impl Fn([usize; 2]) -> bool,
) -> BTreeMap<BTreeSet<usize>, Vec<usize>> {
    let diagonals = |face: usize| mesh.faces[face].edges().filter(|&edge| is_diagonal(edge));
    let mut faces_at: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
    for face in 0..mesh.faces.len() {
        diagonals(face).for_each(|edge| faces_at.entry(edge).or_default().push(face));
    }
    let mut polygons = BTreeMap::new();
    while let Some((_, mut frontier)) = faces_at.pop_first() {
        let mut pieces = BTreeSet::new();
        while let Some(face) = frontier.pop() {
            pieces.insert(face);
            frontier.extend(
                diagonals(face)
                    .filter_map(|edge| faces_at.remove(&edge))
                    .flatten(),
            );
        }
        let faces = || pieces.iter().map(|&piece| &mesh.faces[piece].corners);
        let corners: BTreeSet<usize> = faces().flatten().copied().collect();
        // With a vertex inside it, it is no polygon, and its edges were no exporter's choice.
        if corners.len() == 2 + faces().map(|face| face.len() - 2).sum::<usize>() {
            polygons.insert(corners, Vec::from_iter(pieces));
        }
    }
    polygons
}
