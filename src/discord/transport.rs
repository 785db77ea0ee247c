//! The one way in which a request reaches Discord, or the origin that stands in for it.
//!
//! Serenity's `Http` cannot do this: with its rate limiter on it ignores another origin, with the
//! limiter off it drops a 429's headers, and it sends every file as `files[0]`.

use std::time::Duration;

use reqwest::header::AUTHORIZATION;
use reqwest::multipart::{Form, Part};
use reqwest::{Client, ClientBuilder, Method, RequestBuilder, StatusCode, Url, redirect};
use serde::de::DeserializeOwned;
use tokio::time::Instant;

use super::Options;
use super::body::Body;
use super::options::{ShardRange, Timeout};
use super::rate_limits::{RateLimits, Resource};
use super::trouble::Trouble;

/// The slowest upload that is waited for, in bytes a second: 0.4 Mbit/s.
const SLOWEST_UPLOAD: f64 = 50_000.0;

pub struct Transport {
    client: Client,
    origin: String,
    authorisation: String,
    timeout: Duration,
    pub limits: RateLimits,
}

pub struct Call<'a> {
    /// The same for all requests that differ only in their ids.
    pub endpoint: &'static str,
    pub resource: Resource,
    pub method: Method,
    /// It can hold an interaction's token, so it is never logged.
    pub path: String,
    pub body: Option<&'a Body>,
    /// How long it may wait for the rate limits.
    pub patience: Duration,
}

/// The body of a successful answer.
pub struct Answer(Vec<u8>);

/// What all of the bot's HTTP clients share. An API origin is reached directly, with no proxy.
pub fn client(api_url: Option<&Url>) -> reqwest::Result<Client> {
    let client = ClientBuilder::new()
        .user_agent(serenity::constants::USER_AGENT)
        .redirect(redirect::Policy::none())
        .timeout(Timeout::default().0);
    match api_url {
        Some(_) => client.no_proxy().build(),
        None => client.build(),
    }
}

impl Transport {
    pub fn new(options: &Options) -> reqwest::Result<Self> {
        Ok(Self {
            client: client(options.api_url.as_ref())?,
            origin: options.origin(),
            authorisation: format!("Bot {}", options.token.reveal()),
            timeout: options.timeout.0,
            limits: RateLimits::new(options.shards.map_or(1.0, ShardRange::share)),
        })
    }

    /// Sends the request when the rate limits allow, and again after a 429.
    pub async fn send(&self, call: Call<'_>) -> Result<Answer, Trouble> {
        let deadline = Instant::now() + call.patience;
        loop {
            let permit = self.limits.permit(call.endpoint, call.resource, deadline);
            let permit = permit.await.map_err(Trouble::RateLimited)?;
            let mut response = self.request(&call)?.send().await?;
            let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
            let answer = Answer(response.bytes().await?.into());
            let is_limited = status == StatusCode::TOO_MANY_REQUESTS;
            let exceeded = is_limited.then(|| answer.json().unwrap_or_default());
            self.limits.note(permit, &headers, exceeded);
            if status.is_success() {
                return Ok(answer);
            } else if !is_limited {
                return Err(Trouble::Refused(status, answer.json().unwrap_or_default()));
            }
            tracing::warn!(endpoint = call.endpoint, "Discord asked us to slow down");
        }
    }

    fn request(&self, call: &Call) -> reqwest::Result<RequestBuilder> {
        let url = format!("{}/api/v10/{}", self.origin, call.path);
        let request = self.client.request(call.method.clone(), url);
        let request = request.header(AUTHORIZATION, &self.authorisation);
        let upload = call.body.map_or(0, Body::upload_size) as f64;
        let uploading = Duration::from_secs_f64(upload / SLOWEST_UPLOAD);
        let request = request.timeout(self.timeout + uploading);
        Ok(match call.body {
            None => request,
            Some(body) if body.files.is_empty() => request.json(&body.json),
            Some(body) => request.multipart(form(body)?),
        })
    }
}

/// A file's number here is its id in the message's `attachments`.
fn form(body: &Body) -> reqwest::Result<Form> {
    let mut form = Form::new().text("payload_json", body.json.to_string());
    for (number, file) in body.files.iter().enumerate() {
        let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
        let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        form = form.part(format!("files[{number}]"), part.mime_str(kind.as_ref())?);
    }
    Ok(form)
}

impl Answer {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Trouble> {
        Ok(serde_json::from_slice(&self.0)?)
    }
}
