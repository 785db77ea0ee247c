//! How Discord misbehaves in a storm.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;

use crate::stand_in::{ChannelId, Discord, Fault, Route, permission};

/// Whether a channel answers the bot's messages with 403.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Door {
    Open,
    /// Every other time, until the storm is over.
    Flaky,
    /// Always.
    Shut,
}

impl Door {
    pub fn of(channel_number: usize) -> Self {
        match channel_number % 12 {
            4 | 9 => Self::Flaky,
            11 => Self::Shut,
            _ => Self::Open,
        }
    }
}

/// Spoils one in five of the requests that carry a move.
pub fn spoil_requests(discord: &Discord, doors: &[(ChannelId, Door)], mut rng: Rng) {
    for &(channel, door) in doors {
        if door == Door::Shut {
            discord.deny(channel, permission::SEND);
        }
    }
    let doors: HashMap<_, _> = doors.iter().copied().collect();
    discord.set_faults(move |request| {
        let door = *doors.get(&request.channel?).unwrap_or(&Door::Open);
        if request.route == Route::ChannelMessage && door == Door::Flaky && rng.bool() {
            return Some(Fault::Forbidden);
        }
        match rng.u8(..25) {
            0 => Some(Fault::RateLimited(Duration::from_millis(500))),
            1 => Some(Fault::ServerError),
            2 => Some(Fault::Hang),
            3 => Some(Fault::Slow(Duration::from_millis(rng.u64(..2000)))),
            4 => Some(Fault::LoseAnswer),
            _ => None,
        }
    });
}

pub fn maybe_cut_sockets(discord: &Discord, rng: &mut Rng) {
    match rng.u8(..6) {
        0 => discord.drop_sockets(),
        1 => discord.close_sockets(4000),
        _ => {}
    }
}
