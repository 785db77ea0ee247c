//! Where gateway events come in: each is admitted once, and handled in a task of its own.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use quick_cache::sync::Cache;
use serenity::all::{GuildId, Ready, RoleId};
use tokio::sync::{Semaphore, oneshot};

use super::messages::Said;
use super::payloads::{Event, Guild, Role};
use super::{Bot, guest, interactions, invite_link, messages, read, register};
use crate::chat::upkeep;
use crate::ids::{Cause, ChannelId, Server, Shard, UserId};
use crate::plumbing::backoff::backoff;

const MAX_IN_HAND: usize = 256;
const MAX_TURNED_AWAY: usize = 4096;
const REMEMBERED: usize = 4096;

/// Limits how many commands run at once, and drops repeated events.
pub struct Intake {
    in_hand: Arc<Semaphore>,
    turned_away: Arc<Semaphore>,
    /// Closes when the latest work from `run_in_order` is done.
    latest_change: Mutex<Option<oneshot::Receiver<()>>>,
    recent: Cache<Cause, ()>,
    /// The role that Discord made for the bot in each server, which people mention by mistake.
    own_roles: Mutex<HashMap<GuildId, RoleId>>,
    /// The servers that the bot is a member of. Others may have installed only its commands.
    servers: Mutex<HashSet<Server>>,
}

impl Intake {
    pub fn new() -> Self {
        Self {
            in_hand: Arc::new(Semaphore::new(MAX_IN_HAND)),
            turned_away: Arc::new(Semaphore::new(MAX_TURNED_AWAY)),
            latest_change: Mutex::default(),
            recent: Cache::new(REMEMBERED),
            own_roles: Mutex::default(),
            servers: Mutex::default(),
        }
    }

    pub fn servers(&self) -> MutexGuard<'_, HashSet<Server>> {
        self.servers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn own_roles(&self) -> MutexGuard<'_, HashMap<GuildId, RoleId>> {
        self.own_roles
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn note_own_role(&self, guild: &Guild, me: Option<UserId>) {
        let is_own = |role: &&Role| {
            let bot = role.tags.as_ref().and_then(|tags| tags.bot_id);
            bot.is_some_and(|bot| Some(UserId(bot.into())) == me)
        };
        let own = guild.roles.iter().flatten().find(is_own);
        self.own_roles().extend(own.map(|role| (guild.id, role.id)));
    }

    /// Drops a repeated event early. The store would refuse it too, but that refusal could reach
    /// Discord before the real answer.
    fn is_new(&self, cause: Cause) -> bool {
        let is_new = !self.recent.contains_key(&cause);
        self.recent.insert(cause, ());
        is_new
    }
}

impl Bot {
    /// Runs on the shard's thread, so it only hands work over.
    pub(super) fn receive(self: &Arc<Self>, shard: Shard, event: serenity::all::Event) {
        let kind = match &event {
            serenity::all::Event::Ready(event) => return self.greet(shard, &event.ready),
            serenity::all::Event::Unknown(event) => Some(event.kind.clone()),
            _ => None,
        };
        match Event::read(event) {
            Ok(Some(event)) => self.handle(event),
            Ok(None) => {}
            Err(error) => tracing::error!(kind, %error, "could not read an event"),
        }
    }

    fn handle(self: &Arc<Self>, event: Event) {
        let me = self.me.get().copied();
        match event {
            Event::Interaction(interaction) => {
                let cause = Cause(interaction.id.into());
                // A server with only the commands still plays, so its data must not be erased.
                let server = guest::server(&interaction);
                if server.is_guild() && !self.intake.servers().contains(&server) {
                    self.note_use(server, true);
                }
                match read::interaction(*interaction, me) {
                    Some(asked) => {
                        self.admit(cause, asked, interactions::answer, interactions::turn_away)
                    }
                    None => tracing::error!(%cause, "an interaction names no person or no channel"),
                }
            }
            Event::Message(message) => {
                let (message, prefix) = (*message, self.options.prefix.as_deref());
                let role =
                    (message.guild_id).and_then(|it| self.intake.own_roles().get(&it).copied());
                if let Some(me) = me
                    && let Some((address, line)) = read::addressed(&message, me, role, prefix)
                {
                    let said = Said {
                        line,
                        address,
                        me,
                        message,
                    };
                    self.admit(
                        Cause(said.message.id.into()),
                        said,
                        messages::answer,
                        messages::turn_away,
                    );
                }
            }
            Event::GuildCreate(guild) => {
                self.intake.note_own_role(&guild, me);
                self.note_server(guild.id, true);
            }
            // An outage of a server comes as the same event, marked unavailable.
            Event::GuildDelete(guild) if guild.unavailable == Some(true) => {}
            Event::GuildDelete(guild) => self.note_server(guild.id, false),
            Event::ChannelDelete(channel) => self.channel_deleted(channel.id),
        }
    }

    fn admit<T, A, B>(
        self: &Arc<Self>,
        cause: Cause,
        item: T,
        answer: fn(Arc<Self>, T) -> A,
        turn_away: fn(Arc<Self>, T) -> B,
    ) where
        A: Future<Output = ()> + Send + 'static,
        B: Future<Output = ()> + Send + 'static,
    {
        if !self.intake.is_new(cause) {
            return;
        }
        if let Ok(permit) = Arc::clone(&self.intake.in_hand).try_acquire_owned() {
            self.spawn_holding(permit, answer(Arc::clone(self), item));
        } else if let Ok(permit) = Arc::clone(&self.intake.turned_away).try_acquire_owned() {
            self.spawn_holding(permit, turn_away(Arc::clone(self), item));
        }
    }

    fn spawn_holding(
        &self,
        permit: impl Send + 'static,
        task: impl Future<Output = ()> + Send + 'static,
    ) {
        self.spawn(async move {
            task.await;
            drop(permit);
        });
    }

    fn note_server(&self, guild: GuildId, has_the_bot: bool) {
        let server = read::server(guild);
        match has_the_bot {
            true => self.intake.servers().insert(server),
            false => self.intake.servers().remove(&server),
        };
        self.note_use(server, has_the_bot);
    }

    fn note_use(&self, server: Server, is_in_use: bool) {
        let club = Arc::clone(&self.club);
        self.run_in_order(async move { upkeep::note_server(&club, server, is_in_use).await });
    }

    fn channel_deleted(&self, channel: serenity::all::ChannelId) {
        let club = Arc::clone(&self.club);
        self.run_in_order(async move {
            upkeep::channel_deleted(&club, ChannelId(channel.into())).await
        });
    }

    /// Such changes run one at a time and in order: a server may come and go within a moment.
    fn run_in_order(&self, work: impl Future<Output = anyhow::Result<()>> + Send + 'static) {
        let (running, done) = oneshot::channel();
        let latest = self.intake.latest_change.lock();
        let before = latest.unwrap_or_else(PoisonError::into_inner).replace(done);
        self.spawn_holding(running, async move {
            if let Some(before) = before {
                let _ = before.await;
            }
            if let Err(error) = work.await {
                tracing::error!(
                    error = format!("{error:#}"),
                    "could not follow a change in Discord"
                );
            }
        });
    }

    fn greet(self: &Arc<Self>, shard: Shard, ready: &Ready) {
        let club = Arc::clone(&self.club);
        let present = HashSet::from_iter(ready.guilds.iter().map(|guild| read::server(guild.id)));
        let mut servers = self.intake.servers();
        servers.retain(|&server| !shard.serves(server));
        servers.extend(&present);
        drop(servers);
        self.run_in_order(async move { upkeep::note_new_session(&club, shard, present).await });

        if self.me.set(UserId(ready.user.id.into())).is_ok() {
            let invite = invite_link(ready.application.id);
            tracing::info!(%invite, "open this link to add the bot to a server");
            self.spawn_until_stop(register_commands(Arc::clone(self)));
        }
    }
}

async fn register_commands(bot: Arc<Bot>) {
    let mut failures = 0;
    while let Err(trouble) = register::register(&bot.rest).await {
        tracing::error!(%trouble, "could not register the slash commands");
        if !trouble.may_pass() {
            return;
        }
        failures += 1;
        tokio::time::sleep(backoff(
            Duration::from_secs(1),
            failures,
            Duration::from_secs(60),
        ))
        .await;
    }
    tracing::info!("registered the slash commands");
}
