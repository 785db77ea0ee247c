//! All of a player's games, from their own conversation with the bot.

use crate::club::{assert_refused, board_of, form_under};
use crate::database::{Database, on_both_databases};
use crate::guests::{board_in, club_with_an_install};

on_both_databases!(a_player_moves_in_every_server_from_home);

async fn a_player_moves_in_every_server_from_home(database: Database) {
    let club = club_with_an_install(database).await;
    let (discord, home) = (&club.discord, club.alice.in_dm());
    let other = discord.add_guild();
    let (far, conversation) = (
        discord.add_channel(other, "far"),
        discord.add_conversation(),
    );
    let mut boards = Vec::new();
    for (channel, colour) in [
        (discord.channel(), "blue"),
        (discord.channel(), "red"),
        (far, "red"),
        (conversation, "red"),
    ] {
        let terms = [("opponent", "bob"), ("colour", colour), ("board", "hex-5")];
        let answer = async |command| match channel == conversation {
            true => board_in(&club, command).await,
            false => board_of(command).await,
        };
        let challenge = answer(club.alice.at(channel).slash("challenge", terms)).await;
        boards.push(answer(club.bob.click(&challenge, "Accept")).await);
    }
    club.database.reaches("posts WHERE last_event = 2", 4).await;

    let list = home.slash("games", []).await;
    assert_eq!(list.labels(), ["Game 2", "Game 3", "Game 1"]);
    list.assert_says(&format!(
        "https://discord.com/channels/@me/{}/{}",
        conversation.0, boards[3].id
    ));
    let board = home.click(&list, "Game 2").await;
    let done = home.submit(&form_under(&home, &board).await, &["c3"]).await;
    assert!(
        club.notice()
            .await
            .assert_says("alice played **c3**")
            .pings(&club.bob)
    );
    let next = home.click(&done, "Next: game 3").await;
    home.reply(next.assert_says("**Game 3**"), "b2")
        .await
        .assert_says("See game 3");
    discord
        .next_message(far)
        .await
        .assert_says("alice played **b2**");

    let play = |game| home.slash("move", [("cell", "a1"), ("game", game)]);
    assert_refused(&play("4").await, "https://discord.com/channels/@me");
    assert_refused(
        &club.carol.in_dm().slash("board", [("game", "1")]).await,
        "can't find",
    );
    discord.leave(&club.alice, other);
    assert_refused(&play("3").await, "can't find game 3");
    assert!(!home.slash("games", []).await.content.contains("Game 3"));
    assert_eq!(club.stored_moves().await, 2);
}
