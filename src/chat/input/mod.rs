//! From what a person said or pressed to a command, and from there to its response.

pub mod autocomplete;
pub mod browser;
pub mod dispatch;
pub mod language;
pub mod response;
pub mod shared_keyboard;
pub mod talk;
