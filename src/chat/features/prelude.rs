//! What nearly every feature needs to define a command.

pub use crate::chat::command::find::Purpose;
pub use crate::chat::command::{
    Access, Audience, ByLink, Context, Cost, Definition, Exhibit, GAME, Handler, Kind, Opt,
    Outcome, Subject,
};
pub use crate::chat::message::refusal::Result;
pub use crate::chat::message::{Button, File, Message};
pub use crate::store::StoredGame;
pub use crate::words::{Text, ToText};
