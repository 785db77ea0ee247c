//! A panic, which a faulty clock stands in for, harms only the work that it strikes.

use super::*;

#[tokio::test]
async fn a_command_that_panics_gets_an_apology() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("", &[]).await;
    evening.fuse.store(0, Ordering::SeqCst);
    assert!(evening.say(ALICE, "a1").await.text.starts_with(APOLOGY));
    assert!(evening.say(ALICE, "a1").await.text.contains("played"));
}

#[tokio::test]
async fn a_game_that_panics_stops_no_other_clock() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("", &[]).await;
    evening.start("", &[]).await;
    // The first reading finds the games that are due, and the second is the first game's own.
    evening.fuse.store(1, Ordering::SeqCst);
    let spared = evening.wait(Span::days(30)).await;
    let struck = evening.wait(Span::hours(1)).await;
    for news in [&spared, &struck] {
        assert_eq!(news.len(), 1);
        assert!(news[0].text.contains("time ran out"), "{}", news[0].text);
    }
    assert_ne!(spared[0].text, struck[0].text, "one result for each game");
}
