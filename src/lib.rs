//! Hex on one-sided surfaces: Projective Hex and Hex KB.

pub mod board;
mod chat;
pub mod cli;
mod discord;
pub mod engine;
mod game;
mod gtp;
mod record;
pub mod render;
pub mod rules;
mod store;
mod study;
mod terminal;
mod text_file;
