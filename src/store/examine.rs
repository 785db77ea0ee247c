//! Whether the bot could use a database, found out without changing it.

use std::fs;
use std::path::Path;

use super::schema::{self, Schema};
use super::sql::sql;
use super::{DatabaseUrl, Result, Store};

pub async fn examine(url: &DatabaseUrl) -> Result<Schema> {
    let schema = schema::peek(url).await?;
    match (schema, url) {
        (Schema::Missing, DatabaseUrl::Sqlite(path)) => check_can_create(path)?,
        (Schema::Missing, DatabaseUrl::Postgres(_)) => {
            let store = Store::connect(url).await?;
            let table = sql!("CREATE TABLE rolled_back (id BIGINT)");
            table.run(&mut *store.begin().await?).await?;
            store.close().await;
        }
        (Schema::Outdated | Schema::Current, _) => {
            let store = Store::connect(url).await?;
            drop(store.try_a_write().await?);
            store.close().await;
        }
    }
    Ok(schema)
}

/// Makes and removes a file in the nearest folder that exists.
fn check_can_create(path: &Path) -> std::io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().skip(1).find(|folder| folder.exists());
    let trial = folder
        .unwrap_or(&path)
        .join(format!(".crosscap-{}", std::process::id()));
    fs::File::create_new(&trial)?;
    fs::remove_file(trial)
}
