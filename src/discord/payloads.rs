//! The few fields of Discord's payloads that the bot uses.
//!
//! Serenity's models hold every field, and fail as a whole if any one changes. So its events are
//! read again as these, whether or not it understood them.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, from_value, to_value};
use serenity::all::{
    ApplicationFlags, ApplicationId, ChannelId, ChannelType, CommandOptionType, GuildId,
    InteractionContext, InteractionId, InteractionType, MessageFlags, MessageId, Permissions,
    RoleId, TargetId, UserId,
};

use crate::ids;

// The keys of Discord's maps by the kind of install.
pub const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

pub enum Event {
    Interaction(Box<Interaction>),
    Message(Box<Message>),
    GuildCreate(Guild),
    GuildDelete(Guild),
    ChannelDelete(Channel),
}

impl Event {
    /// Gives `None` for the kinds that the bot has no use for.
    pub fn read(event: serenity::all::Event) -> serde_json::Result<Option<Self>> {
        use serenity::all::Event as Known;
        let (kind, data) = match event {
            Known::InteractionCreate(event) => {
                let mut data = to_value(&event)?;
                // Serenity writes an interaction back without its type.
                data["type"] = to_value(event.interaction.kind())?;
                ("INTERACTION_CREATE", data)
            }
            // Most messages that the bot hears are its own.
            Known::MessageCreate(event) if !event.message.author.bot => {
                ("MESSAGE_CREATE", to_value(event)?)
            }
            Known::GuildCreate(event) => ("GUILD_CREATE", to_value(event)?),
            Known::GuildDelete(event) => ("GUILD_DELETE", to_value(event)?),
            Known::ChannelDelete(event) => ("CHANNEL_DELETE", to_value(event)?),
            Known::ThreadDelete(event) => ("THREAD_DELETE", to_value(event)?),
            Known::Unknown(event) => return Self::from_json(&event.kind, event.value),
            _ => return Ok(None),
        };
        Self::from_json(kind, data)
    }

    fn from_json(kind: &str, data: Value) -> serde_json::Result<Option<Self>> {
        Ok(Some(match kind {
            "INTERACTION_CREATE" => Self::Interaction(from_value(data)?),
            "MESSAGE_CREATE" => Self::Message(from_value(data)?),
            "GUILD_CREATE" => Self::GuildCreate(from_value(data)?),
            "GUILD_DELETE" => Self::GuildDelete(from_value(data)?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => Self::ChannelDelete(from_value(data)?),
            // Serenity could not read it, and cannot log in without it. This reports why.
            "READY" => return from_value::<serenity::all::Ready>(data).map(|_| None),
            _ => return Ok(None),
        }))
    }
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// In a server; elsewhere there is only the `user`.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Permissions>,
    pub message: Option<Source>,
    pub locale: Option<String>,
    /// Serenity drops this and the owners from a form's submission.
    pub context: Option<InteractionContext>,
    #[serde(default)]
    authorizing_integration_owners: HashMap<String, IgnoredAny>,
    /// Read by the interaction's kind, so that even one with strange data gets an answer.
    #[serde(default)]
    pub data: Value,
}

impl Interaction {
    /// Whether it comes through a person's own install, and through no server's.
    pub fn is_by_user_install(&self) -> bool {
        let owners = &self.authorizing_integration_owners;
        owners.contains_key(USER_INSTALL) && !owners.contains_key(GUILD_INSTALL)
    }
}

/// What Discord tells of an answer to an interaction.
#[derive(Deserialize)]
pub struct Callback {
    pub interaction: Answered,
}

#[derive(Deserialize)]
pub struct Answered {
    pub response_message_id: Option<MessageId>,
}

/// The message whose button was pressed.
#[derive(Deserialize)]
pub struct Source {
    pub flags: Option<MessageFlags>,
}

#[derive(Deserialize)]
pub struct CommandData {
    pub name: String,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    pub options: Option<Vec<Self>>,
    pub focused: Option<bool>,
}

/// What the ids in a command's options stand for.
#[derive(Default, Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
    pub members: Option<HashMap<String, Member>>,
    pub attachments: Option<HashMap<String, Attachment>>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub author: User,
    pub member: Option<Member>,
    pub webhook_id: Option<IgnoredAny>,
    pub content: String,
    pub mentions: Vec<Mention>,
    pub attachments: Vec<Attachment>,
    pub mention_roles: Option<Vec<RoleId>>,
    pub referenced_message: Option<RepliedTo>,
}

#[derive(Deserialize)]
pub struct RepliedTo {
    pub author: User,
    #[serde(default)]
    pub components: Value,
}

#[derive(Deserialize)]
pub struct Mention {
    #[serde(flatten)]
    pub user: User,
    pub member: Option<Member>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub url: String,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    #[serde(default)]
    pub roles: Vec<RoleId>,
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: GuildId,
    pub unavailable: Option<bool>,
    pub roles: Option<Vec<Role>>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    #[serde(default)]
    pub permissions: Permissions,
    pub tags: Option<RoleTags>,
}

#[derive(Deserialize)]
pub struct RoleTags {
    /// The bot for which Discord made the role.
    pub bot_id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    parent_id: Option<ChannelId>,
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

/// What a channel changes in the permissions of one role or member.
#[derive(Deserialize)]
pub struct Overwrite {
    pub id: TargetId,
    pub allow: Permissions,
    pub deny: Permissions,
}

impl Channel {
    /// The channel above, if this one is a thread. An ordinary channel's parent is its category.
    pub fn above(&self) -> Option<ids::ChannelId> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        let is_thread = matches!(self.kind, PublicThread | PrivateThread | NewsThread);
        let parent = self.parent_id.filter(|_| is_thread)?;
        Some(ids::ChannelId(parent.into()))
    }
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub flags: Option<ApplicationFlags>,
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub integration_types_config: Value,
}

impl Application {
    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.get(USER_INSTALL).is_some()
    }
}

/// The plain form of the request gives only the URL.
#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    shards: Option<u32>,
    session_start_limit: Option<LoginLimit>,
}

#[derive(Deserialize)]
struct LoginLimit {
    total: u32,
    remaining: u32,
}

impl Gateway {
    pub fn recommended_shards(&self) -> u32 {
        self.shards.unwrap_or(1)
    }

    /// The share of today's identifies that is left, from 0 to 1.
    pub fn logins_left(&self) -> f64 {
        let share = |limit: &LoginLimit| f64::from(limit.remaining) / f64::from(limit.total.max(1));
        self.session_start_limit.as_ref().map_or(1.0, share)
    }
}
