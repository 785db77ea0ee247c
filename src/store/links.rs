//! The links that open a game in a browser. Only a hash of each key is kept, so that a copy of the
//! database opens nothing.

use sha2::{Digest, Sha256};

use super::sql::sql;
use super::{Result, Store};
use crate::game::Time;
use crate::ids::{GameId, UserId};

/// Lets whoever has its key be this person, in this game.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub game: GameId,
    pub person: UserId,
}

/// Also deletes those that have expired by `now`.
pub async fn add(store: &Store, key: &str, link: Link, now: Time, expires: Time) -> Result<()> {
    let mut transaction = store.begin().await?;
    let insert = "INSERT INTO links (hash, game, player, expires_at) VALUES ($1, $2, $3, $4)";
    for statement in [
        sql!("DELETE FROM links WHERE expires_at <= $1", now),
        sql!(insert, hash(key), link.game, link.person, expires),
    ] {
        statement.run(&mut transaction).await?;
    }
    transaction.commit().await
}

pub async fn find(store: &Store, key: &str, now: Time) -> Result<Option<Link>> {
    let text = "SELECT game, player FROM links WHERE hash = $1 AND expires_at > $2";
    let row = store.rows(sql!(text, hash(key), now)).await?.pop();
    Ok(row.map(|(game, person)| Link { game, person }))
}

fn hash(key: &str) -> String {
    format!("{:x}", Sha256::digest(key))
}
