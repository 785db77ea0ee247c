//! The one command language, and its three spellings: slash options, text and button ids.

mod arguments;
mod button_id;
mod catalogue;
mod command;
mod options;
mod spec;
#[cfg(test)]
mod tests;
mod text;

pub use arguments::{Arguments, Value};
pub use catalogue::{COMMANDS, GROUPS};
pub use command::{Challenge, Command, GameCommand, Invitee, Look, Setting, Target, Upload};
pub use spec::{Kind, Opt, Spec};
pub use text::{Text, is_talk};
