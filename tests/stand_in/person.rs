//! A person at their Discord client.

use std::time::Instant;

use serde_json::{Value, json};

use super::interactions::{self, Interaction, Kind};
use super::message::mentioned_users;
use super::payloads::{self, merged};
use super::world::{User, World};
use super::{BOT_ID, BOT_ROLE, ChannelId, Choice, Discord, Form, Message, Pending, permission};

/// A user, in one channel. Each action is sent at once; await it for the answer.
#[derive(Clone)]
pub struct Person {
    discord: Discord,
    user: User,
    channel: ChannelId,
    permissions: u64,
    locale: &'static str,
}

impl Discord {
    /// The person of that name, in the first channel. Everyone is in every server.
    pub fn person(&self, name: &str) -> Person {
        self.account(name, false)
    }

    /// Some other bot.
    pub fn other_bot(&self, name: &str) -> Person {
        self.account(name, true)
    }

    /// Makes a file available to attach, by its name.
    pub fn upload(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.world().uploads.insert(name.to_owned(), bytes.into());
    }

    fn account(&self, name: &str, is_bot: bool) -> Person {
        let user = self.world().user(name, is_bot);
        Person {
            discord: self.clone(),
            user,
            channel: self.channel(),
            permissions: permission::USUAL | permission::EXTERNAL_APPS,
            locale: "en-US",
        }
    }
}

impl Person {
    /// Their user id.
    pub fn id(&self) -> u64 {
        self.user.id
    }

    /// Their user name, which is how options and text name them.
    pub fn name(&self) -> &str {
        &self.user.name
    }

    /// How a message mentions them.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.user.id)
    }

    /// Where they are.
    pub fn channel(&self) -> ChannelId {
        self.channel
    }

    /// The same person in another channel or thread.
    pub fn at(&self, channel: ChannelId) -> Self {
        Self {
            channel,
            ..self.clone()
        }
    }

    /// The same person in a direct conversation with the bot.
    pub fn in_dm(&self) -> Self {
        self.at(self.discord.world().direct_channel(self.user.id))
    }

    /// The same person with Manage Server.
    pub fn as_manager(&self) -> Self {
        Self {
            permissions: self.permissions | permission::MANAGE_GUILD,
            ..self.clone()
        }
    }

    /// The same person with Manage Events.
    pub fn as_organiser(&self) -> Self {
        Self {
            permissions: self.permissions | permission::MANAGE_EVENTS,
            ..self.clone()
        }
    }

    /// The same person without Use External Apps.
    pub fn without_external_apps(&self) -> Self {
        Self {
            permissions: self.permissions & !permission::EXTERNAL_APPS,
            ..self.clone()
        }
    }

    /// The same person with Discord set to this language.
    pub fn speaking(&self, locale: &'static str) -> Self {
        Self {
            locale,
            ..self.clone()
        }
    }

    /// The same person, who from now on goes by this name in every server.
    pub fn with_nickname(&self, nickname: &str) -> Self {
        self.changed(|user| user.nickname = Some(nickname.to_owned()))
    }

    /// The same person, who from now on has a null `sku_id`, as Discord's OpenAPI spec allows.
    pub fn with_unlisted_decoration(&self) -> Self {
        self.changed(|user| user.has_unlisted_decoration = true)
    }

    fn changed(&self, change: impl FnOnce(&mut User)) -> Self {
        let mut person = self.clone();
        change(&mut person.user);
        self.discord
            .world()
            .users
            .insert(self.user.id, person.user.clone());
        person
    }

    /// The messages that have pinged them since this was last asked.
    pub fn take_pings(&self) -> Vec<Message> {
        let mut world = self.discord.world();
        world.pings.remove(&self.user.id).unwrap_or_default()
    }

    /// Sends a slash command, such as `"move"` or `"game undo"`. Options are written as text and
    /// typed as registered; a user, a channel or an uploaded file is given by name.
    pub fn slash<'a>(
        &self,
        command: &str,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Pending {
        let options = Vec::from_iter(options);
        let data = self.discord.world().invoke(command, &options, None);
        self.interact(Kind::Command, data, None)
    }

    /// The suggestions while the last of `options` is being typed.
    pub async fn autocomplete<'a>(
        &self,
        command: &str,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Vec<Choice> {
        let options = Vec::from_iter(options);
        let focused = options.last().map(|&(name, _)| name);
        let data = self.discord.world().invoke(command, &options, focused);
        let pending = self.interact(Kind::Autocomplete, data, None);
        pending.choices().await
    }

    /// Clicks a button, as `message` showed it when the test got it.
    #[track_caller]
    pub fn click(&self, message: &Message, label: &str) -> Pending {
        let mut buttons = message.buttons().into_iter();
        let Some(button) = buttons.find(|button| button.label == label && !button.disabled) else {
            panic!("no button {label:?} on {message:#?}");
        };
        self.press(message, &button.custom_id)
    }

    /// Clicks a button with this id, which an earlier release may have put under `message`.
    pub fn press(&self, message: &Message, custom_id: &str) -> Pending {
        let data = json!({ "custom_id": custom_id, "component_type": 2, "id": 2 });
        (self.at(message.channel)).interact(Kind::Click, data, Some(message))
    }

    /// Submits a form, with one value for each of its fields.
    pub fn submit(&self, form: &Form, values: &[&str]) -> Pending {
        assert_eq!(values.len(), form.field_ids.len(), "{form:?}");
        let rows = form.field_ids.iter().zip(values).map(|(id, value)| {
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": id, "value": value }] })
        });
        let data = json!({ "custom_id": form.custom_id, "components": Vec::from_iter(rows) });
        let source = (form.source).and_then(|id| self.discord.world().messages.get(&id).cloned());
        let channel = source.as_ref().map_or(self.channel, |m| m.channel);
        (self.at(channel)).interact(Kind::Submission, data, source.as_ref())
    }

    /// Writes in the channel. `@Crosscap` and `@name` become mentions.
    pub fn say(&self, text: &str) -> Pending {
        self.say_with_files(text, &[])
    }

    /// Writes in the channel and attaches uploaded files.
    pub fn say_with_files(&self, text: &str, files: &[&str]) -> Pending {
        self.write(text, files, json!({}))
    }

    /// Replies to a message of the bot's, with a ping.
    pub fn reply(&self, message: &Message, text: &str) -> Pending {
        let reference = json!({ "message_id": message.id.to_string(), "channel_id": message.channel.0.to_string() });
        let original = self.discord.world().message_json(message);
        let fields = json!({ "type": 19, "message_reference": reference, "mentions": [original["author"]], "referenced_message": original });
        self.write(text, &[], fields)
    }

    /// Writes after a mention of the bot's role.
    pub fn mention_role(&self, text: &str) -> Pending {
        let text = format!("<@&{BOT_ROLE}> {text}");
        self.write(
            &text,
            &[],
            json!({ "mention_roles": [BOT_ROLE.to_string()] }),
        )
    }

    /// Edits a message that they wrote.
    pub fn edit(&self, written: &Pending, text: &str) {
        let mut world = self.discord.world();
        let changes =
            json!({ "content": text, "edited_timestamp": "2026-01-01T00:01:00.000000+00:00" });
        let guild = world.channels[&self.channel].guild;
        world.dispatch(
            guild,
            "MESSAGE_UPDATE",
            merged(written.data.clone(), changes),
        );
    }

    fn write(&self, text: &str, files: &[&str], further: Value) -> Pending {
        let mut world = self.discord.world();
        let mention = |word: &str| {
            let id = word.strip_prefix('@').and_then(|n| world.user_ids.get(n));
            id.map_or_else(|| word.to_owned(), |id| format!("<@{id}>"))
        };
        let content = Vec::from_iter(text.split(' ').map(mention)).join(" ");
        let id = world.new_id();
        let mentions = mentioned_users(&content).filter_map(|id| world.users.get(&id));
        let attach =
            |(id, name): (u64, &&str)| world.attachment_json(id, name, world.uploads[*name].len());
        let in_server = world.channels[&self.channel].guild.is_some();
        let member = |user: &User| in_server.then(|| payloads::partial_member(user));
        let mentioned = |user| merged(payloads::user(user), json!({ "member": member(user) }));
        let fields = json!({
            "author": payloads::user(&self.user),
            "member": member(&self.user),
            "mentions": Vec::from_iter(mentions.map(mentioned)),
            "attachments": Vec::from_iter((id..).zip(files).map(attach)),
            "content": content,
        });
        let channel = world.channel_mut(self.channel);
        channel.archived = channel.locked;
        channel.has_the_bot |= mentioned_users(&content).any(|id| id == BOT_ID);
        let data = payloads::sample("message", merged(fields, further));
        self.send(&mut world, id, "MESSAGE_CREATE", data)
    }

    fn interact(&self, kind: Kind, data: Value, source: Option<&Message>) -> Pending {
        let mut world = self.discord.world();
        let channel = &world.channels[&self.channel];
        assert!(!channel.archived, "an archived thread takes no commands");
        let is_typed = matches!(kind, Kind::Command | Kind::Autocomplete);
        let is_offered = !is_typed || world.offers(&data["name"], self.channel, self.user.id);
        assert!(
            is_offered,
            "{} has no /{} here",
            self.user.name, data["name"]
        );
        let is_hidden =
            world.is_guest_in(self.channel) && self.permissions & permission::EXTERNAL_APPS == 0;
        let (member, user) = match channel.guild {
            Some(_) => (Some(payloads::member(&self.user, self.permissions)), None),
            None => (None, Some(payloads::user(&self.user))),
        };
        let guild = channel.guild.map(|guild| guild.0.to_string());
        let id = world.new_id();
        let fields = json!({
            "guild": guild.as_ref().map(|id| json!({ "id": id, "locale": "en-US", "features": [] })),
            "guild_locale": guild.as_ref().map(|_| "en-US"),
            "authorizing_integration_owners": world.owners(self.channel, self.user.id),
            "locale": self.locale,
            "type": kind as u8, "data": data, "token": interactions::token(id),
            "member": member, "user": user, "context": world.context(self.channel) as u8,
            "channel": world.channel_json(self.channel),
            "app_permissions": world.bot_permissions(self.channel).to_string(),
            "message": source.map(|message| world.message_json(message)),
        });
        let interaction = Interaction {
            kind,
            channel: self.channel,
            source: source.map(|message| message.id),
            began: Instant::now(),
            disturbed: false,
            acknowledged: false,
            has_expired: false,
            is_hidden,
            follow_ups: Vec::new(),
            original: None,
            thinking: false,
            answer: None,
            answered_at: None,
        };
        world.interactions.insert(id, interaction);
        let data = payloads::sample("command", fields);
        self.send(&mut world, id, "INTERACTION_CREATE", data)
    }

    fn send(&self, world: &mut World, id: u64, event: &'static str, data: Value) -> Pending {
        let guild = world.channels[&self.channel].guild;
        let place = json!({
            "id": id.to_string(),
            "channel_id": self.channel.0.to_string(),
            "guild_id": guild.map(|guild| guild.0.to_string()),
        });
        let mut data = merged(data, place);
        // Discord leaves out what does not apply.
        (data.as_object_mut().unwrap()).retain(|_, value| !value.is_null());
        world.dispatch(guild, event, data.clone());
        Pending {
            discord: self.discord.clone(),
            id,
            channel: self.channel,
            event,
            data,
        }
    }
}
