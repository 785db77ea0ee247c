//! The bridge over the window, which closes a connecting path into a loop.

use crate::board::{Board, Colour, Node, Segment};

/// An imaginary edge between one player's two segments.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WindowBridge {
    pub ends: [Node; 2],
    /// A connecting path is two-sided when it is twisted exactly as the bridge is.
    pub twisted: bool,
}

impl WindowBridge {
    /// The bridge of `colour`, if the board has a window.
    pub fn of(board: &Board, colour: Colour) -> Option<Self> {
        if !board.has_window() {
            return None;
        }
        let ends = segments(colour);
        // The bridge can slide onto the rim, where it passes through an opposing segment.
        let [beside, _] = segments(colour.opponent());
        let twisted = board
            .neighbours(beside)
            .iter()
            .filter(|next| ends.contains(&next.node))
            .fold(false, |twisted, next| twisted ^ next.twisted);
        Some(Self { ends, twisted })
    }
}

/// The two triangles into which the bridge of `colour` divides the window.
pub(super) fn halves(colour: Colour) -> [Vec<Node>; 2] {
    let [first, second] = segments(colour);
    segments(colour.opponent()).map(|beside| vec![first, second, beside])
}

fn segments(colour: Colour) -> [Node; 2] {
    Segment::pair(colour).map(Node::Segment)
}
