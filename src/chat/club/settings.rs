//! A server's settings, which only its managers may see or change.

use super::{Club, Request, Response, Result};
use crate::chat::language::Setting;
use crate::chat::limits::GAME_CHANNELS;
use crate::chat::say::markup::Links;
use crate::chat::{Message, Refusal};
use crate::store::{ChannelId, ServerId};

impl Club {
    pub(super) async fn settings(&self, request: &Request, setting: Setting) -> Result<Response> {
        request.check_manager()?;
        let server = request.place.server;
        match setting {
            Setting::Show => {}
            Setting::Defaults(mut changes) => {
                if let Some(typed) = &changes.board {
                    changes.board = Some(
                        self.choose_board(request, Some(typed))
                            .await?
                            .id()
                            .to_owned(),
                    );
                }
                self.store.change_defaults(server, changes).await?;
            }
            Setting::Channel { channel, allowed } => {
                self.set_game_channel(server, channel, allowed).await?
            }
            Setting::AllChannels => self.store.allow_games_everywhere(server).await?,
        }
        Ok(Response::Private(self.describe_settings(request).await?))
    }

    async fn set_game_channel(
        &self,
        server: ServerId,
        channel: ChannelId,
        allowed: bool,
    ) -> Result<()> {
        let channels = self.store.game_channels(server).await?;
        if allowed && channels.len() >= GAME_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        // An empty list opens every channel, which is the opposite of what was asked.
        if !allowed && channels.iter().all(|&other| other == channel) {
            return Err(Refusal::NoChannelLeft.into());
        }
        Ok(self
            .store
            .set_game_channel(server, channel, allowed)
            .await?)
    }

    async fn describe_settings(&self, request: &Request) -> Result<Message> {
        let defaults = self.store.defaults(request.place.server).await?;
        let channels = match self.store.game_channels(request.place.server).await? {
            channels if channels.is_empty() => "every channel".to_owned(),
            channels => Links(channels).to_string(),
        };
        Ok(Message::new(format!(
            "**Settings**\nDefault board: `{}`\nDefault clock: {}\nA thread for each game: {}\n\
             New games are allowed in: {channels}",
            self.choose_board(request, None).await?.id(),
            defaults.clock.unwrap_or_else(|| request.usual_clock()),
            if defaults.threads == Some(true) {
                "yes"
            } else {
                "no"
            },
        )))
    }
}
