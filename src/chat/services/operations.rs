//! What a front end needs of the database to start, stop and report its health.

use super::club::Club;
use crate::ids::{Scope, Shard};
use crate::store::{outbox, shards};

pub use crate::store::shards::Logins;

pub async fn logins(club: &Club, shard: Shard) -> anyhow::Result<Logins> {
    Ok(shards::logins(&club.store, shard).await?)
}

pub async fn set_logins(club: &Club, shard: Shard, logins: Logins) -> anyhow::Result<()> {
    Ok(shards::set_logins(&club.store, shard, logins).await?)
}

pub async fn backlog(club: &Club, scope: &Scope) -> anyhow::Result<outbox::Backlog> {
    Ok(outbox::backlog(&club.store, scope).await?)
}

pub async fn check_writable(club: &Club) -> anyhow::Result<()> {
    Ok(club.store.check_writable().await?)
}

pub async fn close(club: &Club) {
    club.receipts.file([]).await;
    club.store.close().await;
}
