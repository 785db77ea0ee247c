//! Draws a path or a loop as a line through its stones, out over one seam and in at the other.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::Serialize;

use super::layout::{Band, Layout, Role, Tile, polygon};
use super::paint::{Canvas, Ink, Mask, ink};
use super::painter::Painter;
use crate::board::{Colour, Node, Segment};
use crate::rules::{NearMiss, Position};
use crate::words::Text;

/// How one trail is told from another: by its ink, and by whether it is dotted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Stroke {
    Solid,
    Dotted,
    /// For what does not win.
    Grey,
    GreyDotted,
}

impl Stroke {
    pub fn ink(self) -> Ink {
        match self {
            Self::Solid => ink::GOLD,
            Self::Dotted => ink::LIME,
            Self::Grey | Self::GreyDotted => ink::MIST,
        }
    }

    /// Draws lines of the given width, with a dark edge.
    pub fn draw(self, canvas: &mut Canvas, lines: &[Vec<Vec2>], width: f32) {
        for (width, ink) in [(width + 5.0, ink::NIGHT), (width, self.ink())] {
            for line in lines {
                canvas.paint(&Mask::line(line, width), ink);
            }
        }
        for line in lines {
            self.dot(canvas, line, width * 0.2);
        }
    }

    /// Draws a short length, for a key.
    pub fn sample(self, canvas: &mut Canvas, ends: [Vec2; 2]) {
        self.draw(canvas, &[ends.to_vec()], 14.0);
    }

    fn dot(self, canvas: &mut Canvas, line: &[Vec2], radius: f32) {
        if matches!(self, Self::Dotted | Self::GreyDotted) {
            let dots = (polygon::length(line) / (4.0 * radius)).round().max(1.0);
            for dot in polygon::spread(line, dots as usize) {
                canvas.paint(&Mask::disc(dot, radius), ink::NIGHT);
            }
        }
    }
}

/// A line through the stones of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trail {
    pub colour: Colour,
    /// A loop ends on the node where it starts.
    pub nodes: Vec<Node>,
    pub stroke: Stroke,
    /// What the key calls it.
    pub label: Text,
}

impl Trail {
    /// The proof of a win, or else each side's half of a Möbius win.
    pub fn all(position: &Position) -> Vec<Self> {
        let Some(proof) = position.proof() else {
            let near_miss = |colour| Some(Self::near_miss(colour, position.near_miss(colour)?));
            return Colour::ALL.into_iter().filter_map(near_miss).collect();
        };
        let trail = |nodes, stroke, label| Self {
            colour: proof.winner(),
            nodes,
            stroke,
            label,
        };
        match (proof.path().to_vec(), closed(proof.closed_loop())) {
            (path, ring) if path.is_empty() => {
                vec![trail(ring, Stroke::Solid, text!("winning-loop"))]
            }
            (path, ring) if ring.is_empty() => {
                vec![trail(path, Stroke::Solid, text!("winning-path"))]
            }
            (path, ring) => vec![
                trail(path, Stroke::Solid, text!("mobius-path")),
                trail(ring, Stroke::Dotted, text!("mobius-loop")),
            ],
        }
    }

    fn near_miss(colour: Colour, near_miss: NearMiss) -> Self {
        let (nodes, stroke, label) = match near_miss {
            NearMiss::MobiusPath(path) => (path, Stroke::Grey, text!("path-needs-loop", colour)),
            NearMiss::MobiusLoop(ring) => (
                closed(&ring),
                Stroke::GreyDotted,
                text!("loop-needs-path", colour),
            ),
        };
        Self {
            colour,
            nodes,
            stroke,
            label,
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = (Node, Node)> {
        self.nodes.windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// Every piece of the line that the layout shows.
    pub fn lines(&self, layout: &Layout) -> Vec<Vec<Vec2>> {
        let mut lines = Vec::new();
        for step in self.steps() {
            match step {
                (Node::Cell(from), Node::Cell(to)) => {
                    for tile in layout.tiles_of(from) {
                        let next = tile.touching.iter().map(|&i| &layout.tiles[i]);
                        let shown = next.filter(|next| {
                            next.cell == to
                                && (tile.role, next.role) != (Role::Margin, Role::Margin)
                        });
                        lines.extend(shown.map(|next| vec![tile.centre, next.centre]));
                    }
                }
                (Node::Cell(cell), Node::Segment(segment))
                | (Node::Segment(segment), Node::Cell(cell)) => {
                    for tile in layout.tiles_of(cell) {
                        lines.extend(
                            landing(layout, tile, segment)
                                .map(|(band, at)| vec![tile.centre, band.spine[at]]),
                        );
                    }
                }
                (Node::Segment(_), Node::Segment(_)) => {}
            }
        }
        lines.extend(self.passage(layout));
        lines.extend(transits(layout, &lines));
        lines
    }

    /// The stretches along a segment, where a loop runs through it.
    fn passage(&self, layout: &Layout) -> Vec<Vec<Vec2>> {
        let mut lines = Vec::new();
        for ((from, through), (again, to)) in
            self.steps().zip(self.steps().skip(1).chain(self.steps()))
        {
            if let (Node::Cell(from), Node::Segment(segment), Node::Cell(to)) = (from, through, to)
                && through == again
            {
                let landings = |cell| {
                    layout
                        .tiles_of(cell)
                        .filter_map(move |tile| landing(layout, tile, segment))
                };
                for (band, start) in landings(from) {
                    let ends = landings(to).filter(|(other, _)| std::ptr::eq(band, *other));
                    lines.extend(
                        ends.map(|(_, end)| band.spine[start.min(end)..=start.max(end)].to_vec()),
                    );
                }
            }
        }
        lines
    }

    /// The tiles that the line passes through.
    fn tiles<'a>(&self, layout: &'a Layout, lines: &[Vec<Vec2>]) -> Vec<&'a Tile> {
        let is_an_end = |tile: &&Tile| lines.iter().any(|line| line.contains(&tile.centre));
        self.nodes
            .iter()
            .filter_map(|node| node.cell())
            .flat_map(|cell| layout.tiles_of(cell))
            .filter(is_an_end)
            .collect()
    }

    /// Draws the line, and each of its stones slightly smaller, inside a ring of the line's ink.
    pub fn draw(&self, canvas: &mut Canvas, painter: Painter) {
        let (pen, lines) = (painter.pen(), self.lines(painter.layout));
        let tiles = self.tiles(painter.layout, &lines);
        for tile in &tiles {
            canvas.paint(
                &Mask::disc(tile.centre, tile.radius + pen + 2.0),
                ink::NIGHT,
            );
        }
        self.stroke.draw(canvas, &lines, pen * 5.0);
        for tile in tiles {
            canvas.paint(
                &Mask::disc(tile.centre, tile.radius + pen),
                self.stroke.ink(),
            );
            let ring = polygon::arc(tile.centre, tile.radius + pen * 0.25, 0.0, TAU);
            self.stroke.dot(canvas, &ring, pen * 0.55);
            let bead = Tile {
                radius: tile.radius - pen * 0.5,
                ..tile.clone()
            };
            painter.stone(canvas, &bead, self.colour);
        }
    }
}

/// Where a line comes to a portal's frame and stops, to carry on from the other frame, a last
/// piece leads it into the hole.
fn transits(layout: &Layout, lines: &[Vec<Vec2>]) -> Vec<Vec<Vec2>> {
    let mut pieces = Vec::new();
    for &hole in &layout.holes {
        let is_in_frame = |point: Vec2| point.distance(hole) < 1.2 * layout.pitch;
        let meeting = |point: Vec2| lines.iter().filter(move |line| line.contains(&point));
        let frame = || {
            layout
                .tiles
                .iter()
                .map(|tile| tile.centre)
                .filter(|&centre| is_in_frame(centre))
        };
        let comes_from_outside = frame()
            .flat_map(meeting)
            .flatten()
            .any(|&point| !is_in_frame(point));
        let ends = frame().filter(|&centre| comes_from_outside && meeting(centre).count() == 1);
        pieces.extend(ends.map(|end| vec![end, end.lerp(hole, 0.85)]));
    }
    pieces
}

pub(super) fn closed(ring: &[Node]) -> Vec<Node> {
    ring.iter().chain(ring.first()).copied().collect()
}

/// Where a line from `tile` meets `segment`: a band, and a point of its spine.
pub(super) fn landing<'a>(
    layout: &'a Layout,
    tile: &Tile,
    segment: Segment,
) -> Option<(&'a Band, usize)> {
    let distance = |&(band, at): &(&Band, usize)| band.spine[at].distance(tile.centre);
    (layout.bands.iter().filter(|band| band.segment == segment))
        .flat_map(|band| (0..band.spine.len()).map(move |at| (band, at)))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .filter(|nearest| distance(nearest) < 1.3 * layout.pitch)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Family;
    use crate::render::testing::random_game;

    #[test]
    fn every_step_of_a_proof_is_drawn_and_a_step_over_a_seam_is_drawn_at_both_ends() {
        for board in Family::all().iter().flat_map(Family::boards) {
            let layout = Layout::flat(&board);
            for trail in (0..4).flat_map(|seed| Trail::all(&random_game(&board, seed))) {
                for (from, to) in trail.steps() {
                    let lines = Trail {
                        nodes: vec![from, to],
                        ..trail.clone()
                    }
                    .lines(&layout);
                    for cell in [from, to].into_iter().filter_map(Node::cell) {
                        let mut on_board = layout
                            .tiles_of(cell)
                            .filter(|tile| tile.role != Role::Margin);
                        let is_reached = on_board
                            .any(|tile| lines.iter().any(|line| line.contains(&tile.centre)));
                        assert!(
                            is_reached,
                            "{board:?}: {} to {}",
                            board.name(from),
                            board.name(to)
                        );
                    }
                }
            }
        }
    }
}
