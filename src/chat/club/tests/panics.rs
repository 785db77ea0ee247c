//! A panic, which a faulty clock stands in for, harms only the work that it strikes.

use super::*;

/// Makes the clock panic once, after it has been read so many times.
fn light_fuse(evening: &mut Evening, readings: i64) {
    let (time, fuse) = (Arc::clone(&evening.time), AtomicI64::new(readings));
    evening.club.now = Arc::new(move || {
        assert_ne!(fuse.fetch_sub(1, Ordering::SeqCst), 0, "on purpose");
        Time(time.load(Ordering::SeqCst))
    });
}

#[tokio::test]
async fn a_command_that_panics_gets_an_apology() {
    let mut evening = Evening::on(Database::sqlite()).await;
    evening.start("", &[]).await;
    light_fuse(&mut evening, 0);
    assert_eq!(evening.say(ALICE, "a1").await.text, Message::apology().text);
    assert!(evening.say(ALICE, "a1").await.text.contains("played"));
}

#[tokio::test]
async fn a_game_that_panics_stops_no_other_clock() {
    let mut evening = Evening::on(Database::sqlite()).await;
    evening.start("", &[]).await;
    evening.start("", &[]).await;
    // The first reading finds the games that are due, and the second is the first game's own.
    light_fuse(&mut evening, 1);
    let spared = evening.wait(Span::days(30)).await;
    let struck = evening.wait(Span::hours(1)).await;
    for news in [&spared, &struck] {
        assert_eq!(news.len(), 1);
        assert!(news[0].text.contains("time ran out"), "{}", news[0].text);
    }
    assert_ne!(spared[0].text, struck[0].text, "one result for each game");
}
