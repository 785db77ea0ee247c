//! Erasing more games than one transaction takes.

use super::*;

async fn no_game_is_left_out(database: Database) {
    let evening = Evening::on(database).await;
    for _ in 0..20 {
        evening.start("hex-2", &["a1", "b1", "a2"]).await;
        evening.say(BOB, "challenge @alice hex-2").await;
        evening.say(ALICE, "accept").await;
        evening.say(ALICE, "abort").await;
        evening.say(ALICE, "challenge beginner hex-2").await;
        evening.say(ALICE, "abort").await;
    }
    evening
        .database
        .execute("UPDATE events SET cause = game * 100 + sequence")
        .await;
    assert_eq!(evening.database.count("games").await, 60);
    evening
        .give(ALICE, features::privacy::CONFIRM_DELETE.command())
        .await;
    for (rows, left) in [
        ("games", 40),
        ("games WHERE 12 IN (challenger, opponent)", 40),
        (
            "games WHERE challenger_name IS NOT NULL AND opponent_name IS NOT NULL",
            0,
        ),
        ("games WHERE 11 IN (challenger, opponent)", 0),
        ("events WHERE cause IS NOT NULL", 0),
    ] {
        assert_eq!(evening.database.count(rows).await, left, "{rows}");
    }

    upkeep::note_server(&evening.club, PLACE.server, false)
        .await
        .unwrap();
    evening.wait(Span::days(31)).await;
    assert_eq!(evening.database.count("games").await, 0);
    assert_eq!(evening.database.count("departures").await, 0);
}

#[tokio::test]
async fn a_deleted_name_is_in_none_of_sqlites_files() {
    const NAME: &str = "Unmistakable";
    let evening = Evening::on(Database::sqlite()).await;
    let path = std::path::Path::new(&evening.database.url["sqlite://".len()..]);
    let is_on_the_disk = || {
        let mut files = std::fs::read_dir(path.parent().unwrap()).unwrap();
        files.any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains(NAME)
        })
    };
    let mut alice = request(ALICE);
    alice.person.name = NAME.to_owned();
    for _ in 0..30 {
        answer(&evening.club, &alice, read("challenge @bob red").unwrap()).await;
        evening.say(BOB, "accept").await;
    }
    // A backup is reading meanwhile.
    let mut reader = evening.database.connect().await;
    sqlx::raw_sql("BEGIN; SELECT * FROM games")
        .execute(&mut reader)
        .await
        .unwrap();
    evening
        .give(ALICE, features::privacy::CONFIRM_DELETE.command())
        .await;
    assert!(is_on_the_disk());
    sqlx::raw_sql("COMMIT").execute(&mut reader).await.unwrap();
    evening.wait(Span::seconds(3)).await;
    assert!(!is_on_the_disk());
}

on_both_databases!(no_game_is_left_out);
