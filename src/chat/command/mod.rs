//! How a command is defined, and its three spellings: slash options, text and button ids.

mod arguments;
mod definition;
mod exhibit;
pub mod find;
mod handler;
mod option;
mod typed;

pub use super::services::Cost;
pub use arguments::{Arguments, Invitee, Upload, Value};
pub use definition::{Access, Audience, ByLink, Catalogue, Command, Definition, Slash, about};
pub use exhibit::{Exhibit, Subject};
pub use handler::{Context, Handler, Outcome};
pub(super) use option::choices;
pub use option::{BOARD, CLOCK, GAME, Kind, Opt, PAGE, SEAT, SEEN, choice_name};
pub use typed::Typed;
