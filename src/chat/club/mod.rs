//! The club: it takes a request and a command, and gives a response.

mod boards;
mod challenge;
mod find;
mod look;
mod mail;
mod play;
mod suggest;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::sync::Notify;

use super::pool::Pool;
use super::refusal::Failure;
use super::say::{help, lists};
use super::{Command, Form, Message, Refusal};
use crate::game::Time;
use crate::store::{Cause, Notice, Person, Place, Store};

pub use suggest::Suggestion;

type Result<T> = std::result::Result<T, Failure>;

/// Who gave a command, where and how.
#[derive(Clone, Debug)]
pub struct Request {
    pub person: Person,
    pub place: Place,
    pub via: Via,
    pub cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    Interaction,
    /// A message in a channel, which cannot be answered privately.
    Text,
    Terminal,
}

#[derive(Debug)]
pub enum Response {
    /// For the asker alone, where that is possible.
    Private(Message),
    /// Private too, and it may take the place of the page whose button was pressed.
    Page(Message),
    Public(Message),
    /// Public, and owed: the caller holds the notice's lease, and must settle it.
    Announcement(Notice, Message),
    Form(Form),
    /// The event was a repeat, or the outbox has the answer.
    Nothing,
}

pub struct Club {
    store: Store,
    now: Arc<dyn Fn() -> Time + Send + Sync>,
    /// Draws the boards that go with moves.
    easel: Pool,
    new_mail: Notify,
}

impl Club {
    pub fn new(store: Store) -> Self {
        Self::with_clock(store, Arc::new(system_time))
    }

    fn with_clock(store: Store, now: Arc<dyn Fn() -> Time + Send + Sync>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            store,
            now,
            easel: Pool::new(cores, 2048),
            new_mail: Notify::new(),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Time {
        (self.now)()
    }

    pub async fn answer(&self, request: &Request, command: Command) -> Response {
        let refusal = match self.obey(request, command).await {
            Ok(response) => return response,
            Err(Failure::Refused(refusal)) => refusal,
            Err(Failure::Raced) => Refusal::Busy,
            Err(Failure::Fault(error)) => {
                let Place { server, channel } = request.place;
                tracing::error!(%server, %channel, error = format!("{error:#}"), "a command failed");
                return Response::Private(Message::apology());
            }
        };
        // An event that comes twice is refused the second time, and must not be answered.
        match request.cause {
            Some(cause) if self.store.has_seen(cause).await.unwrap_or(false) => Response::Nothing,
            _ => Response::Private(Message::new(refusal)),
        }
    }

    async fn obey(&self, request: &Request, command: Command) -> Result<Response> {
        match command {
            Command::Challenge(challenge) => self.challenge(request, challenge).await,
            Command::Game(target, command) => self.on_game(request, target, command).await,
            Command::Games { page } => {
                let mut games = self.store.active_games(request.person.id).await?;
                games.retain(|game| game.table.place.server == request.place.server);
                Ok(Response::Page(lists::games(games, request.person.id, page)))
            }
            Command::Help => Ok(Response::Page(help::help())),
            Command::AllCommands => Ok(Response::Page(help::command_list())),
            Command::Rules { board, page } => self.rules(request, board, page).await,
        }
    }
}

fn system_time() -> Time {
    let elapsed = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    Time::default() + elapsed.into()
}
