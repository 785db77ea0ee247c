//! Hex on one-sided surfaces: Projective Hex and Hex KB.

pub mod board;
