//! The evidence that comes with a win.

use super::cut::{self, Piece};
use super::stone_graph::StoneGraph;
use super::window::{self, WindowBridge};
use super::{LoopType, Position, WinType};
use crate::board::{Colour, Node};

/// The path, the loop, or both, that won a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    winner: Colour,
    win_type: WinType,
    path: Vec<Node>,
    closed_loop: Vec<Node>,
    pieces: Vec<Piece>,
}

/// One half of a Möbius win, which does not win alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// A Möbius path from segment to segment. It still needs a Möbius loop.
    MobiusPath(Vec<Node>),
    /// A Möbius loop, naming each node once. It still needs a path between the segments.
    MobiusLoop(Vec<Node>),
}

impl Proof {
    pub(super) fn find(position: &Position, winner: Colour) -> Option<Self> {
        let board = position.board();
        let graph = StoneGraph::of(position, winner);
        let mut faces = board.faces().to_vec();
        let Some(bridge) = WindowBridge::of(board, winner) else {
            let closed_loop = graph.one_sided_loop()?;
            return Some(Self {
                winner,
                win_type: WinType::GlobalLoop,
                path: Vec::new(),
                pieces: cut::along(&closed_loop, true, &faces),
                closed_loop,
            });
        };
        faces.extend(window::halves(winner));
        if let Some(path) = graph.clone().path(bridge.ends, bridge.twisted) {
            let pieces = cut::along(&path, false, &faces);
            let win_type = match LoopType::of(&pieces, false) {
                LoopType::Simple => WinType::Simple,
                LoopType::Cylinder => WinType::Cylinder,
                LoopType::Mobius => WinType::Mobius,
                LoopType::DoubleMobius => WinType::DoubleMobius,
            };
            return Some(Self {
                winner,
                win_type,
                path,
                closed_loop: Vec::new(),
                pieces,
            });
        }
        // With no two-sided path, no Möbius loop can meet a Möbius path twice.
        let closed_loop = graph.one_sided_loop()?;
        let path = graph.path(bridge.ends, !bridge.twisted)?;
        Some(Self {
            winner,
            win_type: WinType::Mobius,
            pieces: cut::along(&path, true, &faces),
            path,
            closed_loop,
        })
    }

    /// Whose stones these are.
    pub fn winner(&self) -> Colour {
        self.winner
    }

    /// The type of this proof. A crowded board may hold proofs of other types too.
    pub fn win_type(&self) -> WinType {
        self.win_type
    }

    /// The path from the winner's first segment to the second. Empty for a global loop.
    pub fn path(&self) -> &[Node] {
        &self.path
    }

    /// The one-sided loop, naming each node once. Empty where the path wins alone.
    pub fn closed_loop(&self) -> &[Node] {
        &self.closed_loop
    }

    /// What the surface falls into when it is cut along the path, bridged over the window, or
    /// else along the global loop.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }
}
