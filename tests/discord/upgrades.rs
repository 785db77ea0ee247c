//! Only a release that has a database to itself migrates it.

use std::time::Duration;

use futures_util::future::join_all;

use crate::copies::crosscap;
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Bot, Discord};

async fn give_first_schema(database: &Database) {
    let (is_sqlite, first) = (
        database.url.starts_with("sqlite"),
        include_str!("../../migrations/0001.sql"),
    );
    let serial = if is_sqlite {
        "INTEGER PRIMARY KEY"
    } else {
        "BIGSERIAL PRIMARY KEY"
    };
    if is_sqlite {
        let path = &database.url["sqlite://".len()..];
        std::fs::write(path, "").unwrap();
        database.execute("PRAGMA journal_mode = WAL").await;
    }
    database
        .execute(&first.replace("{serial}", serial).replace("{clustered}", ""))
        .await;
    let versions = "CREATE TABLE schema_versions (version BIGINT PRIMARY KEY);
        INSERT INTO schema_versions (version) VALUES (1)";
    database.execute(versions).await;
}

async fn nothing_migrates_under_an_older_release(database: Database) {
    give_first_schema(&database).await;
    let mut connection = database.connect().await;
    let older_release = async {
        loop {
            sqlx::raw_sql("SELECT * FROM games")
                .execute(&mut connection)
                .await
                .unwrap();
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    };
    let commands: [&[&str]; 2] = [&["chat"], &["web", "--listen", "0"]];
    tokio::select! {
        () = older_release => {}
        outcomes = join_all(commands.map(|args| crosscap(&database.url, args))) => {
            for outcome in outcomes {
                assert!(outcome.unwrap_err().contains("is in use"));
            }
        }
    }
    assert_eq!(database.count("schema_versions").await, 1);

    drop(connection);
    for outcome in join_all([(); 3].map(|()| crosscap(&database.url, &["chat"]))).await {
        outcome.unwrap();
    }
    assert_eq!(database.count("schema_versions WHERE version = 4").await, 1);
}

async fn doctor_and_copy_db_change_nothing(database: Database) {
    let target = Database::sqlite();
    let bot = Bot::new(&Discord::start().await, [("DATABASE_URL", &*database.url)]);
    let bytes = |database: &Database| std::fs::read(&database.url["sqlite://".len()..]).ok();
    assert!(bot.doctor(&[]).await.1.contains("is yet to be set up"));
    assert_eq!(bytes(&database), None);

    give_first_schema(&database).await;
    let before = bytes(&database);
    assert!(bot.doctor(&[]).await.1.contains("will upgrade it"));
    let refusal = crosscap("", &["copy-db", &database.url, &target.url]).await;
    assert!(refusal.unwrap_err().contains("Upgrade it first"));
    assert!(bytes(&database) == before && bytes(&target).is_none());
    assert_eq!(database.count("schema_versions").await, 1);
}

on_both_databases!(
    nothing_migrates_under_an_older_release,
    doctor_and_copy_db_change_nothing
);
