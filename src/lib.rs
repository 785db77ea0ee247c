//! Hex on one-sided surfaces: Projective Hex and Hex KB.
//!
//! The library holds the [`board`]s, the [`rules`], the pictures ([`render`]) and the [`engine`].
//! The Discord bot is the `crosscap` binary, and has no public interface but [`cli::run`].
//!
//! ```
//! use crosscap::board::Board;
//! use crosscap::rules::{Move, Position, WinType};
//!
//! let mut position = Position::new(Board::builtin("icosa-1")?);
//! for name in ["b2", "b4", "a1", "b5", "b1", "b3"] {
//!     position.play(Move::parse(position.board(), name)?)?;
//! }
//! let win_type = position.proof().map(|proof| proof.win_type());
//! assert_eq!(win_type, Some(WinType::GlobalLoop));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// First, so that its macros are in scope everywhere.
#[macro_use]
mod words;

pub mod board;
mod chat;
pub mod cli;
mod course;
mod discord;
pub mod engine;
mod game;
mod gtp;
mod ids;
mod plumbing;
mod puzzle;
mod record;
pub mod render;
pub mod rules;
mod store;
mod study;
mod terminal;
mod tournament;
mod train;
mod web;
