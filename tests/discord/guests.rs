//! Games where only a person has installed the bot, and it can do nothing but answer.

use std::time::Duration;

use crate::club::{Club, assert_refused, form_under, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{ChannelId, Discord, Message, Pending, Person, Route};

on_both_databases!(
    two_friends_play_in_their_own_dm_across_a_kill_and_many_days,
    a_guests_game_outlives_a_departed_server_and_goes_on_when_the_bot_is_added,
);

/// A club in which Alice has added the bot to her account.
pub async fn club_with_an_install(database: Database) -> Club {
    let discord = Discord::start().await;
    discord.allow_user_installs();
    let club = Club::open_on(discord, database, &[]).await;
    club.discord.install_for(&club.alice);
    club
}

fn gather(club: &mut Club, channel: ChannelId) {
    for person in [&mut club.alice, &mut club.bob, &mut club.carol] {
        *person = person.at(channel);
    }
}

/// The answer, or the follow-up with the board if the bot had to defer.
pub async fn board_in(club: &Club, command: Pending) -> Message {
    let answer = command.await;
    if !answer.content.contains("The board follows") {
        return answer;
    }
    let newest = || club.discord.messages(answer.channel).pop().unwrap();
    club.discord
        .until("the board follows", || newest().id != answer.id)
        .await;
    newest()
}

/// Waits until a board has lost its picture.
async fn shrinks(club: &Club, board: &Message) {
    let is_shrunk = |it: &Message| it.id == board.id && it.files.is_empty();
    let has_shrunk = || club.discord.messages(board.channel).iter().any(is_shrunk);
    club.discord
        .until("the old board shrinks", has_shrunk)
        .await;
}

async fn by_pad(club: &Club, player: &Person, board: &Message, cell: &str) -> Message {
    let pad = player.click(board, "Move").await;
    let preview = player.click(&pad, cell).await;
    board_in(club, player.click(&preview, &format!("Play {cell}"))).await
}

async fn start(club: &Club) -> Message {
    let terms = [("opponent", "bob"), ("colour", "red"), ("board", "hex-3")];
    let challenge = board_in(club, club.alice.slash("challenge", terms)).await;
    assert!(challenge.assert_says("no clock · unrated").pings(&club.bob));
    board_in(club, club.bob.click(&challenge, "Accept")).await
}

async fn two_friends_play_in_their_own_dm_across_a_kill_and_many_days(database: Database) {
    let mut club = club_with_an_install(database).await;
    let conversation = club.discord.add_conversation();
    gather(&mut club, conversation);
    let (alice, bob) = (club.alice.clone(), club.bob.clone());
    start(&club).await;
    let first = board_in(&club, place(&alice, "b2")).await;
    assert!(first.pings(&bob) && first.files.len() == 1);
    bob.click(&first, "Rules").await.assert_says("Hex");
    let swapped = board_in(&club, bob.click(&first, "Swap")).await;
    assert!(swapped.pings(&alice));
    shrinks(&club, &first).await;

    club.bot.kill();
    club.discord.expire_tokens();
    club.database
        .execute("UPDATE events SET at = at - 5 * 86400000")
        .await;
    club.bot.start().await;
    let board = board_in(&club, place(&alice, "a1")).await;
    let board = by_pad(&club, &bob, &board, "b1").await;
    assert!(!board.private && board.pings(&alice));

    let menu = bob.click(&board, "More…").await;
    let request = board_in(&club, bob.click(&menu, "Undo")).await;
    let declined = board_in(&club, alice.click(&request, "Decline")).await;
    assert!(request.pings(&alice) && declined.pings(&bob));
    board_in(&club, place(&alice, "a2")).await;
    let board = bob.click(&menu, "Board").await;
    let form = form_under(&bob, &board).await;
    let result = board_in(&club, bob.submit(&form, &["b3"])).await;
    assert!(result.assert_says("bob leads 1–0").pings(&alice));

    let rematch = board_in(&club, bob.click(&result, "Rematch")).await;
    let board = board_in(&club, alice.click(&rematch, "Accept")).await;
    let question = bob.click(&bob.click(&board, "More…").await, "Resign").await;
    let result = board_in(&club, bob.click(&question, "Resign")).await;
    assert!(result.assert_says("level, 1–1").pings(&alice));

    let question = bob
        .click(&bob.click(&result, "More…").await, "Delete my data")
        .await;
    bob.click(&question, "Delete my data")
        .await
        .assert_says("is deleted");
    assert_eq!(
        club.database
            .count("games WHERE 'bob' IN (challenger_name, opponent_name)")
            .await,
        0
    );
    club.finish().await;
    assert_eq!(club.database.count("notices").await, 0);
    for route in [Route::ChannelMessage, Route::Revision] {
        assert!(club.discord.requests(route).is_empty());
    }
}

async fn a_guests_game_outlives_a_departed_server_and_goes_on_when_the_bot_is_added(
    database: Database,
) {
    let mut club = club_with_an_install(database).await;
    club.start("hex-5").await;
    let is_tidy = || !club.discord.requests(Route::Revision).is_empty();
    club.discord
        .until("the challenge has shrunk", is_tidy)
        .await;
    club.finish().await;
    club.bot.start().await;
    club.discord.uninstall_from(club.discord.guild());
    club.database.reaches("departures", 1).await;
    assert_refused(&place(&club.alice, "a1").await, "no game going");
    start(&club).await;
    assert_eq!(club.database.count("departures").await, 1);

    club.bot.kill();
    club.database.execute("UPDATE departures SET at = 1").await;
    club.bot.start().await;
    club.database.reaches("games", 1).await;
    board_in(&club, place(&club.alice, "a1"))
        .await
        .assert_says("played **a1**");

    club.discord.restore_guild(club.discord.guild());
    assert!(
        club.bob
            .say("@Crosscap b2")
            .await
            .assert_says("played **b2**")
            .pings(&club.alice)
    );
    assert!(
        board_in(&club, place(&club.alice, "a2"))
            .await
            .pings(&club.bob)
    );
}

#[tokio::test]
async fn the_bot_plays_and_teaches_as_a_guest_and_its_slowest_level_replies_in_the_answer() {
    let mut club = club_with_an_install(Database::sqlite()).await;
    let conversation = club.discord.add_conversation();
    gather(&mut club, conversation);
    let terms = [("level", "12"), ("colour", "blue"), ("board", "klein-8")];
    let board = board_in(&club, club.alice.slash("challenge", terms)).await;
    assert!(board.assert_says("Blue to play").pings(&club.alice));
    let cell = if board.content.contains("**a1**") {
        "a2"
    } else {
        "a1"
    };
    board_in(&club, place(&club.alice, cell))
        .await
        .assert_says("move 3");
    for command in ["puzzle", "analyse", "rules"] {
        assert_eq!(club.alice.slash(command, []).await.files.len(), 1);
    }
    club.alice
        .slash("learn", [("game", "hex")])
        .await
        .assert_says("step 1");
}

#[tokio::test]
async fn an_answer_that_is_deferred_still_pings() {
    let mut club = club_with_an_install(Database::sqlite()).await;
    let conversation = club.discord.add_conversation();
    gather(&mut club, conversation);
    start(&club).await;
    club.database.reaches("posts WHERE last_event = 2", 1).await;
    let mut other = club.database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE")
        .execute(&mut other)
        .await
        .unwrap();
    let slow = place(&club.alice, "a1");
    assert!(slow.within(Duration::from_secs(2)).await.is_none());
    sqlx::raw_sql("ROLLBACK").execute(&mut other).await.unwrap();
    let board = board_in(&club, slow).await;
    assert!(!board.private && board.pings(&club.bob));

    board_in(&club, club.bob.click(&board, "Swap")).await;
    shrinks(&club, &board).await;
}

#[tokio::test]
async fn a_guest_refuses_what_it_cannot_do_and_keeps_each_conversation_to_itself() {
    let mut club = club_with_an_install(Database::sqlite()).await;
    let conversation = club.discord.add_conversation();
    gather(&mut club, conversation);
    for option in [("clock", "3d"), ("rated", "true"), ("thread", "true")] {
        assert_refused(&club.alice.slash("challenge", [option]).await, "scope=bot");
    }
    assert_refused(&club.alice.slash("game share", []).await, "only a guest");
    let for_servers = |it: &serde_json::Value| it["integration_types"] == serde_json::json!([0]);
    let left_out = club.discord.commands().into_iter().filter(for_servers);
    assert_eq!(
        Vec::from_iter(left_out.map(|it| it["name"].clone())),
        ["leaderboard", "tournament", "settings"]
    );

    start(&club).await;
    let second = board_in(&club, club.alice.slash("challenge", [("opponent", "bob")])).await;
    let declined = board_in(&club, club.bob.click(&second, "Decline")).await;
    assert_eq!(declined.labels(), ["More…"]);
    club.discord.install_for(&club.carol);
    let elsewhere = club.discord.add_conversation();
    for person in [club.carol.at(elsewhere), club.alice.at(elsewhere)] {
        assert_refused(
            &person.slash("board", [("game", "1")]).await,
            "can't find game 1",
        );
        person
            .slash("games", [])
            .await
            .assert_says("no game going here");
    }

    let guild = club.discord.add_guild();
    let strict = club.discord.add_channel(guild, "strict");
    club.discord.uninstall_from(guild);
    let hidden = club.alice.at(strict).without_external_apps();
    let challenge = board_in(&club, hidden.slash("challenge", [("opponent", "bob")])).await;
    assert_refused(&challenge, "Your friend cannot see this");
}

#[tokio::test]
async fn the_log_and_the_doctor_say_whether_people_can_install_it() {
    let off = Club::open(Database::sqlite()).await;
    off.bot.logs("User Install is off").await;
    assert!(off.bot.doctor(&[]).await.1.contains("tick User Install"));
    let on = club_with_an_install(Database::sqlite()).await;
    for link in ["scope=bot", "integration_type=1"] {
        on.bot.logs(link).await;
    }
    assert!(on.bot.doctor(&[]).await.1.contains("integration_type=1"));
}
