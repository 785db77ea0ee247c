//! What nearly every feature needs to define a command.

pub use crate::chat::command::{
    Access, Audience, ByLink, Context, Cost, Definition, GAME, Handler, Kind, Opt, Outcome,
};
pub use crate::chat::find::Purpose;
pub use crate::chat::message::{Button, File, Message};
pub use crate::chat::refusal::Result;
pub use crate::chat::text::Text;
pub use crate::store::StoredGame;
