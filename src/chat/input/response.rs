//! From what a handler gives back to what a chat sends.

use crate::chat::announce::card::{card, illustrate};
use crate::chat::announce::news::news;
use crate::chat::command::{Audience, Exhibit, Outcome, Subject};
use crate::chat::features::lists;
use crate::chat::message::request::{Obstacle, Request, Via};
use crate::chat::message::{Form, Message};
use crate::chat::outbox::tidying;
use crate::chat::services::club::Club;
use crate::store::commit::Saved;
use crate::store::outbox::Notice;
use crate::store::{Room, StoredGame};
use crate::words::{Content, Language, Text};

#[derive(Debug)]
pub enum Response {
    Reply(Audience, Message),
    /// Public, and owed: the caller holds the notice's lease, and must settle it.
    Announcement(Notice, Message),
    Form(Form),
    /// The event was a repeat, or the outbox has the answer.
    Nothing,
}

impl Response {
    pub fn private(message: impl Into<Message>, language: Language) -> Self {
        Self::Reply(Audience::Asker, message.into().in_language(language))
    }
}

pub(super) async fn respond(
    club: &Club,
    request: &Request,
    audience: Audience,
    outcome: Outcome,
) -> Response {
    let language = request.language;
    let message = match outcome {
        Outcome::Question(message) => return Response::private(message, language),
        Outcome::Saved(saved) => return announce(club, request, audience, saved).await,
        Outcome::Form(form) => return Response::Form(form),
        Outcome::Exhibit(exhibit) => depict(club, *exhibit, language).await,
        Outcome::Reply(message) => message.in_language(language),
        Outcome::Card(stored, heading) => {
            let is_public = audience == Audience::Channel && stored.seating.is_at(request.place);
            let language = if is_public {
                stored.seating.language
            } else {
                language
            };
            let message = heading
                .into_iter()
                .fold(card(&stored, &[]), Message::headed);
            illustrate(club, &stored, message.in_language(language)).await
        }
    };
    match audience {
        Audience::Channel => Response::Reply(audience, with_warning_if_hidden(request, message)),
        Audience::Asker | Audience::Page => Response::Reply(audience, message),
    }
}

fn with_warning_if_hidden(request: &Request, message: Message) -> Message {
    match &request.obstacle {
        Some(Obstacle::Guest {
            invite,
            is_hidden: true,
        }) => {
            let warning = text!("answers-are-hidden", link = Content::Link(invite.clone()));
            message.headed(warning).in_language(request.language)
        }
        _ => message,
    }
}

async fn depict(club: &Club, exhibit: Exhibit, language: Language) -> Message {
    let (position, name) = (exhibit.position(), exhibit.subject.file_stem());
    let is_a_task = matches!(exhibit.subject, Subject::Puzzle(_) | Subject::Lesson(..));
    let message = Message {
        text: Text::lines([exhibit.title].into_iter().chain(exhibit.words)),
        buttons: exhibit.buttons,
        files: exhibit.files,
        position: Some(position),
        cell_form: exhibit.cell_form.filter(|_| is_a_task),
        language,
    };
    let (diagram, caption) = (exhibit.diagram, exhibit.caption.in_language(language));
    let draw = move |position: &_| Some(diagram.draw(position, &caption));
    club.pictures.attach_drawn(message, &name, draw).await
}

/// Answers the request that caused a commit, with its notice if that belongs here.
async fn announce(club: &Club, request: &Request, audience: Audience, saved: Saved) -> Response {
    let Saved { stored, leased } = saved;
    if let Some((notice, about)) = leased {
        tidying::prepare(club, &stored, about);
        let message = illustrate(club, &stored, news(&stored, about)).await;
        return Response::Announcement(
            notice,
            match stored.seating.engine() {
                Some(_) => message,
                None => with_warning_if_hidden(request, message),
            },
        );
    }
    let is_here = |room: &Room| room.channel(&stored.seating) == Some(request.place.channel);
    if request.via == Via::Text && stored.rooms().iter().any(is_here) {
        return Response::Nothing;
    }
    let done = Message::new(where_to_look(&stored)).in_language(request.language);
    match request.is_at_home() {
        true => Response::Reply(
            audience,
            done.with_buttons(lists::next_waiting(club, request.person.id).await),
        ),
        false => Response::Reply(Audience::Asker, done),
    }
}

fn where_to_look(stored: &StoredGame) -> Text {
    let (id, channel) = (stored.id, stored.rooms()[0].channel(&stored.seating));
    match channel.map(Content::Channel) {
        Some(channel) => text!("done-see-game", id, channel),
        None => text!("done-in-thread", id),
    }
}
