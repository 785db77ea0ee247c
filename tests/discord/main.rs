//! The bot against a stand-in Discord on loopback.

#[path = "../stand_in/mod.rs"]
pub mod stand_in;

mod stand_in_itself;
