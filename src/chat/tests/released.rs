//! A database made by each release opens, whole, in this one.
//!
//! When the schema gains a version, write its database with
//! `CROSSCAP_WRITE_DATABASE=tests/data/schema-N.db cargo test --lib released`, and add it below.

use super::*;
use crate::store::{DatabaseUrl, backup};

const RELEASED: [&str; 3] = [
    "tests/data/schema-1.db",
    "tests/data/schema-2.db",
    "tests/data/schema-3.db",
];
const GAMES: i64 = 10;

/// Leaves something of every kind in the database. Nothing in it is left to chance.
async fn fill(evening: &Evening) {
    let mut add = read("settings add-board quads quads.obj").unwrap();
    add.given.upload().unwrap().bytes = include_bytes!("../../../boards/quad-sphere.obj").to_vec();
    evening.give(MANAGER, add).await;
    evening.say(MANAGER, "settings defaults klein 3d").await;
    evening.say(MANAGER, "settings channel <#7> yes").await;
    evening.say(CAROL, "reminders off").await;

    evening.start("hex-2", &["a1", "b1", "a2"]).await;
    evening.start("icosa 1d", &["a1", "b1"]).await;
    evening.wait(Span::hours(20)).await;
    evening.wait(Span::hours(4)).await;
    evening.start("quads", &["a1"]).await;
    let question = evening.say(BOB, "resign").await;
    evening.give(BOB, press(&question.buttons[0])).await;
    for (speaker, line) in [
        (ALICE, "challenge @bob red"),
        (BOB, "decline"),
        (ALICE, "challenge @bob red portal"),
        (BOB, "accept"),
        (BOB, "abort"),
        (ALICE, "challenge @bob red hex-3 14d+12h"),
        (BOB, "accept"),
        (ALICE, "b2"),
        (BOB, "swap"),
        (ALICE, "hint"),
        (ALICE, "a1"),
        (ALICE, "undo"),
        (BOB, "accept"),
        (BOB, "pause"),
        (ALICE, "decline"),
        (BOB, "pause"),
        (ALICE, "accept"),
        (ALICE, "resume"),
        (BOB, "undo"),
        (CAROL, "challenge expert red"),
        (CAROL, "a1"),
        (CAROL, "challenge blue"),
        (ALICE, "challenge @carol red thread"),
        (CAROL, "accept"),
        (BOB, "rematch #1"),
    ] {
        evening.say(speaker, line).await;
    }
    // The released files owe a move by Strong, which now replies at once.
    let owed = "UPDATE games SET engine_level = 'strong' WHERE engine_level = 'expert'";
    evening.database.execute(owed).await;
}

/// All that players can see of the club, and then the notices that it owes them.
async fn inspect(evening: &Evening) -> Vec<String> {
    let mut seen = Vec::new();
    for number in 1..=GAMES {
        seen.push(format!("{:?}", evening.game(number).await.game.history()));
        seen.push(evening.say(CAROL, &format!("board #{number}")).await.text);
    }
    for (speaker, line) in [
        (ALICE, "games"),
        (BOB, "profile"),
        (BOB, "leaderboard"),
        (MANAGER, "settings"),
    ] {
        seen.push(evening.say(speaker, line).await.text);
    }
    seen.push(
        store::settings::wants_reminders(&evening.club.store, CAROL)
            .await
            .unwrap()
            .to_string(),
    );
    let owed = store::deadlines::owed_moves(
        &evening.club.store,
        &Scope::Shards(vec![SHARD]),
        Level::Strong,
        evening.club.now(),
    )
    .await;
    seen.extend(owed.unwrap().iter().map(|owed| owed.game.to_string()));
    seen.extend(
        evening
            .wait(Span::hours(1))
            .await
            .into_iter()
            .map(|message| message.text),
    );
    assert_eq!(evening.database.count("notices").await, 0);
    seen
}

#[tokio::test]
async fn each_released_database_shows_what_a_new_one_does() {
    let fresh = Evening::on(Database::sqlite()).await;
    fill(&fresh).await;
    if let Some(file) = std::env::var_os("CROSSCAP_WRITE_DATABASE") {
        backup(&fresh.database.url.parse().unwrap(), file.as_ref())
            .await
            .unwrap();
    }
    let expected = inspect(&fresh).await;
    for file in RELEASED {
        let database = Database::sqlite();
        let Ok(DatabaseUrl::Sqlite(path)) = database.url.parse() else {
            panic!("{}", database.url)
        };
        std::fs::copy(file, path).unwrap();
        let old = Evening::on(database).await;
        old.skip(Span::days(1));
        assert_eq!(inspect(&old).await, expected);
        assert!(old.say(ALICE, "c3 #6").await.text.contains("played **c3**"));
    }
}

/// Builds the first schema from its migration, and fills it with the rows of its released file.
#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn the_first_schema_is_migrated_on_postgres() {
    let fresh = Evening::on(Database::sqlite()).await;
    fill(&fresh).await;
    let database = Database::postgres().await;
    let first = include_str!("../../../migrations/0001.sql");
    let first = first
        .replace("{serial}", "BIGSERIAL PRIMARY KEY")
        .replace("{clustered}", "");
    database.execute(&first).await;
    let versions = "CREATE TABLE schema_versions (version BIGINT PRIMARY KEY);
        INSERT INTO schema_versions (version) VALUES (1)";
    database.execute(versions).await;
    let released = Database::sqlite();
    std::fs::copy(RELEASED[0], &released.url["sqlite://".len()..]).unwrap();
    let mut file = released.connect().await;
    let mut column = async |query: String| -> Vec<String> {
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(query));
        query.fetch_all(&mut file).await.unwrap()
    };
    for table in first.split("CREATE TABLE ").skip(1) {
        let table = table.split(' ').next().unwrap();
        let names = column(format!(
            "SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"
        ))
        .await;
        for row in column(format!(
            "SELECT concat_ws(',', {}) FROM {table}",
            names.join(",")
        ))
        .await
        {
            database
                .execute(&format!("INSERT INTO {table} VALUES ({row})"))
                .await;
        }
    }
    let old = Evening::on(database).await;
    old.skip(Span::days(1));
    assert_eq!(inspect(&old).await, inspect(&fresh).await);
}
