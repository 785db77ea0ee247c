//! A stand-in for Discord on loopback: its gateway, its REST API and its limits.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let bot = Bot::spawn(&discord, []).await;
//! let (alice, bob) = (discord.person("alice"), discord.person("bob"));
//! let challenge = alice.slash("challenge", [("opponent", "bob")]).await;
//! let start = bob.click(&challenge, "Accept").await;
//! ```
//!
//! A request that Discord would refuse as malformed is refused with Discord's code and recorded
//! as a violation, which fails the test at its next wait or when the [`Bot`] is dropped.
//! Declare this module `pub`, since each of its users needs only a part.

mod bot;
mod channels;
mod commands;
mod faults;
mod gateway;
mod installs;
mod interactions;
mod limits;
mod message;
mod payloads;
mod pending;
mod person;
mod places;
mod rate_limits;
mod refusal;
mod rest;
mod sessions;
mod tls;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Notify;

pub use bot::Bot;
pub use faults::{Fault, GatewayFault, Request, Route};
pub use interactions::INTERACTION_TOKEN;
pub use message::{Button, File, Message, outside_code};
pub use pending::{Choice, Form, Pending};
pub use person::Person;
pub use places::{ChannelId, ChannelKind, GuildId, permission};
pub use sessions::Identify;
pub use tls::untrusted_acceptor;
pub use world::{BOT_ID, BOT_NAME, BOT_ROLE, TOKEN};

use world::World;

/// How long a test waits for something that should happen, before it fails.
const PATIENCE: Duration = Duration::from_secs(120);

/// A handle on the stand-in, which serves until its runtime ends.
#[derive(Clone)]
pub struct Discord {
    world: Arc<Mutex<World>>,
    changed: Arc<Notify>,
}

impl Discord {
    /// Starts with one server that has one channel.
    pub async fn start() -> Self {
        // The usual backlog of 128 would drop some of a flood's connections.
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let rest = socket.listen(1024).unwrap();
        let gateway = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = rest.local_addr().unwrap();
        let world = World::new(
            format!("http://{address}"),
            format!("ws://{}/", gateway.local_addr().unwrap()),
        );
        let discord = Self {
            world: Arc::new(Mutex::new(world)),
            changed: Arc::default(),
        };
        let guild = discord.add_guild();
        discord.world().first_channel = discord.add_channel(guild, "games");
        let rest = rest.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(rest, rest::router(discord.clone())).into_future());
        tokio::spawn(gateway::serve(gateway, discord.clone()));
        discord
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        self.world().rest_url.clone()
    }

    /// From now on keeps only the size of each uploaded file, as a long run must.
    pub fn discard_file_bytes(&self) {
        self.world().keeps_file_bytes = false;
    }

    /// Forgets all messages, interactions and requests, as a long run must now and then.
    pub fn forget_traffic(&self) {
        let mut world = self.world();
        world.messages.clear();
        world.pings.clear();
        (world.channels.values_mut()).for_each(|channel| channel.unread.clear());
        world.interactions.clear();
        world.requests.clear();
    }

    /// The slash commands that the bot has registered, as it sent them.
    pub fn commands(&self) -> Vec<Value> {
        self.world().commands.clone()
    }

    /// Sets a field of the application, as its owner does in the developer portal.
    pub fn set_application(&self, field: &str, value: Value) {
        self.world().application[field] = value;
    }

    /// All that the bot has shown in `channel`, private answers too, oldest first and as edited.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        let world = self.world();
        let ids = world.channels[&channel].history.iter();
        ids.filter_map(|id| world.messages.get(id).cloned())
            .collect()
    }

    /// Deletes a message of the bot's, as a moderator may.
    pub fn delete_message(&self, message: &Message) {
        self.world().messages.remove(&message.id);
    }

    /// Waits for the oldest ordinary message in `channel` that the test has not yet been given.
    /// Answers to interactions are not among them.
    pub async fn next_message(&self, channel: ChannelId) -> Message {
        let next = self.wait(PATIENCE, |world| world.take_unread(channel, 0));
        next.await.expect("the bot sent no channel message")
    }

    /// Waits until `condition` holds. `what` names it in the failure.
    pub async fn until(&self, what: &str, mut condition: impl FnMut() -> bool) {
        let poll = async {
            while !condition() {
                self.assert_no_violations();
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        let outcome = tokio::time::timeout(PATIENCE, poll).await;
        outcome.unwrap_or_else(|_| panic!("gave up waiting until {what}"));
    }

    /// Takes the violations so far, which then fail nothing.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut self.world().violations)
    }

    /// Fails if the bot has broken one of Discord's rules.
    pub fn assert_no_violations(&self) {
        let violations = self.take_violations();
        assert!(violations.is_empty(), "Discord refused: {violations:#?}");
    }

    fn world(&self) -> MutexGuard<'_, World> {
        // A test that has failed under the lock still has to clean up.
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks `look` again after each request of the bot's, until it finds something.
    async fn wait<T>(
        &self,
        patience: Duration,
        mut look: impl FnMut(&mut World) -> Option<T>,
    ) -> Option<T> {
        let watch = async {
            loop {
                let changed = self.changed.notified();
                self.assert_no_violations();
                if let Some(found) = look(&mut self.world()) {
                    return found;
                }
                changed.await;
            }
        };
        tokio::time::timeout(patience, watch).await.ok()
    }
}
