//! The health endpoint: whether the shards are connected, whether a move could be saved, and how
//! old the oldest notice is.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use super::Bot;
use crate::chat::operations;

const PROBE_EVERY: Duration = Duration::from_secs(3);
const PROBE_TIMEOUT: Duration = Duration::from_secs(15);

struct Health {
    bot: Arc<Bot>,
    /// Found in the background, since a locked database takes longer to fail than a monitor waits.
    is_writable: AtomicBool,
}

pub async fn start(bot: &Arc<Bot>, address: SocketAddr) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener
        .with_context(|| format!("cannot listen on {address}, which CROSSCAP_HEALTH names"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /health");
    let health = Arc::new(Health {
        bot: Arc::clone(bot),
        // It was writable at the start, or the bot would have stopped.
        is_writable: AtomicBool::new(true),
    });
    bot.spawn_until_stop(probe(Arc::clone(&health)));
    let routes = Router::new()
        .route("/health", get(report))
        .with_state(health);
    bot.spawn_until_stop(async {
        // It only ends by being dropped.
        let _ = axum::serve(listener, routes).await;
    });
    Ok(())
}

async fn probe(health: Arc<Health>) {
    loop {
        sleep(PROBE_EVERY).await;
        let write = timeout(PROBE_TIMEOUT, operations::check_writable(&health.bot.club));
        let outcome = async { write.await? }.await;
        if health.is_writable.swap(outcome.is_ok(), Ordering::Relaxed)
            && let Err(error) = outcome
        {
            tracing::error!(%error, "the database cannot be written");
        }
    }
}

async fn report(State(health): State<Arc<Health>>) -> (StatusCode, Json<Value>) {
    let bot = &health.bot;
    let states = bot.shards.states();
    let backlog = operations::backlog(&bot.club, &bot.shards.scope())
        .await
        .ok();
    let database = backlog.is_some() && health.is_writable.load(Ordering::Relaxed);
    let ok = database && !states.is_empty() && states.values().all(|&connected| connected);
    let shards = states
        .iter()
        .map(|(shard, connected)| json!({ "id": shard.id, "connected": connected }));
    let oldest = backlog.and_then(|backlog| backlog.oldest);
    let report = json!({
        "ok": ok,
        "shards": shards.collect::<Value>(),
        "database": database,
        "oldest_notice_seconds": oldest.map(|oldest| Duration::from(bot.club.now() - oldest).as_secs()),
        "parked_notices": backlog.map(|backlog| backlog.parked),
    });
    (
        if ok {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        },
        Json(report),
    )
}
