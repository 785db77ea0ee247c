//! Matches between players, and a scripted novice to play them against.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use crosscap::board::{Board, Cell, Colour, Node, Segment};
use crosscap::engine::{self, Level};
use crosscap::rules::{Move, Position, Status};
use fastrand::Rng;

/// Chooses a move in an open position, given a seed.
pub trait Player: Fn(&Position, u64) -> Move {}

impl<F: Fn(&Position, u64) -> Move> Player for F {}

pub fn level(level: Level) -> impl Player {
    move |position: &Position, seed| engine::choose(position, level, false, seed).unwrap()
}

/// How many of `games` are won by `ours`. Each random first move is played from both sides.
pub fn wins(board: &Arc<Board>, games: u64, ours: &impl Player, theirs: &impl Player) -> u64 {
    let mut openings: Vec<_> = board.cells().collect();
    Rng::with_seed(0).shuffle(&mut openings);
    let is_won = |&game: &u64| {
        let colour = Colour::ALL[game as usize % 2];
        // With the same seeds on every board, a level would have its lapses at the same moves.
        let seed = game + games * board.cell_count() as u64;
        let mut position = Position::new(board.clone());
        let mut mv = Move::Place(openings[game as usize / 2 % openings.len()]);
        loop {
            position.play(mv).unwrap();
            mv = match position.status() {
                Status::Open if position.to_play() == colour => ours(&position, seed),
                Status::Open => theirs(&position, seed),
                end => return end == Status::Won(colour),
            };
        }
    };
    (0..games).filter(is_won).count() as u64
}

/// Only ever extends its own shortest route to a win, and never looks at the opponent's.
pub fn novice(position: &Position, seed: u64) -> Move {
    let (board, colour) = (position.board(), position.to_play());
    let mut rng = Rng::with_seed(seed << 16 | position.moves().len() as u64);
    let is_own = |node: &Node| {
        node.cell()
            .is_none_or(|c| position.stone(c) == Some(colour))
    };
    let [first, second] = Segment::pair(colour).map(Node::from);
    let routes: Vec<_> = if board.has_window() {
        // A walk that is twisted as the window's rim is always wins.
        let beside = Segment::pair(colour.opponent())[0];
        let twist = |end| board.edge(beside, end).unwrap().twisted;
        Vec::from_iter(route(
            position,
            first,
            (second, twist(first) ^ twist(second)),
        ))
    } else {
        let stones = board.cells().map(Node::from).filter(is_own);
        let loops = stones.filter_map(|stone| route(position, stone, (stone, true)));
        loops.collect()
    };
    let shortest = routes.into_iter().min_by_key(Vec::len);
    let mut cells = shortest.unwrap_or_else(|| position.empty_cells().collect());
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| !board.neighbours(cell).iter().any(|n| is_own(&n.node)));
    Move::Place(cells[0])
}

/// The fewest empty cells that complete a walk from `start` to `goal`, with the goal's twist.
fn route(position: &Position, start: Node, goal: (Node, bool)) -> Option<Vec<Cell>> {
    let mut came_from = HashMap::new();
    let mut frontier = VecDeque::from([((start, false), None)]);
    while !came_from.contains_key(&goal) {
        let (here, from) = frontier.pop_front()?;
        if came_from.contains_key(&here) {
            continue;
        }
        came_from.insert(here, from);
        for next in position.board().neighbours(here.0) {
            let step = ((next.node, here.1 ^ next.twisted), Some(here));
            let owner = match next.node {
                Node::Cell(cell) => position.stone(cell),
                Node::Segment(segment) => Some(segment.colour()),
            };
            match owner {
                None => frontier.push_back(step),
                Some(owner) if owner == position.to_play() => frontier.push_front(step),
                Some(_) => {}
            }
        }
    }
    let walk = std::iter::successors(Some(goal), |step| came_from[step]);
    let cells = walk.filter_map(|(node, _)| node.cell());
    Some(cells.filter(|&c| position.stone(c).is_none()).collect())
}
