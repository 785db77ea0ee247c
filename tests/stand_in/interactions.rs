//! The bot's answers to interactions: the callback, then edits and follow-ups.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::message::{Draft, Message};
use super::payloads::EPHEMERAL;
use super::refusal::{Refusal, require};
use super::world::World;
use super::{ChannelId, limits};

const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
/// Where only a person has installed the application.
const MOST_FOLLOW_UPS: usize = 5;
/// How every interaction's token starts.
pub const INTERACTION_TOKEN: &str = "interaction-token-";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Command = 2,
    Click = 3,
    Autocomplete = 4,
    Submission = 5,
}

/// The first thing that a person saw come of an interaction.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    Message(Message),
    Choices(Value),
    Form(Value),
}

pub(super) struct Interaction {
    pub kind: Kind,
    pub channel: ChannelId,
    /// The message whose button began it.
    pub source: Option<u64>,
    pub began: Instant,
    /// Whether a fault or a repeat of ours excuses a late or a second callback.
    pub disturbed: bool,
    pub acknowledged: bool,
    pub has_expired: bool,
    /// Whether Discord makes every answer private, as the person may not use external apps there.
    pub is_hidden: bool,
    pub follow_ups: Vec<u64>,
    /// The message that `@original` names.
    pub original: Option<u64>,
    /// Whether that message still says that the bot is thinking.
    pub thinking: bool,
    pub answer: Option<Answer>,
    pub answered_at: Option<Instant>,
}

pub(super) fn token(id: u64) -> String {
    format!("{INTERACTION_TOKEN}{id}")
}

pub(super) fn id_in_token(token: &str) -> Option<u64> {
    token.strip_prefix(INTERACTION_TOKEN)?.parse().ok()
}

fn is_private(body: &Value) -> bool {
    body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
}

impl World {
    pub fn callback(&mut self, id: u64, mut draft: Draft) -> Result<(), Refusal> {
        let unknown = || Refusal::new(404, 10062, "Unknown interaction (3 s have passed)");
        let interaction = self.interactions.get(&id);
        let interaction = interaction.ok_or_else(|| unknown().violation_if(true))?;
        if interaction.acknowledged {
            let refusal = Refusal::new(400, 40060, "Interaction has already been acknowledged.");
            return Err(refusal.violation_if(!interaction.disturbed));
        }
        if interaction.began.elapsed() > TIME_TO_ANSWER {
            return Err(unknown().violation_if(!interaction.disturbed));
        }
        let (kind, channel, source) = (interaction.kind, interaction.channel, interaction.source);
        let callback = draft.body["type"].as_u64().unwrap_or(0);
        let fits = (callback == 8) == (kind == Kind::Autocomplete);
        require(fits, "autocomplete, and only autocomplete, takes choices")?;
        draft.body = draft.body["data"].take();
        let private = is_private(&draft.body) || interaction.is_hidden;
        let (original, answer) = match (callback, source) {
            (4, _) => {
                let message = self.answer_with(channel, private, draft)?;
                (Some(message.id), Some(Answer::Message(message)))
            }
            (5, _) => {
                let id = self.new_id();
                self.show(Message {
                    id,
                    channel,
                    private,
                    ..Message::default()
                });
                (Some(id), None)
            }
            (6, Some(_)) => (source, None),
            (7, Some(id)) => (source, Some(Answer::Message(self.edit(id, draft)?))),
            (8, _) => {
                limits::check_choices(&draft.body["choices"])?;
                (None, Some(Answer::Choices(draft.body["choices"].take())))
            }
            (9, _) if kind != Kind::Submission => {
                limits::check_form(&draft.body)?;
                (None, Some(Answer::Form(draft.body)))
            }
            _ => return Err(Refusal::invalid_body(format!("callback type {callback}"))),
        };
        self.interactions.entry(id).and_modify(|interaction| {
            interaction.acknowledged = true;
            interaction.thinking = callback == 5;
            interaction.answered_at = answer.is_some().then(Instant::now);
            (interaction.original, interaction.answer) = (original, answer);
        });
        Ok(())
    }

    /// The Interaction Callback Response object, for a callback of this `kind` that has been made.
    pub fn callback_json(&self, id: u64, kind: &Value) -> Value {
        let interaction = &self.interactions[&id];
        let mut json = json!({
            "interaction": { "id": id.to_string(), "type": interaction.kind as u8 },
            "resource": { "type": kind },
        });
        if let Some(message) = interaction.original.and_then(|id| self.messages.get(&id)) {
            json["interaction"]["response_message_id"] = message.id.to_string().into();
            json["interaction"]["response_message_loading"] = interaction.thinking.into();
            json["interaction"]["response_message_ephemeral"] = message.private.into();
            json["resource"]["message"] = self.message_json(message);
        }
        json
    }

    pub fn original(&mut self, id: u64) -> Result<&Message, Refusal> {
        let original = self.webhook(id)?.original;
        let message = original.and_then(|original| self.messages.get(&original));
        message.ok_or_else(Refusal::unknown_message)
    }

    pub fn edit_original(&mut self, id: u64, draft: Draft) -> Result<Value, Refusal> {
        let original = self.original(id)?.id;
        let message = self.edit(original, draft)?;
        self.settle(id, message)
    }

    pub fn delete_original(&mut self, id: u64) -> Result<(), Refusal> {
        let message = self.original(id)?.clone();
        self.messages.remove(&message.id);
        self.settle(id, message).map(drop)
    }

    /// The first follow-up after a deferral only fills in the deferred answer.
    pub fn follow_up(&mut self, id: u64, draft: Draft) -> Result<Value, Refusal> {
        let interaction = self.webhook(id)?;
        if interaction.thinking {
            return self.edit_original(id, draft);
        }
        let (channel, is_used_up) = (
            interaction.channel,
            interaction.follow_ups.len() >= MOST_FOLLOW_UPS,
        );
        let private = is_private(&draft.body) || interaction.is_hidden;
        if is_used_up && self.is_guest_in(channel) {
            return Err(Refusal::new(400, 40094, "Too many follow-up messages").violation_if(true));
        }
        let message = self.answer_with(channel, private, draft)?;
        self.webhook(id)?.follow_ups.push(message.id);
        self.settle(id, message)
    }

    pub fn edit_follow_up(
        &mut self,
        id: u64,
        message: u64,
        draft: Draft,
    ) -> Result<Value, Refusal> {
        if !self.webhook(id)?.follow_ups.contains(&message) {
            return Err(Refusal::unknown_message().violation_if(true));
        }
        let message = self.edit(message, draft)?;
        Ok(self.message_json(&message))
    }

    fn answer_with(
        &mut self,
        channel: ChannelId,
        private: bool,
        draft: Draft,
    ) -> Result<Message, Refusal> {
        let mut message = self.compose(channel, draft)?;
        if private {
            message.private = true;
            message.pinged.clear();
        }
        self.show(message.clone());
        Ok(message)
    }

    fn settle(&mut self, id: u64, message: Message) -> Result<Value, Refusal> {
        let json = self.message_json(&message);
        let interaction = self.webhook(id)?;
        interaction.thinking = false;
        interaction.answered_at.get_or_insert_with(Instant::now);
        interaction.answer.get_or_insert(Answer::Message(message));
        Ok(json)
    }

    /// An interaction's webhook exists only once the interaction is acknowledged.
    fn webhook(&mut self, id: u64) -> Result<&mut Interaction, Refusal> {
        let interaction = self.interactions.get_mut(&id).filter(|i| i.acknowledged);
        match interaction {
            Some(it) if it.has_expired => Err(Refusal::new(401, 50027, "Invalid Webhook Token")),
            Some(it) => Ok(it),
            None => Err(Refusal::new(404, 10015, "Unknown Webhook")),
        }
    }
}
