//! Answering an interaction within Discord's three seconds.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{MessageId, Permissions};
use tokio::time::{Instant, timeout, timeout_at};

use super::body::{Body, NoFiles};
use super::guest::{self, Answer};
use super::read::{Asked, Question, posted};
use super::rest::Ticket;
use super::retry::{or_as_text, send_or_explain};
use super::trouble::Trouble;
use super::{Bot, obstacles};
use crate::chat::delivery::Notice;
use crate::chat::{
    self, Access, Audience, Command, Message, Obstacle, Refusal, Request, Response, delivery,
};
use crate::ids::{Place, Server};
use crate::words::{Language, Text, ToText};

/// Half of Discord's limit; the rest is for the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How much of that may go to asking whether the bot is in a private thread.
const LOOK_FOR: Duration = Duration::from_millis(1000);
/// At 1 Mbit/s a larger upload would not arrive in the time that is left.
const MAX_DIRECT_UPLOAD: usize = 150_000;

// Discord's kinds of response.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

/// Answers one interaction.
struct Responder {
    bot: Arc<Bot>,
    ticket: Arc<Ticket>,
    permissions: Permissions,
    obstacle: Option<Obstacle>,
    /// Whether the command is a manager's, who could remove the obstacle.
    is_managing: bool,
    place: Place,
    language: Language,
    from_private_page: bool,
}

pub async fn answer(bot: Arc<Bot>, asked: Asked) {
    let defer_at = Instant::now() + DEFER_AFTER;
    let obstacle = match asked.question {
        Question::Command(_) => timeout(LOOK_FOR, obstacles::here(&bot, &asked))
            .await
            .ok()
            .flatten(),
        Question::Autocomplete(_) => None,
    };
    let Asked {
        ticket,
        request,
        question,
        ..
    } = asked;
    let responder = Responder {
        obstacle,
        is_managing: matches!(&question, Question::Command(Ok(it)) if matches!(it.access(), Access::Organisers | Access::Managers)),
        bot: Arc::clone(&bot),
        ticket: Arc::new(ticket),
        permissions: asked.permissions,
        place: request.place,
        language: request.language,
        from_private_page: asked.from_private_page,
    };
    let outcome = match question {
        Question::Autocomplete(None) => {
            responder.respond(SUGGESTIONS, Body::suggestions(&[])).await
        }
        Question::Autocomplete(Some(typing)) => {
            let suggestions =
                timeout_at(defer_at, chat::suggest(&bot.club, &request, &typing)).await;
            let body = Body::suggestions(&suggestions.unwrap_or_default());
            responder.respond(SUGGESTIONS, body).await
        }
        Question::Command(Err(refusal)) => {
            responder
                .answer_now(Response::private(refusal, request.language))
                .await
        }
        Question::Command(Ok(command)) => {
            responder.answer_command(request, command, defer_at).await
        }
    };
    if let Err(trouble) = outcome {
        tracing::warn!(interaction = %responder.ticket.id, %trouble, "an answer was not delivered");
    }
}

/// Answers without doing anything, when too much is in hand.
pub async fn turn_away(bot: Arc<Bot>, asked: Asked) {
    let (kind, body) = match asked.question {
        Question::Autocomplete(..) => (SUGGESTIONS, Body::suggestions(&[])),
        Question::Command(_) => {
            let busy = Message::from(Refusal::busy()).in_language(asked.request.language);
            (MESSAGE, Body::of(&busy).private())
        }
    };
    if let Err(trouble) = bot.rest.respond(&asked.ticket, kind, body).await {
        tracing::warn!(%trouble, "could not even say that the bot is busy");
    }
}

impl Responder {
    async fn answer_command(
        &self,
        request: Request,
        command: Command,
        defer_at: Instant,
    ) -> Result<(), Trouble> {
        let audience = match command.audience() {
            Audience::Channel => Audience::Channel,
            Audience::Asker | Audience::Page => Audience::Asker,
        };
        let replaces_page = command.audience() == Audience::Page;
        let mut work = std::pin::pin!(self.obey(request, command));
        match timeout_at(defer_at, &mut work).await {
            Ok(Response::Announcement(notice, message))
                if replaces_page && self.may_close_page(notice) =>
            {
                let done = self.hand_over(notice, message).await;
                self.send(done, Audience::Page).await
            }
            Ok(response) => self.answer_now(response).await,
            Err(_) => {
                // Even if the deferral fails, the work's notice must be handed over.
                let (deferred, response) = tokio::join!(self.defer(audience), work);
                deferred.and(self.answer_late(response).await)
            }
        }
    }

    async fn obey(&self, mut request: Request, command: Command) -> Response {
        let other = command
            .channel_to_post_in()
            .filter(|&it| it != self.place.channel);
        request.obstacle = match (&self.obstacle, request.place.server, other) {
            (Some(Obstacle::NotInServer { .. }), ..) => self.obstacle.clone(),
            (_, Server::Guild(guild), Some(other)) if request.is_manager => {
                obstacles::elsewhere(&self.bot, guild, other).await
            }
            _ => self.obstacle.clone(),
        };
        self.bot.obey(request, command).await
    }

    /// One response cannot both close a private page and announce a move. If it closes the page,
    /// the outbox makes the announcement.
    fn may_close_page(&self, notice: Notice) -> bool {
        self.from_private_page && self.obstacle.is_none() && !self.must_announce(notice)
    }

    /// Whether this answer must carry the announcement, since as a guest the bot cannot post it.
    fn must_announce(&self, notice: Notice) -> bool {
        notice.place.server.is_guest() || matches!(self.obstacle, Some(Obstacle::Guest { .. }))
    }

    async fn answer_now(&self, response: Response) -> Result<(), Trouble> {
        match response {
            Response::Announcement(notice, message) => {
                let send = |body| self.bot.rest.respond(&self.ticket, MESSAGE, body);
                self.settle(notice, self.show(message, send).await, None)
                    .await
            }
            Response::Reply(Audience::Page, message) if !self.from_private_page => {
                self.send(message, Audience::Asker).await
            }
            Response::Reply(audience, message) => self.send(message, audience).await,
            Response::Form(mut form) => {
                if matches!(self.obstacle, Some(Obstacle::Guest { .. })) {
                    guest::mark(&mut form.id, self.place.server);
                }
                self.respond(FORM, Body::form(form, self.language)).await
            }
            Response::Nothing => Ok(()),
        }
    }

    /// A deferred answer pings nobody, so an announcement needs a message of its own.
    async fn answer_late(&self, response: Response) -> Result<(), Trouble> {
        let message = match response {
            Response::Announcement(notice, message) if self.must_announce(notice) => {
                self.complete(self.own_words(text!("board-follows")))
                    .await?;
                let send = |body| self.bot.rest.follow_up(&self.ticket, body);
                let sent = send_or_explain(message, |message| self.show(message, send)).await;
                let id = sent.as_ref().ok().map(|message| message.id);
                return self.settle(notice, sent.map(|_| id), id).await;
            }
            Response::Announcement(notice, message) => self.hand_over(notice, message).await,
            Response::Reply(_, message) => message,
            Response::Form(_) => self.own_words(text!("form-too-slow")),
            Response::Nothing => self.own_words(text!("already-done")),
        };
        self.complete(message).await
    }

    /// Notes what came of sending an announcement.
    async fn settle(
        &self,
        notice: Notice,
        sent: Result<Option<MessageId>, Trouble>,
        follow_up: Option<MessageId>,
    ) -> Result<(), Trouble> {
        let Ok(id) = sent else {
            delivery::hand_over(&self.bot.club, notice).await;
            return sent.map(drop);
        };
        // A board that only the asker sees must not replace the one that both see.
        let is_hidden = matches!(
            self.obstacle,
            Some(Obstacle::Guest {
                is_hidden: true,
                ..
            })
        );
        let at = id
            .filter(|_| !is_hidden)
            .map(|id| posted(self.place.channel, id));
        if let Some(at) = at.filter(|_| notice.place.server.is_guest()) {
            let ticket = Arc::clone(&self.ticket);
            self.bot.answers.keep(at, Answer { ticket, follow_up });
        }
        delivery::delivered(&self.bot.club, notice, at).await;
        Ok(())
    }

    /// Leaves an announcement to the outbox, and gives what to tell the asker meanwhile.
    async fn hand_over(&self, notice: Notice, message: Message) -> Message {
        delivery::hand_over(&self.bot.club, notice).await;
        match self.obstacle {
            Some(_) => message,
            None => self.own_words(text!("board-follows")),
        }
    }

    fn own_words(&self, words: Text) -> Message {
        Message::new(words).in_language(self.language)
    }

    async fn send(&self, message: Message, audience: Audience) -> Result<(), Trouble> {
        let upload: usize = message.files.iter().map(|file| file.bytes.len()).sum();
        if upload > MAX_DIRECT_UPLOAD {
            self.defer(audience).await?;
            return self.complete(message).await;
        }
        let send = |body: Body| match audience {
            Audience::Channel => self.respond(MESSAGE, body),
            Audience::Asker => self.respond(MESSAGE, body.private()),
            Audience::Page => self.respond(UPDATE, body),
        };
        self.show(message, send).await
    }

    async fn defer(&self, audience: Audience) -> Result<(), Trouble> {
        match audience {
            Audience::Channel => self.respond(DEFERRED_MESSAGE, Body::empty()).await,
            Audience::Asker => {
                self.respond(DEFERRED_MESSAGE, Body::empty().private())
                    .await
            }
            Audience::Page => self.respond(DEFERRED_UPDATE, Body::empty()).await,
        }
    }

    /// Fills in a deferred answer, which shows as "thinking" until this succeeds.
    async fn complete(&self, message: Message) -> Result<(), Trouble> {
        let complete = |body| self.bot.rest.edit_answer(&self.ticket, None, body);
        send_or_explain(message, |message| self.show(message, complete)).await
    }

    /// Sends a message with any warning that it needs, and with its files if Discord takes them.
    async fn show<T, F>(&self, mut message: Message, send: impl Fn(Body) -> F) -> Result<T, Trouble>
    where
        F: Future<Output = Result<T, Trouble>>,
    {
        if let Some(obstacle) = &self.obstacle {
            let is_relevant = match obstacle {
                Obstacle::NotInServer { .. } => true,
                // A guest promises no later posts.
                Obstacle::Guest { .. } => false,
                _ => message.position.is_some() || self.is_managing,
            };
            if is_relevant && !message.text.plain().contains(&obstacle.to_text().plain()) {
                message = message.headed(layout!("⚠️ {obstacle}", obstacle));
            }
        }
        match self.permissions.attach_files() || self.permissions.administrator() {
            true => or_as_text(&message, send).await,
            false => send(Body::without_files(&message, NoFiles::Permission)).await,
        }
    }

    async fn respond(&self, kind: u8, body: Body) -> Result<(), Trouble> {
        self.bot
            .rest
            .respond(&self.ticket, kind, body)
            .await
            .map(drop)
    }
}
