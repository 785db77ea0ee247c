//! The bot on Discord: events become commands, and responses and notices become messages.

mod attachments;
mod body;
mod chores;
mod courier;
mod doctor;
mod events;
mod guest;
mod health;
mod interactions;
mod markup;
mod messages;
mod obstacles;
mod options;
mod pace;
mod payloads;
mod rate_limits;
mod read;
mod register;
mod rest;
mod resumes;
mod retry;
mod session;
mod shards;
mod supervisor;
mod threads;
mod transport;
mod trouble;

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serenity::all::ApplicationId;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{
    self, Club, Command, Request, Response, delivery, engine_moves, operations, upkeep,
};
use crate::ids::UserId;
use crate::plumbing::address::Address;
use attachments::Attachments;
use events::Intake;
use guest::Answers;
use messages::ShutChannels;
use options::ShardRange;
use pace::Pace;
use rest::Rest;
use shards::Shards;

pub use doctor::Doctor;
#[cfg(test)]
pub use markup::markup;
pub use options::{Options, Token};

/// How long the work in hand may take once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(20);
/// For how much of that time it starts new deliveries, and tidies.
const LAST_DELIVERIES: Duration = Duration::from_secs(3);

/// Why the bot cannot go on until its operator changes something.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Halt {
    #[error(
        "Discord refused the token. Reset it on your application's Bot page at \
         https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN"
    )]
    BadToken,
    #[error(
        "Discord refused the message content intent. Turn on Message Content Intent on your \
         application's Bot page, or unset CROSSCAP_PREFIX"
    )]
    DisallowedIntent,
    #[error(
        "Discord called the gateway intents invalid. Upgrade Crosscap, or unset CROSSCAP_PREFIX, \
         the only setting that adds an intent"
    )]
    InvalidIntents,
}

struct Bot {
    club: Arc<Club>,
    options: Options,
    rest: Arc<Rest>,
    answers: Answers,
    attachments: Attachments,
    /// Known from the first login on.
    me: OnceLock<UserId>,
    shards: Shards,
    intake: Intake,
    shut: ShutChannels,
    identifying: Pace,
    runtime: Handle,
    tasks: TaskTracker,
    stopping: CancellationToken,
    halted: OnceLock<Halt>,
}

/// Runs the bot until `stop` resolves, then finishes the work in hand.
pub async fn serve(
    club: Arc<Club>,
    options: Options,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let rest = Arc::new(Rest::new(&options)?);
    club.ask_about_members(rest.clone());
    let bot = Arc::new(Bot {
        club,
        rest,
        answers: Answers::new(),
        attachments: Attachments::new(options.api_url.clone())?,
        options,
        me: OnceLock::new(),
        shards: Shards::default(),
        intake: Intake::new(),
        shut: ShutChannels::default(),
        // Discord allows one identify in five seconds.
        identifying: Pace::new(Duration::from_secs(5)),
        runtime: Handle::current(),
        tasks: TaskTracker::new(),
        stopping: CancellationToken::new(),
        halted: OnceLock::new(),
    });
    if let Some(Address(address)) = bot.options.health {
        health::start(&bot, address).await?;
    }
    bot.spawn_until_stop(start(Arc::clone(&bot)));
    bot.stopping.run_until_cancelled(stop).await;

    tracing::info!("stopping");
    bot.stopping.cancel();
    bot.tasks.close();
    let finish = async {
        bot.tasks.wait().await;
        if bot.halted.get().is_none() && bot.me.get().is_some() {
            deliver_what_is_left(&bot).await;
        }
        operations::close(&bot.club).await;
    };
    if tokio::time::timeout(GRACE, finish).await.is_err() {
        tracing::warn!("some work did not finish; the outbox keeps what it owed");
    }
    bot.halted.get().map_or(Ok(()), |&halt| Err(halt.into()))
}

async fn deliver_what_is_left(bot: &Arc<Bot>) {
    let (scope, stop) = (bot.shards.scope(), CancellationToken::new());
    let flush = async {
        delivery::flush(&bot.club, Arc::clone(bot), &scope, stop.clone()).await;
        (stop.run_until_cancelled(delivery::finish_tidying(&bot.club, &**bot))).await;
    };
    let mut flush = std::pin::pin!(flush);
    if tokio::time::timeout(LAST_DELIVERIES, &mut flush)
        .await
        .is_err()
    {
        stop.cancel();
        flush.await;
    }
}

async fn start(bot: Arc<Bot>) {
    let range = match bot.options.shards {
        Some(range) => range,
        None => ShardRange::all(supervisor::find_gateway(&bot).await.recommended_shards()),
    };
    for shard in range.shards() {
        bot.shards.set_connected(shard, false);
        // Before any move comes in, so that it is not charged for the time since the last run.
        if let Err(error) = upkeep::account_for(&bot.club, shard, false).await {
            tracing::error!(%error, "could not account for the downtime yet");
        }
        bot.spawn_until_stop(supervisor::supervise(Arc::clone(&bot), shard));
    }
    let (club, scope, stop) = (&bot.club, bot.shards.scope(), bot.stopping.clone());
    bot.spawn(delivery::run(
        Arc::clone(club),
        Arc::clone(&bot),
        scope.clone(),
        stop,
    ));
    bot.spawn_until_stop(engine_moves::run(Arc::clone(club), scope));
    bot.spawn_until_stop(chores::run(Arc::clone(&bot)));
    bot.spawn_until_stop(chores::run_live_clocks(Arc::clone(&bot)));
}

fn invite_link(application: ApplicationId) -> String {
    /// View, send, embed, attach, read history, create public threads, and send in threads.
    const PERMISSIONS: u64 = 309_237_763_072;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={PERMISSIONS}"
    )
}

/// Adds the commands to a person's own account.
fn user_install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=applications.commands&integration_type=1"
    )
}

impl Bot {
    /// Starts work that is finished before the process ends.
    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(task, &self.runtime);
    }

    /// Starts work that is dropped when the bot stops.
    fn spawn_until_stop(&self, task: impl Future<Output = ()> + Send + 'static) {
        let task = self.stopping.clone().run_until_cancelled_owned(task);
        self.spawn(async { task.await.unwrap_or_default() });
    }

    fn halt(&self, halt: Halt) {
        self.halted.get_or_init(|| halt);
        self.stopping.cancel();
    }

    async fn obey(&self, request: Request, mut command: Command) -> Response {
        if let Some(upload) = command.given.upload()
            && let Err(refusal) = self.attachments.fetch(upload).await
        {
            return Response::private(refusal, request.language);
        }
        let began = Instant::now();
        let response = chat::answer(&self.club, &request, command).await;
        let (channel, ms) = (request.place.channel, began.elapsed().as_millis());
        tracing::debug!(%channel, ms, "ran a command");
        response
    }
}
