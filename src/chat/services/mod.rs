//! All that holds state. A `Club` is one of each.

mod allowances;
mod boards;
mod checkpoints;
mod clock;
pub mod club;
mod downtime;
mod engine;
mod games;
mod members;
mod old_posts;
pub mod operations;
mod pictures;
mod pool;
mod receipts;
mod wakeups;

pub use allowances::{Allowances, Cost};
pub use boards::{Boards, read_mesh};
pub use clock::Clock;
pub use downtime::Downtime;
pub use engine::{Engine, Pace};
pub use games::{Games, RETRIES, no_such_game};
pub use members::{Members, Membership};
pub use old_posts::OldPosts;
pub use pictures::Pictures;
pub use pool::{Pool, Priority};
pub use receipts::Receipts;
pub use wakeups::Wakeups;
