//! Finding other people's games, showing one's own, and what both players can agree on.

use crate::club::{Club, assert_refused, place};
use crate::database::{Database, on_both_databases};

async fn games_lists_what_the_asker_could_join_or_watch(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-3").await;
    club.play("b2").await;
    club.alice.slash("challenge", [("clock", "10m+5s")]).await;
    club.challenge(&[]).await;
    let backroom = club.discord.add_channel(club.discord.guild(), "backroom");
    club.alice.at(backroom).slash("challenge", []).await;

    let list = club.carol.slash("games", []).await;
    assert_eq!(list.labels(), ["Accept 2", "Watch 1"]);
    list.assert_says("10 minutes plus 5 seconds a move · rated\n**Under way");
    assert_eq!(list.content.matches("Game ").count(), 2);
    assert_eq!(
        club.bob.slash("games", []).await.labels(),
        ["Accept 3", "Accept 2"]
    );
    assert_eq!(
        club.bob.at(backroom).slash("games", []).await.labels(),
        ["Accept 4"]
    );

    let public = club.alice.say("@Crosscap games").await;
    public
        .assert_says("Game 1")
        .assert_says("in other channels");
    assert!(!public.content.contains("Game 4"));

    let start = club.carol.click(&list, "Accept 2").await;
    assert!(start.assert_says("The game is on").pings(&club.alice));
    let board = club.carol.click(&list, "Watch 1").await;
    assert!(board.assert_says("**Game 1**").private && board.files.len() == 1);
}

async fn a_finished_game_stays_in_its_channel_until_a_player_shares_it(database: Database) {
    let club = Club::open(database).await;
    let lobby = club.discord.add_channel(club.discord.guild(), "lobby");
    let (alice, carol) = (club.alice.at(lobby), club.carol.at(lobby));
    let game = [("game", "1")];
    club.start("hex-2").await;
    assert_refused(&club.alice.slash("game share", game).await, "not over");
    club.play("a1 b1 a2").await;
    assert_refused(&carol.slash("board", game).await, "can't find");
    assert_refused(
        &club.carol.slash("game share", []).await,
        "Only the players",
    );

    let profile = alice.slash("profile", []).await;
    let posted = alice.click(profile.assert_says("Game 1"), "Post").await;
    posted
        .assert_says("**Profile** of alice")
        .assert_says("1 won");
    assert!(!posted.private && !posted.content.contains("Game 1"));

    assert!(!club.alice.slash("game share", []).await.private);
    let board = carol.slash("board", game).await;
    assert_refused(
        &carol.click(board.assert_says("wins"), "Rematch").await,
        "can't find",
    );
    alice.click(&profile, "Post").await.assert_says("Game 1");
    let abroad = club.discord.add_channel(club.discord.add_guild(), "abroad");
    assert_refused(&carol.at(abroad).slash("board", game).await, "can't find");

    club.bob.slash("game share", [("shown", "false")]).await;
    assert_refused(&carol.slash("export", game).await, "can't find");
}

async fn a_game_in_direct_messages_cannot_be_shared(database: Database) {
    let club = Club::open(database).await;
    let alice = club.alice.in_dm();
    alice.slash("challenge", [("colour", "red")]).await;
    alice.slash("game abort", []).await;
    assert_refused(&alice.slash("game share", []).await, "in a server");
}

async fn the_leaderboard_can_be_posted(database: Database) {
    let club = Club::open(database).await;
    club.start("icosa").await;
    club.bob
        .click(&club.bob.slash("resign", []).await, "Resign")
        .await;
    let posted = club
        .carol
        .click(&club.carol.slash("leaderboard", []).await, "Post")
        .await;
    assert!(!posted.assert_says("**1.** alice").private && posted.pinged.is_empty());
    assert!(!posted.labels().contains(&"Post".to_owned()));
}

async fn both_players_can_call_a_game_off_at_any_move(database: Database) {
    let club = Club::open(database).await;
    club.start("icosa").await;
    club.play("a1 b1 c1").await;
    let request = club.alice.slash("game call-off", []).await;
    assert!(request.assert_says("call the game off").pings(&club.bob));
    assert_refused(&club.alice.click(&request, "Accept").await, "other player");
    club.bob
        .click(&request, "Decline")
        .await
        .assert_says("declined");

    let lapsed = club.alice.slash("game call-off", []).await;
    place(&club.bob, "d1").await;
    assert!(club.bob.click(&lapsed, "Accept").await.private);
    let request = club.bob.say("@Crosscap call-off").await;
    club.alice
        .click(&request, "Accept")
        .await
        .assert_says("Called off");
    assert_eq!(
        club.database.count("games WHERE phase = 'cancelled'").await,
        1
    );
    assert_eq!(club.database.count("ratings").await, 0);
}

on_both_databases!(
    games_lists_what_the_asker_could_join_or_watch,
    a_finished_game_stays_in_its_channel_until_a_player_shares_it,
    a_game_in_direct_messages_cannot_be_shared,
    the_leaderboard_can_be_posted,
    both_players_can_call_a_game_off_at_any_move,
);
