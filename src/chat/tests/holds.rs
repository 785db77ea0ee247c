//! Nobody loses on time without having been told.

use super::*;

const DAY: Span = Span::days(1);

impl Evening {
    /// A move whose board the outbox has to post, as after a text command.
    async fn move_by_text(&self, player: UserId, cell: &str) {
        let request = Request {
            via: Via::Text,
            ..request(player)
        };
        answer(&self.club, &request, read(cell).unwrap()).await;
    }

    /// The bot is down for so long, and then logs in afresh.
    async fn restart_after(&self, span: Span) -> Vec<Said> {
        upkeep::account_for(&self.club, SHARD, true).await.unwrap();
        self.skip(span);
        let servers = [PLACE.server].into();
        upkeep::note_new_session(&self.club, SHARD, servers)
            .await
            .unwrap();
        self.wait(Span::ZERO).await
    }
}

async fn a_slow_clock_waits_for_its_ping_and_then_reminds(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3d", &["a1", "b1"]).await;
    evening.shut_the_bot_out(true);
    evening.move_by_text(ALICE, "c1").await;
    for _ in 0..6 {
        assert!(evening.wait(DAY).await.is_empty());
    }
    assert!(!evening.say(BOB, "games").await.text.contains("due"));
    evening.shut_the_bot_out(false);
    assert_only(&evening.wait(Span::hours(2)).await, "played **c1**", &[BOB]);
    assert_eq!(evening.time_left(1).await, Span::days(3));
    assert_only(
        &evening.wait(Span::hours(54)).await,
        "Unless you move",
        &[BOB],
    );
    assert_only(&evening.wait(DAY).await, "ran out of time", &[ALICE, BOB]);
}

async fn a_game_whose_player_cannot_be_told_for_a_week_ends_unrated(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("", &["a1", "b1"]).await;
    evening.shut_the_bot_out(true);
    // Each move shows that its player knew the position, and starts the week again.
    for (player, cell) in [(ALICE, "c1"), (BOB, "d1")] {
        evening.move_by_text(player, cell).await;
        evening.wait(Span::days(6)).await;
        assert_eq!(evening.game(1).await.game.ending(), None);
    }
    evening.wait(DAY).await;
    evening.shut_the_bot_out(false);
    assert_only(
        &evening.wait(DAY).await,
        "Cancelled, unrated",
        &[ALICE, BOB],
    );
    assert_eq!(evening.database.count("ratings").await, 0);
}

async fn parked_notices_are_tried_slowly_and_one_success_frees_the_channel(database: Database) {
    let evening = Evening::on(database).await;
    for _ in 0..5 {
        evening.start("", &[]).await;
    }
    evening.shut_the_bot_out(true);
    for game in 1..=5 {
        evening.move_by_text(ALICE, &format!("a1 #{game}")).await;
    }
    let tried_again = || evening.database.count("notices WHERE attempts > 1");
    evening.wait(Span::ZERO).await;
    evening.wait(Span::seconds(14)).await;
    assert_eq!(tried_again().await, 0);
    evening.wait(Span::seconds(1)).await;
    assert_eq!(tried_again().await, 1);
    evening.shut_the_bot_out(false);
    assert_eq!(evening.wait(Span::ZERO).await.len(), 1);
    assert_eq!(evening.wait(Span::ZERO).await.len(), 4);
}

async fn a_tournament_that_cannot_post_has_no_winner(database: Database) {
    let evening = Evening::on(database).await;
    for (clock, wait) in [("10m", Span::minutes(10)), ("3d", Span::days(7))] {
        evening
            .say(MANAGER, &format!("tournament create Cup clock:{clock}"))
            .await;
        for player in [ALICE, BOB] {
            evening.say(player, "tournament join").await;
        }
        evening
            .say(MANAGER, "tournament start")
            .await
            .says("begins");
        evening.shut_the_bot_out(true);
        evening.wait(Span::ZERO).await;
        evening.wait(Span(wait.0 - 1)).await;
        assert_eq!(
            evening.database.count("games WHERE phase = 'live'").await,
            1
        );
        evening.wait(Span(1)).await;
        assert_eq!(
            evening
                .database
                .count("tournaments WHERE progress = 'running'")
                .await,
            0
        );
    }
    for rows in [
        "games WHERE winner IS NOT NULL",
        "tournaments WHERE verdict NOT LIKE '%[]%'",
    ] {
        assert_eq!(evening.database.count(rows).await, 0);
    }
}

async fn after_downtime_a_live_clock_waits_for_a_new_ping(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m", &["a1", "b1"]).await;
    evening.skip(Span::minutes(2));
    evening.shut_the_bot_out(true);
    evening.restart_after(Span::hours(1)).await;
    evening.shut_the_bot_out(false);
    assert_only(
        &evening.wait(Span::hours(1)).await,
        "please move again",
        &[ALICE],
    );
    assert_eq!(evening.time_left(1).await, Span::minutes(1));
    assert_only(
        &evening.wait(Span::minutes(1)).await,
        "ran out of time",
        &[ALICE, BOB],
    );
}

async fn after_downtime_the_reminder_comes_even_if_it_is_off_or_has_come(database: Database) {
    let evening = Evening::on(database).await;
    evening.say(ALICE, "reminders off").await;
    evening.start("", &["a1", "b1"]).await;
    assert!(evening.restart_after(DAY).await.is_empty());
    assert_only(
        &evening.wait(Span::days(6)).await,
        "please move again",
        &[ALICE],
    );
    assert_eq!(evening.time_left(1).await, DAY);
}

async fn a_restart_after_the_reminder_pings_halfway_to_the_deadline(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("", &["a1", "b1"]).await;
    assert_only(
        &evening.wait(Span::days(6)).await,
        "Unless you move",
        &[ALICE],
    );
    for _ in 0..3 {
        assert!(evening.restart_after(Span::seconds(5)).await.is_empty());
    }
    assert_only(
        &evening.wait(Span::hours(12)).await,
        "please move again",
        &[ALICE],
    );
    assert_only(
        &evening.wait(Span::hours(12)).await,
        "ran out of time",
        &[ALICE, BOB],
    );
}

async fn only_a_long_absence_that_is_resumed_pings_again(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m", &["a1", "b1"]).await;
    let account = async |connected| {
        upkeep::account_for(&evening.club, SHARD, connected)
            .await
            .unwrap()
    };
    for (rounds, pings) in [(3, 0), (7, 1)] {
        account(true).await;
        for _ in 0..rounds {
            evening.skip(Span::seconds(3));
            account(false).await;
        }
        account(true).await;
        assert_eq!(evening.wait(Span::ZERO).await.len(), pings);
    }
}

async fn a_server_that_takes_the_bot_back_has_its_players_pinged(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("3m", &["a1", "b1"]).await;
    upkeep::note_server(&evening.club, PLACE.server, false)
        .await
        .unwrap();
    evening.skip(DAY);
    upkeep::note_server(&evening.club, PLACE.server, true)
        .await
        .unwrap();
    assert_only(
        &evening.wait(Span::ZERO).await,
        "please move again",
        &[ALICE],
    );
}

on_both_databases!(
    a_slow_clock_waits_for_its_ping_and_then_reminds,
    a_game_whose_player_cannot_be_told_for_a_week_ends_unrated,
    parked_notices_are_tried_slowly_and_one_success_frees_the_channel,
    a_tournament_that_cannot_post_has_no_winner,
    after_downtime_a_live_clock_waits_for_a_new_ping,
    after_downtime_the_reminder_comes_even_if_it_is_off_or_has_come,
    a_restart_after_the_reminder_pings_halfway_to_the_deadline,
    only_a_long_absence_that_is_resumed_pings_again,
    a_server_that_takes_the_bot_back_has_its_players_pinged,
);
