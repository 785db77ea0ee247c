//! A database made by each release opens, whole, in this one.
//!
//! When the schema gains a version, name its file below and fill what it adds. Then
//! `CROSSCAP_WRITE_DATABASE=1 cargo test --lib each_released` writes the file.

use super::*;
use crate::ids::MessageId;
use crate::store::links::{self, Link};
use crate::store::{DatabaseUrl, backup};

const RELEASED: [&str; 4] = [
    "tests/data/schema-1.db",
    "tests/data/schema-2.db",
    "tests/data/schema-3.db",
    "tests/data/schema-4.db",
];
const GAMES: i64 = 10;
/// The button under the analysis board that `fill_third` opens.
const LINE_BUTTON: &str = "line:68759053025712132:2";

/// Leaves something of every kind in the database. Nothing in it is left to chance.
async fn fill(evening: &Evening, version: usize) {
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
        if version < 4 {
            let as_then =
                r#"UPDATE events SET body = replace(body, ',"restores_clocks":true', '')"#;
            evening.database.execute(as_then).await;
            // A game with no swap was rated then, even if a colour was chosen.
            let rated = r#"UPDATE games SET rated = 1 WHERE variant = 'hex-kb' AND engine_level IS NULL;
                UPDATE events SET body = replace(body, '"rated":false', '"rated":true')
                WHERE game IN (SELECT id FROM games WHERE rated = 1)"#;
            evening.database.execute(rated).await;
        }
    }
    // The released files owe a move by Strong, which now replies at once.
    let strong = Level::Strong.id();
    let owed = format!("UPDATE games SET engine_level = '{strong}' WHERE engine_level = '12'");
    evening.database.execute(&owed).await;
}

/// Adds something of every kind that the third schema brought.
async fn fill_third(evening: &Evening) {
    let puzzle =
        features::puzzles::start_of(crate::puzzle::named("068becb4".parse().unwrap()).unwrap());
    let puzzle = evening.message(evening.give(BOB, puzzle).await).await;
    evening.tap(BOB, &puzzle, "Solution").await;
    for (speaker, line, words) in [
        (MANAGER, "settings old-boards delete", "delete"),
        (MANAGER, "settings daily-puzzle on", "each day"),
        (MANAGER, "tournament create Cup board:hex-2", "is open"),
        (ALICE, "tournament join", "You are in"),
        (BOB, "tournament join", "You are in"),
        (CAROL, "tournament join", "You are in"),
        (MANAGER, "tournament start", "begins"),
        (CAROL, "me confirm on", "show it first"),
        (BOB, "game share #1", "has shared"),
        (BOB, "plan c3 b3 #6", "Your plans"),
        (BOB, "analyse hex-4 a1 b2", "hex-4"),
        (ALICE, "challenge @bob red hex-5 2h+5s", "challenges"),
        (BOB, "accept #11", "The game is on"),
    ] {
        evening.say(speaker, line).await.says(words);
    }
    let (club, now) = (&evening.club, evening.club.now());
    // The first board has a message that can be tidied, and the second is still on its way.
    let notice = evening.undelivered(ALICE, "a1 #11").await;
    let (channel, message) = (PLACE.channel, MessageId(99));
    delivery::delivered(club, notice, Some(Posted { channel, message })).await;
    evening.undelivered(BOB, "b1 #11").await;
    let scope = Scope::Shards(vec![SHARD]);
    upkeep::run_chores(club, &scope).await.unwrap();
    let resigning = evening.say(BOB, "resign #12").await;
    evening.click(BOB, &resigning, "Resign").await;
    let (game, person) = (GameId(6), ALICE);
    let link = Link { game, person };
    let added = links::add(&club.store, "key", link, now, now + Span::days(1));
    added.await.unwrap();
}

/// The same for the fourth.
async fn fill_fourth(evening: &Evening) {
    evening.say(CAROL, "learn hex").await;
    evening.say(CAROL, "answer c3").await.says("is right");
}

async fn inspect_third(evening: &Evening) -> Vec<String> {
    let link = links::find(&evening.club.store, "key", evening.club.now()).await;
    let line = evening.give(BOB, COMMANDS.pressed(LINE_BUTTON).unwrap());
    let line = evening.message(line.await).await;
    let confirms = store::settings::confirms_moves(&evening.club.store, CAROL);
    assert!(confirms.await.unwrap());
    let mut seen = vec![
        format!("{:?}", link.unwrap().unwrap()),
        format!("{:?}", line.position.unwrap().moves()),
    ];
    for (speaker, line, words) in [
        (CAROL, "tournament standings", "2 games left"),
        (CAROL, "board #11", "**2:00:05**"),
        (BOB, "plan #6", "if c3, then **b3**"),
    ] {
        seen.push(evening.say(speaker, line).await.says(words).text.clone());
    }
    seen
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
        &[Level::Strong],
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

/// A club on a copy of `file`, at the time that `fresh` has reached.
async fn reopen(file: &str, fresh: &Evening) -> Evening {
    let database = Database::sqlite();
    let Ok(DatabaseUrl::Sqlite(path)) = database.url.parse() else {
        panic!("{}", database.url)
    };
    std::fs::copy(file, path).unwrap();
    let old = Evening::on(database).await;
    old.skip(fresh.club.now() - old.club.now());
    old
}

#[tokio::test]
async fn each_released_database_shows_what_a_new_one_does() {
    for (file, version) in RELEASED.into_iter().zip(1..) {
        let fresh = Evening::on(Database::sqlite()).await;
        fill(&fresh, version).await;
        if version >= 3 {
            fill_third(&fresh).await;
        }
        if version == 3 {
            // That release rated the puzzle otherwise, and so its solver too.
            let as_then = "UPDATE puzzle_solvers SET rating = 454";
            fresh.database.execute(as_then).await;
        }
        if version >= 4 {
            fill_fourth(&fresh).await;
        }
        if !std::fs::exists(file).unwrap() && std::env::var_os("CROSSCAP_WRITE_DATABASE").is_some()
        {
            let url = fresh.database.url.parse().unwrap();
            backup(&url, file.as_ref()).await.unwrap();
        }
        let old = reopen(file, &fresh).await;
        if version >= 3 {
            assert_eq!(inspect_third(&old).await, inspect_third(&fresh).await);
        }
        if version >= 4 {
            old.say(CAROL, "learn hex").await.says("step 2 of");
        }
        assert_eq!(inspect(&old).await, inspect(&fresh).await, "{file}");
        old.say(ALICE, "c3 #6").await.says("played **c3**");
    }
}

#[tokio::test]
async fn the_newest_kept_database_has_rows_in_every_table_of_a_club() {
    let fresh = Evening::on(Database::sqlite()).await;
    let kept = reopen(RELEASED[RELEASED.len() - 1], &fresh).await;
    let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('departures', 'shards')";
    let mut connection = fresh.database.connect().await;
    let tables = sqlx::query_scalar::<_, String>(tables).fetch_all(&mut connection);
    for table in tables.await.unwrap() {
        assert_ne!(kept.database.count(&table).await, 0, "{table}");
    }
}

/// Builds the first schema from its migration, and fills it with the rows of its released file.
#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn the_first_schema_is_migrated_on_postgres() {
    let fresh = Evening::on(Database::sqlite()).await;
    fill(&fresh, 1).await;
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
