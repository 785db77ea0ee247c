//! What an organiser can change.

use super::*;

async fn the_invitation_stays_true_as_the_field_and_the_plan_change(database: Database) {
    let cup = Cup::open(database, "board:klein clock:10m+5s start:1h", 4).await;
    let invitation = async |words| cup.expect(0, "tournament standings", words).await;
    let short = invitation("each has **6 games**. It takes about **2.5 hours**").await;
    assert!(!short.text.contains("rounds:"));
    for player in 4..8 {
        cup.expect(player, "tournament join", "You are in").await;
    }
    let long = invitation("each has **14 games**. It takes about **6 hours**").await;
    long.says("`/tournament change rounds:5`");

    cup.manage("change rounds:5", "changed").await;
    invitation("each has **5 games**. It takes about **2 hours**").await;
    cup.wait(Span::ZERO).await;
    cup.manage("change start:2h", "changed").await;
    let posted = cup.wait(Span::hours(1)).await;
    assert_eq!(
        saying(&posted, "plan has changed")
            .says("5 games")
            .ping
            .len(),
        8
    );
    saying(&cup.wait(Span::hours(1)).await, "Round 1 of 5");
}

async fn finish_in_the_second_round(database: Database, terms: &str) {
    let cup = Cup::open(database, terms, 6).await;
    cup.manage("start", "begins").await;
    let first = cup.games().await;
    cup.favourite_wins(first[0]).await;
    cup.manage("finish", "no finished round").await;
    cup.play_round().await;
    let mut winners = Vec::from_iter(first.iter().map(|&(_, [a, b])| Seed(a.min(b))));
    winners.sort();

    let second = cup.games().await;
    cup.favourite_wins(second[0]).await;
    cup.manage("cancel", "`/tournament finish` instead").await;
    cup.insist("finish", "would share the win").await;
    // This game ends before it can be cancelled.
    cup.favourite_wins(second[1]).await;
    let tournament = cup.settle().await;
    assert_eq!(tournament.verdict.winners, winners);
    assert_eq!(cup.count("pairings WHERE outcome LIKE '%won%'").await, 3);
    assert_eq!(cup.count("games WHERE phase = 'cancelled'").await, 1);
    let standings = cup
        .expect(0, "tournament standings", "finished it early")
        .await;
    standings.says("not counted");
}

async fn finishing_a_swiss_counts_only_the_finished_rounds(database: Database) {
    finish_in_the_second_round(database, "board:hex-2 clock:2h rounds:4").await;
}

async fn finishing_a_final_counts_only_the_finished_rounds(database: Database) {
    finish_in_the_second_round(database, "board:hex-2 clock:2h").await;
}

on_both_databases!(
    the_invitation_stays_true_as_the_field_and_the_plan_change,
    finishing_a_swiss_counts_only_the_finished_rounds,
    finishing_a_final_counts_only_the_finished_rounds,
);

#[tokio::test]
async fn a_removed_player_is_told_and_loses_their_game() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2 rounds:3", 5).await;
    assert_eq!(cup.remove(4).await.says("has removed").ping, [user(4)]);
    cup.manage("start", "with 4 players").await;
    cup.settle().await;
    cup.remove(0).await;
    cup.remove(0).await.says("is not in");
    cup.expect(0, "tournament join", "cannot come back").await;
    cup.play_round().await;
    assert_eq!(cup.games().await.len(), 1);
    cup.expect(1, "tournament standings", "0–   0    1` p0 (left)")
        .await;
}

#[tokio::test]
async fn the_table_of_an_earlier_group_says_why_one_of_equals_went_through() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2", 10).await;
    cup.manage("start", "begins").await;
    // Everyone has Red twice.
    for (game, _) in cup.games().await {
        cup.play(game, "a1 b1 a2").await;
    }
    cup.settle().await;
    let table = cup
        .expect(3, "tournament standings", "p0 goes through")
        .await;
    table.says("higher rating at the start");
}
