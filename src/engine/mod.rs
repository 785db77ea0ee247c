//! A computer opponent for every board. It knows only cells, adjacency and twists.
//!
//! It is a Monte Carlo tree search with RAVE, whose playouts answer intrusions into bridges.
//!
//! ```
//! use crosscap::board::Board;
//! use crosscap::engine::{self, Level};
//! use crosscap::rules::Position;
//!
//! let mut position = Position::new(Board::builtin("klein")?);
//! let seed = 1;
//! while let Some(mv) = engine::choose(&position, Level::Casual, false, seed) {
//!     position.play(mv)?;
//! }
//! assert!(position.proof().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cover;
mod level;
mod node;
mod player;
mod playout;
mod review;
mod search;
mod stones;
mod tree;

pub use level::Level;
pub use player::{choose, hint};
pub use review::{Review, TurningPoint, review};
pub use search::{Analysis, Budget, Candidate, Search};
