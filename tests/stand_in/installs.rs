//! User installs: commands that a person carries into places where the bot is not.

use serde_json::{Value, json};

use super::payloads::items;
use super::places::Channel;
use super::world::World;
use super::{ChannelId, Discord, Person};

/// Discord's `context` of an interaction.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Guild = 0,
    BotDm = 1,
    PrivateChannel = 2,
}

impl Discord {
    /// Ticks User Install in the developer portal.
    pub fn allow_user_installs(&self) {
        let params = json!({ "oauth2_install_params": { "scopes": ["applications.commands"] } });
        self.world().application["integration_types_config"]["1"] = params;
    }

    /// Adds the application to a person's own account.
    pub fn install_for(&self, person: &Person) {
        self.world().installers.insert(person.id());
    }

    /// Adds a direct or group conversation between people.
    pub fn add_conversation(&self) -> ChannelId {
        let mut world = self.world();
        let id = ChannelId(world.new_id());
        world.add_channel(id, Channel::default());
        id
    }

    /// Takes the application out of a server altogether, with its commands.
    pub fn uninstall_from(&self, guild: super::GuildId) {
        self.world().without_commands.insert(guild);
        self.remove_guild(guild);
    }

    /// Has a person leave a server.
    pub fn leave(&self, person: &Person, guild: super::GuildId) {
        self.world().left.insert((guild, person.id()));
    }

    /// Makes every interaction so far older than its token's 15 minutes.
    pub fn expire_tokens(&self) {
        (self.world().interactions.values_mut()).for_each(|it| it.has_expired = true);
    }
}

impl World {
    pub fn context(&self, channel: ChannelId) -> Context {
        match &self.channels[&channel] {
            Channel { guild: Some(_), .. } => Context::Guild,
            Channel {
                recipient: Some(_), ..
            } => Context::BotDm,
            _ => Context::PrivateChannel,
        }
    }

    /// Whether only people's own installs reach the channel.
    pub fn is_guest_in(&self, channel: ChannelId) -> bool {
        let lacks_commands = |guild| self.without_commands.contains(&guild) && !self.guilds[&guild];
        self.context(channel) == Context::PrivateChannel
            || self.channels[&channel].guild.is_some_and(lacks_commands)
    }

    /// The `authorizing_integration_owners`. A button is the installer's, whoever presses it.
    pub fn owners(&self, channel: ChannelId, user: u64) -> Value {
        let installer = self.installers.get(&user).or(self.installers.first());
        let guild = self.channels[&channel].guild.map_or(0, |guild| guild.0);
        match (self.is_guest_in(channel), self.installers.contains(&user)) {
            (true, _) => json!({ "1": installer.unwrap().to_string() }),
            (false, true) => json!({ "0": guild.to_string(), "1": user.to_string() }),
            (false, false) => json!({ "0": guild.to_string() }),
        }
    }

    /// Whether the person's client lists a command there.
    pub fn offers(&self, name: &Value, channel: ChannelId, user: u64) -> bool {
        let command = self.commands.iter().find(|it| it["name"] == *name).unwrap();
        let lists = |field: &str, code: u8| items(&command[field]).contains(&code.into());
        !self.is_guest_in(channel)
            || (self.installers.contains(&user)
                && lists("integration_types", 1)
                && lists("contexts", self.context(channel) as u8))
    }
}
