//! Runs commands: load, decide, commit, answer. It serves Discord and the terminal alike.
//!
//! `language` turns what people type and press into a [`Command`], `club` carries it out,
//! and `say` finds the words.

mod club;
pub mod language;
mod limits;
mod markup;
mod pool;
mod refusal;
mod say;

pub use club::{Club, Request, Response, Suggestion, Via};
pub use language::{Command, GameCommand, Target};
pub use markup::Echo;
pub use refusal::{Refusal, is_unreadable};
pub use say::lists::which_game;
pub use say::{Button, Emphasis, File, Form, Message};
