//! Keeps one shard connected, without spending the day's identifies on a fault that lasts.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::payloads::Gateway;
use super::session::{Session, Sign};
use super::{Bot, Halt};
use crate::chat::operations::{self, Logins};
use crate::chat::upkeep;
use crate::ids::Shard;
use crate::plumbing::backoff::backoff;

/// At this pace a day has 144 identifies, of the 1,000 after which Discord resets the token.
const SLOWEST_LOGINS: Duration = Duration::from_secs(600);
/// A session that lasts this long clears the count of failures.
const PROVEN: Duration = SLOWEST_LOGINS;
/// Attempts that never get as far as identifying cost nothing, so they stay brisk.
const SLOWEST_DIALS: Duration = Duration::from_secs(8);

pub async fn supervise(bot: Arc<Bot>, shard: Shard) {
    let logins = operations::logins(&bot.club, shard)
        .await
        .unwrap_or_default();
    let mut supervisor = Supervisor { bot, shard, logins };
    let mut failed_dials = 0;
    loop {
        sleep(backoff(Duration::from_secs(1), failed_dials, SLOWEST_DIALS)).await;
        let identified = supervisor.hold_session().await;
        failed_dials = if identified { 0 } else { failed_dials + 1 };
    }
}

/// Asks Discord where its gateway is, until it answers.
pub async fn find_gateway(bot: &Bot) -> Gateway {
    let mut failures = 0;
    loop {
        match bot.rest.gateway().await {
            Ok(gateway) => return gateway,
            Err(trouble) if trouble.is_bad_token() => {
                bot.halt(Halt::BadToken);
                return std::future::pending().await;
            }
            Err(trouble) => tracing::warn!(%trouble, "could not find the gateway; trying again"),
        }
        failures += 1;
        sleep(backoff(Duration::from_secs(1), failures, SLOWEST_DIALS)).await;
    }
}

struct Supervisor {
    bot: Arc<Bot>,
    shard: Shard,
    logins: Logins,
}

impl Supervisor {
    /// Says whether the session got as far as identifying.
    async fn hold_session(&mut self) -> bool {
        let gateway = find_gateway(&self.bot).await;
        let wait = login_gap(self.logins.failed, gateway.logins_left(), self.shard.total)
            .saturating_sub((self.bot.club.now() - self.logins.last).into());
        if !wait.is_zero() {
            tracing::warn!(
                shard = self.shard.id,
                seconds = wait.as_secs(),
                "waiting before the next login"
            );
            sleep(wait).await;
        }
        self.bot.identifying.wait().await;
        // The login counts as failed until it proves otherwise, in case the process dies of it.
        let before = self.logins;
        self.logins = Logins {
            failed: before.failed + 1,
            last: self.bot.club.now(),
        };
        self.save(self.logins).await;
        let identified = match Session::start(Arc::clone(&self.bot), self.shard, gateway.url) {
            Ok(mut session) => {
                self.watch(&mut session).await;
                session.may_have_identified()
            }
            Err(error) => {
                tracing::error!(%error, "could not start a gateway session");
                false
            }
        };
        self.bot.shards.set_connected(self.shard, false);
        if !identified {
            self.logins = before;
        }
        self.save(self.logins).await;
        identified
    }

    /// Called at each change, since even a gap between two rounds of the chores matters to a live
    /// clock.
    async fn account_for(&self, connected: bool) {
        if let Err(error) = upkeep::account_for(&self.bot.club, self.shard, connected).await {
            tracing::error!(%error, "could not account for the downtime yet");
        }
    }

    /// Returns when the session has ended or stalled.
    async fn watch(&mut self, session: &mut Session) {
        let shard = self.shard.id;
        let stall = self.bot.options.timeout.for_several_steps();
        let mut connected = false;
        let mut alarm = Instant::now() + stall;
        loop {
            match timeout_at(alarm, session.next_sign()).await {
                Ok(Some(Sign::Resuming)) if !connected => {}
                Ok(Some(Sign::Resuming)) => {
                    tracing::info!(shard, "reconnecting");
                    (connected, alarm) = (false, Instant::now() + stall);
                    self.account_for(false).await;
                }
                Ok(Some(Sign::Connected)) => {
                    (connected, alarm) = (true, Instant::now() + PROVEN);
                    self.account_for(true).await;
                    // If the process is stopped now, this login was not to blame.
                    self.save(Logins {
                        failed: self.logins.failed.saturating_sub(1),
                        ..self.logins
                    })
                    .await;
                    tracing::info!(shard, "connected");
                }
                Err(_) if connected => {
                    alarm += PROVEN;
                    if std::mem::take(&mut self.logins.failed) > 0 {
                        self.save(self.logins).await;
                    }
                }
                Ok(Some(Sign::Refused(halt))) => {
                    self.bot.halt(halt);
                    return std::future::pending().await;
                }
                Ok(Some(Sign::Spinning)) => {
                    return tracing::error!(
                        shard,
                        "Discord turned the shard away. If this goes on, check CROSSCAP_SHARDS, \
                         or unset it and restart"
                    );
                }
                Ok(None) => return tracing::warn!(shard, "the gateway session ended"),
                Err(_) => return tracing::warn!(shard, "the connection stalled; replacing it"),
            }
            self.bot.shards.set_connected(self.shard, connected);
        }
    }

    async fn save(&self, logins: Logins) {
        if let Err(error) = operations::set_logins(&self.bot.club, self.shard, logins).await {
            tracing::error!(%error, "could not note a login");
        }
    }
}

/// The least time between two logins of one shard. Discord's own count covers what ours cannot
/// see: the other shards, a crash loop, or another process with the same token.
fn login_gap(failed: u32, logins_left: f64, shards: u32) -> Duration {
    match logins_left {
        0.5.. => backoff(Duration::from_secs(5), failed, SLOWEST_LOGINS),
        _ => SLOWEST_LOGINS * shards,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many logins fit in a day, if `failed` gives each shard's failures after so many.
    fn logins_in_a_day(shards: u32, failed: fn(u32) -> u32) -> u32 {
        let mut elapsed = Duration::ZERO;
        let rounds = (1..).find(|&rounds| {
            let left = 1.0 - f64::from(rounds * shards) / 1000.0;
            elapsed += login_gap(failed(rounds), left, shards);
            elapsed > Duration::from_secs(24 * 3600)
        });
        rounds.unwrap() * shards
    }

    #[test]
    fn no_loop_comes_near_a_thousand_identifies_a_day() {
        assert!(logins_in_a_day(1, |n| n) < 160, "every login fails");
        assert!(logins_in_a_day(16, |n| n) < 660, "on many shards");
        assert!(
            logins_in_a_day(1, |_| 0) < 660,
            "the process dies after every login"
        );
    }
}
