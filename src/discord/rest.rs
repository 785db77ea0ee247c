//! Requests to Discord, each with a timeout, and with failures sorted by what to do next.
//!
//! Serenity's errors hold URLs, and URLs hold interaction tokens, so they stop here.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use serenity::all::{ApplicationId, ChannelType, Http, HttpBuilder, HttpError, InteractionId};

use super::Options;
use super::body::Body;
use crate::store::ChannelId;

const TIMEOUT: Duration = Duration::from_secs(8);

pub struct Rest(Http);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("Discord did not answer")]
    NoAnswer,
    #[error("Discord's answer could not be read")]
    Garbled,
    #[error("Discord answered {0}")]
    ServerError(u16),
    #[error("Discord asked us to slow down")]
    RateLimited,
    #[error("Discord refused the token")]
    Unauthorised,
    #[error("a permission is missing")]
    MissingPermission,
    #[error("a reply needs Read Message History")]
    NoReplies,
    #[error("the channel is gone")]
    UnknownChannel,
    /// Asking again would get the same answer.
    #[error("Discord answered {status} with the code {code}")]
    Refused { status: u16, code: isize },
}

impl Trouble {
    pub fn may_pass(self) -> bool {
        matches!(
            self,
            Self::NoAnswer | Self::Garbled | Self::ServerError(_) | Self::RateLimited
        )
    }

    fn of(error: serenity::Error) -> Self {
        let response = match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => response,
            serenity::Error::Json(_) => return Self::Garbled,
            _ => return Self::NoAnswer,
        };
        match (response.status_code.as_u16(), response.error.code) {
            (429, _) => Self::RateLimited,
            (status @ 500.., _) => Self::ServerError(status),
            (401, _) => Self::Unauthorised,
            (_, 50013) => Self::MissingPermission,
            (_, 160_002) => Self::NoReplies,
            (_, 10003) => Self::UnknownChannel,
            (status, code) => Self::Refused { status, code },
        }
    }
}

/// What answering an interaction takes. Its token is a secret, so it has no `Debug`.
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
}

pub struct Gateway {
    pub url: String,
    pub recommended_shards: u32,
    /// The share of today's identifies that is left, from 0 to 1.
    pub logins_left: f64,
}

/// A client for Discord, or for the origin that stands in for it.
pub fn http(options: &Options) -> reqwest::Result<Http> {
    let client = reqwest::Client::builder().use_rustls_tls().timeout(TIMEOUT);
    let builder = HttpBuilder::new(options.token.reveal());
    Ok(match &options.api_url {
        // Serenity ignores the proxy while its own limiter is on.
        Some(url) => {
            let client = client
                .no_proxy()
                .redirect(reqwest::redirect::Policy::none());
            builder
                .client(client.build()?)
                .proxy(url.as_str())
                .ratelimiter_disabled(true)
        }
        None => builder.client(client.build()?),
    }
    .build())
}

/// The timeout covers serenity's own waiting for a rate limit too.
async fn timed<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<T, Trouble> {
    let answer = tokio::time::timeout(TIMEOUT, request).await;
    answer.map_err(|_| Trouble::NoAnswer)?.map_err(Trouble::of)
}

fn channel_id(channel: ChannelId) -> Result<serenity::all::ChannelId, Trouble> {
    let id = std::num::NonZeroU64::new(channel.0.cast_unsigned());
    id.map(Into::into).ok_or(Trouble::UnknownChannel)
}

/// An ordinary channel's parent is only its category.
pub fn thread_parent(
    kind: ChannelType,
    parent: Option<serenity::all::ChannelId>,
) -> Option<ChannelId> {
    let is_thread = matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    );
    parent
        .filter(|_| is_thread)
        .map(|parent| ChannelId(parent.into()))
}

impl Rest {
    pub fn new(options: &Options) -> reqwest::Result<Self> {
        http(options).map(Self)
    }

    pub async fn gateway(&self) -> Result<Gateway, Trouble> {
        let trouble = match timed(self.0.get_bot_gateway()).await {
            Ok(gateway) => {
                let limit = gateway.session_start_limit;
                return Ok(Gateway {
                    url: gateway.url,
                    recommended_shards: gateway.shards,
                    logins_left: limit.remaining as f64 / limit.total.max(1) as f64,
                });
            }
            Err(trouble) => trouble,
        };
        // A proxy may offer only the plain form. Mere bad luck must not fix us at one shard.
        match trouble {
            Trouble::Refused { .. } | Trouble::Garbled if self.0.proxy.is_some() => Ok(Gateway {
                url: timed(self.0.get_gateway()).await?.url,
                recommended_shards: 1,
                logins_left: 1.0,
            }),
            _ => Err(trouble),
        }
    }

    pub fn set_application(&self, application: ApplicationId) {
        self.0.set_application_id(application);
    }

    pub async fn register(&self, commands: &Value) -> Result<(), Trouble> {
        timed(self.0.create_global_commands(commands))
            .await
            .map(drop)
    }

    pub async fn respond(&self, ticket: &Ticket, kind: u8, body: Body) -> Result<(), Trouble> {
        let response = json!({ "type": kind, "data": body.json });
        timed(
            self.0
                .create_interaction_response(ticket.id, &ticket.token, &response, body.files),
        )
        .await
    }

    /// Fills in an answer that was deferred.
    pub async fn complete(&self, ticket: &Ticket, body: Body) -> Result<(), Trouble> {
        let edit = self
            .0
            .edit_original_interaction_response(&ticket.token, &body.json, body.files);
        timed(edit).await.map(drop)
    }

    pub async fn post(&self, channel: ChannelId, body: Body) -> Result<(), Trouble> {
        timed(
            self.0
                .send_message(channel_id(channel)?, body.files, &body.json),
        )
        .await
        .map(drop)
    }

    pub async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, Trouble> {
        const A_WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
        let thread = json!({
            "name": name,
            "type": ChannelType::PublicThread,
            "auto_archive_duration": A_WEEK_IN_MINUTES,
        });
        let thread = timed(self.0.create_thread(channel_id(channel)?, &thread, None)).await?;
        Ok(ChannelId(thread.id.into()))
    }

    /// The channel above, if this one is a thread.
    pub async fn parent_of(&self, channel: ChannelId) -> Option<ChannelId> {
        let channel = timed(self.0.get_channel(channel_id(channel).ok()?))
            .await
            .ok()?
            .guild()?;
        thread_parent(channel.kind, channel.parent_id)
    }

    /// Whether Discord says that the channel no longer exists.
    pub async fn is_deleted(&self, channel: ChannelId) -> bool {
        let answer = async { timed(self.0.get_channel(channel_id(channel)?)).await };
        matches!(answer.await, Err(Trouble::UnknownChannel))
    }

    /// Serenity keeps a bucket for every interaction for ever, unless we drop the spent ones.
    pub async fn prune_buckets(&self) {
        let Some(limiter) = &self.0.ratelimiter else {
            return;
        };
        let now = SystemTime::now();
        limiter.routes().write().await.retain(|_, bucket| {
            bucket.try_lock().map_or(true, |bucket| {
                bucket.reset().is_some_and(|reset| reset > now)
            })
        });
    }
}

#[cfg(test)]
mod tests {
    use serenity::http::{LightMethod, Request, Route};

    use super::*;

    #[tokio::test]
    async fn only_buckets_that_still_hold_a_limit_are_kept() {
        let rest = Rest(Http::new("token"));
        let routes = rest.0.ratelimiter.as_ref().unwrap().routes();
        for id in 1..=100 {
            let route = Route::InteractionResponse {
                interaction_id: InteractionId::new(id),
                token: "token",
            };
            let mut routes = routes.write().await;
            routes.entry(route.ratelimiting_bucket()).or_default();
        }
        let limited = Route::ChannelMessages {
            channel_id: serenity::all::ChannelId::new(1),
        };
        let key = limited.ratelimiting_bucket();
        let bucket = routes.write().await.entry(key).or_default().clone();
        let answer = axum::http::Response::builder().header("x-ratelimit-reset-after", "60");
        let answer = answer.body("").unwrap().into();
        let request = Request::new(limited, LightMethod::Post);
        let mut held = bucket.lock().await;
        (held.post_hook(&answer, &request, &|_| {}, false).await).unwrap();
        drop(held);

        assert_eq!(routes.read().await.len(), 101);
        rest.prune_buckets().await;
        assert_eq!(Vec::from_iter(routes.read().await.keys()), [&key]);
    }
}
