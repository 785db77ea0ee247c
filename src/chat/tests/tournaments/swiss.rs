//! A Swiss as its players see it.

use super::*;

async fn an_evening_has_breaks_latecomers_byes_and_a_winner(database: Database) {
    let cup = Cup::open(database, "board:hex-2 clock:10m+5s rounds:3", 4).await;
    cup.manage("start", "begins").await;
    let posted = cup.wait(Span::ZERO).await;
    let call = saying(&posted, "Round 1 of 3 begins").says("2 minutes for your first move");
    assert_eq!(call.ping, [0, 1, 2, 3].map(user));
    cup.wait(Span(BREAK.0 - 1)).await;
    assert_eq!(cup.games().await, []);
    cup.wait(Span(1)).await;
    assert_eq!(
        cup.games().await,
        [(GameId(1), [0, 2]), (GameId(2), [3, 1])]
    );

    cup.expect(4, "tournament join", "from round 2").await;
    cup.play_round().await;
    let posted = cup.wait(Span::ZERO).await;
    assert_eq!(
        labels(saying(&posted, "Round 2 of 3")),
        ["Standings", "Join"]
    );
    let posted = cup.wait(BREAK).await;
    assert_eq!(saying(&posted, "you sit out round 2").ping, [user(3)]);
    let standings = cup.expect(4, "tournament standings", "round 2 of 3").await;
    standings.says("0+   1    1` p3").says("–·   0    0` p4");

    cup.play_round().await;
    cup.expect(5, "tournament join", "Half of").await;
    cup.wait(Span::ZERO).await;
    cup.wait(BREAK).await;
    cup.play_round().await;
    let posted = cup.wait(Span::ZERO).await;
    assert_eq!(saying(&posted, "<@1000> has won").ping, [user(0)]);
    assert_eq!(cup.count("games").await, 6);
}

async fn those_who_are_level_in_everything_share_the_win(database: Database) {
    let cup = Cup::open(database, "board:hex-2 rounds:1", 4).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    cup.expect(4, "tournament join", "too late").await;
    cup.play_round().await;
    let posted = cup.wait(Span::ZERO).await;
    assert_eq!(
        saying(&posted, "<@1000>, <@1001>")
            .says("share the win")
            .ping
            .len(),
        2
    );
    for (player, has_won) in [(0, true), (1, true), (2, false)] {
        let profile = cup.expect(player, "profile", "").await;
        assert_eq!(profile.text.contains("Spring Cup"), has_won);
    }
}

on_both_databases!(
    an_evening_has_breaks_latecomers_byes_and_a_winner,
    those_who_are_level_in_everything_share_the_win,
);

#[tokio::test]
async fn a_season_has_one_game_at_a_time_and_ends_when_the_pairings_run_out() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2 clock:3d rounds:15", 4).await;
    cup.manage("start", "begins").await;
    for round in 1..=3 {
        assert_eq!(cup.games().await.len(), 2);
        cup.expect(0, "tournament standings", &format!("round {round} of 3"))
            .await;
        cup.play_round().await;
    }
    assert_eq!(cup.settle().await.verdict.winners, [Seed(0)]);
    cup.expect(0, "tournament standings", "ended after round 3")
        .await;
}

#[tokio::test]
async fn a_latecomer_never_inherits_the_seed_of_someone_who_has_gone() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2 rounds:5", 4).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    cup.delete(3).await;
    cup.expect(4, "tournament join", "You are in").await;
    cup.withdraw(4).await;
    cup.expect(4, "tournament join", "cannot come back").await;
    cup.expect(5, "tournament join", "You are in").await;
    assert_eq!(cup.count("entrants WHERE player = 1000 + seed").await, 5);
}

#[tokio::test]
async fn the_standings_of_a_large_field_open_at_the_askers_page() {
    let cup = Cup::open(Database::sqlite(), "board:klein rounds:4", 24).await;
    cup.manage("start", "begins").await;
    assert_eq!(cup.games().await.len(), 12, "Hex KB has one game a round");
    let own = cup.expect(15, "tournament standings", "` p15").await;
    assert_eq!(labels(&own), ["Back", "Next"]);
    cup.give(15, press(&own.buttons[1])).await.says("` p23");
}
