//! Places in which the bot can answer a command, but cannot post by itself.

use std::time::Duration;

use crate::club::{A_YEAR_PASSES, Club, assert_refused, board_of, place};
use crate::database::Database;
use crate::stand_in::permission;

#[tokio::test]
async fn a_command_that_promises_posts_names_what_is_missing() {
    let club = Club::open(Database::sqlite()).await;
    let (discord, manager) = (&club.discord, club.alice.as_manager());
    let other = discord.add_private_channel(discord.guild(), "other");
    let daily_there = || {
        manager.slash(
            "settings daily-puzzle",
            [("post", "true"), ("channel", "other")],
        )
    };
    for (denied, name) in [
        (permission::SEND, "Send Messages"),
        (permission::VIEW, "View Channel"),
    ] {
        discord.deny(other, denied);
        let there = manager.at(other);
        for command in [
            daily_there(),
            there.slash("settings daily-puzzle", [("post", "true")]),
            there.slash("tournament create", [("name", "Cup")]),
        ] {
            let refusal = command.await;
            assert_refused(refusal.assert_says(&format!("<#{}>", other.0)), name);
            assert_eq!(refusal.content.matches(name).count(), 1);
        }
    }
    for table in ["daily_puzzles", "tournaments"] {
        assert_eq!(club.database.count(table).await, 0);
    }

    discord.deny(other, 0);
    discord.deny(discord.channel(), permission::SEND);
    daily_there().await.assert_says("each day");
    discord
        .next_message(other)
        .await
        .assert_says("Today's puzzle");
}

#[tokio::test]
async fn a_refused_board_goes_out_by_itself_once_the_permission_is_back() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-11").await;
    club.discord.deny(club.discord.channel(), permission::SEND);
    club.alice.say("@Crosscap f6");
    club.database
        .reaches("notices WHERE due_at IS NULL", 1)
        .await;
    club.discord.deny(club.discord.channel(), 0);
    club.database
        .execute("UPDATE notices SET retry_at = 0")
        .await;
    assert!(
        club.notice()
            .await
            .assert_says("played **f6**")
            .pings(&club.bob)
    );
}

#[tokio::test]
async fn a_restart_pings_the_player_on_a_live_clock_and_a_resume_pings_nobody() {
    let mut club = Club::open(Database::sqlite()).await;
    club.start("hex-5").await;
    let challenge = club.challenge(&[("clock", "10m")]).await;
    board_of(club.bob.click(&challenge, "Accept")).await;
    club.database
        .reaches("games WHERE held_for IS NULL", 2)
        .await;
    club.discord.drop_sockets();
    club.discord
        .until("it resumes", || club.discord.resumes() == 1)
        .await;
    club.finish().await;
    assert_eq!(
        club.database
            .count("games WHERE sequence > 2 OR recall_at IS NOT NULL")
            .await,
        0
    );

    club.bot.start().await;
    let ping = club.notice().await;
    ping.assert_says("please move again")
        .assert_says("**Game 2**");
    assert!(ping.pings(&club.alice) && ping.files.len() == 1);
    assert_eq!(club.database.count("games WHERE sequence > 2").await, 1);
}

#[tokio::test]
async fn a_server_with_the_commands_alone_gets_the_invite_and_keeps_its_games() {
    let mut club = Club::open(Database::sqlite()).await;
    let channel = club
        .discord
        .add_channel(club.discord.add_guild_without_the_bot(), "half");
    let (alice, bob) = (club.alice.at(channel), club.bob.at(channel));
    let challenge = alice.slash("challenge", [("colour", "red")]).await;
    bob.click(challenge.assert_says("scope=bot"), "Accept")
        .await;
    alice.slash("games", []).await.assert_says("scope=bot");
    let cup = alice
        .as_manager()
        .slash("tournament create", [("name", "Cup")]);
    assert_refused(&cup.await, "I changed nothing");

    club.bot.restart().await;
    club.database.reaches("departures", 1).await;
    place(&alice, "a1").await.assert_says("played **a1**");
    club.database.reaches("departures", 0).await;
    club.database
        .reaches("games WHERE held_for IS NULL", 1)
        .await;
    club.database.execute(A_YEAR_PASSES).await;
    club.database
        .reaches("games WHERE phase = 'cancelled'", 1)
        .await;
}

#[tokio::test]
async fn in_a_private_thread_the_bot_asks_for_a_mention() {
    let club = Club::open(Database::sqlite()).await;
    let thread = club.discord.add_private_thread(club.discord.channel());
    let (alice, bob) = (club.alice.at(thread), club.bob.at(thread));
    let challenge = alice.slash("challenge", [("colour", "red")]).await;
    bob.click(challenge.assert_says("mention me here"), "Accept")
        .await;
    club.database.reaches("notices", 0).await;

    // A slow move is deferred, and its board cannot follow in the channel.
    let lock = club.database.lock().await;
    let slow = place(&alice, "a1");
    assert!(slow.within(Duration::from_secs(2)).await.is_none());
    drop(lock);
    slow.await
        .assert_says("mention me here")
        .assert_says("played **a1**");
    club.database
        .reaches("notices WHERE due_at IS NULL", 1)
        .await;

    alice.say("@Crosscap hi").await;
    assert!(club.discord.next_message(thread).await.pings(&bob));
    assert!(!place(&bob, "b1").await.content.contains("mention me"));
}

#[tokio::test]
async fn where_discord_refuses_files_the_board_goes_as_text() {
    for (status, code, why) in [
        (403, 400_001, "limited uploads"),
        (400, 20_009, "content filter"),
    ] {
        let club = Club::open(Database::sqlite()).await;
        club.start("hex-5").await;
        club.discord
            .refuse_files(club.discord.channel(), status, code);
        let answer = board_of(place(&club.alice, "a1")).await;
        let notice = club.bob.say("@Crosscap b1").await;
        assert!(answer.pings(&club.bob) && notice.pings(&club.alice));
        let looked = club.carol.slash("board", []).await;
        for message in [
            answer,
            notice,
            looked,
            club.carol.say("@Crosscap board").await,
        ] {
            assert!(message.assert_says(why).assert_says("```").files.is_empty());
        }
    }
}
