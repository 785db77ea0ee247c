//! Pictures of what an engine thinks: heat maps, a better move, and the chances through a game.

mod chart;
mod heat_map;

pub use chart::chances_chart;
pub use heat_map::{HeatMap, Scale};

use super::{Caption, Diagram, Picture};
use crate::board::Cell;
use crate::rules::Position;

/// A position whose last move was a mistake, with the cell that would have been better. The
/// first stone's cell stands for the swap.
pub fn better_move(position: &Position, better: Cell, caption: &Caption) -> Picture {
    let diagram = Diagram::new().titled(text!("turning-point"));
    diagram.best([better]).draw(position, caption)
}
