//! The bot against a stand-in Discord on loopback.

#[path = "../support/database.rs"]
pub mod database;
#[path = "../stand_in/mod.rs"]
pub mod stand_in;

#[expect(dead_code)]
mod club;
mod stand_in_itself;
mod whole_games;
