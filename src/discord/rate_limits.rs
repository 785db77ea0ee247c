//! Keeping within Discord's rate limits: a bucket for each endpoint and resource, and one for all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::HeaderMap;
use serde::Deserialize;
use serenity::all::InteractionId;
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::pace::Pace;
use crate::ids::ChannelId;

/// Discord allows all of a bot's processes together 50 requests a second.
const GAP: Duration = Duration::from_millis(21);
/// All requests pause this long after a 429, since 10,000 in ten minutes get an address banned.
const PENALTY: Duration = Duration::from_millis(100);
/// How long a bucket stays closed after a 429 that names no time.
const USUAL_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);

/// What Discord counts a request against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Resource {
    Bot,
    Channel(ChannelId),
    /// Exempt from the global limit.
    Interaction(InteractionId),
}

/// A bucket is known by its endpoint until Discord tells its id, which endpoints may share.
#[derive(Clone, PartialEq, Eq, Hash)]
enum BucketName {
    Endpoint(&'static str),
    Id(Vec<u8>),
}

/// When the bucket next has room. A request holds the lock until its answer has updated that.
type Bucket = tokio::sync::Mutex<Instant>;

#[derive(Default)]
struct Buckets {
    names: HashMap<&'static str, BucketName>,
    in_use: HashMap<(BucketName, Resource), Arc<Bucket>>,
}

pub struct RateLimits {
    global: Pace,
    buckets: Mutex<Buckets>,
}

/// Permission to send one request.
pub struct Permit {
    endpoint: &'static str,
    key: (BucketName, Resource),
    opens_at: OwnedMutexGuard<Instant>,
}

/// Why a request got no permit in time.
#[derive(Debug)]
pub enum NoRoom {
    /// Too many others were ahead of it.
    Crowded,
    /// Discord has said that its bucket stays empty for so long.
    EmptyFor(Duration),
}

/// The body of a 429.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Exceeded {
    retry_after: Option<f64>,
    global: bool,
}

impl RateLimits {
    /// For a process that has this `share` of the global limit, from 0 to 1.
    pub fn new(share: f64) -> Self {
        Self {
            global: Pace::new(GAP.div_f64(share)),
            buckets: Mutex::default(),
        }
    }

    /// Waits until the global limit has room, and takes none of it.
    pub async fn has_room(&self) {
        self.global.is_free().await;
    }

    /// Waits for a permit, unless that would take past the `deadline`.
    pub async fn permit(
        &self,
        endpoint: &'static str,
        resource: Resource,
        deadline: Instant,
    ) -> Result<Permit, NoRoom> {
        let (key, bucket) = self.buckets().find(endpoint, resource);
        let opens_at = timeout_at(deadline, bucket.lock_owned()).await;
        let opens_at = opens_at.or(Err(NoRoom::Crowded))?;
        if *opens_at > deadline {
            return Err(NoRoom::EmptyFor(*opens_at - Instant::now()));
        }
        if *opens_at > Instant::now() {
            sleep_until(*opens_at).await;
        }
        if !matches!(resource, Resource::Interaction(_)) {
            (timeout_at(deadline, self.global.wait()).await).or(Err(NoRoom::Crowded))?;
        }
        Ok(Permit {
            endpoint,
            key,
            opens_at,
        })
    }

    /// Takes in what an answer says of the limits.
    pub fn note(&self, mut permit: Permit, headers: &HeaderMap, exceeded: Option<Exceeded>) {
        let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let after = |seconds: Option<f64>| {
            let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            Instant::now() + wait.unwrap_or(USUAL_WAIT).min(LONGEST_WAIT)
        };
        if let Some(Exceeded {
            retry_after,
            global,
        }) = exceeded
        {
            *permit.opens_at = after(retry_after.or(number("retry-after")));
            if global || headers.contains_key("x-ratelimit-global") {
                self.global.hold_until(*permit.opens_at);
            }
            self.global.delay(PENALTY);
        } else if number("x-ratelimit-remaining") == Some(0.0) {
            *permit.opens_at = after(number("x-ratelimit-reset-after"));
        }
        if let Some(id) = headers.get("x-ratelimit-bucket") {
            self.buckets()
                .rename(permit, BucketName::Id(id.as_bytes().to_vec()));
        }
    }

    fn buckets(&self) -> MutexGuard<'_, Buckets> {
        self.buckets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Buckets {
    fn find(
        &mut self,
        endpoint: &'static str,
        resource: Resource,
    ) -> ((BucketName, Resource), Arc<Bucket>) {
        let now = Instant::now();
        // Each interaction has buckets of its own, so those with nothing to remember must go.
        self.in_use.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(|opens| *opens > now)
        });
        let name = self.names.get(endpoint).cloned();
        let key = (name.unwrap_or(BucketName::Endpoint(endpoint)), resource);
        let bucket = self.in_use.entry(key.clone());
        (
            key,
            Arc::clone(bucket.or_insert_with(|| Arc::new(Bucket::new(now)))),
        )
    }

    fn rename(&mut self, permit: Permit, name: BucketName) {
        if let Some(((_, resource), bucket)) = self.in_use.remove_entry(&permit.key) {
            self.in_use
                .entry((name.clone(), resource))
                .or_insert(bucket);
        }
        self.names.insert(permit.endpoint, name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Resource = Resource::Channel(ChannelId(1));

    /// Says whether there was a permit within half a minute, and answers with what is `remaining`.
    async fn send(
        limits: &RateLimits,
        endpoint: &'static str,
        to: Resource,
        remaining: u8,
    ) -> bool {
        let headers = [
            ("x-ratelimit-bucket", "abcd".to_owned()),
            ("x-ratelimit-remaining", remaining.to_string()),
            ("x-ratelimit-reset-after", "3600.5".to_owned()),
        ];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let deadline = Instant::now() + Duration::from_secs(30);
        let permit = limits.permit(endpoint, to, deadline).await;
        permit
            .map(|permit| limits.note(permit, &HeaderMap::from_iter(headers), None))
            .is_ok()
    }

    #[tokio::test]
    async fn endpoints_share_a_bucket_and_channels_do_not() {
        let limits = RateLimits::new(1.0);
        assert!(send(&limits, "edit", HERE, 1).await);
        assert!(send(&limits, "post", HERE, 0).await);
        assert!(!send(&limits, "post", HERE, 0).await);
        assert!(!send(&limits, "edit", HERE, 0).await);
        assert!(send(&limits, "post", Resource::Channel(ChannelId(2)), 0).await);
    }

    #[tokio::test]
    async fn only_buckets_that_hold_a_limit_are_kept() {
        let limits = RateLimits::new(1.0);
        send(&limits, "post", HERE, 0).await;
        for id in 1..=100 {
            send(&limits, "respond", Resource::Interaction(id.into()), 4).await;
        }
        assert!(!send(&limits, "post", HERE, 0).await);
        assert_eq!(limits.buckets().in_use.len(), 1);
    }
}
