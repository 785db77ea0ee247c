//! Stones, the win, its proof and its type.
//!
//! One rule serves every board. Without a window, the first one-sided loop wins. With one, a
//! player must join their two segments, by a two-sided path or by a Möbius path together with
//! a Möbius loop.
//!
//! ```
//! use crosscap::board::{Board, Colour};
//! use crosscap::rules::{Move, Position, Status, WinType};
//!
//! let board = Board::builtin("icosa-1")?;
//! let mut position = Position::new(board.clone());
//! for cell in ["b2", "b4", "b1", "b3", "a1", "b5"] {
//!     position.play(Move::parse(&board, cell)?)?;
//! }
//! assert_eq!(position.status(), Status::Won(Colour::Blue));
//! assert_eq!(position.proof().unwrap().win_type(), WinType::GlobalLoop);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cut;
mod groups;
mod loops;
mod moves;
mod position;
mod proof;
mod stone_graph;
mod win_type;
mod window;

pub use cut::{Piece, Shape};
pub(crate) use loops::{Loop, LoopType};
pub use moves::{IllegalMove, Move};
pub use position::{Position, Status};
pub use proof::{NearMiss, Proof};
pub use win_type::WinType;
pub(crate) use window::WindowBridge;

use crate::board::{Board, Node, Segment};

/// A dense index for the nodes of a board: its cells, then the four segments.
pub(crate) fn slot(board: &Board, node: Node) -> usize {
    node.index(board.cell_count())
}

/// One more than the largest [`slot`].
pub(crate) fn slot_count(board: &Board) -> usize {
    board.cell_count() + Segment::ALL.len()
}
