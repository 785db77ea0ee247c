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
    assert_eq!(evening.wait(Span::days(30)).await.len(), 1);
    // The first game catches up with its reminder, while the second one ends.
    assert_eq!(evening.wait(Span::hours(1)).await.len(), 2);
}
