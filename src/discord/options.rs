//! What the operator decides about the connection to Discord.

use std::str::FromStr;
use std::time::Duration;

use reqwest::Url;

use crate::ids::Shard;
use crate::plumbing::address::Address;

pub struct Options {
    pub token: Token,
    /// A proxy or a stand-in. With one set, the bot reaches no other host.
    pub api_url: Option<Url>,
    /// Text commands may start with this in place of a mention.
    pub prefix: Option<String>,
    /// With none, this process runs as many shards as Discord recommends.
    pub shards: Option<ShardRange>,
    pub health: Option<Address>,
    pub timeout: Timeout,
}

impl Options {
    /// Where requests go, such as `https://discord.com`.
    pub(super) fn origin(&self) -> String {
        let origin = self
            .api_url
            .as_ref()
            .map_or("https://discord.com", Url::as_str);
        origin.trim_end_matches('/').to_owned()
    }
}

/// How long Discord may take to answer a request.
#[derive(Clone, Copy)]
pub struct Timeout(pub(super) Duration);

impl Timeout {
    /// For what takes several steps: delivering a notice, or connecting to the gateway.
    pub fn for_several_steps(self) -> Duration {
        self.0 * 5 / 2
    }
}

impl Default for Timeout {
    fn default() -> Self {
        Self(Duration::from_secs(8))
    }
}

impl FromStr for Timeout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(seconds @ 3..=60) => Ok(Self(Duration::from_secs(seconds))),
            _ => Err("it must be a number of seconds, from 3 to 60"),
        }
    }
}

/// The bot's secret. It has no `Debug` or `Display`, so that it cannot reach a log.
pub struct Token(String);

impl Token {
    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(pasted: &str) -> Result<Self, Self::Err> {
        let token = match pasted.split_whitespace().collect::<Vec<_>>()[..] {
            [token] if !token.eq_ignore_ascii_case("bot") => token,
            [prefix, token] if prefix.eq_ignore_ascii_case("bot") => token,
            _ => return Err("a token is one word. Copy it again from the Bot page"),
        };
        let fits = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
        match token.chars().all(fits) {
            true => Ok(Self(token.to_owned())),
            false => Err("a token has only letters, digits, dots, dashes and underscores"),
        }
    }
}

/// Some of a bot's shards, written `0-3/8`, or `2/8` for one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShardRange {
    first: u32,
    last: u32,
    total: u32,
}

impl ShardRange {
    pub(super) fn all(total: u32) -> Self {
        Self {
            first: 0,
            last: total.saturating_sub(1),
            total: total.max(1),
        }
    }

    /// The part of the whole bot that these shards are, from 0 to 1.
    pub(super) fn share(self) -> f64 {
        f64::from(self.last - self.first + 1) / f64::from(self.total)
    }

    pub(super) fn shards(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |id| Shard {
            id,
            total: self.total,
        })
    }
}

impl FromStr for ShardRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let number = |text: &str| text.trim().parse::<u16>().ok().map(u32::from);
            let (range, total) = text.split_once('/')?;
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            Some(Self {
                first: number(first)?,
                last: number(last)?,
                total: number(total)?,
            })
        };
        read()
            .filter(|range| range.first <= range.last && range.last < range.total)
            .ok_or("write 0-3/8 for the first four of eight shards; they count from 0")
    }
}
