//! Missing a first move, and coming back.

use super::*;

const LIMIT: Span = Span::minutes(2);

async fn a_no_show_is_left_out_of_a_swiss_until_they_are_back(database: Database) {
    let cup = Cup::open(database, "board:hex-2 clock:10m+5s rounds:5", 6).await;
    cup.manage("start", "begins").await;
    cup.wait(Span::ZERO).await;
    cup.wait(BREAK).await;
    let games = cup.games().await;
    assert_eq!(games[0].1, [0, 3]);
    cup.favourite_wins(games[1]).await;
    cup.favourite_wins(games[2]).await;
    cup.wait(Span(LIMIT.0 - 1)).await;
    assert_eq!(cup.games().await, games[..1]);

    let posted = cup.wait(Span(1)).await;
    let notice = saying(&posted, "You are left out");
    assert_eq!(notice.ping, [user(0)]);
    assert!(!saying(&posted, "Round 2 of 5").ping.contains(&user(0)));
    let is_paired = async || (cup.games().await.iter()).any(|(_, pair)| pair.contains(&0));
    cup.wait(BREAK).await;
    assert!(!is_paired().await);
    cup.expect(1, "tournament standings", "p0 (away)").await;

    for (player, words) in [(1, "not left out"), (9, "not in"), (0, "Welcome back")] {
        cup.give(player, press(&notice.buttons[0]))
            .await
            .says(words);
    }
    cup.play_round().await;
    cup.wait(Span::ZERO).await;
    cup.wait(BREAK).await;
    assert!(is_paired().await);
}

async fn a_no_show_holds_up_no_later_round_of_a_group(database: Database) {
    let cup = Cup::open(database, "board:hex-2 clock:10m+5s", 4).await;
    cup.manage("start", "begins").await;
    let [(game, [_, absent]), other] = cup.games().await[..] else {
        panic!("four players have two games");
    };
    cup.play(game, "a1").await;
    cup.favourite_wins(other).await;
    cup.wait(Span::ZERO).await;
    saying(&cup.wait(LIMIT).await, "You are left out");
    assert_eq!(cup.games().await.len(), 1);
    cup.expect(absent, "tournament join", "Welcome back").await;
    cup.play_round().await;
    assert_eq!(cup.games().await.len(), 2);
    assert_eq!(
        cup.count("pairings WHERE outcome LIKE '%walkover%'").await,
        2
    );
}

on_both_databases!(
    a_no_show_is_left_out_of_a_swiss_until_they_are_back,
    a_no_show_holds_up_no_later_round_of_a_group,
);

#[tokio::test]
async fn the_limit_waits_for_the_ping_and_ends_with_the_first_move() {
    let cup = Cup::open(Database::sqlite(), "board:hex-3 clock:10m+0s", 2).await;
    cup.manage("start", "begins").await;
    cup.evening.shut_the_bot_out(true);
    cup.wait(Span::ZERO).await;
    cup.wait(Span::minutes(5)).await;
    cup.evening.shut_the_bot_out(false);
    cup.wait(Span::minutes(1)).await;
    cup.wait(Span::ZERO).await;
    assert_eq!(cup.evening.time_left(1).await, LIMIT);
    cup.expect(0, "board #1", "🔴 **10:00**").await;

    cup.wait(Span::minutes(1)).await;
    cup.play(GameId(1), "a1 b1").await;
    cup.wait(Span::ZERO).await;
    assert_eq!(cup.evening.time_left(1).await, Span::minutes(9));
}

#[tokio::test]
async fn nobody_is_left_out_for_a_game_that_they_were_never_told_of() {
    let cup = Cup::open(Database::sqlite(), "board:klein clock:10m+5s", 2).await;
    cup.manage("start", "begins").await;
    cup.evening.shut_the_bot_out(true);
    cup.wait(Span::ZERO).await;
    cup.wait(Span::minutes(10)).await;
    let schedule = cup.settle().await.schedule;
    assert_eq!(schedule.pairings[0].state, State::Over(Outcome::Void));
    assert_eq!((schedule.away.len(), cup.games().await.len()), (0, 1));
}

#[tokio::test]
async fn a_slower_clock_and_a_rematch_have_no_such_limit() {
    for (clock, first_move) in [("61m", Span::minutes(61)), ("1h", LIMIT)] {
        let cup = Cup::open(Database::sqlite(), &format!("board:hex-2 clock:{clock}"), 2).await;
        cup.manage("start", "begins").await;
        cup.wait(Span::ZERO).await;
        assert_eq!(cup.evening.time_left(1).await, first_move);
        cup.play_round().await;
        cup.expect(0, "rematch #1", "challenges").await;
        assert!(!cup.evening.game(2).await.game.terms().limits_first_move);
    }
}
