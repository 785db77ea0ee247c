//! Copying a whole database: a backup, or a move to another kind.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use sqlx::any::AnyTypeInfoKind;
use sqlx::{AnyConnection, Column, Connection, Row};

use super::columns::Count;
use super::schema::{self, Schema};
use super::sql::{Statement, sql};
use super::tables::TABLES;
use super::{DatabaseUrl, Dialect, Store};

const ROWS_AT_ONCE: usize = 200;

/// Writes a consistent copy of a SQLite database, which may be in use, to a new file.
pub async fn backup(source: &DatabaseUrl, file: &Path) -> anyhow::Result<()> {
    if let DatabaseUrl::Postgres(_) = source {
        bail!("this backs up SQLite only; for PostgreSQL use pg_dump");
    }
    ensure_exists(source)?;
    ensure!(
        !file.exists(),
        "{} already exists. Name a new file, so that no backup is lost",
        file.display()
    );
    // Under its own name there is only ever a whole backup.
    let partial =
        std::path::absolute(file)?.with_added_extension(format!("{}.partial", std::process::id()));
    let path = partial
        .to_str()
        .context("the file's name is not UTF-8")?
        .to_owned();
    std::fs::create_dir_all(partial.parent().unwrap_or(file))?;
    let store = Store::connect(source).await?;
    let copied = sql!("VACUUM INTO $1", path)
        .run(&mut *store.write().await?)
        .await;
    store.close().await;
    if copied.is_err() {
        let _ = std::fs::remove_file(&partial);
    }
    copied?;
    Ok(std::fs::rename(&partial, file)?)
}

/// Copies everything into an empty database, all or nothing, and counts the games. The source
/// is only read.
pub async fn copy(from: &DatabaseUrl, to: &DatabaseUrl) -> anyhow::Result<usize> {
    ensure_exists(from)?;
    ensure!(from != to, "FROM and TO are the same database");
    for url in [from, to] {
        match schema::peek(url)
            .await
            .with_context(|| format!("cannot open {url}"))?
        {
            Schema::Outdated => bail!(
                "{url} is from an older release, and nothing was copied. Upgrade it first: stop \
                 the old bot, and start this release's `crosscap serve` on it once"
            ),
            Schema::Missing if url == from => bail!("{from} holds no data of Crosscap's"),
            Schema::Missing | Schema::Current => {}
        }
    }
    let mut source = from.connect_to_read().await?;
    let target = Store::open(to)
        .await
        .with_context(|| format!("cannot open {to}"))?;
    let snapshot = match from.dialect() {
        Dialect::Sqlite => "BEGIN",
        Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ",
    };
    let mut reading = source.begin_with(snapshot).await?;
    let mut writing = target.begin().await?;
    for (url, connection) in [(from, &mut *reading), (to, &mut *writing)] {
        // One transaction lies idle while the other works, which must not end it.
        if url.dialect() == Dialect::Postgres {
            let patience = sql!("SET LOCAL idle_in_transaction_session_timeout = 0");
            patience.run(connection).await?;
        }
    }
    // A trial start of the bot leaves rows here, and the target still counts as empty.
    sql!("DELETE FROM shards").run(&mut writing).await?;
    for table in TABLES.iter().map(|table| table.name) {
        let Count(rows) = sql!(format!("SELECT COUNT(*) FROM {table}"))
            .single(&mut writing)
            .await?;
        ensure!(
            rows == 0,
            "{to} is not empty: its table `{table}` has rows. Nothing was copied"
        );
        copy_table(table, &mut reading, &mut writing).await?;
    }

    // Old buttons may name a deleted row, so no number is given out twice.
    let counters = sql!(match from.dialect() {
        Dialect::Sqlite => "SELECT CAST(name AS TEXT), seq + 0 FROM sqlite_sequence",
        Dialect::Postgres => {
            "SELECT replace(sequencename, '_id_seq', ''), last_value FROM pg_sequences
             WHERE schemaname = current_schema() AND last_value IS NOT NULL"
        }
    });
    for (table, last) in counters.rows::<(String, i64)>(&mut reading).await? {
        let text = match target.dialect {
            Dialect::Sqlite => "UPDATE sqlite_sequence SET seq = $2 WHERE name = $1",
            Dialect::Postgres => "SELECT setval($1 || '_id_seq', $2)",
        };
        sql!(text, table, last).run(&mut writing).await?;
    }
    reading.rollback().await?;

    let Count(games) = sql!("SELECT COUNT(*) FROM games")
        .single(&mut writing)
        .await?;
    writing.commit().await?;
    source.close().await?;
    target.close().await;
    Ok(games)
}

/// Opening a missing file would create it, and copy an empty club.
fn ensure_exists(url: &DatabaseUrl) -> anyhow::Result<()> {
    ensure!(!url.is_missing_file(), "{url} does not exist");
    Ok(())
}

async fn copy_table(
    table: &str,
    from: &mut AnyConnection,
    to: &mut AnyConnection,
) -> anyhow::Result<()> {
    let all = sql!(format!("SELECT * FROM {table}")).query()?;
    let mut batches = all.fetch(from).try_chunks(ROWS_AT_ONCE);
    while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
        let columns = rows[0].columns();
        let names = Vec::from_iter(columns.iter().map(Column::name)).join(", ");
        let slots = Vec::from_iter((1..=rows.len() * columns.len()).map(|n| format!("${n}")));
        let tuples = Vec::from_iter(slots.chunks(columns.len()).map(|row| row.join(", ")));
        let text = format!(
            "INSERT INTO {table} ({names}) VALUES ({})",
            tuples.join("), (")
        );
        let mut insert = Statement::new(text);
        for row in &rows {
            for (index, column) in columns.iter().enumerate() {
                // PostgreSQL wants even a null to have its column's type.
                insert = match column.type_info().kind() {
                    AnyTypeInfoKind::Text => insert.bind(row.try_get::<Option<String>, _>(index)?),
                    AnyTypeInfoKind::Double => insert.bind(row.try_get::<f64, _>(index)?),
                    _ => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                };
            }
        }
        insert.run(to).await?;
    }
    Ok(())
}
