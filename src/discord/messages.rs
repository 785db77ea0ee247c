//! Text commands, and posting in a channel.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::MessageId;

use super::attachments::not_an_attachment;
use super::body::Body;
use super::read;
use super::retry::{or_as_text, send_or_explain};
use super::trouble::{Code, Trouble};
use super::{Bot, payloads};
use crate::chat::talk::{self, Address, Heard};
use crate::chat::{GAME, Message, Refusal, Response, Slash, Typed, delivery, language};
use crate::ids::{ChannelId, Posted, UserId};

const SHUT_FOR: Duration = Duration::from_secs(10);

/// The channels that have just refused a reply. Without this, anyone could get us banned by mentioning
/// the bot again and again where it may not write.
#[derive(Default)]
pub struct ShutChannels(Mutex<HashMap<ChannelId, Instant>>);

impl ShutChannels {
    fn add(&self, channel: ChannelId) {
        let mut shut = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        shut.retain(|_, since| since.elapsed() < SHUT_FOR);
        shut.insert(channel, Instant::now());
    }

    fn holds(&self, channel: ChannelId) -> bool {
        let shut = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        shut.get(&channel)
            .is_some_and(|since| since.elapsed() < SHUT_FOR)
    }
}

/// A message that addresses the bot.
pub struct Said {
    pub message: payloads::Message,
    pub address: Address,
    pub line: String,
    pub me: UserId,
}

pub async fn answer(bot: Arc<Bot>, said: Said) {
    let (mut request, mentioned) = read::message(&said.message, said.me);
    request.language = language::of_writer(&bot.club, &request).await;
    let language = request.language;
    let attachment = (said.message.attachments.first()).map(|file| file.url.as_str());
    let typed = Typed {
        line: &said.line,
        mentioned: &mentioned,
        attachment,
    };
    let mut command = match talk::hear(&bot.club, &request, typed, said.address).await {
        Heard::Command(command) => command,
        Heard::Reply(text, buttons) => {
            reply(
                &bot,
                &said,
                Message::new(text)
                    .with_buttons(buttons)
                    .in_language(language),
            )
            .await;
            return;
        }
        Heard::Nothing => return,
    };
    // In a DM the boards of many servers lie side by side, and a reply says which is meant.
    if said.message.guild_id.is_none()
        && command.definition.purpose().is_some()
        && !command.given.has(&GAME)
    {
        let replied_to = said.message.referenced_message.as_ref();
        command = command.with_some(&GAME, replied_to.and_then(read::game_of));
    }
    // An address that someone typed is never fetched.
    if (command.given.upload()).is_some_and(|file| Some(file.source.as_str()) != attachment) {
        reply(
            &bot,
            &said,
            Message::from(not_an_attachment()).in_language(language),
        )
        .await;
        return;
    }
    if command.definition.slash.as_ref().is_some_and(needs_parent)
        && request.place.server.is_guild()
    {
        let channel = bot.rest.channel(request.place.channel).await;
        request.parent = channel.ok().and_then(|channel| channel.above());
    }
    match bot.obey(request, command).await {
        Response::Reply(_, message) => {
            reply(&bot, &said, message).await;
        }
        // The outbox announces any other change. This is of a game that the bot began as a guest.
        Response::Announcement(notice, message) => {
            let posted = reply(&bot, &said, message).await;
            delivery::delivered(&bot.club, notice, posted).await;
        }
        Response::Form(_) | Response::Nothing => {}
    }
}

/// A message does not say whether it is in a thread. Only new games and tournaments need to know.
fn needs_parent(slash: &Slash) -> bool {
    slash.option("thread").is_some() || slash.words().0 == Some("tournament")
}

pub async fn turn_away(bot: Arc<Bot>, said: Said) {
    reply(&bot, &said, Refusal::busy().into()).await;
}

async fn reply(bot: &Bot, said: &Said, message: Message) -> Option<Posted> {
    let channel = ChannelId(said.message.channel_id.into());
    if bot.shut.holds(channel) {
        return None;
    }
    let reference = &json!({ "message_id": said.message.id, "fail_if_not_exists": false });
    let nonce = &format!("r{}", said.message.id);
    let send = |message| async move {
        match bot.send(channel, &message, nonce, Some(reference)).await {
            Err(trouble) if trouble.is(Code::REPLY_NEEDS_HISTORY) => {
                bot.send(channel, &message, nonce, None).await
            }
            outcome => outcome,
        }
    };
    match send_or_explain(message, send).await {
        // The mention may be what let the bot into a private thread.
        Ok(id) => {
            delivery::retry_channel(&bot.club, channel).await;
            Some(read::posted(channel, id))
        }
        Err(trouble) => {
            if !trouble.may_pass() {
                bot.shut.add(channel);
            }
            tracing::warn!(%channel, %trouble, "a reply was not delivered");
            None
        }
    }
}

impl Bot {
    /// Posts a message, as text if its files are refused. Discord drops a repeated `nonce`.
    pub(super) async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: &str,
        reply_to: Option<&Value>,
    ) -> Result<MessageId, Trouble> {
        let send = |body: Body| {
            let body = body
                .with("nonce", nonce.into())
                .with("enforce_nonce", true.into());
            self.rest.post(
                channel,
                match reply_to {
                    Some(reference) => body.with("message_reference", reference.clone()),
                    None => body,
                },
            )
        };
        let outcome = or_as_text(message, send).await;
        if outcome.as_ref().is_err_and(Trouble::is_bad_token) {
            self.halt(super::Halt::BadToken);
        }
        outcome.map(|posted| posted.id)
    }
}
