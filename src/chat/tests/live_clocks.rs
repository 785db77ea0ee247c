//! Clocks of minutes, which wait for their boards.

use super::*;

async fn both_clocks_show_and_the_flag_falls_with_no_reminder(database: Database) {
    let evening = Evening::on(database).await;
    evening.say(ALICE, "challenge @bob red 10m+5s").await;
    assert_eq!(evening.say(BOB, "accept").await.ping, [ALICE, BOB]);
    evening.skip(Span::seconds(23));
    evening
        .say(ALICE, "a1")
        .await
        .says("🔴 **9:42** · 🔵 **10:00**");
    evening.skip(Span::minutes(1));
    evening
        .say(CAROL, "board")
        .await
        .says("🔴 **9:42** · 🔵 **9:00**");
    evening
        .say(BOB, "swap")
        .await
        .says("🔴 **9:05** · 🔵 **9:42**");

    assert!(
        evening
            .wait(Span(Span::seconds(582).0 - 1))
            .await
            .is_empty()
    );
    assert_only(
        &evening.wait(Span(1)).await,
        "<@11> ran out of time",
        &[ALICE, BOB],
    );
}

async fn a_bare_time_is_for_each_move_and_with_no_increment_for_the_game(database: Database) {
    let evening = Evening::on(database).await;
    for (game, clock, words, left) in [
        (1, "10m", "10 minutes a move", 10),
        (2, "10m+0s", "10 minutes for the game", 6),
    ] {
        evening
            .say(ALICE, &format!("challenge @bob red {clock}"))
            .await
            .says(words);
        evening.say(BOB, "accept").await;
        evening.skip(Span::minutes(4));
        evening.say(ALICE, &format!("a1 #{game}")).await;
        evening.say(BOB, &format!("b1 #{game}")).await;
        assert_eq!(evening.time_left(game).await, Span::minutes(left));
    }
}

async fn time_starts_when_the_board_is_delivered(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m+0s", &["a1", "b1"]).await;
    let notice = evening.undelivered(ALICE, "c1").await;
    evening.skip(Span::minutes(30));
    upkeep::run_chores(&evening.club, &Scope::Shards(vec![SHARD]))
        .await
        .unwrap();
    // A request shows no board, so it starts no clock.
    evening.say(ALICE, "undo").await.says("do you agree");
    evening.skip(Span::minutes(30));
    evening
        .say(CAROL, "board")
        .await
        .says("🔴 **3:00** · 🔵 **3:00**");

    delivery::delivered(&evening.club, notice, None).await;
    evening.skip(Span::minutes(1));
    // Nor does a board that comes twice give any time back.
    delivery::delivered(&evening.club, notice, None).await;
    assert_eq!(evening.time_left(1).await, Span::minutes(2));
    assert_only(
        &evening.wait(Span::minutes(2)).await,
        "<@12> ran out of time",
        &[ALICE, BOB],
    );
}

async fn a_move_that_overtakes_its_board_costs_nothing(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m+0s", &["a1", "b1"]).await;
    let late = evening.undelivered(ALICE, "c1").await;
    evening.skip(Span::minutes(5));
    evening
        .say(BOB, "d1")
        .await
        .says("🔴 **3:00** · 🔵 **3:00**");
    evening.skip(Span::minutes(1));
    delivery::delivered(&evening.club, late, None).await;
    assert_eq!(evening.time_left(1).await, Span::minutes(2));
}

async fn downtime_in_a_wait_for_a_board_is_given_back_once(database: Database) {
    let evening = Evening::on(database).await;
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    evening.start("3m+0s", &["a1", "b1"]).await;
    evening.undelivered(ALICE, "c1").await;
    evening.skip(Span::days(3));
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    assert_only(&evening.wait(Span::ZERO).await, "played **c1**", &[BOB]);
    assert_eq!(evening.time_left(1).await, Span::minutes(3));

    // The process sleeps through the deadline, and the quick loop is the first to wake.
    evening.skip(Span::minutes(10));
    upkeep::run_live_clocks(&evening.club, &Scope::Shards(vec![SHARD]))
        .await
        .unwrap();
    assert_eq!(evening.time_left(1).await, Span::minutes(3));
}

async fn so_it_is_if_the_board_arrives_before_the_downtime_is_noticed(database: Database) {
    let evening = Evening::on(database).await;
    let account = || upkeep::account_for(&evening.club, SHARD, true);
    account().await.unwrap();
    evening.start("3m+0s", &["a1", "b1"]).await;
    let notice = evening.undelivered(ALICE, "c1").await;
    evening.skip(Span::minutes(10));
    delivery::delivered(&evening.club, notice, None).await;
    account().await.unwrap();
    evening.skip(Span::minutes(1));
    assert_eq!(evening.time_left(1).await, Span::minutes(2));
}

#[tokio::test]
async fn a_bare_clock_that_is_too_short_is_refused_as_a_clock() {
    let evening = Evening::on(Database::sqlite()).await;
    for line in ["challenge klein 2m", "challenge hex-3 1m+1s"] {
        evening.say(ALICE, line).await.says("from 3 minutes");
    }
}

async fn a_board_that_never_arrives_cancels_the_game(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m", &["a1", "b1"]).await;
    evening.undelivered(ALICE, "c1").await;
    assert_only(
        &evening.wait(Span::days(2)).await,
        "could not post here",
        &[ALICE, BOB],
    );
    assert_eq!(evening.database.count("ratings").await, 0);
}

async fn a_pause_stops_a_live_clock_until_its_board_is_back(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m+0s", &["a1", "b1"]).await;
    evening.say(ALICE, "pause").await;
    evening.skip(Span::minutes(1));
    evening.say(BOB, "accept").await;
    assert!(evening.wait(Span::days(3)).await.is_empty());
    evening.undelivered(BOB, "resume").await;
    assert_only(
        &evening.wait(Span::minutes(9)).await,
        "The pause is over",
        &[ALICE],
    );
    assert_eq!(evening.time_left(1).await, Span::minutes(2));
}

async fn a_live_challenge_expires_in_minutes(database: Database) {
    let evening = Evening::on(database).await;
    evening.say(ALICE, "challenge 5m").await;
    evening.say(BOB, "challenge 12h").await;
    assert!(evening.wait(Span::minutes(14)).await.is_empty());
    assert_only(&evening.wait(Span::minutes(1)).await, "**Game 1**", &[]);
    assert_only(&evening.wait(Span::hours(12)).await, "**Game 2**", &[]);
}

#[tokio::test]
async fn bare_numbers_are_minutes_and_seconds_everywhere() {
    let evening = Evening::on(Database::sqlite()).await;
    for line in ["challenge @bob 5+3", "settings defaults clock:5+3"] {
        evening
            .say(MANAGER, line)
            .await
            .says("5 minutes plus 3 seconds");
    }
    evening
        .say(MANAGER, "tournament create Cup clock:7+2")
        .await;
    evening
        .say(BOB, "tournament standings")
        .await
        .says("7 minutes plus 2 seconds");
}

#[tokio::test]
async fn a_stored_challenge_whose_clock_was_made_minutes_keeps_it() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.say(ALICE, "challenge @bob red 5d+3d").await;
    let minutes = r#"{"type":"in_seconds","time":300,"increment":3}"#;
    let as_stored = format!(
        r#"UPDATE events SET body = replace(body, '"rated"', '"clock_in_minutes":{minutes},"rated"');
        INSERT INTO events (game, sequence, version, at, body)
            SELECT game, 2, version, at, '{{"type":"clock_changed","clock":{minutes}}}' FROM events;
        UPDATE games SET sequence = 2"#
    );
    evening.database.execute(&as_stored).await;
    evening.say(BOB, "accept").await.says("🔴 **5:00**");
}

on_both_databases!(
    both_clocks_show_and_the_flag_falls_with_no_reminder,
    a_bare_time_is_for_each_move_and_with_no_increment_for_the_game,
    time_starts_when_the_board_is_delivered,
    a_move_that_overtakes_its_board_costs_nothing,
    downtime_in_a_wait_for_a_board_is_given_back_once,
    so_it_is_if_the_board_arrives_before_the_downtime_is_noticed,
    a_board_that_never_arrives_cancels_the_game,
    a_pause_stops_a_live_clock_until_its_board_is_back,
    a_live_challenge_expires_in_minutes,
);
