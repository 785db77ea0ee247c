//! Who is still in a server, which only the front end can find out.

use futures_util::future::BoxFuture;

use crate::ids::{GuildId, UserId};

pub trait Members: Send + Sync {
    fn membership(&self, guild: GuildId, user: UserId) -> BoxFuture<'_, Membership>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Membership {
    Member,
    Left,
    /// The bot is not in that server itself, or got no answer.
    Unknown,
}
