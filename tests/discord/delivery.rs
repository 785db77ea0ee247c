//! The outbox: whatever happens to an answer, the opponent is told.

use std::time::{Duration, Instant};

use crate::club::{Club, IMPATIENT, form_under, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{ChannelId, Fault, Message, Route, permission};

const PARKED: &str = "notices WHERE due_at IS NULL";

async fn game_on(database: Database) -> Club {
    game_with(database, &[]).await
}

async fn game_with(database: Database, env: &[(&str, &str)]) -> Club {
    let club = Club::open_with(database, env).await;
    club.start("hex-5").await;
    club.database.reaches("notices", 0).await;
    club
}

/// Alice moves, and Discord loses the answer, so that the outbox must tell Bob.
fn move_unanswered(club: &Club) {
    club.discord.fail_next(Route::Callback, Fault::ServerError);
    place(&club.alice, "a1");
}

#[track_caller]
fn assert_tells_bob(club: &Club, notice: &Message) {
    notice.assert_says("played **a1**");
    assert_eq!(notice.pinged, [club.bob.id()]);
    assert_eq!(notice.files.len(), 1);
}

fn posts(club: &Club) -> usize {
    club.discord.requests(Route::ChannelMessage).len()
}

async fn a_failed_answer_goes_out_as_a_message(database: Database) {
    let club = game_on(database).await;
    move_unanswered(&club);
    let notice = club.notice().await;
    assert_tells_bob(&club, &notice);
    let form = form_under(&club.bob, &notice).await;
    assert!(club.bob.submit(&form, &["b1"]).await.pings(&club.alice));
    club.database.reaches("notices", 0).await;
    assert_eq!(posts(&club), 1, "an answer that arrives needs no message");
}

async fn a_request_that_hangs_is_given_up(database: Database) {
    let club = game_with(database, &[IMPATIENT]).await;
    club.discord.fail_next(Route::Callback, Fault::Hang);
    club.discord.fail_next(Route::ChannelMessage, Fault::Hang);
    let began = Instant::now();
    place(&club.alice, "a1");
    assert_tells_bob(&club, &club.notice().await);
    assert!(began.elapsed() < Duration::from_secs(30));
    assert_eq!(posts(&club), 2);
}

async fn a_killed_process_loses_its_lease(database: Database) {
    let mut club = game_with(database, &[IMPATIENT]).await;
    club.discord.fail_next(Route::Callback, Fault::Hang);
    place(&club.alice, "a1");
    club.database.reaches("notices", 1).await;
    club.bot.kill();
    club.discord.heal();
    let killed = Instant::now();
    club.bot.start().await;
    assert_tells_bob(&club, &club.notice().await);
    assert!(killed.elapsed() < Duration::from_secs(30));
    assert_eq!(club.stored_moves().await, 1);
}

async fn the_nonce_stops_a_repeat(database: Database) {
    let club = game_on(database).await;
    (club.discord).fail_next(Route::ChannelMessage, Fault::LoseAnswer);
    move_unanswered(&club);
    assert_tells_bob(&club, &club.notice().await);
    club.database.reaches("notices", 0).await;
    assert_eq!((posts(&club), club.bob.take_pings().len()), (2, 2));
    let shown = club.discord.messages(club.discord.channel());
    let told = shown.iter().filter(|m| m.content.contains("played **a1**"));
    assert_eq!(told.count(), 1);
}

async fn a_later_move_drops_an_outdated_notice(database: Database) {
    let mut club = game_on(database).await;
    (club.discord).fail_all(Route::ChannelMessage, Fault::ServerError);
    move_unanswered(&club);
    club.discord.until("a post", || posts(&club) > 0).await;
    assert!(place(&club.bob, "b1").await.pings(&club.alice));
    club.database.reaches("notices", 0).await;
    club.discord.heal();
    club.finish().await;
    let shown = club.discord.messages(club.discord.channel());
    assert!(!shown.iter().any(|m| m.content.contains("played **a1**")));
}

async fn server_errors_back_off(database: Database) {
    let club = game_on(database).await;
    (0..3).for_each(|_| {
        club.discord
            .fail_next(Route::ChannelMessage, Fault::ServerError)
    });
    club.alice.say("@Crosscap a1");
    assert_tells_bob(&club, &club.notice().await);
    let tries = club.discord.requests(Route::ChannelMessage);
    assert_eq!(tries.len(), 4);
    for (pair, least) in tries.windows(2).zip([1, 2, 4]) {
        assert!(pair[1].at - pair[0].at >= Duration::from_secs(least));
    }
}

async fn a_403_parks_the_notice_until_the_next_command(database: Database) {
    let mut club = game_on(database).await;
    club.discord.deny(club.discord.channel(), permission::VIEW);
    move_unanswered(&club);
    club.database.reaches(PARKED, 1).await;
    club.discord.deny(club.discord.channel(), 0);
    club.bot.restart().await;
    club.finish().await;
    assert_eq!(posts(&club), 1);
    club.bot.start().await;
    club.alice.slash("board", []).await;
    assert_tells_bob(&club, &club.notice().await);
}

#[tokio::test]
async fn mentions_where_the_bot_may_not_write_earn_one_403() {
    let mut club = Club::open(Database::sqlite()).await;
    club.discord.deny(club.discord.channel(), permission::SEND);
    club.alice.say("@Crosscap help");
    let is_refused = || club.bot.log().contains("a reply was not delivered");
    club.discord.until("the reply is refused", is_refused).await;
    for _ in 0..20 {
        club.alice.say("@Crosscap help");
    }
    club.finish().await;
    assert_eq!(posts(&club), 1);
}

async fn a_401_stops_the_bot_and_keeps_the_notice(database: Database) {
    let mut club = game_on(database).await;
    (club.discord).fail_all(Route::ChannelMessage, Fault::Unauthorized);
    move_unanswered(&club);
    assert!(!club.bot.exit_status().await.success());
    assert!(club.bot.log().contains("DISCORD_TOKEN"));
    assert_eq!(posts(&club), 1);
    club.discord.heal();
    club.bot.start().await;
    assert_tells_bob(&club, &club.notice().await);
}

async fn a_bad_channel_holds_up_no_other(database: Database) {
    let club = game_on(database).await;
    let faults = [Fault::Hang, Fault::ServerError, Fault::Forbidden];
    let bad = faults.map(|_| club.discord.add_channel(club.discord.guild(), "bad"));
    club.discord.set_faults(move |request| {
        let index = bad.iter().position(|&bad| request.channel == Some(bad))?;
        Some(faults[index])
    });
    for channel in bad {
        for _ in 0..3 {
            club.carol.at(channel).say("@Crosscap challenge hex-3");
        }
    }
    club.database.reaches("games", 10).await;
    let tries = |channel: ChannelId| {
        let all = club.discord.requests(Route::ChannelMessage).into_iter();
        all.filter(|post| post.channel == Some(channel)).count()
    };
    let all_tried = || bad.into_iter().all(|channel| tries(channel) > 0);
    club.discord.until("all were tried", all_tried).await;
    assert_tells_bob(&club, &club.alice.say("@Crosscap a1").await);
    assert_eq!(tries(bad[0]), 1, "its first request still hangs");
}

async fn a_backlog_goes_at_the_rate_limit(database: Database) {
    const GAMES: u32 = 120;
    let club = Club::open(database).await;
    for number in 0..GAMES {
        let channel = club.discord.add_channel(club.discord.guild(), "table");
        let player = club.discord.person(&format!("player{number}"));
        player.at(channel).say("@Crosscap challenge hex-3");
    }
    club.database.reaches("games", GAMES.into()).await;
    club.database.reaches("notices", 0).await;
    let posts = club.discord.requests(Route::ChannelMessage);
    assert_eq!(posts.len(), GAMES as usize);
    assert!(posts[GAMES as usize - 1].at - posts[0].at > Duration::from_millis(1500));
    assert_eq!(club.discord.limits_exceeded(), 0);
}

on_both_databases!(
    a_failed_answer_goes_out_as_a_message,
    a_request_that_hangs_is_given_up,
    a_killed_process_loses_its_lease,
    the_nonce_stops_a_repeat,
    a_later_move_drops_an_outdated_notice,
    server_errors_back_off,
    a_403_parks_the_notice_until_the_next_command,
    a_401_stops_the_bot_and_keeps_the_notice,
    a_bad_channel_holds_up_no_other,
    a_backlog_goes_at_the_rate_limit,
);

#[tokio::test]
async fn without_attach_files_the_board_is_text() {
    let club = game_on(Database::sqlite()).await;
    (club.discord).deny(club.discord.channel(), permission::ATTACH);
    let answer = place(&club.alice, "a1").await;
    let notice = club.bob.say("@Crosscap b1").await;
    for (message, next) in [(answer, &club.bob), (notice, &club.alice)] {
        message.assert_says("Attach Files").assert_says("```");
        assert!(message.files.is_empty() && message.pings(next));
    }
}

#[tokio::test]
async fn without_read_history_text_is_still_answered() {
    let club = game_on(Database::sqlite()).await;
    (club.discord).deny(club.discord.channel(), permission::READ_HISTORY);
    let refusal = club.bob.say("@Crosscap b1").await;
    refusal.assert_says("not your turn");
}
