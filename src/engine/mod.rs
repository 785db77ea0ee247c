//! A computer opponent for every board. It knows only cells, adjacency and twists.
//!
//! It has two searches: one that a small trained network guides, and a weaker one that judges
//! by random playouts.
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

mod analysis;
mod attention;
pub(crate) mod cause;
mod graph;
pub(crate) mod guided;
mod hint;
mod level;
mod line;
pub(crate) mod network;
pub(crate) mod opening;
mod player;
mod playout;
mod reason;
mod review;
mod route;
mod search;
pub(crate) mod solver;
pub(crate) mod stones;
pub(crate) mod swap;
pub(crate) mod tactics;

pub(crate) use analysis::keep_the_best;
pub use analysis::{Analysis, Candidate};
pub use hint::{Advice, advise, advise_with};
pub use level::{Level, UnknownLevel, choose};
pub use line::line;
pub(crate) use line::line_with;
pub use player::Player;
pub use reason::Reason;
pub use review::{Decision, Mistake, Review, review, review_with};
pub use search::{Budget, Method, Search, Stop};
