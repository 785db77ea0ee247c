//! Servers, channels and threads, and what a test can do to them.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::world::World;
use super::{Discord, Message};

/// Discord's permission bits.
pub mod permission {
    /// Manage Server.
    pub const MANAGE_GUILD: u64 = 1 << 5;
    /// View Channel.
    pub const VIEW: u64 = 1 << 10;
    /// Send Messages.
    pub const SEND: u64 = 1 << 11;
    /// Attach Files.
    pub const ATTACH: u64 = 1 << 15;
    /// Read Message History.
    pub const READ_HISTORY: u64 = 1 << 16;
    /// Manage Events.
    pub const MANAGE_EVENTS: u64 = 1 << 33;
    /// Create Public Threads.
    pub const CREATE_THREADS: u64 = 1 << 35;
    /// Send Messages in Threads.
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    /// Use External Apps.
    pub const EXTERNAL_APPS: u64 = 1 << 50;
    /// What the invite link asks for, and what everyone has at first.
    pub const USUAL: u64 = 309_237_763_072;
}

/// A server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuildId(pub u64);

/// A channel, a thread or a direct conversation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChannelId(pub u64);

/// The type of a server's channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChannelKind {
    /// An ordinary one.
    #[default]
    Text = 0,
    /// The text chat of a voice channel.
    Voice = 2,
    /// One that other servers can follow.
    Announcement = 5,
}

impl ChannelKind {
    /// The type of its public threads, if it can have any.
    pub(super) fn thread_type(self) -> Option<u64> {
        match self {
            Self::Text => Some(11),
            Self::Voice => None,
            Self::Announcement => Some(10),
        }
    }
}

#[derive(Default)]
pub(super) struct Channel {
    pub name: String,
    pub kind: ChannelKind,
    pub guild: Option<GuildId>,
    /// A thread's channel.
    pub parent: Option<ChannelId>,
    /// The person in a direct conversation.
    pub recipient: Option<u64>,
    pub private: bool,
    /// Whether the bot has been added, if it is a private thread.
    pub has_the_bot: bool,
    /// The status and code with which Discord refuses any file here.
    pub refuses_files: Option<(u16, u32)>,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    /// The usual permissions that the bot lacks here.
    pub denied: u64,
    pub history: Vec<u64>,
    pub unread: VecDeque<Message>,
}

impl World {
    pub fn add_channel(&mut self, id: ChannelId, channel: Channel) {
        let (guild, is_thread) = (channel.guild, channel.parent.is_some());
        self.channels.insert(id, channel);
        let event = if is_thread { "THREAD" } else { "CHANNEL" };
        if guild.is_some() {
            self.dispatch(guild, &format!("{event}_CREATE"), self.channel_json(id));
        }
    }

    pub fn direct_channel(&mut self, user: u64) -> ChannelId {
        // Snowflakes end in zeros, so this id is free.
        let id = ChannelId(user + 1);
        self.channels.entry(id).or_default().recipient = Some(user);
        id
    }

    pub fn channel_mut(&mut self, id: ChannelId) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn bot_permissions(&self, id: ChannelId) -> u64 {
        let channel = &self.channels[&id];
        let parent = channel.parent.map(|parent| self.bot_permissions(parent));
        parent.unwrap_or(permission::USUAL) & !channel.denied
    }
}

impl Discord {
    /// The first server.
    pub fn guild(&self) -> GuildId {
        let world = self.world();
        world.channels[&world.first_channel].guild.unwrap()
    }

    /// The first channel, where people are unless they go elsewhere.
    pub fn channel(&self) -> ChannelId {
        self.world().first_channel
    }

    /// Adds the bot to a new server. Server number `n`, from 0, is on shard `n % shards`.
    pub fn add_guild(&self) -> GuildId {
        let guild = self.new_guild_id();
        self.restore_guild(guild);
        guild
    }

    /// Ends a server's outage, or invites the bot back.
    pub fn restore_guild(&self, guild: GuildId) {
        let mut world = self.world();
        world.guilds.insert(guild, true);
        let data = world.guild_json(guild);
        world.dispatch(Some(guild), "GUILD_CREATE", data);
    }

    /// Removes the bot from a server.
    pub fn remove_guild(&self, guild: GuildId) {
        self.world().guilds.insert(guild, false);
        let data = json!({ "id": guild.0.to_string() });
        self.dispatch(Some(guild), "GUILD_DELETE", data);
    }

    /// Announces an outage of a server, which the bot has not left.
    pub fn make_unavailable(&self, guild: GuildId) {
        let data = json!({ "id": guild.0.to_string(), "unavailable": true });
        self.dispatch(Some(guild), "GUILD_DELETE", data);
    }

    /// Adds a text channel.
    pub fn add_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.add_place(guild, name, |_| {})
    }

    /// Adds a channel of any kind.
    pub fn add_channel_of(&self, kind: ChannelKind) -> ChannelId {
        self.add_place(self.guild(), "other", |channel| channel.kind = kind)
    }

    /// Adds a text channel that `@everyone` may not view.
    pub fn add_private_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.add_place(guild, name, |channel| channel.private = true)
    }

    /// Adds a public thread.
    pub fn add_thread(&self, parent: ChannelId, name: &str) -> ChannelId {
        let guild = self.world().channels[&parent].guild.unwrap();
        self.add_place(guild, name, |thread| thread.parent = Some(parent))
    }

    /// Adds a private thread, which the bot joins only when it is mentioned there.
    pub fn add_private_thread(&self, parent: ChannelId) -> ChannelId {
        let thread = self.add_thread(parent, "private");
        self.world().channel_mut(thread).private = true;
        thread
    }

    /// Adds a server that has installed the commands alone, as **Add App** does at first.
    pub fn add_guild_without_the_bot(&self) -> GuildId {
        let guild = self.new_guild_id();
        self.world().guilds.insert(guild, false);
        guild
    }

    /// Has every message with a file refused in a channel, with this status and code.
    pub fn refuse_files(&self, channel: ChannelId, status: u16, code: u32) {
        self.world().channel_mut(channel).refuses_files = Some((status, code));
    }

    /// The threads of a channel, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<ChannelId> {
        let world = self.world();
        let all = world.channels.iter();
        let threads = all.filter(|(_, thread)| thread.parent == Some(parent));
        let mut threads: Vec<_> = threads.map(|(&id, _)| id).collect();
        threads.sort();
        threads
    }

    /// Archives a thread, as Discord does when it is idle.
    pub fn archive(&self, thread: ChannelId) {
        self.world().channel_mut(thread).archived = true;
    }

    /// Archives a thread so that no message reopens it.
    pub fn lock(&self, thread: ChannelId) {
        self.archive(thread);
        self.world().channel_mut(thread).locked = true;
    }

    /// Whether a thread is archived.
    pub fn is_archived(&self, thread: ChannelId) -> bool {
        self.world().channels[&thread].archived
    }

    /// Deletes a thread, or a channel with its threads. Only one event tells of it.
    pub fn delete_channel(&self, id: ChannelId) {
        let threads = self.threads(id);
        let mut world = self.world();
        for gone in threads.into_iter().chain([id]) {
            world.channel_mut(gone).deleted = true;
        }
        let (channel, data) = (&world.channels[&id], world.channel_json(id));
        let event = channel.parent.map_or("CHANNEL_DELETE", |_| "THREAD_DELETE");
        let guild = channel.guild;
        world.dispatch(guild, event, data);
    }

    /// Sets which [`permission`]s the bot lacks in a channel and its threads; 0 restores all.
    pub fn deny(&self, channel: ChannelId, permissions: u64) {
        self.world().channel_mut(channel).denied = permissions;
    }

    /// Sends any event to the shard of `guild`, or to shard 0.
    pub fn dispatch(&self, guild: Option<GuildId>, event: &str, data: Value) {
        self.world().dispatch(guild, event, data);
    }

    fn new_guild_id(&self) -> GuildId {
        const MULTIPLE_OF_ANY_SMALL_SHARD_COUNT: u64 = 720_720_000;
        GuildId((MULTIPLE_OF_ANY_SMALL_SHARD_COUNT + self.world().guilds.len() as u64) << 22)
    }

    fn add_place(&self, guild: GuildId, name: &str, adjust: impl Fn(&mut Channel)) -> ChannelId {
        let mut channel = Channel {
            name: name.to_owned(),
            guild: Some(guild),
            ..Channel::default()
        };
        adjust(&mut channel);
        let mut world = self.world();
        let id = ChannelId(world.new_id());
        world.add_channel(id, channel);
        id
    }
}
