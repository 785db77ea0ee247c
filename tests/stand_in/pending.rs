//! Waiting for the bot's answer.

use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use serde_json::Value;

use super::interactions::Answer;
use super::payloads::{items, text};
use super::{ChannelId, Discord, Message, PATIENCE};

/// Something that a person has already sent. Await it for the message that answers it.
///
/// A deferred interaction is answered by the edit or follow-up that comes after, and text by
/// the bot's next ordinary message in that channel.
#[derive(Clone)]
pub struct Pending {
    pub(super) discord: Discord,
    pub(super) id: u64,
    pub(super) channel: ChannelId,
    pub(super) event: &'static str,
    pub(super) data: Value,
}

/// One suggestion of an autocomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What the person sees.
    pub name: String,
    /// What choosing it would send, as [`super::Person::slash`] takes it.
    pub value: String,
}

/// A form that the bot has opened.
#[derive(Clone, Debug)]
pub struct Form {
    /// Its heading.
    pub title: String,
    pub(super) custom_id: String,
    pub(super) field_ids: Vec<String>,
    pub(super) source: Option<u64>,
}

impl Pending {
    /// The id of the interaction or message.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Delivers the same event again.
    pub fn repeat(&self) {
        let mut world = self.discord.world();
        (world.interactions.entry(self.id)).and_modify(|interaction| interaction.disturbed = true);
        let guild = world.channels[&self.channel].guild;
        world.dispatch(guild, self.event, self.data.clone());
    }

    /// The answer, or `None` if none comes in time.
    pub async fn within(&self, patience: Duration) -> Option<Message> {
        match self.answer(patience).await? {
            Answer::Message(message) => Some(message),
            other => panic!("expected a message, not {other:?}"),
        }
    }

    /// The message that has answered this interaction, and when it came. It does not wait.
    pub fn answered(&self) -> Option<(Instant, Message)> {
        let world = self.discord.world();
        let interaction = world.interactions.get(&self.id)?;
        match &interaction.answer {
            Some(Answer::Message(message)) => Some((interaction.answered_at?, message.clone())),
            _ => None,
        }
    }

    /// Waits for the bot's next ordinary message in the channel, after this was sent.
    pub async fn next_message(&self) -> Message {
        let next = (self.discord).wait(PATIENCE, |world| world.take_unread(self.channel, self.id));
        next.await.expect("the bot sent no channel message")
    }

    /// The form that opens in answer.
    pub async fn form(self) -> Form {
        let answer = self.answer(PATIENCE).await;
        let Some(Answer::Form(form)) = answer else {
            panic!("expected a form, not {answer:?}");
        };
        let field_id = |row: &Value| text(&row["components"][0]["custom_id"]).to_owned();
        Form {
            title: text(&form["title"]).to_owned(),
            custom_id: text(&form["custom_id"]).to_owned(),
            field_ids: items(&form["components"]).iter().map(field_id).collect(),
            source: self.discord.world().interactions[&self.id].source,
        }
    }

    pub(super) async fn choices(self) -> Vec<Choice> {
        let answer = self.answer(PATIENCE).await;
        let Some(Answer::Choices(choices)) = answer else {
            panic!("expected choices, not {answer:?}");
        };
        let choice = |choice: &Value| Choice {
            name: text(&choice["name"]).to_owned(),
            value: match &choice["value"] {
                Value::String(value) => value.clone(),
                number => number.to_string(),
            },
        };
        items(&choices).iter().map(choice).collect()
    }

    async fn answer(&self, patience: Duration) -> Option<Answer> {
        let answer = self
            .discord
            .wait(patience, |world| match world.interactions.get(&self.id) {
                Some(interaction) => interaction.answer.clone(),
                None => (world.take_unread(self.channel, self.id)).map(Answer::Message),
            });
        answer.await
    }
}

impl IntoFuture for Pending {
    type Output = Message;
    type IntoFuture = BoxFuture<'static, Message>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let answer = self.within(PATIENCE).await;
            answer.unwrap_or_else(|| panic!("the bot did not answer {}", self.data))
        })
    }
}
