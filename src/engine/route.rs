//! The shortest ways to a win, if the opponent never moved again.

use std::collections::VecDeque;

use super::graph::{Graph, Lift};
use crate::board::Colour;

/// For each empty cell, how many stones `colour` needs for a winning route through it. On a board
/// with sides, only a two-sided path counts.
pub(super) fn lengths(graph: &Graph, colour: Colour) -> Vec<Option<i32>> {
    let cells = 0..graph.cells.len();
    let Some(sides) = graph.sides(colour) else {
        // A one-sided loop leads from a cell to its other copy in the double cover.
        let round = |cell| stones_from(graph, colour, Lift::new(cell, false))[cell][1];
        return cells.map(round).collect();
    };
    let [from, to] = sides.map(|side| stones_from(graph, colour, side));
    let through = |cell: usize, copy: usize| Some(from[cell][copy]? + to[cell][copy]? - 1);
    cells
        .map(|cell| (0..2).filter_map(|copy| through(cell, copy)).min())
        .collect()
}

/// How many empty cells a way from `start` enters, to reach each of a node's two copies.
fn stones_from(graph: &Graph, colour: Colour, start: Lift) -> Vec<[Option<i32>; 2]> {
    let mut needed = vec![[None; 2]; graph.node_count()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((here, stones)) = queue.pop_front() {
        let known = &mut needed[here.node()][usize::from(here.is_twisted())];
        if known.is_some() {
            continue;
        }
        *known = Some(stones);
        for next in graph.neighbours(here.node()) {
            let next = next.twist(here.is_twisted());
            match graph.group(next.node()) {
                None => queue.push_back((next, stones + 1)),
                Some(group) if group.colour == colour => queue.push_front((next, stones)),
                Some(_) => {}
            }
        }
    }
    needed
}
