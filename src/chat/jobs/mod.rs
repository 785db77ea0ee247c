//! What runs with no command.

pub mod engine_moves;
pub mod upkeep;
