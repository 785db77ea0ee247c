//! Where the line that closes a path over the window is drawn.

use glam::Vec2;

use crate::board::{Node, Segment};
use crate::render::layout::{Role, polygon};
use crate::render::painter::Painter;
use crate::render::trail::landing;
use crate::rules::Loop;

/// The line that closes a path, and what it cuts the window into.
pub(super) struct ClosingLine {
    pub line: Vec<Vec2>,
    /// Each half of the window, with the loser's segment that bounds it. Empty where the window
    /// is all that lies outside the board.
    pub halves: Vec<(Segment, Vec<Vec2>)>,
}

impl ClosingLine {
    pub fn of(painter: Painter, along: &Loop) -> Option<Self> {
        let (layout, path, grid) = (
            painter.layout,
            &along.nodes,
            painter.board.grid().filter(|_| along.is_path)?,
        );
        let [first, second] = Segment::pair(along.colour);
        let meets = |node: Node, segment| {
            let mut tiles = layout
                .tiles_of(node.cell()?)
                .filter(|tile| tile.role != Role::Margin);
            let (band, at) = tiles.find_map(|tile| landing(layout, tile, segment))?;
            Some((segment, &band.spine, at))
        };
        let ends = [meets(path[1], first)?, meets(path[path.len() - 2], second)?];
        // Clockwise along the segments, from one end of the path to the other.
        let way_round = |from: usize| {
            let ((segment, leaving, start), (_, arriving, end)) = (ends[from], ends[1 - from]);
            let next = Segment::ALL[(segment as usize + 1) % 4];
            let between = layout.bands.iter().find(|band| band.segment == next)?;
            Some((
                next,
                [&leaving[start..], &between.spine, &arriving[..=end]].concat(),
            ))
        };
        let mut halves = vec![way_round(0)?, way_round(1)?];
        if grid.klein().is_none() {
            let ways = halves.into_iter().map(|(_, way)| way);
            let line = ways.min_by(|a, b| polygon::length(a).total_cmp(&polygon::length(b)))?;
            return Some(Self {
                line,
                halves: Vec::new(),
            });
        }
        let middle = layout.place(grid.window_centre());
        halves
            .iter_mut()
            .for_each(|(_, outline)| outline.push(middle));
        let [from, to] = ends.map(|(_, spine, at)| spine[at]);
        Some(Self {
            line: vec![from, middle, to],
            halves,
        })
    }
}
