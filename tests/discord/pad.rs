//! Moving without a keyboard, and a second look at a typed move.

use crosscap::board::Family;

use crate::club::{Club, assert_refused, board_of, place};
use crate::database::Database;
use crate::stand_in::{Message, Person};

/// Plays the cell in at most four touches, and gives the next board.
async fn touch(player: &Person, board: &Message, cell: &str) -> Message {
    let mut pad = player.click(board, "Move").await;
    assert!(pad.private && pad.files.len() == 1);
    if !pad.labels().iter().any(|label| label == cell) {
        pad = player
            .click(&pad, &format!("{}…", cell[..1].to_uppercase()))
            .await;
    }
    let chosen = player.click(&pad, cell).await;
    assert!(chosen.private && chosen.files[0].bytes != pad.files[0].bytes);
    let play = player.click(&chosen, &format!("Play {cell}"));
    let closed = play.clone().await;
    assert!(closed.files.is_empty() && closed.buttons().is_empty());
    play.next_message().await
}

#[tokio::test]
async fn a_whole_game_on_each_default_board_is_played_by_the_pad() {
    let games = include_str!("../data/games.jsonl").lines();
    let games =
        Vec::from_iter(games.map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap()));
    let club = Club::open(Database::sqlite()).await;
    club.discord
        .shrink_buckets(100, std::time::Duration::from_secs(1));
    for family in Family::all() {
        let id = format!("{}-{}", family.name(), family.default_size());
        let on_it = games
            .iter()
            .filter(|game| game["board"] == *id && game["types"][0].is_string());
        let moves = on_it
            .map(|game| game["moves"].as_str().unwrap())
            .min_by_key(|it| it.len());
        let mut board = club.start(&id).await;
        for (player, cell) in [&club.alice, &club.bob]
            .iter()
            .cycle()
            .zip(moves.unwrap().split(' '))
        {
            board = touch(player, &board, cell).await;
            board.assert_says(&format!("played **{cell}**"));
        }
        board.assert_says("wins");
    }
}

#[tokio::test]
async fn the_likely_cells_come_first_and_only_the_player_on_turn_has_a_pad() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-11").await;
    let board = club.play("f6").await;
    let pad = club.bob.click(&board, "Move").await;
    let offered = club.bob.autocomplete("move", [("cell", "")]).await;
    for mut first in [
        pad.labels(),
        offered.into_iter().map(|it| it.value).collect(),
    ] {
        first[..6].sort();
        assert_eq!(first[..6], ["e6", "e7", "f5", "f7", "g5", "g6"]);
    }
    assert_refused(&club.alice.click(&board, "Move").await, "not your turn");
    let chosen = club.bob.click(&pad, "e6").await;
    assert_eq!(club.bob.click(&chosen, "Back").await.labels(), pad.labels());
}

#[tokio::test]
async fn a_player_can_have_typed_moves_shown_first() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-11").await;
    club.alice.slash("me confirm", [("wanted", "true")]).await;
    let chosen = place(&club.alice, "f1").await;
    assert!(chosen.assert_says("not played yet").private);
    club.alice
        .say("@Crosscap f1")
        .await
        .assert_says("not played yet");
    assert_eq!(club.stored_moves().await, 0);
    board_of(club.alice.click(&chosen, "Play f1"))
        .await
        .assert_says("played **f1**");
    board_of(place(&club.bob, "f11"))
        .await
        .assert_says("played **f11**");
}
