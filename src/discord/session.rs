//! One login to the gateway: a serenity client on a thread of its own.
//!
//! Serenity cannot stop a client that is stuck, but dropping its runtime can.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    ClientBuilder, ConnectionStage, Context, Event, EventHandler, GatewayError, GatewayIntents,
    RawEventHandler, ShardId, ShardManager, ShardMessenger, ShardStageUpdateEvent,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_util::sync::CancellationToken;

use super::pace::backoff;
use super::{Bot, Halt, rest};
use crate::store::Shard;

/// What a session tells its supervisor. When it is over, it tells no more.
pub enum Sign {
    /// It is opening a websocket, for the first time or to resume.
    Dialling,
    Identified(ShardMessenger),
    Connected,
    Refused(Halt),
}

/// Dropping it ends the session.
pub struct Session {
    signs: UnboundedReceiver<Sign>,
    messenger: Option<ShardMessenger>,
    stop: CancellationToken,
}

impl Session {
    pub fn start(bot: Arc<Bot>, shard: Shard, url: String) -> std::io::Result<Self> {
        let (sender, signs) = unbounded_channel();
        let stop = CancellationToken::new();
        let stopped = stop.clone();
        std::thread::Builder::new()
            .name(format!("shard-{}", shard.id))
            .spawn(move || {
                let outcome = tokio::runtime::Builder::new_current_thread()
                    .enable_all()
                    .build()
                    .map(|runtime| {
                        let listener = Listener {
                            bot,
                            shard,
                            signs: sender,
                        };
                        runtime.block_on(stopped.run_until_cancelled(listener.connect(url)));
                        runtime.shutdown_background();
                    });
                if let Err(error) = outcome {
                    tracing::error!(%error, "could not start a gateway session");
                }
            })?;
        Ok(Self {
            signs,
            messenger: None,
            stop,
        })
    }

    pub async fn next_sign(&mut self) -> Option<Sign> {
        let sign = self.signs.recv().await?;
        if let Sign::Identified(messenger) = &sign {
            self.messenger = Some(messenger.clone());
        }
        Some(sign)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop.cancel();
        // After some close codes serenity spins on the dead socket, until a write to it fails.
        if let Some(messenger) = &self.messenger {
            messenger.set_activity(None);
        }
    }
}

#[derive(Clone)]
struct Listener {
    bot: Arc<Bot>,
    shard: Shard,
    signs: UnboundedSender<Sign>,
}

impl Listener {
    async fn connect(self, url: String) -> Option<()> {
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(
            GatewayIntents::MESSAGE_CONTENT,
            self.bot.options.prefix.is_some(),
        );
        let builder = ClientBuilder::new_with_http(rest::http(&self.bot.options).ok()?, intents);
        let mut client = builder
            .event_handler(self.clone())
            .raw_event_handler(self.clone())
            .await
            .ok()?;
        // If its own request for the URL failed, serenity has put in Discord's real one.
        *client.ws_url.lock().await = url;
        let (manager, gate) = (
            Arc::clone(&client.shard_manager),
            Arc::clone(&client.ws_url),
        );
        // Before a restart serenity waits 5 s for this word from the very runner that is waiting.
        manager.shutdown_finished(ShardId(self.shard.id));
        let ended = tokio::select! {
            biased;
            () = self.keep_gate(&gate, &manager) => return None,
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

    /// Serenity reports no attempt to reconnect, but each one first locks the gateway's URL.
    /// By holding that lock between looks, we see every attempt and set its pace.
    ///
    /// Returns when serenity wants to identify again, which is for the supervisor to time.
    async fn keep_gate(&self, gate: &Mutex<String>, manager: &ShardManager) {
        const LOOK_EVERY: Duration = Duration::from_millis(100);
        let mut last_dial: Option<Instant> = None;
        let mut quick_dials = 0;
        let mut held = gate.lock().await;
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let is_resuming = manager.has(ShardId(self.shard.id)).await;
            drop(held);
            if let Ok(unwanted) = gate.try_lock() {
                held = unwanted;
                continue;
            }
            if last_dial.is_some() && !is_resuming {
                return;
            }
            self.tell(Sign::Dialling);
            let is_quick = last_dial.is_some_and(|last| last.elapsed() < Duration::from_secs(10));
            quick_dials = if is_quick { quick_dials + 1 } else { 0 };
            last_dial = Some(Instant::now());
            held = gate.lock().await;
            tokio::time::sleep(backoff(LOOK_EVERY, quick_dials, Duration::from_secs(5))).await;
        }
    }

    fn tell(&self, sign: Sign) {
        // With the supervisor gone, this session is about to be dropped.
        let _ = self.signs.send(sign);
    }
}

#[serenity::async_trait]
impl EventHandler for Listener {
    async fn shard_stage_update(&self, context: Context, update: ShardStageUpdateEvent) {
        match update.new {
            ConnectionStage::Identifying => self.tell(Sign::Identified(context.shard)),
            ConnectionStage::Connected => self.tell(Sign::Connected),
            _ => {}
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        self.bot.receive(self.shard, event);
    }
}
