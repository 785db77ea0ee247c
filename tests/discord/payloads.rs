//! What Discord sends: fields that we don't use may change, and people have names.

use crate::club::{Club, assert_refused, form_under, place};
use crate::database::Database;
use crate::stand_in::{Bot, Discord};

#[tokio::test]
async fn a_user_whom_serenity_cannot_read_plays_like_any_other() {
    let mut club = Club::open(Database::sqlite()).await;
    club.alice = club.alice.with_unlisted_decoration();
    club.bob = club.bob.with_unlisted_decoration();
    let start = club.start("hex-5").await;
    let form = form_under(&club.alice, &start).await;
    club.alice
        .submit(&form, &["a1"])
        .await
        .assert_says("played **a1**");
    assert_eq!(
        club.bob.autocomplete("move", [("cell", "b1")]).await[0].value,
        "b1"
    );
    club.bob
        .say("@Crosscap b1")
        .await
        .assert_says("played **b1**");
    club.bob
        .slash("game undo", [])
        .await
        .assert_says("take back");
    club.carol
        .as_manager()
        .slash("settings show", [])
        .await
        .assert_says("Settings");
}

#[tokio::test]
async fn a_command_from_another_release_gets_an_answer() {
    let club = Club::open(Database::sqlite()).await;
    club.discord.rename_command("move", "place");
    assert_refused(
        &club.alice.slash("place", [("cell", "a1")]).await,
        "I no longer know that",
    );
    assert!(
        club.alice
            .autocomplete("place", [("cell", "a")])
            .await
            .is_empty()
    );
}

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let discord = Discord::start().await;
    discord.enable_activities();
    let mut bot = Bot::new(&discord, []);
    bot.launch();
    bot.logs("registered the slash commands").await;
    assert!(
        discord
            .commands()
            .iter()
            .any(|command| command["name"] == "launch")
    );
    discord
        .person("alice")
        .slash("help", [])
        .await
        .assert_says("Your first game");
}

#[tokio::test]
async fn those_who_are_not_pinged_go_by_their_nicknames_as_plain_text() {
    const SHOWN: &str = concat!(
        "\u{2068}",
        r"\*\*Al\*\* \<@",
        "\u{200b}",
        r"1\> \[x\]\(y\.z\)",
        "\u{2069}"
    );
    let mut club = Club::open(Database::sqlite()).await;
    club.alice = club.alice.with_nickname("**Al** <@1> \u{202e}[x](y.z)");
    club.bob = club.bob.with_nickname("Bobby");
    club.start("icosa").await;
    let (alice, bob) = (&club.alice, &club.bob);
    let board = place(alice, "a1").await;
    board.assert_says(&format!("Red: {SHOWN} · 🔵 Blue: {}", bob.mention()));
    place(bob, "b1").await.assert_says("Bobby played");
    bob.slash("games", [])
        .await
        .assert_says(&format!("against {SHOWN}"));
    bob.click(&bob.slash("resign", []).await, "Resign").await;
    bob.slash("leaderboard", [])
        .await
        .assert_says(SHOWN)
        .assert_says("Bobby");
    alice
        .say("@Crosscap profile @bob")
        .await
        .assert_says("**Profile** of Bobby");
    alice
        .say("@Crosscap challenge @bob")
        .await
        .assert_says(SHOWN);

    let manager = club.carol.as_manager();
    let choices = manager
        .autocomplete("settings hide-player", [("player", "bobb")])
        .await;
    manager
        .slash("settings hide-player", [("player", &*choices[0].value)])
        .await
        .assert_says("Bobby is off");
}
