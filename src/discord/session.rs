//! One login to the gateway: serenity's runner of one shard, on a thread of its own.
//!
//! The runner resumes a broken connection by itself. When it would need a new login it ends, and
//! the supervisor decides when the next one is due.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serenity::all::{
    Context, Event, GatewayError, GatewayIntents, Http, HttpBuilder, RawEventHandler, ShardId,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::resumes::watch_for_resumes;
use super::{Bot, Halt, transport};
use crate::ids::Shard;
use crate::plumbing::backoff::backoff;

const PULSE: Duration = Duration::from_millis(250);
const MAX_MISSED_PULSES: u32 = 6;

/// What a session tells its supervisor. When it is over, it tells no more.
pub enum Sign {
    Resuming,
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
    /// There from the moment that the first websocket is open.
    runner: OnceLock<ShardMessenger>,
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
        let listener = Arc::new(Listener {
            bot,
            shard,
            signs: sender,
            vitals: Arc::clone(&session.vitals),
            url: Arc::new(Mutex::new(url)),
        });
        let stop = session.stop.clone();
        std::thread::Builder::new()
            .name(format!("shard-{}", shard.id))
            .spawn(move || {
                if let Err(error) = listener.run(&stop) {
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
        self.vitals.runner.get().is_some()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop.cancel();
        // After some close codes serenity loops on the dead socket until a write fails, so write.
        if let Some(runner) = self.vitals.runner.get() {
            runner.set_activity(None);
        }
    }
}

struct Listener {
    bot: Arc<Bot>,
    shard: Shard,
    signs: UnboundedSender<Sign>,
    vitals: Arc<Vitals>,
    /// Where the runner dials next.
    url: Arc<Mutex<String>>,
}

impl Listener {
    fn run(self: Arc<Self>, stop: &CancellationToken) -> std::io::Result<()> {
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
            let mut session = std::pin::pin!(self.hold());
            match stop.run_until_cancelled(&mut session).await {
                Some(Err(error)) => self.report(&error),
                None if self.bot.stopping.is_cancelled() => self.log_out(session).await,
                _ => {}
            }
        });
        runtime.shutdown_background();
        Ok(())
    }

    /// Logs in, and returns when that login is over.
    async fn hold(self: &Arc<Self>) -> serenity::Result<()> {
        let mut runner = self.dial().await?;
        (self.vitals.runner).get_or_init(|| ShardMessenger::new(&runner));
        let (running, mut resumes) = watch_for_resumes(runner.run());
        let mut running = std::pin::pin!(running);
        let (mut last_dial, mut quick_dials) = (Instant::now(), 0);
        loop {
            tokio::select! {
                biased;
                Some(()) = resumes.recv() => self.tell(Sign::Resuming),
                ended = &mut running => return ended,
            }
            let is_quick = last_dial.elapsed() < Duration::from_secs(10);
            quick_dials = if is_quick { quick_dials + 1 } else { 0 };
            last_dial = Instant::now();
            // The runner stands still meanwhile, so it cannot resume in a tight loop.
            let (first, most) = (Duration::from_millis(100), Duration::from_secs(5));
            sleep(backoff(first, quick_dials, most)).await;
        }
    }

    async fn dial(self: &Arc<Self>) -> serenity::Result<ShardRunner> {
        let options = &self.bot.options;
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, options.prefix.is_some());
        // The runner makes no request with it.
        let client = transport::client(options.api_url.as_ref())?;
        let http = HttpBuilder::new(options.token.reveal()).client(client);
        let http = Arc::new(http.build());
        let (id, total) = (ShardId(self.shard.id), self.shard.total);
        let (url, info) = (Arc::clone(&self.url), ShardInfo { id, total });
        Ok(ShardRunner::new(ShardRunnerOptions {
            shard: serenity::all::Shard::new(url, http.token(), info, intents, None).await?,
            raw_event_handlers: vec![Arc::<Self>::clone(self)],
            event_handlers: Vec::new(),
            data: Arc::default(),
            manager: idle_manager(id, &http),
            http,
        }))
    }

    fn report(&self, error: &serenity::Error) {
        use serenity::Error::Gateway;
        self.tell(Sign::Refused(match error {
            Gateway(GatewayError::InvalidAuthentication) => Halt::BadToken,
            Gateway(GatewayError::InvalidGatewayIntents) => Halt::InvalidIntents,
            Gateway(GatewayError::DisallowedGatewayIntents) => Halt::DisallowedIntent,
            _ => return tracing::warn!(%error, "could not reach the gateway"),
        }));
    }

    /// Closes with 1000, so that Discord shows the bot as offline at once.
    async fn log_out(&self, session: impl Future) {
        if let Some(runner) = self.vitals.runner.get() {
            // With nowhere to resume, the runner ends when Discord has answered.
            self.url.lock().await.clear();
            runner.shutdown_clean();
            let _ = timeout(Duration::from_secs(2), session).await;
        }
    }

    fn tell(&self, sign: Sign) {
        // With the supervisor gone, this session is about to be dropped.
        let _ = self.signs.send(sign);
    }
}

/// A runner needs a manager, and asks it for a new login. This one has no URL, so it starts none.
fn idle_manager(shard: ShardId, http: &Arc<Http>) -> Arc<ShardManager> {
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        ws_url: Arc::default(),
        http: Arc::clone(http),
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        intents: GatewayIntents::empty(),
        presence: None,
    });
    // Otherwise the runner, as it ends, waits 5 s for a report of its own end.
    manager.shutdown_finished(shard);
    manager
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = &event {
            (self.url.lock().await).clone_from(&event.ready.resume_gateway_url);
        }
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            self.tell(Sign::Connected);
        }
        self.bot.receive(self.shard, event);
    }
}
