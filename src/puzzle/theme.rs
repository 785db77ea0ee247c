//! What a puzzle is about, read off its position and its solution.

use serde::{Deserialize, Serialize};

use crate::board::grid::Grid;
use crate::board::{Cell, Node};
use crate::engine::cause::intrusion;
use crate::engine::tactics::{bridges, winning_cells, with_stone};
use crate::rules::{Position, Proof, WinType};

/// The tactic of the first move, or else the type of the win that ends the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    /// The answer wins at once, by joining stones that lie across a seam.
    AcrossTheSeam,
    /// The answer makes a bridge, and either of its cells then wins.
    MakeABridge,
    /// The answer threatens to win at two cells that are not one bridge.
    TwoThreats,
    /// The last move cut into a bridge, and the answer is its other cell.
    SaveTheBridge,
    /// The opponent would win at the answer, with a loop.
    BlockTheLoop,
    /// The opponent would win at the answer, with a path.
    BlockThePath,
    /// The mover has a Möbius path or a Möbius loop, and wins by adding the other.
    MobiusPair,
    GlobalLoop,
    Simple,
    Cylinder,
    Mobius,
    DoubleMobius,
}

impl Theme {
    pub const ALL: [Self; 12] = [
        Self::AcrossTheSeam,
        Self::MakeABridge,
        Self::TwoThreats,
        Self::SaveTheBridge,
        Self::BlockTheLoop,
        Self::BlockThePath,
        Self::MobiusPair,
        Self::GlobalLoop,
        Self::Simple,
        Self::Cylinder,
        Self::Mobius,
        Self::DoubleMobius,
    ];

    /// The name in commands and in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::AcrossTheSeam => "across-the-seam",
            Self::MakeABridge => "make-a-bridge",
            Self::TwoThreats => "two-threats",
            Self::SaveTheBridge => "save-the-bridge",
            Self::BlockTheLoop => "block-the-loop",
            Self::BlockThePath => "block-the-path",
            Self::MobiusPair => "mobius-pair",
            Self::GlobalLoop => "global-loop",
            Self::Simple => "simple",
            Self::Cylinder => "cylinder",
            Self::Mobius => "mobius",
            Self::DoubleMobius => "double-mobius",
        }
    }

    /// The tactic of the first move, if it has one.
    pub(super) fn of_move(position: &Position, answer: Cell) -> Option<Self> {
        let next = with_stone(position, answer)?;
        match next.proof() {
            Some(proof) => spans_a_seam(position, answer, &proof).then_some(Self::AcrossTheSeam),
            None => (double_threat(&next, answer))
                .or_else(|| block(position, answer))
                .or_else(|| intrusion(position, answer).map(|_| Self::SaveTheBridge)),
        }
    }

    /// The theme of a solution from `position` that has no such tactic, and ends in `proof`.
    pub(super) fn of_win(position: &Position, proof: &Proof) -> Self {
        match proof.win_type() {
            WinType::Mobius if position.near_miss(proof.winner()).is_some() => Self::MobiusPair,
            WinType::GlobalLoop => Self::GlobalLoop,
            WinType::Simple => Self::Simple,
            WinType::Cylinder => Self::Cylinder,
            WinType::Mobius => Self::Mobius,
            WinType::DoubleMobius => Self::DoubleMobius,
        }
    }
}

fn double_threat(next: &Position, answer: Cell) -> Option<Theme> {
    let mover = next.to_play().opponent();
    let threats = winning_cells(next, mover);
    let is_the_threats = |bridge: &[Cell; 2]| threats.iter().all(|cell| bridge.contains(cell));
    let touches_answer = |&cell: &Cell| next.board().edge(answer, cell).is_some();
    match bridges(next, mover).iter().any(is_the_threats) {
        _ if threats.len() < 2 => None,
        true => (threats.iter().all(touches_answer)).then_some(Theme::MakeABridge),
        false => Some(Theme::TwoThreats),
    }
}

fn block(position: &Position, answer: Cell) -> Option<Theme> {
    let passed = position.with_turn(position.to_play().opponent());
    let proof = with_stone(&passed, answer)?.proof()?;
    Some(match proof.closed_loop().contains(&answer.into()) {
        true => Theme::BlockTheLoop,
        false => Theme::BlockThePath,
    })
}

/// Whether the answer and the stones that it joins are drawn apart.
fn spans_a_seam(position: &Position, answer: Cell, proof: &Proof) -> bool {
    let board = position.board();
    let Some(grid) = board.grid() else {
        return board.aliases().any(|(_, cell)| cell == answer);
    };
    let chain = proof.path().iter().chain(proof.closed_loop());
    let joined = chain.filter(|&&node| board.edge(answer, node).is_some());
    let cells = Vec::from_iter(joined.copied().filter_map(Node::cell).chain([answer]));
    (cells.iter()).any(|&a| cells.iter().any(|&b| are_apart(grid, a, b)))
}

/// Whether two cells are too far apart in the picture for one cell to touch both.
fn are_apart(grid: &Grid, a: Cell, b: Cell) -> bool {
    let points = |cell: Cell| {
        let copies = grid.cells.iter().filter(move |&(_, &own)| own == cell);
        copies.map(|(spot, _)| spot.point())
    };
    points(a).all(|from| points(b).all(|to| from.distance(to) > 2.1))
}
