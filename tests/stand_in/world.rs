//! All that the stand-in remembers.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::faults::{FaultHook, GatewayFault, Request};
use super::interactions::Interaction;
use super::message::Message;
use super::places::{Channel, ChannelId, GuildId};
use super::rate_limits::RateLimits;
use super::sessions::{Identify, Session};

/// The bot's user id, which is also its application's.
pub const BOT_ID: u64 = 100;
/// The role that Discord makes for the bot, and names after it, in each server.
pub const BOT_ROLE: u64 = 101;
/// The bot's user name.
pub const BOT_NAME: &str = "Crosscap";
/// The only token that the stand-in accepts.
pub const TOKEN: &str = "MTAw.stand-in.not-a-real-token";

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

#[derive(Clone, Default)]
pub(super) struct User {
    pub id: u64,
    pub name: String,
    pub is_bot: bool,
    /// In every server.
    pub nickname: Option<String>,
    /// Whether their avatar's decoration is sold in no shop, and so has a null `sku_id`.
    pub has_unlisted_decoration: bool,
}

#[derive(Default)]
pub(super) struct World {
    pub rest_url: String,
    pub gateway_url: String,
    pub keeps_file_bytes: bool,
    last_id_ms: u64,

    pub users: HashMap<u64, User>,
    pub user_ids: HashMap<String, u64>,
    /// Every server that was ever added, and whether the bot is still in it.
    pub guilds: BTreeMap<GuildId, bool>,
    /// The servers that have no install of their own while the bot is not in them.
    pub without_commands: BTreeSet<GuildId>,
    /// Those who have added the application to their own accounts.
    pub installers: BTreeSet<u64>,
    /// Who has left which server.
    pub left: BTreeSet<(GuildId, u64)>,
    pub channels: HashMap<ChannelId, Channel>,
    pub first_channel: ChannelId,
    pub messages: HashMap<u64, Message>,
    /// For each user, the messages that pinged them and that no test has taken.
    pub pings: HashMap<u64, Vec<Message>>,
    pub nonces: HashMap<String, u64>,
    /// What people have attached, by file name.
    pub uploads: HashMap<String, Vec<u8>>,
    pub application: Value,
    pub commands: Vec<Value>,
    pub interactions: HashMap<u64, Interaction>,

    pub sessions: Vec<Session>,
    pub dials: Vec<Instant>,
    pub identifies: Vec<Identify>,
    /// The path at which each resume came.
    pub resumes: Vec<String>,
    /// The codes with which the bot has closed its connections.
    pub closes: Vec<u16>,
    pub recommended_shards: u32,
    pub heartbeat: Option<Duration>,

    pub rate_limits: RateLimits,
    pub fault_hook: Option<FaultHook>,
    pub gateway_fault: Option<GatewayFault>,
    pub requests: Vec<Request>,
    pub violations: Vec<String>,
}

impl World {
    pub fn new(rest_url: String, gateway_url: String) -> Self {
        let bot = User {
            id: BOT_ID,
            name: BOT_NAME.to_owned(),
            is_bot: true,
            ..User::default()
        };
        Self {
            rest_url,
            gateway_url,
            application: super::payloads::application(),
            keeps_file_bytes: true,
            recommended_shards: 1,
            user_ids: [(bot.name.clone(), BOT_ID)].into(),
            users: [(BOT_ID, bot)].into(),
            ..Self::default()
        }
    }

    /// A snowflake: it holds the time, and is larger than all before it.
    pub fn new_id(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
        self.last_id_ms = (self.last_id_ms + 1).max(now.as_millis() as u64 - DISCORD_EPOCH_MS);
        self.last_id_ms << 22
    }

    /// The user of that name, made on first use.
    pub fn user(&mut self, name: &str, is_bot: bool) -> User {
        if let Some(id) = self.user_ids.get(name) {
            return self.users[id].clone();
        }
        let (id, name) = (self.new_id(), name.to_owned());
        self.user_ids.insert(name.clone(), id);
        let user = User {
            id,
            name,
            is_bot,
            ..User::default()
        };
        self.users.insert(id, user.clone());
        user
    }

    /// Shows a new message of the bot's. As on Discord, the bot hears its own public messages.
    pub fn show(&mut self, message: Message) {
        if let Some(channel) = self.channels.get_mut(&message.channel) {
            channel.history.push(message.id);
        }
        for &user in &message.pinged {
            self.pings.entry(user).or_default().push(message.clone());
        }
        if !message.private && !self.is_guest_in(message.channel) {
            let guild = self.channels[&message.channel].guild;
            self.dispatch(guild, "MESSAGE_CREATE", self.message_json(&message));
        }
        self.messages.insert(message.id, message);
    }

    /// The oldest ordinary message in `channel`, newer than `after`, that no test has taken, as
    /// it was posted.
    pub fn take_unread(&mut self, channel: ChannelId, after: u64) -> Option<Message> {
        let unread = &mut self.channels.get_mut(&channel)?.unread;
        unread.remove(unread.iter().position(|message| message.id > after)?)
    }
}
