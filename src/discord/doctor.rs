//! Checks of an operator's set-up against Discord itself, each of which says what to change.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use serde_json::Value;
use serenity::all::{ApplicationFlags, GatewayIntents, Shard, ShardId, ShardInfo};

use super::body::Body;
use super::payloads::{self, Application, GUILD_INSTALL};
use super::rest::Rest;
use super::trouble::{Code, Trouble};
use super::{Halt, Options, invite_link, register, user_install_link};
use crate::board::Board;
use crate::chat::{File, Message};

use crate::ids::ChannelId;
use crate::render::{self, Caption, View};
use crate::rules::Position;

const CHECK_THE_NETWORK: &str = "Check the network, any proxy, and DISCORD_API_URL. If a \
    certificate is not trusted, add its authority to the system's store, or name it in SSL_CERT_FILE";

/// An application whose token Discord has accepted. Each check gives what it found.
pub struct Doctor {
    options: Options,
    rest: Rest,
    application: Application,
}

impl Doctor {
    pub async fn log_in(options: Options) -> anyhow::Result<Self> {
        let rest = Rest::new(&options)?;
        let application = rest.application().await.map_err(advise)?;
        Ok(Self {
            options,
            rest,
            application,
        })
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    /// Connects without identifying, so that it spends no login and disturbs no running bot.
    pub async fn gateway(&self) -> anyhow::Result<String> {
        let url = self.rest.gateway().await.map_err(advise)?.url;
        let (shard, intents) = (
            ShardInfo {
                id: ShardId(0),
                total: 1,
            },
            GatewayIntents::empty(),
        );
        let dial = Shard::new(Arc::new(url.clone().into()), "", shard, intents, None);
        let failed =
            |cause: String| anyhow!("cannot connect to {url}: {cause}. {CHECK_THE_NETWORK}");
        let answer = tokio::time::timeout(Duration::from_secs(10), dial).await;
        answer
            .map_err(|late| failed(late.to_string()))?
            .map_err(|error| failed(error.to_string()))?;
        ensure!(
            self.application
                .interactions_endpoint_url
                .as_deref()
                .is_none_or(str::is_empty),
            "Discord sends commands to a URL, and not to the gateway. Clear Interactions Endpoint \
             URL on your application's General Information page"
        );
        Ok(format!("{url} takes connections"))
    }

    pub fn intents(&self) -> anyhow::Result<String> {
        if self.options.prefix.is_none() {
            return Ok("no privileged intent is needed".to_owned());
        }
        let either = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let flags = self.application.flags.unwrap_or_default();
        ensure!(flags.intersects(either), Halt::DisallowedIntent);
        Ok("Message Content Intent is on, as CROSSCAP_PREFIX needs".to_owned())
    }

    /// Discord's **Add App** button, at first, installs the commands without the bot.
    pub fn install(&self) -> anyhow::Result<String> {
        let config = &self.application.integration_types_config;
        let Some(scopes) = config[GUILD_INSTALL]["oauth2_install_params"]["scopes"].as_array()
        else {
            return Ok("servers add the bot by its invite link".to_owned());
        };
        ensure!(
            scopes.contains(&"bot".into()),
            "Add App would give a server the commands without the bot. On your application's \
             Installation page, add the scope `bot` under Guild Install, with the permissions of {}",
            invite_link(self.application.id)
        );
        Ok("Add App adds the bot too".to_owned())
    }

    pub fn user_install(&self) -> String {
        match self.application.allows_user_installs() {
            true => format!(
                "people can add Crosscap to their accounts at {}",
                user_install_link(self.application.id)
            ),
            false => {
                "off. For games in any DM, tick User Install on your application's Installation \
                page, and restart the bot"
                    .to_owned()
            }
        }
    }

    pub async fn commands(&self) -> anyhow::Result<String> {
        let registered = self
            .rest
            .commands(self.application.id)
            .await
            .map_err(advise)?;
        let ours = register::slash_commands(self.application.allows_user_installs());
        let is_missing = |command: &&Value| {
            !registered
                .iter()
                .any(|other| takes_the_same(command, other))
        };
        let missing: Vec<&str> = ours
            .iter()
            .filter(is_missing)
            .filter_map(|command| command["name"].as_str())
            .collect();
        ensure!(
            missing.is_empty(),
            "missing or outdated: /{}. Start `crosscap serve`, which registers them; if it runs, \
             its log says why it could not",
            missing.join(", /")
        );
        Ok(format!("all {} are registered", ours.len()))
    }

    /// Posts a message with two boards, replaces them by an edit, and deletes it.
    pub async fn channel(&self, channel: ChannelId) -> anyhow::Result<String> {
        let advise = |trouble: Trouble| match trouble.code() {
            Some(Code::UNKNOWN_CHANNEL) => anyhow!(
                "{trouble}. With Developer Mode on, choose Copy Channel ID in the channel's menu"
            ),
            Some(Code::MISSING_ACCESS) => anyhow!(
                "{trouble}. Give the bot View Channel there, or add it to that server: {}",
                invite_link(self.application.id)
            ),
            Some(Code::MISSING_PERMISSION) => {
                anyhow!("{trouble}. Give the bot Send Messages and Attach Files there")
            }
            _ => advise(trouble),
        };
        let (first, second) = (sample(["icosa", "klein"])?, sample(["projex", "hex"])?);
        let posted = self
            .rest
            .post(channel, first)
            .await
            .map_err(advise)
            .context("cannot post")?;
        let edited = self.rest.edit(channel, posted.id, second).await;
        let deleted = self.rest.delete(channel, posted.id).await;
        has_both_files(&posted)?;
        has_both_files(&edited.map_err(advise).context("cannot edit")?)?;
        deleted.map_err(advise).context("cannot delete")?;
        Ok("posted, edited and deleted a board with two files".to_owned())
    }
}

fn advise(trouble: Trouble) -> anyhow::Error {
    match trouble {
        _ if trouble.is_bad_token() => Halt::BadToken.into(),
        Trouble::NoAnswer(_) | Trouble::Garbled(_) => anyhow!("{trouble}. {CHECK_THE_NETWORK}"),
        _ if trouble.may_pass() => anyhow!("{trouble}. Try again in a few minutes"),
        _ => anyhow!("{trouble}. Upgrade Crosscap, and report this line if that does not help"),
    }
}

/// Whether two commands, or two options, have the same name and the same options.
fn takes_the_same(ours: &Value, theirs: &Value) -> bool {
    let [own, other] =
        [ours, theirs].map(|json| json["options"].as_array().map_or(&[][..], Vec::as_slice));
    ours["name"] == theirs["name"]
        && ours["integration_types"] == theirs["integration_types"]
        && own.len() == other.len()
        && own
            .iter()
            .zip(other)
            .all(|(own, other)| own["type"] == other["type"] && takes_the_same(own, other))
}

fn sample(boards: [&str; 2]) -> anyhow::Result<Body> {
    let mut message = Message::new(text!("doctor-test"));
    for name in boards {
        let position = Position::new(Board::builtin(name)?);
        let picture = render::draw(&position, View::Flat, &Caption::default())?;
        message.files.push(File::picture(name, picture));
    }
    Ok(Body::of(&message))
}

fn has_both_files(message: &payloads::Message) -> anyhow::Result<()> {
    match message.attachments.len() {
        2 => Ok(()),
        files => bail!(
            "the message has {files} files in place of 2. Check any proxy, and report this line if there is none"
        ),
    }
}
