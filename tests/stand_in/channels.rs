//! The REST routes under `/channels`.

use serde_json::Value;

use super::limits;
use super::message::Draft;
use super::payloads::text;
use super::places::{Channel, ChannelId, permission};
use super::refusal::Refusal;
use super::world::World;

impl World {
    /// The channel, if it exists and the bot may see it and has all that it `needs` there.
    pub fn reach(&self, id: ChannelId, needs: u64) -> Result<&Channel, Refusal> {
        let channel = self.channels.get(&id).filter(|channel| !channel.deleted);
        let channel = channel.ok_or_else(|| Refusal::new(404, 10003, "Unknown Channel"))?;
        if self.is_guest_in(id) {
            return Err(Refusal::new(403, 50001, "Missing Access").violation_if(true));
        }
        let granted = self.bot_permissions(id);
        let is_member = channel.guild.is_none_or(|guild| self.guilds[&guild]);
        let is_outside = channel.parent.is_some() && channel.private && !channel.has_the_bot;
        if !is_member || is_outside || granted & permission::VIEW == 0 {
            Err(Refusal::new(403, 50001, "Missing Access"))
        } else if granted & needs != needs {
            Err(Refusal::missing_permissions())
        } else {
            Ok(channel)
        }
    }

    pub fn post(&mut self, id: ChannelId, draft: Draft) -> Result<Value, Refusal> {
        let channel = self.reach(id, 0)?;
        let mut needs = (channel.parent).map_or(permission::SEND, |_| permission::SEND_IN_THREADS);
        if !draft.uploads.is_empty() {
            needs |= permission::ATTACH;
        }
        if self.reach(id, needs)?.locked {
            return Err(Refusal::new(403, 160005, "Thread is locked"));
        }
        let is_reply = !draft.body["message_reference"].is_null();
        if is_reply && self.bot_permissions(id) & permission::READ_HISTORY == 0 {
            let message = "Cannot reply without permission to read message history";
            return Err(Refusal::new(403, 160002, message));
        }
        let nonce = Some(&draft.body["nonce"]).filter(|nonce| !nonce.is_null());
        let nonce = nonce.map(Value::to_string);
        let earlier = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce));
        if let Some(earlier) = earlier.and_then(|id| self.messages.get(id))
            && draft.body["enforce_nonce"] == true
        {
            return Ok(self.message_json(earlier));
        }
        let message = self.compose(id, draft)?;
        self.nonces.extend(nonce.map(|nonce| (nonce, message.id)));
        let channel = self.channel_mut(id);
        channel.archived = false;
        channel.unread.push_back(message.clone());
        let json = self.message_json(&message);
        self.show(message);
        Ok(json)
    }

    /// A thread on a message takes that message's id, so each message can have only one.
    pub fn start_thread(
        &mut self,
        parent: ChannelId,
        starter: Option<u64>,
        body: &Value,
    ) -> Result<Value, Refusal> {
        limits::length("a thread's name", &body["name"], 1..=100)?;
        let channel = self.reach(parent, permission::CREATE_THREADS)?;
        let public = channel.kind.thread_type();
        if channel.guild.is_none() || channel.parent.is_some() || public.is_none() {
            let message = "Cannot execute action on this channel type";
            return Err(Refusal::new(400, 50024, message).violation_if(true));
        }
        // Without a starter message a thread is private unless it says otherwise, and the invite
        // link does not ask for private threads.
        if starter.is_none() && body["type"].as_u64() != public {
            return Err(Refusal::missing_permissions().violation_if(true));
        }
        let thread = Channel {
            name: text(&body["name"]).to_owned(),
            guild: channel.guild,
            parent: Some(parent),
            ..Channel::default()
        };
        if let Some(id) = starter {
            let message = self.messages.get(&id);
            let message = message.filter(|message| message.channel == parent && !message.private);
            message.ok_or_else(Refusal::unknown_message)?;
            if self.channels.contains_key(&ChannelId(id)) {
                let message = "A thread has already been created for this message";
                return Err(Refusal::new(400, 160004, message));
            }
        }
        let id = ChannelId(starter.unwrap_or_else(|| self.new_id()));
        self.add_channel(id, thread);
        Ok(self.channel_json(id))
    }
}
