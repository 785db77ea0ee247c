//! Where the bot is a guest: a person has installed it on their own account, and all that it can
//! do is answer interactions.

use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;
use serenity::all::{InteractionContext, InteractionType, MessageId, Permissions};

use super::invite_link;
use super::payloads::Interaction;
use super::rest::Ticket;
use crate::chat::Obstacle;
use crate::ids::{GuildId, Posted, Server};

// A form's submission does not tell which install it comes through, so a mark before its id does.
const AS_A_GUEST: char = '~';
const IN_OWN_DM: char = '^';
/// A token lasts 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const MOST_KEPT: usize = 10_000;

/// Marks the id of a form that is opened through a person's own install.
pub fn mark(form_id: &mut String, server: Server) {
    form_id.insert(
        0,
        if server.is_guest() {
            AS_A_GUEST
        } else {
            IN_OWN_DM
        },
    );
}

pub fn unmarked(form_id: &str) -> &str {
    form_id.trim_start_matches([AS_A_GUEST, IN_OWN_DM])
}

fn has_mark(interaction: &Interaction, mark: char) -> bool {
    interaction.data["custom_id"]
        .as_str()
        .is_some_and(|id| id.starts_with(mark))
}

pub fn server(interaction: &Interaction) -> Server {
    let is_guest = match (interaction.kind, interaction.guild_id) {
        (InteractionType::Modal, _) => has_mark(interaction, AS_A_GUEST),
        (_, Some(_)) => interaction.is_by_user_install(),
        (_, None) => interaction.context == Some(InteractionContext::PrivateChannel),
    };
    match interaction.guild_id.map(|guild| GuildId(guild.into())) {
        guild if is_guest => Server::Guest(guild),
        guild => guild.map_or(Server::DirectMessages, Server::Guild),
    }
}

/// Even its own conversation with a person may be closed to the bot, if they share no server.
pub fn obstacle(interaction: &Interaction) -> Option<Obstacle> {
    let is_thread = (interaction.channel.as_ref()).is_some_and(|it| it.above().is_some());
    let needed = Permissions::USE_EXTERNAL_APPS
        | match is_thread {
            true => Permissions::SEND_MESSAGES_IN_THREADS,
            false => Permissions::SEND_MESSAGES,
        };
    let granted = interaction.member.as_ref().and_then(|it| it.permissions);
    let is_by_user_install = interaction.is_by_user_install() || has_mark(interaction, IN_OWN_DM);
    (server(interaction).is_guest() || is_by_user_install).then(|| Obstacle::Guest {
        invite: invite_link(interaction.application_id),
        is_hidden: granted.is_some_and(|it| !it.contains(needed) && !it.administrator()),
    })
}

/// A board that was posted as an answer. Only its interaction's token can change it.
#[derive(Clone)]
pub struct Answer {
    pub ticket: Arc<Ticket>,
    /// `None` for the first answer.
    pub follow_up: Option<MessageId>,
}

/// The recent answers. They are only in memory, as tokens are secrets.
pub struct Answers(Cache<crate::ids::MessageId, (Instant, Answer)>);

impl Answers {
    pub fn new() -> Self {
        Self(Cache::new(MOST_KEPT))
    }

    pub fn keep(&self, at: Posted, answer: Answer) {
        self.0.insert(at.message, (Instant::now(), answer));
    }

    pub fn while_alive(&self, at: Posted) -> Option<Answer> {
        let (since, answer) = self.0.get(&at.message)?;
        (since.elapsed() < TOKEN_LIFE).then_some(answer)
    }
}
