//! Deadlines, reminders, pauses, downtime and expiry.

use super::*;

const DAY: Span = Span::days(1);

async fn one_reminder_comes_and_then_the_flag_falls(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("", &["a1", "b1"]).await;
    let deadline = (evening.club.now() + Span::days(7)).unix_seconds();
    assert!(
        evening
            .say(CAROL, "board")
            .await
            .text
            .contains(&format!("<t:{deadline}:R>"))
    );
    assert!(evening.wait(Span::hours(6 * 24 - 1)).await.is_empty());
    assert_only(
        &evening.wait(Span::hours(1)).await,
        "Unless you move, you lose on time",
        &[ALICE],
    );
    assert!(evening.wait(Span::hours(23)).await.is_empty());
    let result = evening.wait(Span::hours(1)).await;
    assert_only(
        &result,
        "<@12> wins as Blue: <@11> ran out of time",
        &[ALICE, BOB],
    );
    assert!(
        result[0]
            .text
            .contains("Ratings: <@11> 1338 (-162) · <@12> 1662 (+162)"),
        "{}",
        result[0].text
    );
    assert!(evening.wait(DAY).await.is_empty());
    assert_eq!(evening.database.count("ratings WHERE games = 1").await, 2);
}

async fn a_reminder_that_was_slept_through_does_not_delay_the_flag(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("1d", &["a1", "b1"]).await;
    assert_only(
        &evening.wait(Span::days(3)).await,
        "ran out of time",
        &[ALICE, BOB],
    );
}

async fn a_player_can_do_without_reminders(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("1d", &["a1", "b1"]).await;
    evening.say(ALICE, "reminders off").await;
    assert!(evening.wait(Span::hours(20)).await.is_empty());
    evening.say(ALICE, "c1").await;
    assert_only(
        &evening.wait(Span::hours(20)).await,
        "Unless you move",
        &[BOB],
    );
}

async fn a_flag_before_both_have_moved_cancels_the_game(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("1d", &["a1"]).await;
    assert_only(
        &evening.wait(Span::hours(20)).await,
        "this game is cancelled",
        &[BOB],
    );
    assert_only(
        &evening.wait(DAY).await,
        "Cancelled, unrated",
        &[ALICE, BOB],
    );
    assert_eq!(evening.database.count("ratings").await, 0);
}

async fn an_increment_clock_charges_thinking_and_adds_with_each_move(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("10d+12h", &[]).await;
    evening.skip(Span::days(3));
    evening.say(ALICE, "a1").await;
    assert_eq!(evening.time_left(1).await, Span::days(10));
    evening.skip(DAY);
    evening.say(BOB, "b1").await;
    assert_eq!(evening.time_left(1).await, Span::hours(7 * 24 + 12));
}

async fn a_pause_needs_both_and_costs_nobody(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3d", &["a1", "b1"]).await;
    assert_eq!(evening.say(BOB, "pause").await.ping, [ALICE]);
    evening.skip(DAY);
    assert!(
        evening
            .say(BOB, "accept")
            .await
            .text
            .contains("No challenge or request")
    );
    evening.say(ALICE, "accept").await;
    assert!(evening.wait(Span::days(30)).await.is_empty());
    assert!(evening.say(ALICE, "c1").await.text.contains("paused"));
    assert_eq!(evening.say(BOB, "resume").await.ping, [ALICE]);
    assert_eq!(evening.time_left(1).await, Span::days(2));

    evening.say(BOB, "pause").await;
    evening.say(ALICE, "accept").await;
    assert_only(
        &evening.wait(Span::days(60)).await,
        "The pause is over",
        &[ALICE],
    );
}

async fn challenges_and_silent_games_expire(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("none", &["a1", "b1"]).await;
    evening.say(CAROL, "challenge").await;
    assert_only(&evening.wait(Span::days(7)).await, "has expired", &[]);
    assert!(
        evening
            .say(BOB, "accept #2")
            .await
            .text
            .contains("no longer open")
    );
    assert_only(
        &evening.wait(Span::days(52)).await,
        "Unless you move",
        &[ALICE],
    );
    assert_only(
        &evening.wait(DAY).await,
        "nobody moved for 60 days",
        &[ALICE, BOB],
    );
    assert_eq!(evening.database.count("ratings").await, 0);
}

async fn downtime_is_charged_to_nobody_even_if_the_shards_change(database: Database) {
    let evening = Evening::on(database).await;
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    evening.start("3d+1h", &["a1", "b1"]).await;
    let left = evening.time_left(1).await;

    evening.skip(Span::seconds(5));
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    let left = Span(left.0 - 5000);
    assert_eq!(evening.time_left(1).await, left, "connected time counts");

    let [other, own] = [0, 1].map(|id| Shard { id, total: 2 });
    evening.skip(Span::days(10));
    upkeep::account_for(&evening.club, other, false)
        .await
        .unwrap();
    upkeep::run_chores(&evening.club, &Scope::Shards(vec![other]))
        .await
        .unwrap();
    upkeep::account_for(&evening.club, own, false)
        .await
        .unwrap();
    assert!(evening.wait(Span::ZERO).await.is_empty());
    assert_eq!(evening.time_left(1).await, left);

    evening.say(ALICE, "c1").await;
    evening.say(BOB, "d1").await;
    assert_eq!(evening.time_left(1).await, left + Span::hours(1));
}

async fn a_server_that_left_is_deleted_after_thirty_days_unless_it_returns(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3d", &["a1", "b1"]).await;
    upkeep::note_server(&evening.club, PLACE.server, false)
        .await
        .unwrap();
    assert!(evening.wait(Span::days(29)).await.is_empty());
    upkeep::note_new_session(&evening.club, SHARD, [PLACE.server].into())
        .await
        .unwrap();
    assert!(evening.wait(Span::days(2)).await.is_empty());
    assert_eq!(evening.time_left(1).await, DAY);

    let question = evening.say(ALICE, "resign").await;
    evening.give(ALICE, press(&question.buttons[0])).await;
    assert_eq!(evening.database.count("ratings").await, 2);
    upkeep::note_new_session(&evening.club, SHARD, [].into())
        .await
        .unwrap();
    evening.wait(Span::days(31)).await;
    for table in [
        "games",
        "events",
        "notices",
        "ratings",
        "rating_changes",
        "departures",
    ] {
        assert_eq!(evening.database.count(table).await, 0, "{table}");
    }
}

async fn limits_lift_as_time_passes_and_never_hold_up_a_move(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-3", &[]).await;
    for _ in 0..3 {
        evening.say(CAROL, "challenge @bob hex-2").await;
        evening.say(BOB, "decline").await;
    }
    assert!(
        evening
            .say(CAROL, "challenge @bob")
            .await
            .text
            .contains("which is the limit")
    );
    let mut shown = 0;
    while evening.say(ALICE, "board").await.position.is_some() {
        shown += 1;
        assert!(shown <= 60);
    }
    assert_eq!(shown, 60);
    assert!(evening.say(ALICE, "a1").await.text.contains("played"));
    evening.skip(Span::hours(25));
    assert!(evening.say(ALICE, "board").await.position.is_some());
    assert_eq!(evening.say(CAROL, "challenge @bob").await.ping, [BOB]);
}

async fn a_player_has_a_hundred_games_at_most(database: Database) {
    let evening = Evening::on(database).await;
    for _ in 0..100 {
        evening.start("hex-2", &[]).await;
    }
    assert!(
        evening
            .say(ALICE, "challenge @carol")
            .await
            .text
            .contains("the limit")
    );
    evening.say(CAROL, "challenge @bob").await;
    assert!(evening.say(BOB, "accept").await.text.contains("the limit"));
    evening.say(BOB, "abort #1").await;
    assert!(
        evening
            .say(BOB, "accept")
            .await
            .text
            .contains("The game is on")
    );
}

async fn downtime_is_settled_before_a_move_is_judged(database: Database) {
    let evening = Evening::on(database).await;
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    evening.start("5d+1h", &["a1", "b1"]).await;
    evening.set_clock_forward(Span::days(4));
    evening.say(ALICE, "c1").await;
    evening.say(BOB, "d1").await;
    assert_eq!(evening.time_left(1).await, Span::hours(122));

    // Discord replays this move before it says that the shard is connected again.
    upkeep::account_for(&evening.club, SHARD, false)
        .await
        .unwrap();
    evening.skip(Span::seconds(2));
    evening.say(ALICE, "e1").await;
    evening.say(BOB, "b2").await;
    assert_eq!(evening.time_left(1).await, Span::hours(123));
}

async fn downtime_is_settled_before_a_challenge_and_an_engine_move(database: Database) {
    let evening = Evening::on(database).await;
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    evening.set_clock_forward(Span::days(4));
    evening.say(ALICE, "challenge beginner blue 5d+1h").await;
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    assert_eq!(evening.time_left(1).await, Span::days(5));

    evening.set_clock_forward(Span::days(4));
    engine_moves::play_round(&evening.club, &Scope::Shards(vec![SHARD]), Pace::Quick)
        .await
        .unwrap();
    upkeep::account_for(&evening.club, SHARD, true)
        .await
        .unwrap();
    assert_eq!(evening.game(1).await.game.position().moves().len(), 1);
    assert_eq!(evening.time_left(1).await, Span::days(5));
}

#[tokio::test]
async fn a_settlement_does_not_undo_a_connection_that_overtakes_it() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("5d", &["a1", "b1"]).await;
    upkeep::account_for(&evening.club, SHARD, false)
        .await
        .unwrap();
    evening.skip(Span::seconds(2));
    let connecting = evening.club.downtime.account_for(SHARD, true);
    tokio::try_join!(biased; connecting, evening.club.downtime.settle(PLACE.server)).unwrap();
    evening.skip(Span::seconds(5));
    evening.club.downtime.settle(PLACE.server).await.unwrap();
    assert_eq!(evening.time_left(1).await + Span::seconds(5), Span::days(5));
}

async fn nothing_counts_once_the_deadline_has_come(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("1d", &["a1", "b1"]).await;
    evening.skip(Span(DAY.0 - 1));
    assert!(evening.say(ALICE, "c1").await.text.contains("played"));
    evening.skip(DAY);
    assert_eq!(evening.say(BOB, "d1").await.text, "That game is over.");
    assert_only(
        &evening.wait(Span::ZERO).await,
        "<@12> ran out of time",
        &[ALICE, BOB],
    );

    evening.say(ALICE, "challenge @bob").await;
    evening.skip(Span::days(7));
    assert!(
        evening
            .say(BOB, "accept")
            .await
            .text
            .contains("no longer open")
    );
}

async fn setting_the_clock_changes_no_allowance(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-3", &[]).await;
    for days in [3, -3] {
        evening.set_clock_forward(Span::days(days));
        assert!(evening.say(ALICE, "board").await.position.is_some());
    }
}

on_both_databases!(
    downtime_is_settled_before_a_move_is_judged,
    downtime_is_settled_before_a_challenge_and_an_engine_move,
    nothing_counts_once_the_deadline_has_come,
    setting_the_clock_changes_no_allowance,
    one_reminder_comes_and_then_the_flag_falls,
    a_reminder_that_was_slept_through_does_not_delay_the_flag,
    a_player_can_do_without_reminders,
    a_flag_before_both_have_moved_cancels_the_game,
    an_increment_clock_charges_thinking_and_adds_with_each_move,
    a_pause_needs_both_and_costs_nobody,
    challenges_and_silent_games_expire,
    downtime_is_charged_to_nobody_even_if_the_shards_change,
    a_server_that_left_is_deleted_after_thirty_days_unless_it_returns,
    limits_lift_as_time_passes_and_never_hold_up_a_move,
    a_player_has_a_hundred_games_at_most,
);
