//! Who gave a command, where and how.

use crate::chat::Refusal;
use crate::game::TimeControl;
use crate::store::{Cause, ChannelId, Person, Place, ServerId};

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
}

impl Request {
    pub(super) fn check_not_text(&self) -> Result<(), Refusal> {
        if self.via == Via::Text {
            Err(Refusal::SlashOnly)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_manager(&self) -> Result<(), Refusal> {
        self.check_not_text()?;
        if self.is_manager {
            Ok(())
        } else {
            Err(Refusal::ManagersOnly)
        }
    }

    /// Two people at one keyboard need no clock.
    pub(super) fn usual_clock(&self) -> TimeControl {
        match self.place.server {
            ServerId::TERMINAL => TimeControl::NoClock,
            _ => TimeControl::default(),
        }
    }
}
