//! The function that carries out a command: what it is given, and what it gives back.

use std::ops::Deref;

use futures_util::future::BoxFuture;

use super::arguments::Arguments;
use super::definition::Catalogue;
use super::exhibit::Exhibit;
use super::find::Purpose;
use super::option::{PAGE, SEEN};
use crate::chat::message::refusal::Result;
use crate::chat::message::request::Request;
use crate::chat::message::{Form, Message};
use crate::chat::services::club::Club;
use crate::game::{Action, Sequence};
use crate::ids::Server;
use crate::store::commit::Saved;
use crate::store::{StoredGame, Summary, settings};
use crate::words::{Language, Text};

/// Most kinds hold a reference to an `async fn`, as in `Handler::Plain(&join)`.
#[derive(Clone, Copy)]
pub enum Handler {
    Plain(&'static dyn for<'a> Plain<'a>),
    /// Gets the game that is meant, and is run again if another change to it comes first.
    OnGame(Purpose, &'static dyn for<'a> On<'a, StoredGame>),
    /// The same, for one that must work on a game that cannot be loaded.
    OnSummary(Purpose, &'static dyn for<'a> On<'a, Summary>),
    /// Does this for the asker in the game that is meant, and no more.
    Act(Purpose, Action),
}

type Work<'a> = BoxFuture<'a, Result<Outcome>>;

/// An `async fn(Context<'_>) -> Result<Outcome>`.
pub trait Plain<'a>: Sync {
    fn run(&self, cx: Context<'a>) -> Work<'a>;
}

/// An `async fn(Context<'_>, Game) -> Result<Outcome>`.
pub trait On<'a, Game>: Sync {
    fn run(&self, cx: Context<'a>, game: Game) -> Work<'a>;
}

impl<'a, F, W> Plain<'a> for F
where
    F: Fn(Context<'a>) -> W + Sync,
    W: Future<Output = Result<Outcome>> + Send + 'a,
{
    fn run(&self, cx: Context<'a>) -> Work<'a> {
        Box::pin(self(cx))
    }
}

impl<'a, Game, F, W> On<'a, Game> for F
where
    F: Fn(Context<'a>, Game) -> W + Sync,
    W: Future<Output = Result<Outcome>> + Send + 'a,
{
    fn run(&self, cx: Context<'a>, game: Game) -> Work<'a> {
        Box::pin(self(cx, game))
    }
}

/// The club's services are reached through it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub club: &'a Club,
    pub request: &'a Request,
    pub given: &'a Arguments,
    pub catalogue: &'static Catalogue,
}

pub enum Outcome {
    Reply(Message),
    /// Private, whoever would have seen the answer.
    Question(Message),
    /// The game as it stands, with its buttons, and perhaps a line above.
    Card(StoredGame, Option<Text>),
    /// A change, which is to be announced.
    Saved(Saved),
    Form(Form),
    Exhibit(Box<Exhibit>),
}

impl Context<'_> {
    /// How far the game had got when the player last saw it.
    pub fn seen(&self) -> Sequence {
        Sequence(self.given.number(&SEEN).unwrap_or_default())
    }

    /// The language of public messages in `server`: the one that it has set, or else the asker's.
    pub async fn language_in(&self, server: Server) -> Result<Language> {
        let set = settings::language(&self.store, server).await?;
        Ok(set.unwrap_or(self.request.language))
    }

    pub fn page(&self) -> usize {
        self.given.number(&PAGE).unwrap_or_default()
    }
}

impl Deref for Context<'_> {
    type Target = Club;

    fn deref(&self) -> &Club {
        self.club
    }
}

impl From<Message> for Outcome {
    fn from(message: Message) -> Self {
        Self::Reply(message)
    }
}

impl From<Exhibit> for Outcome {
    fn from(exhibit: Exhibit) -> Self {
        Self::Exhibit(Box::new(exhibit))
    }
}
