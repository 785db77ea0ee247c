//! What any program might need, and that knows nothing of Crosscap.

pub mod address;
pub mod backoff;
pub mod encoding;
pub mod file;
pub mod limiter;
pub mod standard_input;
pub mod time;
