//! The words and buttons of every message. Nothing here does I/O or draws.

pub mod advice;
pub mod card;
pub mod help;
pub mod lists;
mod message;
pub mod news;
pub mod standings;
pub mod views;

pub use message::{Button, Emphasis, File, Form, Message};
