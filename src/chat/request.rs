//! Who gave a command, where and how.

use crate::game::TimeControl;
use crate::ids::{Cause, ChannelId, Person, Place, Server};

#[derive(Clone, Debug)]
pub struct Request {
    pub person: Person,
    pub place: Place,
    /// The channel above, if the place is a thread.
    pub parent: Option<ChannelId>,
    pub via: Via,
    /// Whether the person has Manage Server, which only an interaction tells.
    pub is_manager: bool,
    pub cause: Option<Cause>,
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

impl Request {
    /// Two people at one keyboard need no clock.
    pub(super) fn usual_clock(&self) -> TimeControl {
        match self.place.server {
            Server::Local => TimeControl::NoClock,
            Server::Guild(_) | Server::DirectMessages => TimeControl::default(),
        }
    }
}
