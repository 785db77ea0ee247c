//! Runs commands: load, decide, commit, answer. It serves every front end alike.
//!
//! What people can ask for is in `features`. The rest is what those share, and what runs them.

#[macro_use]
mod text;
#[macro_use]
mod refusal;

mod act;
mod autocomplete;
pub mod browser;
mod card;
mod club;
mod command;
mod courier;
pub mod delivery;
mod describe;
mod dispatch;
pub mod engine_moves;
mod fair_play;
mod features;
mod find;
mod game_list;
mod line;
mod message;
mod news;
mod notices;
pub mod operations;
mod pad;
mod pages;
mod reasons;
mod request;
mod services;
pub mod shared_keyboard;
pub mod talk;
#[cfg(test)]
mod tests;
mod threads;
mod tidying;
mod typed_moves;
pub mod upkeep;

pub use autocomplete::{Suggestion, Typing, suggest};
pub use club::Club;
pub use command::{
    Access, Audience, Command, GAME, Invitee, Kind, Opt, Slash, Typed, Upload, Value,
};
pub use dispatch::{Response, answer};
pub use features::COMMANDS;
pub use message::{Button, Emphasis, File, Form, Message};
pub(crate) use refusal::refusal;
pub use refusal::{Failure, Refusal};
pub use request::{Obstacle, Request, Via};
pub use services::Pace;
pub(crate) use text::text;
pub use text::{Content, Text, ToText};
