//! What can be seen in a position without a search.

use fastrand::Rng;

use super::graph::Graph;
use super::network::{Model, Network};
use super::stones::Stones;
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position, Status};

/// The position once the colour to play has taken `cell`, if it may.
pub(crate) fn with_stone(position: &Position, cell: Cell) -> Option<Position> {
    let mut next = position.clone();
    next.play(Move::Place(cell)).ok().map(|()| next)
}

/// The cells at which `colour` would win at once, in an open position.
pub(crate) fn winning_cells(position: &Position, colour: Colour) -> Vec<Cell> {
    graph(position).winning_cells(colour).collect()
}

/// The first of those, unless the game is over.
pub(super) fn winning_cell(position: &Position, colour: Colour) -> Option<Cell> {
    let is_open = position.status() == Status::Open;
    is_open.then(|| graph(position).winning_cells(colour).next())?
}

/// A cell that wins at once, or else one that stops the opponent from doing so.
pub(super) fn forced_cell(position: &Position) -> Option<Cell> {
    let mover = position.to_play();
    winning_cell(position, mover).or_else(|| winning_cell(position, mover.opponent()))
}

/// Each pair of empty cells that joins two groups of `colour`, whichever the opponent takes.
pub(crate) fn bridges(position: &Position, colour: Colour) -> Vec<[Cell; 2]> {
    let (graph, stones) = (graph(position), Stones::of(position));
    let own = graph.bridges(&stones).filter(|&(_, owner)| owner == colour);
    own.map(|(nodes, _)| nodes.map(|node| graph.cells[node]))
        .collect()
}

/// The empty cells of an open position, those first that the network likes best.
pub(crate) fn by_promise(position: &Position) -> Vec<Cell> {
    let mut network = Network::new(position.board(), Rng::with_seed(0));
    let (_, mut moves) = network.rate(Model::trained(), &Stones::of(position));
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves.into_iter().map(|(cell, _)| cell).collect()
}

fn graph(position: &Position) -> Graph {
    let mut graph = Graph::new(position.board());
    graph.read(&Stones::of(position));
    graph
}
