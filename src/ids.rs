//! The numbers that name people, places and games.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    UserId,
    ChannelId,
    GuildId,
    MessageId,
    GameId,
    /// A line of play on an analysis board.
    LineId,
    TournamentId,
    /// The interaction or message that caused an event.
    Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}

/// What games, ratings and settings belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Server {
    Guild(GuildId),
    /// People's own conversations with the bot.
    DirectMessages,
    /// Where someone has brought the commands along on their own account, and the bot can only
    /// answer: a server that it is not in, or else a conversation between people.
    Guest(Option<GuildId>),
    /// The people at this machine, with no Discord.
    Local,
}

impl Server {
    pub fn is_guild(self) -> bool {
        matches!(self, Self::Guild(_))
    }

    pub fn is_guest(self) -> bool {
        matches!(self, Self::Guest(_))
    }

    /// The server on Discord, whether or not the bot is in it.
    pub fn guild(self) -> Option<GuildId> {
        match self {
            Self::Guild(guild) | Self::Guest(Some(guild)) => Some(guild),
            Self::DirectMessages | Self::Guest(None) | Self::Local => None,
        }
    }
}

/// Where a command was given, or where a game belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Server,
    pub channel: ChannelId,
}

impl Place {
    /// No Discord channel has this id, so local games can share the bot's database.
    pub const LOCAL: Self = Self {
        server: Server::Local,
        channel: ChannelId(-1),
    };
}

/// A message of the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// One of the slices into which Discord divides a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    pub id: u32,
    pub total: u32,
}

impl Shard {
    pub fn serves(self, server: Server) -> bool {
        let key = server.guild().map_or(0, |guild| guild.0 >> 22);
        server != Server::Local && key % i64::from(self.total) == i64::from(self.id)
    }
}

/// The games that one process looks after.
#[derive(Clone, Debug)]
pub enum Scope {
    Shards(Vec<Shard>),
    Local,
}
