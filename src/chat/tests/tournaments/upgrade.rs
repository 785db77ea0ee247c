//! Tournaments that the last release stored.

use super::*;
use crate::tournament::TieBreak;

/// The kept database has three players in one group, of whom the third has beaten the second.
async fn upgraded(changes: &str) -> Cup {
    let database = Database::sqlite();
    std::fs::copy("tests/data/schema-3.db", &database.url["sqlite://".len()..]).unwrap();
    database.execute(changes).await;
    let cup = Cup::on(database).await;
    cup.evening.skip(Span::days(1));
    cup
}

#[tokio::test]
async fn one_under_way_still_gives_a_level_final_to_the_better_seed() {
    let cup = upgraded("").await;
    for (game, _) in cup.games().await {
        cup.play(game, "a1 a2 b2 b1").await;
    }
    let verdict = cup.settle().await.verdict;
    assert_eq!(verdict.winners, [Seed(0)]);
    assert_eq!(verdict.tie_break, Some(TieBreak::Seeding));
}

#[tokio::test]
async fn one_with_a_quick_clock_gains_no_limit_on_first_moves() {
    let quick = r#"UPDATE tournaments SET due_at = 0, terms = json_set(terms, '$.clock',
            json('{"type":"in_seconds","time":600}'));
        UPDATE pairings SET game = NULL WHERE outcome IS NULL"#;
    let cup = upgraded(quick).await;
    let (game, _) = cup.games().await[0];
    cup.wait(Span::ZERO).await;
    assert_eq!(cup.evening.time_left(game.0).await, Span::minutes(10));
    cup.wait(Span::minutes(10)).await;
    assert_eq!(
        cup.count("pairings WHERE outcome LIKE '%walkover%'").await,
        1
    );
    assert!(cup.settle().await.schedule.away.is_empty());
}

#[tokio::test]
async fn one_that_was_over_keeps_its_winner() {
    let cup = upgraded("UPDATE tournaments SET progress = 'finished', winner = 1").await;
    let profile = cup.evening.say(BOB, "profile").await;
    profile.says("Tournaments won:** Cup");
}
