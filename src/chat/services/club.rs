//! The services that one process shares among all its work.

use std::sync::{Arc, OnceLock};

use quick_cache::sync::Cache;

use super::{
    Allowances, Boards, Clock, Downtime, Engine, Games, Members, Membership, OldPosts, Pictures,
    Pool, Priority, Receipts, Wakeups,
};
use crate::engine::Review;
use crate::game::Time;
use crate::ids::{GameId, Server, UserId};
use crate::store::Store;
use crate::words::Language;

pub struct Club {
    pub(in crate::chat) store: Store,
    pub(in crate::chat) clock: Clock,
    pub(in crate::chat) boards: Arc<Boards>,
    pub(in crate::chat) games: Games,
    pub(in crate::chat) pictures: Pictures,
    pub(in crate::chat) downtime: Arc<Downtime>,
    pub(in crate::chat) allowances: Allowances,
    pub(in crate::chat) receipts: Receipts,
    pub(in crate::chat) old_posts: Arc<OldPosts>,
    pub(in crate::chat) wakeups: Arc<Wakeups>,
    /// Does the slow work that people ask for: views, advice and files.
    pub(in crate::chat) slow_pool: Pool,
    pub(in crate::chat) engine: Engine,
    /// The reviews that were opened lately, so that none is worked out twice.
    pub(in crate::chat) reviews: Cache<GameId, Arc<Review>>,
    /// Where players open a board in their browser, if they can.
    pub(in crate::chat) page_url: Option<String>,
    /// The language of each person's last interaction, since a written message tells none.
    pub(in crate::chat) languages: Cache<UserId, Language>,
    members: OnceLock<Arc<dyn Members>>,
}

impl Club {
    pub fn new(store: Store) -> Self {
        Self::with_clock(store, Clock::system())
    }

    pub(in crate::chat) fn with_clock(store: Store, clock: Clock) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let half = cores.div_ceil(2);
        let mesh_pool = Pool::new(half, 2048, Priority::Normal);
        let boards = Arc::new(Boards::new(store.clone(), mesh_pool.clone()));
        let wakeups = Arc::<Wakeups>::default();
        let downtime = Arc::new(Downtime::new(store.clone(), clock.clone()));
        let old_posts = Arc::default();
        Self {
            games: Games::new(&store, &clock, &boards, &wakeups),
            pictures: Pictures::new(cores, mesh_pool),
            allowances: Allowances::new(clock.monotonic.clone()),
            receipts: Receipts::new(&store, &clock, &downtime, &old_posts),
            slow_pool: Pool::new(cores, 32, Priority::Low),
            engine: Engine::new(half),
            reviews: Cache::new(10_000),
            page_url: None,
            languages: Cache::new(100_000),
            members: OnceLock::new(),
            store,
            clock,
            boards,
            downtime,
            old_posts,
            wakeups,
        }
    }

    pub fn with_page_at(self, page_url: Option<String>) -> Self {
        Self { page_url, ..self }
    }

    pub fn ask_about_members(&self, members: Arc<dyn Members>) {
        self.members.get_or_init(|| members);
    }

    pub(in crate::chat) async fn membership(&self, server: Server, user: UserId) -> Membership {
        match (server, self.members.get()) {
            (Server::DirectMessages, _) => Membership::Member,
            (Server::Guild(guild), Some(members)) => members.membership(guild, user).await,
            _ => Membership::Unknown,
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }
}
