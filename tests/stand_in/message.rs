//! A message of the bot's: as it was sent, and as people see it.

use std::fmt;

use axum::body::Bytes;
use serde_json::Value;

use super::payloads::{self, items, text};
use super::refusal::{Refusal, require};
use super::world::World;
use super::{ChannelId, Person, limits};

/// The body of a request, with the files that came with it.
#[derive(Default)]
pub(super) struct Draft {
    pub body: Value,
    pub uploads: Vec<Upload>,
}

pub(super) struct Upload {
    /// The `n` of the form field `files[n]`.
    pub number: u64,
    pub name: String,
    pub bytes: Bytes,
}

/// A message of the bot's, as people see it.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Its snowflake.
    pub id: u64,
    /// Where it is.
    pub channel: ChannelId,
    /// Its text.
    pub content: String,
    /// Whether only the person who asked can see it.
    pub private: bool,
    /// Whether it was changed after it appeared, or filled in after a deferral.
    pub edited: bool,
    /// The users that it really notified.
    pub pinged: Vec<u64>,
    /// Whether it really notified a role, `@here` or `@everyone`.
    pub pinged_a_crowd: bool,
    /// The message that it replies to.
    pub reply_to: Option<u64>,
    /// Its attachments.
    pub files: Vec<File>,
    /// Its embeds, as sent.
    pub embeds: Vec<Value>,
    /// Its rows of components, as sent.
    pub rows: Vec<Value>,
}

/// An attachment.
#[derive(Clone)]
pub struct File {
    pub(super) id: u64,
    /// Its file name.
    pub name: String,
    /// Its description for screen readers; empty if it has none.
    pub alt_text: String,
    /// Its length in bytes, which is known even if the bytes were discarded.
    pub size: usize,
    /// Its contents.
    pub bytes: Bytes,
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes): {}", self.name, self.size, self.alt_text)
    }
}

/// A button under a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What it says.
    pub label: String,
    /// What a click sends back.
    pub custom_id: String,
    /// Whether it is greyed out.
    pub disabled: bool,
}

impl Message {
    /// Its buttons, row by row.
    pub fn buttons(&self) -> Vec<Button> {
        let components = self.rows.iter().flat_map(|row| items(&row["components"]));
        let button = |component: &Value| Button {
            label: text(&component["label"]).to_owned(),
            custom_id: text(&component["custom_id"]).to_owned(),
            disabled: component["disabled"] == true,
        };
        components.filter(|c| c["type"] == 2).map(button).collect()
    }

    /// What its buttons say.
    pub fn labels(&self) -> Vec<String> {
        self.buttons().into_iter().map(|b| b.label).collect()
    }

    /// Whether it really notified `person`.
    pub fn pings(&self, person: &Person) -> bool {
        self.pinged.contains(&person.id())
    }

    /// What it should call `person`: it mentions only those whom it pings.
    pub fn name_for(&self, person: &Person) -> String {
        match self.pings(person) {
            true => person.mention(),
            false => person.name().to_owned(),
        }
    }

    /// Fails unless its text contains `words`.
    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.content.contains(words), "no {words:?} in {self:#?}");
        self
    }
}

/// What is not set as code, and so is read as markup.
pub fn outside_code(content: &str) -> String {
    content.replace("\\`", "").split('`').step_by(2).collect()
}

/// The ids in the user mentions of `content`.
pub(super) fn mentioned_users(content: &str) -> impl Iterator<Item = u64> {
    content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.split_once('>')?;
        id.trim_start_matches('!').parse().ok()
    })
}

impl World {
    /// A new message, which alone can ping.
    pub fn compose(&mut self, channel: ChannelId, draft: Draft) -> Result<Message, Refusal> {
        let allowed = draft.body["allowed_mentions"].clone();
        let blank = Message {
            id: self.new_id(),
            channel,
            reply_to: payloads::id(&draft.body["message_reference"]["message_id"]),
            ..Message::default()
        };
        let mut message = self.fill(blank, draft)?;
        let parses = |kind| items(&allowed["parse"]).iter().any(|all| all == kind);
        let is_listed = |id| (items(&allowed["users"]).iter()).any(|u| payloads::id(u) == Some(id));
        for id in mentioned_users(&message.content) {
            if (parses("users") || is_listed(id)) && !message.pinged.contains(&id) {
                message.pinged.push(id);
            }
        }
        let says = |word| message.content.contains(word);
        let allows_roles = parses("roles") || !items(&allowed["roles"]).is_empty();
        message.pinged_a_crowd = parses("everyone") && (says("@everyone") || says("@here"))
            || allows_roles && says("<@&");
        Ok(message)
    }

    /// Changes a message. The copy that is returned pings nobody, as an edit does not.
    pub fn edit(&mut self, id: u64, draft: Draft) -> Result<Message, Refusal> {
        let old = self.messages.get(&id).cloned();
        let old = old.ok_or_else(Refusal::unknown_message)?;
        if self.channels[&old.channel].archived && !old.private {
            return Err(Refusal::new(400, 50083, "Thread is archived"));
        }
        let mut message = self.fill(old, draft)?;
        message.edited = true;
        self.messages.insert(id, message.clone());
        message.pinged.clear();
        Ok(message)
    }

    /// Overwrites the parts of `message` that `draft` names.
    fn fill(&mut self, mut message: Message, draft: Draft) -> Result<Message, Refusal> {
        limits::check_message(&draft)?;
        limits::check_uploads(&draft, &message.files)?;
        let Draft { body, uploads } = draft;
        let channel = self
            .channels
            .get(&message.channel)
            .filter(|_| !uploads.is_empty());
        if let Some((status, code)) = channel.and_then(|channel| channel.refuses_files) {
            return Err(Refusal::new(status, code, "The file cannot be sent"));
        }
        if let Some(content) = body["content"].as_str() {
            message.content = content.to_owned();
        }
        if let Some(rows) = body["components"].as_array() {
            message.rows.clone_from(rows);
        }
        if let Some(embeds) = body["embeds"].as_array() {
            message.embeds.clone_from(embeds);
        }
        let listed = |id| {
            let mut attachments = items(&body["attachments"]).iter();
            attachments.find(|entry| payloads::id(&entry["id"]) == Some(id))
        };
        if body["attachments"].is_array() {
            message.files.retain(|file| listed(file.id).is_some());
        }
        for upload in uploads {
            if body["attachments"].is_array() {
                require(
                    listed(upload.number).is_some(),
                    "a file is not among the attachments",
                )?;
            }
            let alt_text = listed(upload.number).map_or("", |entry| text(&entry["description"]));
            message.files.push(File {
                id: self.new_id(),
                name: upload.name,
                alt_text: alt_text.to_owned(),
                size: upload.bytes.len(),
                bytes: Some(upload.bytes)
                    .filter(|_| self.keeps_file_bytes)
                    .unwrap_or_default(),
            });
        }
        let has_parts = message.files.len() + message.embeds.len() + message.rows.len() > 0;
        if message.content.trim().is_empty() && !has_parts {
            let refusal = Refusal::new(400, 50006, "Cannot send an empty message");
            return Err(refusal.violation_if(true));
        }
        Ok(message)
    }
}
