//! The services that one process shares among all its work.

use std::sync::Arc;

use super::services::{
    Allowances, Boards, Clock, Downtime, Games, Pace, Pictures, Pool, Priority, Receipts, Wakeups,
};
use crate::game::Time;
use crate::store::Store;

pub struct Club {
    pub(super) store: Store,
    pub(super) clock: Clock,
    pub(super) boards: Arc<Boards>,
    pub(super) games: Games,
    pub(super) pictures: Pictures,
    pub(super) downtime: Arc<Downtime>,
    pub(super) allowances: Allowances,
    pub(super) receipts: Receipts,
    pub(super) wakeups: Arc<Wakeups>,
    /// Does the slow work that people ask for: views, advice and files.
    pub(super) slow_pool: Pool,
    pub(super) engine_pools: [Pool; Pace::ALL.len()],
    /// Where players open a board in their browser, if they can.
    pub(super) page_url: Option<String>,
}

impl Club {
    pub fn new(store: Store) -> Self {
        Self::with_clock(store, Clock::system())
    }

    pub(super) fn with_clock(store: Store, clock: Clock) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let half = cores.div_ceil(2);
        let mesh_pool = Pool::new(half, 2048, Priority::Normal);
        let boards = Arc::new(Boards::new(store.clone(), mesh_pool.clone()));
        let wakeups = Arc::<Wakeups>::default();
        let downtime = Arc::new(Downtime::new(store.clone(), clock.clone()));
        Self {
            games: Games::new(&store, &clock, &boards, &wakeups),
            pictures: Pictures::new(cores, mesh_pool),
            allowances: Allowances::default(),
            receipts: Receipts::new(store.clone(), clock.clone(), Arc::clone(&downtime)),
            slow_pool: Pool::new(cores, 32, Priority::Low),
            engine_pools: Pace::ALL.map(|_| Pool::new(half, half + 16, Priority::Low)),
            page_url: None,
            store,
            clock,
            boards,
            downtime,
            wakeups,
        }
    }

    pub fn with_page_at(self, page_url: Option<String>) -> Self {
        Self { page_url, ..self }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }
}
