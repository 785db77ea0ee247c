//! The page's two questions: what is at an address, and what comes of some input there.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Notify, Semaphore};

use super::home;
use super::watchers::Watchers;
use super::wire::Wire;
use crate::chat::browser::{Address, Input, Version, Visitor};
use crate::chat::{Club, Failure, refusal};
use crate::game::Sequence;
use crate::words::Language;

/// A move wakes all who watch it, and they must leave the database's connections to the players.
const LOADS_AT_ONCE: usize = 2;

pub struct Server {
    club: Arc<Club>,
    /// Whether whoever reaches the page is at this machine, and needs no link.
    is_local: bool,
    changed: Arc<Notify>,
    watchers: Watchers,
    loading: Semaphore,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Question {
    /// A link's. It comes in the body, which no proxy logs.
    key: Option<String>,
    address: BTreeMap<String, String>,
    /// The reader's, best first.
    languages: Vec<String>,
    /// The language whose words the page has already.
    words: Option<String>,
    /// The boards whose geometry it has already.
    boards: Vec<String>,
    /// With this, the answer waits until the game has changed.
    version: Option<Version>,
    /// How far the game had got when the page last saw it.
    seen: Option<usize>,
    input: Option<Input>,
}

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/api/look", post(look))
        .route("/api/act", post(act))
        .with_state(server)
}

async fn look(State(server): State<Arc<Server>>, Json(question): Json<Question>) -> Response {
    let answer = async {
        if !server.wait(&question).await? {
            return Ok(json!({}));
        }
        // In a box, since thousands of pages may be waiting above, and would each reserve its room.
        Box::pin(server.look(&question)).await
    };
    let answer = answer.await;
    server.respond(&question, answer)
}

async fn act(State(server): State<Arc<Server>>, Json(mut question): Json<Question>) -> Response {
    // A task of its own, so that a page that closes does not stop it halfway.
    let task = tokio::spawn(async move {
        let input = question.input.take();
        server.respond(&question, server.act(&question, input).await)
    });
    task.await
        .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

impl Question {
    fn language(&self) -> Language {
        self.languages
            .iter()
            .find_map(|tag| Language::nearest(tag))
            .unwrap_or_default()
    }

    fn wire(&self) -> Wire<'_> {
        Wire {
            language: self.language(),
            known_boards: &self.boards,
        }
    }
}

impl Server {
    pub fn new(club: Arc<Club>, is_local: bool, changed: Arc<Notify>) -> Arc<Self> {
        Arc::new(Self {
            club,
            is_local,
            changed,
            watchers: Watchers::default(),
            loading: Semaphore::new(LOADS_AT_ONCE),
        })
    }

    pub async fn watch(&self) {
        self.watchers.run(&self.club).await;
    }

    async fn visitor(&self, question: &Question) -> Result<Visitor<'_>, Failure> {
        match &question.key {
            _ if self.is_local => Ok(Visitor::local(&self.club, question.language())),
            Some(key) => {
                let _turn = self.loading.acquire().await;
                Box::pin(Visitor::with_key(&self.club, question.language(), key)).await
            }
            None => Err(refusal!("get-a-link").into()),
        }
    }

    /// Says whether there is anything new to show.
    async fn wait(&self, question: &Question) -> Result<bool, Failure> {
        let Some(seen) = &question.version else {
            return Ok(true);
        };
        let address = Address::read(&question.address)?;
        let game =
            Box::pin(async { self.visitor(question).await?.watched(&address).await }).await?;
        Ok(self.watchers.wait(game, seen).await)
    }

    async fn look(&self, question: &Question) -> Result<Value, Failure> {
        // A link may have died while the page waited.
        let (visitor, address) = (
            self.visitor(question).await?,
            Address::read(&question.address)?,
        );
        let _turn = match question.version {
            Some(_) => Some(self.loading.acquire().await),
            None => None,
        };
        Ok(match visitor.look(&address).await? {
            Some(screen) => json!({ "screen": question.wire().screen(&screen) }),
            None => json!({ "home": home::home(&self.club, question.wire()).await? }),
        })
    }

    async fn act(&self, question: &Question, input: Option<Input>) -> Result<Value, Failure> {
        let (visitor, address) = (
            self.visitor(question).await?,
            Address::read(&question.address)?,
        );
        let input = input.ok_or_else(|| refusal!("names-no-command"))?;
        let reply = visitor
            .act(&address, question.seen.map(Sequence), input)
            .await?;
        if reply.screen.is_some() && !reply.is_aside {
            self.changed.notify_one();
        }
        Ok(question.wire().reply(&reply))
    }

    /// Every answer has the server's time, and the page's own words if it lacks them.
    fn respond(&self, question: &Question, answer: Result<Value, Failure>) -> Response {
        let (wire, language) = (question.wire(), question.language());
        let refused = |words| json!({ "refusal": wire.text(&words) });
        let (status, mut body) = match answer {
            Ok(body) => (StatusCode::OK, body),
            Err(Failure::Refused(why)) => (StatusCode::FORBIDDEN, refused(why.0)),
            Err(failure) if failure.is_unreadable() => {
                (StatusCode::GONE, refused(text!("page-game-damaged")))
            }
            Err(Failure::Busy | Failure::Raced) => (StatusCode::SERVICE_UNAVAILABLE, json!({})),
            Err(Failure::Fault(error)) => {
                tracing::error!(error = format!("{error:#}"), "a page was not answered");
                (StatusCode::INTERNAL_SERVER_ERROR, json!({}))
            }
        };
        body["now"] = json!(self.club.now().0);
        if question.words.as_deref() != Some(language.tag()) {
            body["words"] = wire.own_words();
        }
        (status, Json(body)).into_response()
    }
}
