//! The health endpoint: whether the shards are connected, and how old the oldest notice is.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::Bot;

pub async fn start(bot: &Arc<Bot>, address: SocketAddr) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener
        .with_context(|| format!("cannot listen on {address}, which CROSSCAP_HEALTH names"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /health");
    let routes = Router::new()
        .route("/health", get(report))
        .with_state(Arc::clone(bot));
    bot.spawn_until_stop(async {
        // It only ends by being dropped.
        let _ = axum::serve(listener, routes).await;
    });
    Ok(())
}

async fn report(State(bot): State<Arc<Bot>>) -> (StatusCode, Json<Value>) {
    let states = bot.shards.states();
    let backlog = bot.club.store().backlog(&bot.shards.scope()).await.ok();
    let ok = backlog.is_some() && !states.is_empty() && states.values().all(|&connected| connected);
    let shards = states
        .iter()
        .map(|(shard, connected)| json!({ "id": shard.id, "connected": connected }));
    let oldest = backlog.and_then(|backlog| backlog.oldest);
    let report = json!({
        "ok": ok,
        "shards": shards.collect::<Value>(),
        "database": backlog.is_some(),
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
