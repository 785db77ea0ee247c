//! Making moves and trying them out, within the limits on both.

pub mod act;
pub mod fair_play;
pub mod limits;
pub mod line;
pub mod typed_moves;
