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
    /// The person's own, and so that of a private answer.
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
    /// Only a person has installed the commands, on their own account.
    Guest {
        invite: String,
        /// Whether Discord shows every answer to that person alone.
        is_hidden: bool,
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
            Self::Guest { invite, .. } => {
                text!("only-a-guest", link = Content::Link(invite.clone()))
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

    /// Whether the answer is all that the bot can be sure to send about a game of `server`.
    pub(in crate::chat) fn can_only_answer(&self, server: Server) -> bool {
        server.is_guest() || matches!(self.obstacle, Some(Obstacle::Guest { .. }))
    }

    /// Whether it comes from the person's own conversation with the bot, which reaches all their games.
    pub(in crate::chat) fn is_at_home(&self) -> bool {
        self.place.server == Server::DirectMessages
    }

    /// The default clock. There is none for two people at one keyboard, or where the bot is a
    /// guest and so cannot send reminders.
    pub(in crate::chat) fn usual_clock(&self) -> TimeControl {
        match self.place.server {
            Server::Local | Server::Guest(_) => TimeControl::NoClock,
            Server::Guild(_) | Server::DirectMessages => TimeControl::default(),
        }
    }
}
