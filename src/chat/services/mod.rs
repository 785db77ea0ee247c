//! What features and upkeep have in common, and that holds state.

mod allowances;
mod boards;
mod clock;
mod downtime;
mod games;
mod pace;
mod pictures;
mod pool;
mod receipts;
mod wakeups;

pub use allowances::{Allowances, Cost};
pub use boards::{Boards, read_mesh};
pub use clock::Clock;
pub use downtime::Downtime;
pub use games::{Games, RETRIES, no_such_game};
pub use pace::Pace;
pub use pictures::Pictures;
pub use pool::{Pool, Priority};
pub use receipts::Receipts;
pub use wakeups::Wakeups;
