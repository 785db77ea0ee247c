//! Hex on one-sided surfaces: Projective Hex and Hex KB.

pub mod board;
pub mod cli;
pub mod render;
pub mod rules;
