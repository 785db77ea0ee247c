//! Keeps one shard connected, without spending the day's identifies on a fault that lasts.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::pace::backoff;
use super::rest::{Gateway, Trouble};
use super::session::{Session, Sign};
use super::{Bot, Halt};
use crate::store::{Logins, Shard};

/// How long a connection or reconnection may take.
const STALL: Duration = Duration::from_secs(20);
/// A session that lasts this long clears the count of failures.
const PROVEN: Duration = Duration::from_secs(60);
/// At this pace a day has 144 identifies, of the 1,000 after which Discord resets the token.
const SLOWEST_LOGINS: Duration = Duration::from_secs(600);
/// Attempts that never get as far as identifying cost nothing, so they stay brisk.
const SLOWEST_DIALS: Duration = Duration::from_secs(8);

pub async fn supervise(bot: Arc<Bot>, shard: Shard) {
    let logins = bot.club.store().logins(shard).await.unwrap_or_default();
    let mut supervisor = Supervisor { bot, shard, logins };
    let mut failed_dials = 0;
    loop {
        sleep(backoff(Duration::from_secs(1), failed_dials, SLOWEST_DIALS)).await;
        let before = supervisor.logins.last;
        supervisor.hold_session().await;
        failed_dials = if supervisor.logins.last == before {
            failed_dials + 1
        } else {
            0
        };
    }
}

/// Asks Discord where its gateway is, until it answers.
pub async fn find_gateway(bot: &Bot) -> Gateway {
    let mut failures = 0;
    loop {
        match bot.rest.gateway().await {
            Ok(gateway) => return gateway,
            Err(Trouble::Unauthorised) => {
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
    async fn hold_session(&mut self) {
        let gateway = find_gateway(&self.bot).await;
        let wait = login_gap(self.logins.failed, gateway.logins_left)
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
        match Session::start(Arc::clone(&self.bot), self.shard, gateway.url) {
            Ok(session) => self.watch(session).await,
            Err(error) => tracing::error!(%error, "could not start a gateway session"),
        }
        self.bot.shards.set_connected(self.shard, false);
        self.save(self.logins).await;
    }

    /// Returns when the session has ended or stalled.
    async fn watch(&mut self, mut session: Session) {
        let shard = self.shard.id;
        let mut connected = false;
        let mut alarm = Instant::now() + STALL;
        loop {
            match timeout_at(alarm, session.next_sign()).await {
                Ok(Some(Sign::Dialling)) if !connected => {}
                Ok(Some(Sign::Dialling)) => {
                    tracing::info!(shard, "reconnecting");
                    (connected, alarm) = (false, Instant::now() + STALL);
                }
                Ok(Some(Sign::Identified(_))) => {
                    // It counts as failed until it proves otherwise.
                    self.logins = Logins {
                        failed: self.logins.failed + 1,
                        last: self.bot.club.now(),
                    };
                    self.save(self.logins).await;
                }
                Ok(Some(Sign::Connected)) => {
                    tracing::info!(shard, "connected");
                    (connected, alarm) = (true, Instant::now() + PROVEN);
                    // If the process is stopped now, this login was not to blame.
                    self.save(Logins {
                        failed: self.logins.failed.saturating_sub(1),
                        ..self.logins
                    })
                    .await;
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
                Ok(None) => return tracing::warn!(shard, "the gateway session ended"),
                Err(_) => return tracing::warn!(shard, "the connection stalled; replacing it"),
            }
            self.bot.shards.set_connected(self.shard, connected);
        }
    }

    async fn save(&self, logins: Logins) {
        if let Err(error) = self.bot.club.store().set_logins(self.shard, logins).await {
            tracing::error!(%error, "could not note a login");
        }
    }
}

/// The least time between two logins. Discord's own count covers what ours cannot see, such as
/// a crash loop or another process with the same token.
fn login_gap(failed: u32, logins_left: f64) -> Duration {
    match logins_left {
        0.5.. => backoff(Duration::from_secs(5), failed, SLOWEST_LOGINS),
        _ => SLOWEST_LOGINS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many logins fit in a day, if `failed` gives the failures on record after so many.
    fn logins_in_a_day(failed: fn(u32) -> u32) -> u32 {
        let mut elapsed = Duration::ZERO;
        (1..)
            .find(|&logins| {
                elapsed += login_gap(failed(logins), 1.0 - f64::from(logins) / 1000.0);
                elapsed > Duration::from_secs(24 * 3600)
            })
            .unwrap()
    }

    #[test]
    fn no_loop_comes_near_a_thousand_identifies_a_day() {
        assert!(logins_in_a_day(|logins| logins) < 160, "every login fails");
        assert!(
            logins_in_a_day(|_| 0) < 650,
            "the process dies after every login"
        );
    }
}
