//! One login to the gateway: a serenity client on a thread of its own.
//!
//! Serenity cannot stop a client that is stuck, but dropping its runtime can.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serenity::all::{
    ClientBuilder, ConnectionStage, Context, Event, EventHandler, GatewayError, GatewayIntents,
    HttpBuilder, RawEventHandler, ShardId, ShardManager, ShardStageUpdateEvent,
};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Bot, Halt, transport};
use crate::ids::Shard;
use crate::plumbing::backoff::backoff;

const PULSE: Duration = Duration::from_millis(250);
const MAX_MISSED_PULSES: u32 = 6;
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// What a session tells its supervisor. When it is over, it tells no more.
pub enum Sign {
    /// It is opening a websocket, for the first time or to resume.
    Dialling,
    Connected,
    Refused(Halt),
    /// After the close codes 4003, 4010 and 4011 serenity spins on the dead socket.
    Spinning,
}

/// Dropping it ends the session.
pub struct Session {
    signs: UnboundedReceiver<Sign>,
    vitals: Arc<Vitals>,
    stop: CancellationToken,
}

/// What can be known of a session even while its thread is stuck.
#[derive(Default)]
struct Vitals {
    manager: OnceLock<Arc<ShardManager>>,
    /// The URL that serenity dials.
    url: OnceLock<Arc<Mutex<String>>>,
    missed_pulses: AtomicU32,
}

impl Session {
    pub fn start(bot: Arc<Bot>, shard: Shard, url: String) -> std::io::Result<Self> {
        let (sender, signs) = unbounded_channel();
        let session = Self {
            signs,
            vitals: Arc::default(),
            stop: CancellationToken::new(),
        };
        let listener = Listener {
            bot,
            shard,
            signs: sender,
            vitals: Arc::clone(&session.vitals),
            resume_url: Arc::default(),
        };
        let stop = session.stop.clone();
        std::thread::Builder::new()
            .name(format!("shard-{}", shard.id))
            .spawn(move || {
                if let Err(error) = listener.run(url, &stop) {
                    tracing::error!(%error, "could not start a gateway session");
                }
            })?;
        Ok(session)
    }

    pub async fn next_sign(&mut self) -> Option<Sign> {
        // Pulses are counted and not timed, so that a pause of the whole process costs only one.
        loop {
            if let Ok(sign) = timeout(PULSE, self.signs.recv()).await {
                return sign;
            }
            if self.vitals.missed_pulses.fetch_add(1, Ordering::Relaxed) >= MAX_MISSED_PULSES {
                return Some(Sign::Spinning);
            }
        }
    }

    /// Whether a websocket was ever open, and so an identify may have been spent.
    pub fn may_have_identified(&self) -> bool {
        // Serenity reports no identify. It lists each open socket, and the list never shrinks.
        self.vitals.manager.get().is_some_and(|manager| {
            (manager.runners.try_lock()).map_or(true, |runners| runners.capacity() > 0)
        })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop.cancel();
        // Only a failed write ends the spinning.
        if let Some(manager) = self.vitals.manager.get()
            && let Ok(runners) = manager.runners.try_lock()
        {
            for runner in runners.values() {
                runner.runner_tx.set_activity(None);
            }
        }
    }
}

#[derive(Clone)]
struct Listener {
    bot: Arc<Bot>,
    shard: Shard,
    signs: UnboundedSender<Sign>,
    vitals: Arc<Vitals>,
    resume_url: Arc<OnceLock<String>>,
}

impl Listener {
    fn run(self, url: String, stop: &CancellationToken) -> std::io::Result<()> {
        let _awaited_at_exit = self.bot.tasks.token();
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let vitals = Arc::clone(&self.vitals);
        runtime.spawn(async move {
            loop {
                vitals.missed_pulses.store(0, Ordering::Relaxed);
                sleep(PULSE).await;
            }
        });
        runtime.block_on(async {
            let was_stopped = stop.run_until_cancelled(self.connect(url)).await.is_none();
            if was_stopped && self.bot.stopping.is_cancelled() {
                let _ = timeout(Duration::from_secs(2), self.log_out()).await;
            }
        });
        runtime.shutdown_background();
        Ok(())
    }

    async fn connect(&self, url: String) -> Option<()> {
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(
            GatewayIntents::MESSAGE_CONTENT,
            self.bot.options.prefix.is_some(),
        );
        let options = &self.bot.options;
        // Its one request is for the gateway's URL. With its limiter on it would ignore the origin.
        let http = HttpBuilder::new(options.token.reveal())
            .client(transport::client(options.api_url.as_ref()).ok()?)
            .proxy(options.origin())
            .ratelimiter_disabled(true);
        let builder = ClientBuilder::new_with_http(http.build(), intents);
        let mut client = builder
            .event_handler(self.clone())
            .raw_event_handler(self.clone())
            .await
            .ok()?;
        // If its own request for the URL failed, serenity has put in Discord's real one.
        *client.ws_url.lock().await = url;
        let url = self.vitals.url.get_or_init(|| Arc::clone(&client.ws_url));
        let manager = (self.vitals.manager).get_or_init(|| Arc::clone(&client.shard_manager));
        // Before it restarts a shard, serenity waits 5 s for the old runner to report its end,
        // which that runner never does. Reporting it in advance saves the wait.
        manager.shutdown_finished(ShardId(self.shard.id));
        let ended = tokio::select! {
            biased;
            () = self.pace_reconnections(url, manager) => return None,
            ended = client.start_shard(self.shard.id, self.shard.total) => ended,
        };
        let halt = match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Halt::BadToken,
            Err(serenity::Error::Gateway(GatewayError::InvalidGatewayIntents)) => {
                Halt::InvalidIntents
            }
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
                Halt::DisallowedIntent
            }
            _ => return None,
        };
        self.tell(Sign::Refused(halt));
        Some(())
    }

    /// Serenity has no callback for a reconnection, but it locks the URL's mutex before each. So
    /// we hold that mutex and release it briefly at intervals: if serenity takes it, it is
    /// reconnecting, and by taking it back we delay the next attempt.
    ///
    /// Returns when serenity wants to identify again, which is for the supervisor to time.
    async fn pace_reconnections(&self, url: &Mutex<String>, manager: &ShardManager) {
        let mut last_dial: Option<Instant> = None;
        let mut quick_dials = 0;
        let mut held = url.lock().await;
        loop {
            sleep(LOOK_EVERY).await;
            let is_resuming = manager.has(ShardId(self.shard.id)).await;
            if let Some(resume_url) = self.resume_url.get() {
                held.clone_from(resume_url);
            }
            if let Some(retaken) = release_and_retake(url, held) {
                held = retaken;
                continue;
            }
            if last_dial.is_some() && !is_resuming {
                return;
            }
            self.tell(Sign::Dialling);
            let is_quick = last_dial.is_some_and(|last| last.elapsed() < Duration::from_secs(10));
            quick_dials = if is_quick { quick_dials + 1 } else { 0 };
            last_dial = Some(Instant::now());
            held = url.lock().await;
            sleep(backoff(LOOK_EVERY, quick_dials, Duration::from_secs(5))).await;
        }
    }

    /// Closes with 1000, so that Discord shows the bot as offline at once. Serenity tries to
    /// reconnect when Discord has answered, which is the sign that it is done.
    async fn log_out(&self) -> Option<()> {
        let url = self.vitals.url.get()?;
        let mut held = url.lock().await;
        let runners = self.vitals.manager.get()?.runners.lock().await;
        runners.values().next()?.runner_tx.shutdown_clean();
        drop(runners);
        loop {
            sleep(LOOK_EVERY).await;
            held = release_and_retake(url, held)?;
        }
    }

    fn tell(&self, sign: Sign) {
        // With the supervisor gone, this session is about to be dropped.
        let _ = self.signs.send(sign);
    }
}

/// Lets go of the URL's lock, and takes it back unless serenity was waiting for it.
fn release_and_retake<'a>(
    url: &'a Mutex<String>,
    held: MutexGuard<String>,
) -> Option<MutexGuard<'a, String>> {
    drop(held);
    url.try_lock().ok()
}

#[serenity::async_trait]
impl EventHandler for Listener {
    async fn shard_stage_update(&self, _: Context, update: ShardStageUpdateEvent) {
        if update.new == ConnectionStage::Connected {
            self.tell(Sign::Connected);
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = &event {
            self.resume_url
                .get_or_init(|| event.ready.resume_gateway_url.clone());
        }
        self.bot.receive(self.shard, &event);
    }
}
