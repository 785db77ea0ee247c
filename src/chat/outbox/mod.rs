//! Delivering the messages that the bot owes.

pub mod courier;
pub mod delivery;
pub mod notices;
pub mod threads;
pub mod tidying;
