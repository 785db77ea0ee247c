//! Who gave a command, where and how.

use super::refusal::Refusal;
use crate::game::TimeControl;
use crate::ids::{Cause, ChannelId, Person, Place, Server};
use crate::words::{Content, Language, Text, ToText};

#[derive(Clone, Debug)]
pub struct Request {
    pub person: Person,
    pub place: Place,
    /// The channel above, if the place is a thread.
    pub parent: Option<ChannelId>,
    pub via: Via,
    /// That of the answer, unless it is a game's public message.
    pub language: Language,
    /// Whether the person has Manage Server, which only an interaction tells.
    pub is_manager: bool,
    /// Whether they have Manage Events, which is enough to run a tournament.
    pub manages_events: bool,
    pub cause: Option<Cause>,
    /// What keeps the bot from posting in the channel that the command names, or else in this one.
    pub obstacle: Option<Obstacle>,
}

/// Why the bot can only answer in a channel, and not post there by itself.
#[derive(Clone, Debug)]
pub enum Obstacle {
    /// The server has installed the commands alone. The link adds the bot.
    NotInServer {
        invite: String,
    },
    NotInPrivateThread,
    Lacks {
        permission: Text,
        channel: ChannelId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    Interaction,
    /// A message in a channel, which cannot be answered privately.
    Text,
    Terminal,
    /// The page, which shows a game itself and leaves the announcements to the outbox.
    Browser,
}

impl ToText for Obstacle {
    fn to_text(&self) -> Text {
        match self {
            Self::NotInServer { invite } => {
                text!("not-in-server", link = Content::Link(invite.clone()))
            }
            Self::NotInPrivateThread => text!("not-in-private-thread"),
            Self::Lacks {
                permission,
                channel,
            } => text!(
                "lacks-permission",
                permission,
                channel = Content::Channel(*channel)
            ),
        }
    }
}

impl Request {
    /// For a command that promises later posts.
    pub(in crate::chat) fn check_can_post(&self) -> Result<(), Refusal> {
        match &self.obstacle {
            Some(why) => Err(refusal!("changed-nothing", why)),
            None => Ok(()),
        }
    }

    /// Two people at one keyboard need no clock.
    pub(in crate::chat) fn usual_clock(&self) -> TimeControl {
        match self.place.server {
            Server::Local => TimeControl::NoClock,
            Server::Guild(_) | Server::DirectMessages => TimeControl::default(),
        }
    }
}
