//! The requests that the bot makes of Discord.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, ChannelType, InteractionId, MessageId};

use super::Options;
use super::body::Body;
use super::payloads::{Application, Callback, Channel, Gateway, Member, Message, Role};
use super::rate_limits::Resource;
use super::transport::{Answer, Call, Transport};
use super::trouble::Trouble;
use crate::ids::{ChannelId, GuildId, UserId};

/// How long a request may wait for the rate limits.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Rest {
    transport: Transport,
    has_proxy: bool,
}

/// What answering an interaction takes. Its token is a secret, so it has no `Debug`.
pub struct Ticket {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
}

impl Rest {
    pub fn new(options: &Options) -> reqwest::Result<Self> {
        Ok(Self {
            transport: Transport::new(options)?,
            has_proxy: options.api_url.is_some(),
        })
    }

    /// Waits until Discord's global limit has room for another request.
    pub async fn has_room(&self) {
        self.transport.limits.has_room().await;
    }

    pub async fn gateway(&self) -> Result<Gateway, Trouble> {
        let ask = async |path| {
            self.for_bot(path, Method::GET, path.to_owned(), None)
                .await?
                .json()
        };
        match ask("gateway/bot").await {
            // A proxy may offer only the plain form. That means one shard, so a passing fault is no
            // reason to use it.
            Err(trouble) if self.has_proxy && !trouble.may_pass() && !trouble.is_bad_token() => {
                ask("gateway").await
            }
            gateway => gateway,
        }
    }

    pub async fn application(&self) -> Result<Application, Trouble> {
        let path = "applications/@me".to_owned();
        self.for_bot("get the application", Method::GET, path, None)
            .await?
            .json()
    }

    pub async fn commands(&self, application: ApplicationId) -> Result<Vec<Value>, Trouble> {
        let path = format!("applications/{application}/commands");
        self.for_bot("list the commands", Method::GET, path, None)
            .await?
            .json()
    }

    /// Replaces all of the application's commands.
    pub async fn set_commands(
        &self,
        application: ApplicationId,
        commands: Vec<Value>,
    ) -> Result<(), Trouble> {
        let (path, body) = (
            format!("applications/{application}/commands"),
            Body::json(commands.into()),
        );
        self.for_bot("set the commands", Method::PUT, path, Some(&body))
            .await
            .map(drop)
    }

    /// Gives the id of the message that it made, if it made one.
    pub async fn respond(
        &self,
        ticket: &Ticket,
        kind: u8,
        mut body: Body,
    ) -> Result<Option<MessageId>, Trouble> {
        body.json = json!({ "type": kind, "data": body.json });
        let call = Call {
            endpoint: "answer an interaction",
            resource: Resource::Interaction(ticket.id),
            method: Method::POST,
            path: format!(
                "interactions/{}/{}/callback?with_response=true",
                ticket.id, ticket.token
            ),
            body: Some(&body),
            // Discord takes no answer after three seconds.
            patience: Duration::from_secs(1),
        };
        let answer = self.transport.send(call).await?.json::<Callback>();
        Ok(answer
            .ok()
            .and_then(|it| it.interaction.response_message_id))
    }

    /// Changes a follow-up, or with `None` the first answer, which fills it in if it was deferred.
    pub async fn edit_answer(
        &self,
        ticket: &Ticket,
        follow_up: Option<MessageId>,
        body: Body,
    ) -> Result<(), Trouble> {
        let which = follow_up.map_or("@original".to_owned(), |id| id.to_string());
        let below = format!("/messages/{which}");
        self.by_token("complete an answer", Method::PATCH, ticket, &below, &body)
            .await
            .map(drop)
    }

    /// Unlike an edit, this pings.
    pub async fn follow_up(&self, ticket: &Ticket, body: Body) -> Result<Message, Trouble> {
        self.by_token("follow up an answer", Method::POST, ticket, "", &body)
            .await?
            .json()
    }

    pub async fn post(&self, channel: ChannelId, body: Body) -> Result<Message, Trouble> {
        self.in_channel(
            "post a message",
            Method::POST,
            channel,
            "/messages",
            Some(&body),
        )
        .await?
        .json()
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        body: Body,
    ) -> Result<Message, Trouble> {
        let path = format!("/messages/{message}");
        self.in_channel("edit a message", Method::PATCH, channel, &path, Some(&body))
            .await?
            .json()
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Trouble> {
        let path = format!("/messages/{message}");
        self.in_channel("delete a message", Method::DELETE, channel, &path, None)
            .await
            .map(drop)
    }

    pub async fn channel(&self, channel: ChannelId) -> Result<Channel, Trouble> {
        self.in_channel("get a channel", Method::GET, channel, "", None)
            .await?
            .json()
    }

    pub async fn roles(&self, guild: GuildId) -> Result<Vec<Role>, Trouble> {
        let path = format!("guilds/{guild}/roles");
        self.for_bot("list the roles", Method::GET, path, None)
            .await?
            .json()
    }

    pub async fn member(&self, guild: GuildId, user: UserId) -> Result<Member, Trouble> {
        let path = format!("guilds/{guild}/members/{user}");
        self.for_bot("get a member", Method::GET, path, None)
            .await?
            .json()
    }

    pub async fn open_thread(
        &self,
        channel: ChannelId,
        kind: ChannelType,
        name: &str,
    ) -> Result<Channel, Trouble> {
        const A_WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
        let thread =
            json!({ "name": name, "type": kind, "auto_archive_duration": A_WEEK_IN_MINUTES });
        let body = Body::json(thread);
        self.in_channel(
            "open a thread",
            Method::POST,
            channel,
            "/threads",
            Some(&body),
        )
        .await?
        .json()
    }

    async fn by_token(
        &self,
        endpoint: &'static str,
        method: Method,
        ticket: &Ticket,
        below: &str,
        body: &Body,
    ) -> Result<Answer, Trouble> {
        let call = Call {
            endpoint,
            resource: Resource::Interaction(ticket.id),
            method,
            path: format!("webhooks/{}/{}{below}", ticket.application, ticket.token),
            body: Some(body),
            patience: PATIENCE,
        };
        self.transport.send(call).await
    }

    async fn for_bot(
        &self,
        endpoint: &'static str,
        method: Method,
        path: String,
        body: Option<&Body>,
    ) -> Result<Answer, Trouble> {
        let (resource, patience) = (Resource::Bot, PATIENCE);
        self.transport
            .send(Call {
                endpoint,
                resource,
                method,
                path,
                body,
                patience,
            })
            .await
    }

    async fn in_channel(
        &self,
        endpoint: &'static str,
        method: Method,
        channel: ChannelId,
        below: &str,
        body: Option<&Body>,
    ) -> Result<Answer, Trouble> {
        let (resource, patience) = (Resource::Channel(channel), PATIENCE);
        let path = format!("channels/{channel}{below}");
        self.transport
            .send(Call {
                endpoint,
                resource,
                method,
                path,
                body,
                patience,
            })
            .await
    }
}
