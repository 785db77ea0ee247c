//! The messages that show a game, and tell what has happened in it.

pub mod card;
pub mod news;
