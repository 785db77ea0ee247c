//! The settings of a search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::rules::Position;

/// How long to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This many simulations, shared among the threads. The result depends only on the settings,
    /// unless several threads use the network.
    Simulations(u32),
    /// This long.
    Time(Duration),
}

/// How a search judges the positions that it reaches. It displays as `playouts` or `network`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// By filling the board at random.
    #[default]
    Playouts,
    /// By the trained network. It is far stronger, and a simulation takes about 30 times as long.
    Network,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playouts => "playouts",
            Self::Network => "network",
        })
    }
}

/// The settings of a search.
///
/// ```
/// use crosscap::board::Board;
/// use crosscap::engine::{Budget, Method, Search};
/// use crosscap::rules::Position;
///
/// let position = Position::new(Board::builtin("hex-3")?);
/// let search = Search::new(Budget::Simulations(2_000)).method(Method::Network).seed(7);
/// let best = search.analyse(&position).candidates[0];
/// assert!(best.is_proved && best.chance == 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Search {
    pub(crate) budget: Budget,
    pub(super) method: Method,
    pub(super) threads: usize,
    seed: u64,
    pub(super) memory: usize,
}

impl Search {
    /// Playouts on one thread, seed 0, and at most 32 MB of tree.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            method: Method::Playouts,
            threads: 1,
            seed: 0,
            memory: 32_000_000,
        }
    }

    /// Sets how positions are judged.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the number of threads. With the network they share one tree. With playouts each
    /// grows its own, and their votes are added.
    pub fn threads(self, threads: usize) -> Self {
        let threads = threads.max(1);
        Self { threads, ..self }
    }

    /// Sets the seed of the random fillings.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most bytes that all the trees may hold together. Each always has its root.
    pub fn memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    pub(crate) fn memory_limit(&self) -> usize {
        self.memory
    }

    /// The same search, with one of `parts` equal shares of the budget.
    pub(super) fn share(self, parts: u32) -> Self {
        let budget = match self.budget {
            Budget::Simulations(count) => Budget::Simulations(count / parts),
            Budget::Time(time) => Budget::Time(time / parts),
        };
        Self { budget, ..self }
    }

    /// Runs `work` on each thread, with a random generator of its own.
    pub(super) fn on_threads<T: Send>(
        &self,
        position: &Position,
        work: impl Fn(Rng) -> T + Sync,
    ) -> Vec<T> {
        let mut seeds = Rng::with_seed(self.seed);
        // Mixing in the move number lets one seed serve a whole game.
        let mut rng = || Rng::with_seed(seeds.u64(..) ^ position.moves().len() as u64);
        let work = &work;
        std::thread::scope(|scope| {
            let helpers = (1..self.threads).map(|_| rng());
            let helpers: Vec<_> = helpers.map(|rng| scope.spawn(move || work(rng))).collect();
            let own = work(rng());
            let joined = helpers.into_iter().map(|helper| helper.join());
            let resume = |panic| std::panic::resume_unwind(panic);
            let others = joined.map(|result| result.unwrap_or_else(resume));
            others.chain([own]).collect()
        })
    }
}

/// Lets another thread cut a search short. The search then answers with what it has.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    is_requested: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Stop {
    /// Stops the search under way, and every later one that is given this or a clone of it.
    pub fn request(&self) {
        self.is_requested.store(true, Ordering::Relaxed);
    }

    /// The same signal, which also comes by itself once `time` has passed.
    pub(crate) fn or_after(&self, time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..self.clone()
        }
    }

    pub(crate) fn is_requested(&self) -> bool {
        self.is_requested.load(Ordering::Relaxed)
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// One search under way.
pub(super) struct Run<'a> {
    pub search: Search,
    pub position: &'a Position,
    pub stop: &'a Stop,
    pub began: Instant,
    /// Only the best cell is wanted, so the search may end once that is settled.
    pub may_end_early: bool,
}

impl Run<'_> {
    /// Whether it has been stopped, or its time is up.
    pub fn is_over(&self) -> bool {
        self.stop.is_requested()
            || matches!(self.search.budget, Budget::Time(time) if self.began.elapsed() >= time)
    }
}
