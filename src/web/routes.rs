//! The page's three questions: the first screen, a game, and the answer to a command.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Notify, Semaphore};

use super::watchers::Watchers;
use super::{home, wire};
use crate::chat::browser::Visitor;
use crate::chat::{COMMANDS, Club, Failure, Message, Response, Typed, refusal};
use crate::game::Sequence;
use crate::ids::GameId;
use crate::render::Caption;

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

#[derive(Deserialize)]
struct Question {
    /// A link's. It comes in the body, which no proxy logs.
    key: Option<String>,
    game: Option<GameId>,
    /// How far that game had got when the page last saw it.
    seen: Option<usize>,
    /// The boards whose geometry the page has already.
    #[serde(default)]
    boards: Vec<String>,
    input: Option<Input>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Input {
    Text(String),
    /// A button's id, or a form's with its text.
    Button(String),
}

type Answer = Result<Json<Value>, Failure>;

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/api/home", post(first_screen))
        .route("/api/game", post(game))
        .route("/api/command", post(command))
        .with_state(server)
}

async fn first_screen(State(server): State<Arc<Server>>) -> Answer {
    server.visitor(None).await?;
    home::home(&server.club).await.map(Json)
}

/// With `seen`, it waits for a change, and gives `null` if none comes.
async fn game(State(server): State<Arc<Server>>, Json(question): Json<Question>) -> Answer {
    let visitor = server.visitor(question.key.as_deref()).await?;
    let id = visitor.game(question.game)?;
    let id = id.ok_or_else(|| refusal!("address-names-no-game"))?;
    if let Some(seen) = question.seen
        && !server.watchers.wait(id, Sequence(seen)).await
    {
        return Ok(Json(Value::Null));
    }
    // In a box, since thousands of pages may be waiting above, and would each reserve its room.
    Box::pin(server.show(&question, id)).await.map(Json)
}

async fn command(State(server): State<Arc<Server>>, Json(question): Json<Question>) -> Answer {
    // A task of its own, so that a page that closes does not stop it halfway.
    let task = tokio::spawn(async move { server.obey(question).await });
    let outcome = task.await.map_err(|panic| Failure::Fault(panic.into()))?;
    outcome.map(Json)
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

    async fn visitor(&self, key: Option<&str>) -> Result<Visitor, Failure> {
        match key {
            _ if self.is_local => Ok(Visitor::Local),
            Some(key) => {
                let _turn = self.loading.acquire().await;
                Box::pin(Visitor::with_key(&self.club, key)).await
            }
            None => Err(refusal!("get-a-link").into()),
        }
    }

    async fn show(&self, question: &Question, id: GameId) -> Result<Value, Failure> {
        // A link may have died while the page waited.
        let visitor = self.visitor(question.key.as_deref()).await?;
        let _turn = self.loading.acquire().await;
        let view = visitor.see(&self.club, id).await?;
        Ok(wire::game(&view, &question.boards))
    }

    async fn obey(&self, question: Question) -> Result<Value, Failure> {
        let visitor = self.visitor(question.key.as_deref()).await?;
        let command = match &question.input {
            Some(Input::Text(line)) => Typed {
                line,
                mentioned: &[],
                attachment: None,
            }
            .command(&COMMANDS)?,
            Some(Input::Button(id)) => COMMANDS.pressed(id)?,
            None => return Err(refusal!("names-no-command").into()),
        };
        let shown = question.game.zip(question.seen.map(Sequence));
        let response = visitor.give(&self.club, command, shown).await?;
        let words = |message| wire::message(&message, &Caption::default(), &question.boards);
        Ok(match response {
            Response::Game(id, remark) => {
                self.changed.notify_one();
                let game = self.show(&question, id).await?;
                json!({ "game": game, "message": remark.map(Message::new).map(words) })
            }
            Response::Reply(_, message) | Response::Announcement(_, message) => {
                json!({ "message": words(message) })
            }
            Response::Form(form) => json!({ "form": wire::form(&form) }),
            Response::Nothing => json!({}),
        })
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> axum::response::Response {
        let status = match &self {
            Self::Refused(why) => return (StatusCode::FORBIDDEN, why.0.plain()).into_response(),
            Self::Fault(_) if self.is_unreadable() => {
                return (StatusCode::GONE, text!("page-game-damaged").plain()).into_response();
            }
            Self::Busy | Self::Raced => StatusCode::SERVICE_UNAVAILABLE,
            Self::Fault(error) => {
                tracing::error!(error = format!("{error:#}"), "a page was not answered");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        (status, text!("page-apology").plain()).into_response()
    }
}
