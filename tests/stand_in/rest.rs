//! The HTTP server: it reads a request, applies any fault, and routes it.

use std::convert::Infallible;
use std::time::Instant;

use axum::body::{Bytes, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::interactions::id_in_token;
use super::message::{Draft, Upload};
use super::rate_limits::too_many;
use super::refusal::Refusal;
use super::world::{BOT_ID, BOT_ROLE, TOKEN, World};
use super::{ChannelId, Discord, Fault, GuildId, Request, Route, payloads};

pub(super) fn router(discord: Discord) -> Router {
    Router::new().fallback(handle).with_state(discord)
}

async fn handle(State(discord): State<Discord>, request: axum::extract::Request) -> Response {
    let (head, body) = request.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else {
        // The bot was killed in mid-request.
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (method, path) = (head.method.as_str(), head.uri.path());
    let parts: Vec<_> = path.split('/').skip(1).collect();
    let (request, fault) = discord.world().note_request(method, &parts);
    let (limits, one_too_many) = discord.world().rate_limits.count(&request);
    if let Some(refusal) = one_too_many {
        return (limits, refusal).into_response();
    }
    match fault {
        Some(Fault::RateLimited(wait)) => return too_many(wait, false),
        Some(Fault::GloballyLimited(wait)) => return too_many(wait, true),
        Some(Fault::Invalid) => return refuse(&Refusal::invalid_body("a rule that is new")),
        Some(Fault::Code(code)) => return refuse(&Refusal::new(400, code, "Refused")),
        Some(Fault::ServerError) => return refuse(&Refusal::new(500, 0, "Internal Server Error")),
        Some(Fault::Forbidden) => return refuse(&Refusal::new(403, 50001, "Missing Access")),
        Some(Fault::Unauthorized) => return refuse(&unauthorized()),
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Slow(delay)) => tokio::time::sleep(delay).await,
        Some(Fault::LoseAnswer) | None => {}
    }
    let draft = read_draft(&head.headers, body).await;
    let mut world = discord.world();
    let outcome = draft.and_then(|draft| match parts[..] {
        ["attachments", _, name] => world.download(name),
        ["api", "v10", ref route @ ..] => {
            authorise(&head.headers, route)?;
            Ok(match world.route(method, route, head.uri.query(), draft)? {
                Value::Null => StatusCode::NO_CONTENT.into_response(),
                json => Json(json).into_response(),
            })
        }
        _ => Err(no_such_route()),
    });
    if let Some(refusal) = outcome.as_ref().err().filter(|r| r.is_violation) {
        let violation = format!("{method} {path}: {}", error_json(refusal));
        world.violations.push(violation);
    }
    drop(world);
    discord.changed.notify_waiters();
    if fault == Some(Fault::LoseAnswer) {
        // Unwinding, which prints nothing, is the one way for a handler to cut its connection.
        std::panic::resume_unwind(Box::new(()));
    }
    (limits, outcome.unwrap_or_else(|refusal| refuse(&refusal))).into_response()
}

impl World {
    fn note_request(&mut self, method: &str, parts: &[&str]) -> (Request, Option<Fault>) {
        let channel = |id: &str| id.parse().ok().map(ChannelId);
        let (route, channel, token) = match *parts {
            ["attachments", ..] => (Route::Attachment, None, ""),
            [_, _, "interactions", _, token, ..] => (Route::Callback, None, token),
            [_, _, "webhooks", _, token, ..] => (Route::Webhook, None, token),
            [_, _, "channels", id, "messages"] if method == "POST" => {
                (Route::ChannelMessage, channel(id), "")
            }
            [_, _, "channels", id, "messages", _] => (Route::Revision, channel(id), ""),
            [_, _, "channels", id, .., "threads"] => (Route::Thread, channel(id), ""),
            [_, _, "channels", id, ..] => (Route::Other, channel(id), ""),
            [.., "gateway", "bot"] => (Route::GatewayBot, None, ""),
            [.., "gateway"] => (Route::Gateway, None, ""),
            [.., "commands"] => (Route::Commands, None, ""),
            _ => (Route::Other, None, ""),
        };
        let interaction = id_in_token(token).and_then(|id| self.interactions.get_mut(&id));
        let request = Request {
            route,
            channel: channel.or(interaction.as_ref().map(|i| i.channel)),
            at: Instant::now(),
        };
        let fault = self.fault_hook.as_mut().and_then(|hook| hook(&request));
        if let Some(interaction) = interaction {
            interaction.disturbed |= fault.is_some();
        }
        self.requests.push(request.clone());
        (request, fault)
    }

    /// Carries out a request under `/api/v10`. Null stands for an answer with no content.
    fn route(
        &mut self,
        method: &str,
        route: &[&str],
        query: Option<&str>,
        draft: Draft,
    ) -> Result<Value, Refusal> {
        let number = |id: &str| id.parse::<u64>().map_err(|_| no_such_route());
        let channel = |id| number(id).map(ChannelId);
        let interaction = |token| id_in_token(token).ok_or_else(no_such_route);
        let no_content = |()| Value::Null;
        match (method, route) {
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url })),
            ("GET", ["gateway", "bot"]) => Ok(self.gateway_json()),
            ("GET", ["users", "@me"]) => Ok(payloads::user(&self.users[&BOT_ID])),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(self.application.clone())
            }
            ("GET", ["applications", _, "commands"]) => Ok(json!(self.commands)),
            ("PUT", ["applications", _, "commands"]) => self.register(&draft.body),
            ("POST", ["interactions", _, token, "callback"]) => {
                let kind = draft.body["type"].clone();
                self.callback(interaction(token)?, draft)?;
                Ok(match query {
                    Some("with_response=true") => self.callback_json(interaction(token)?, &kind),
                    _ => Value::Null,
                })
            }
            ("POST", ["webhooks", _, token]) => self.follow_up(interaction(token)?, draft),
            ("GET", ["webhooks", _, token, "messages", "@original"]) => {
                let message = self.original(interaction(token)?)?.clone();
                Ok(self.message_json(&message))
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                self.edit_original(interaction(token)?, draft)
            }
            ("PATCH", ["webhooks", _, token, "messages", message]) => {
                self.edit_follow_up(interaction(token)?, number(message)?, draft)
            }
            ("DELETE", ["webhooks", _, token, "messages", "@original"]) => {
                self.delete_original(interaction(token)?).map(no_content)
            }
            ("GET", ["guilds", id, "roles"]) => {
                Ok(self.guild_json(GuildId(number(id)?))["roles"].take())
            }
            ("GET", ["guilds", _, "members", id]) if number(id)? == BOT_ID => {
                let roles = json!({ "roles": [BOT_ROLE.to_string()] });
                Ok(payloads::merged(
                    payloads::partial_member(&self.users[&BOT_ID]),
                    roles,
                ))
            }
            ("GET", ["guilds", guild, "members", id]) => {
                let (guild, id) = (GuildId(number(guild)?), number(id)?);
                match (self.guilds.get(&guild), self.left.contains(&(guild, id))) {
                    (Some(true), false) => Ok(payloads::member(&self.users[&id], 0)),
                    (Some(true), true) => Err(Refusal::new(404, 10007, "Unknown Member")),
                    _ => Err(Refusal::new(404, 10004, "Unknown Guild")),
                }
            }
            ("GET", ["channels", id]) => {
                self.reach(channel(id)?, 0)?;
                Ok(self.channel_json(channel(id)?))
            }
            ("POST", ["channels", id, "messages"]) => self.post(channel(id)?, draft),
            ("PATCH", ["channels", id, "messages", message]) => {
                self.reach(channel(id)?, 0)?;
                let message = self.edit(number(message)?, draft)?;
                Ok(self.message_json(&message))
            }
            ("DELETE", ["channels", id, "messages", message]) => {
                self.reach(channel(id)?, 0)?;
                let deleted = self.messages.remove(&number(message)?);
                deleted
                    .map(|_| Value::Null)
                    .ok_or_else(Refusal::unknown_message)
            }
            ("POST", ["channels", id, "threads"]) => {
                self.start_thread(channel(id)?, None, &draft.body)
            }
            ("POST", ["channels", id, "messages", starter, "threads"]) => {
                self.start_thread(channel(id)?, Some(number(starter)?), &draft.body)
            }
            _ => Err(no_such_route()),
        }
    }

    fn download(&self, name: &str) -> Result<Response, Refusal> {
        let bytes = self.uploads.get(name).cloned();
        let response = bytes.map(IntoResponse::into_response);
        response.ok_or_else(|| Refusal::new(404, 0, "Not Found"))
    }
}

async fn read_draft(headers: &HeaderMap, body: Bytes) -> Result<Draft, Refusal> {
    let parse = |json: &[u8]| serde_json::from_slice(json).map_err(Refusal::invalid_body);
    let mut draft = Draft::default();
    let content_type = headers.get(header::CONTENT_TYPE);
    let content_type = content_type.and_then(|value| value.to_str().ok());
    let Some(boundary) = content_type.and_then(|value| multer::parse_boundary(value).ok()) else {
        if !body.is_empty() {
            draft.body = parse(&body)?;
        }
        return Ok(draft);
    };
    let stream = futures_util::stream::iter([Ok::<_, Infallible>(body)]);
    let mut form = multer::Multipart::new(stream, boundary);
    while let Some(field) = form.next_field().await.map_err(Refusal::invalid_body)? {
        let key = field.name().unwrap_or_default().to_owned();
        let name = field.file_name().unwrap_or_default().to_owned();
        let bytes = field.bytes().await.map_err(Refusal::invalid_body)?;
        if key == "payload_json" {
            draft.body = parse(&bytes)?;
        } else {
            let number = key.trim_start_matches("files[").trim_end_matches(']');
            let number = number.parse().map_err(Refusal::invalid_body)?;
            draft.uploads.push(Upload {
                number,
                name,
                bytes,
            });
        }
    }
    Ok(draft)
}

fn authorise(headers: &HeaderMap, route: &[&str]) -> Result<(), Refusal> {
    let agent = headers.get(header::USER_AGENT);
    if !agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot (")) {
        return Err(
            Refusal::new(403, 40333, "Cloudflare is blocking your request").violation_if(true),
        );
    }
    let is_open = matches!(route, ["gateway"] | ["interactions" | "webhooks", ..]);
    let given = headers.get(header::AUTHORIZATION);
    let is_bot = given.is_some_and(|given| *given == format!("Bot {TOKEN}"));
    (is_open || is_bot).then_some(()).ok_or_else(unauthorized)
}

fn unauthorized() -> Refusal {
    Refusal::new(401, 0, "401: Unauthorized")
}

fn no_such_route() -> Refusal {
    Refusal::new(404, 0, "the stand-in has no such route").violation_if(true)
}

fn refuse(refusal: &Refusal) -> Response {
    (
        StatusCode::from_u16(refusal.status).unwrap(),
        Json(error_json(refusal)),
    )
        .into_response()
}

fn error_json(refusal: &Refusal) -> Value {
    let mut body = json!({ "code": refusal.code, "message": refusal.message });
    if let Some(detail) = &refusal.detail {
        body["errors"] = json!({ "_errors": [{ "code": "INVALID", "message": detail }] });
    }
    body
}
