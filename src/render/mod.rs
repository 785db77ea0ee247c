//! Pictures of positions.
//!
//! Everything here is synchronous, bound by the processor, and safe to call from many threads.
//!
//! ```
//! use crosscap::{board::Board, render, rules::Position};
//!
//! let position = Position::new(Board::builtin("icosa-2")?);
//! let png = render::png(&position, &render::Caption::default().game(12));
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotations;
mod caption;
mod diagram;
mod encode;
mod geometry;
mod layout;
mod legibility;
mod paint;
mod painter;
mod picture;
mod prepared;
mod study;
#[cfg(test)]
mod testing;
mod text;
mod tour;
mod trail;
mod view;
mod views;

pub(crate) use annotations::Annotations;
pub use caption::{Caption, alt_text};
pub use diagram::Diagram;
pub(crate) use geometry::Geometry;
pub use legibility::is_legible_on_a_phone;
pub use picture::{Format, Picture};
pub use study::{HeatMap, Scale, better_move, chances_chart};
pub use text::text;
pub(crate) use text::text_in;
pub use tour::{TourPage, tour};
pub use view::{View, ViewError, draw};
pub use views::centred::{Direction, pan};

use crate::board::Board;
use crate::rules::Position;
use prepared::PreparedBoard;

/// The board as it is played on, with the last move, and any win or near miss, marked.
pub fn png(position: &Position, caption: &Caption) -> Vec<u8> {
    encode::png(&PreparedBoard::flat(position.board()).usual(position, caption))
}

/// Whether the board's empty picture is at hand. If not, its next picture takes far longer.
pub(crate) fn is_prepared(board: &Board) -> bool {
    PreparedBoard::is_cached(board)
}
