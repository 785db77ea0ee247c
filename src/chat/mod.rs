//! Runs commands: load, decide, commit, answer. It serves every front end alike.
//!
//! Its folders are listed here lowest first, and none imports from a later one.

#[macro_use]
mod message;

mod services;

mod command;

mod widgets;

mod play;

mod features;

mod announce;

mod jobs;

mod outbox;

mod input;

#[cfg(test)]
mod tests;

pub use command::{
    Access, Audience, Command, Definition, GAME, Invitee, Kind, Opt, Slash, Typed, Upload, Value,
    about, choice_name,
};
pub use features::COMMANDS;
pub use input::autocomplete::{Suggestion, Typing, suggest};
pub use input::dispatch::answer;
pub use input::response::Response;
pub use input::{browser, language, shared_keyboard, talk};
pub use jobs::{engine_moves, upkeep};
pub(crate) use message::refusal::refusal;
pub use message::refusal::{Failure, Refusal};
pub use message::request::{Obstacle, Request, Via};
pub use message::{Button, Emphasis, File, Form, Message, Reach};
pub use outbox::delivery;
pub use services::club::Club;
pub use services::operations;
pub use services::{Members, Membership, Pace};
