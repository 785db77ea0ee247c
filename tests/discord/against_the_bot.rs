//! Games against the engine, its hints and its reviews.

use crosscap::board::Family;

use crate::club::{Club, assert_refused, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Message, Person};

/// Takes the first cell that autocomplete offers until the game ends, and gives the result.
async fn play_out(club: &Club, player: &Person) -> Message {
    loop {
        let cell = player
            .autocomplete("move", [("cell", "")])
            .await
            .remove(0)
            .value;
        let mut board = board_of(place(player, &cell)).await;
        // On a busy machine the reply comes too late for the answer.
        let is_whole =
            |it: &Message| it.content.contains("wins") || it.content.contains("(Level 6) played");
        let shown = || club.discord.messages(player.channel()).pop().unwrap();
        if !is_whole(&board) {
            club.discord
                .until("the bot replies", || is_whole(&shown()))
                .await;
            board = shown();
        }
        board.assert_says(&format!("played **{cell}**"));
        if board.content.contains("wins") {
            return board;
        }
    }
}

async fn whole_games_run_on_every_default_board_and_are_unrated(database: Database) {
    let club = Club::open(database).await;
    let mut engine_wins = 0;
    for (family, player) in Family::all()
        .iter()
        .zip([club.alice.clone(), club.alice.in_dm()].iter().cycle())
    {
        let terms = [
            ("board", family.name()),
            ("colour", "red"),
            ("level", "casual"),
            // Casual would now and then take over the first move, and so play no stone.
            ("swap", "false"),
        ];
        player
            .slash("challenge", terms)
            .await
            .assert_says("The game is on");
        let result = play_out(&club, player).await;
        assert!(!result.content.contains("Ratings"));
        engine_wins += usize::from(result.content.contains("Crosscap (Level 6) wins"));
    }
    // The bot seeds its engine at random, so it may drop a game.
    assert!(engine_wins >= 4, "{engine_wins}");
    club.alice
        .slash("leaderboard", [])
        .await
        .assert_says("Nobody");
    assert_eq!(club.database.count("ratings").await, 0);
}

async fn an_owed_move_survives_a_restart_and_the_bot_grants_an_undo(database: Database) {
    let mut club = Club::open(database).await;
    let terms = [
        ("opponent", "Crosscap"),
        ("board", "klein"),
        ("colour", "red"),
        ("level", "expert"),
    ];
    club.alice.slash("challenge", terms).await;
    place(&club.alice, "a1").await;
    club.bot.kill();
    assert_eq!(club.stored_moves().await, 1);
    club.bot.start().await;
    let shown = || club.discord.messages(club.discord.channel());
    let has_replied =
        || (shown().iter()).any(|it| it.content.contains("Crosscap (Level 12) played"));
    club.discord.until("the bot replies", has_replied).await;
    club.alice
        .slash("game undo", [])
        .await
        .assert_says("before move 1");
    assert_refused(&club.challenge(&[("level", "casual")]).await, "against me");
}

async fn a_slow_reply_joins_the_message_that_it_answers(database: Database) {
    let club = Club::open(database).await;
    let terms = [("board", "hex-5"), ("colour", "red"), ("level", "expert")];
    board_of(club.alice.slash("challenge", terms)).await;
    let answer = board_of(place(&club.alice, "c3")).await;
    assert!(!answer.content.contains("(Level 12) played"));
    let last = || club.discord.messages(club.discord.channel()).pop().unwrap();
    club.discord
        .until("the bot replies", || last().content.contains("move 2"))
        .await;
    assert_eq!(last().assert_says("played **c3**").id, answer.id);
    assert!(last().files.len() == 1 && last().files[0].bytes != answer.files[0].bytes);
}

async fn a_hint_is_private_unrated_and_known_to_the_opponent(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-3").await;
    let board = club.play("b1 a1 c3 a2 b2 c1").await;
    assert_refused(&club.bob.slash("hint", []).await, "not your turn");
    let hint = club.alice.click(&board, "Hint").await;
    assert!(hint.private && hint.files.len() == 1);
    club.notice().await.assert_says("alice looked at a hint");
    let result = club.alice.click(&hint, &hint.labels()[0]).await;
    result.assert_says("after a hint").assert_says("wins");

    let review = club.carol.click(&result, "Review").await;
    assert_eq!(
        review.assert_says("Red's chances").files[0].name,
        "game-1-chances.png"
    );
    club.start("icosa").await;
    assert_refused(&club.alice.slash("hint", []).await, "unrated");
    assert_refused(
        &club.alice.slash("game review", [("game", "2")]).await,
        "not over",
    );
    club.alice.slash("game abort", []).await;
    assert_refused(
        &club.alice.slash("game review", []).await,
        "Game 2 has too few moves",
    );
}

async fn the_engine_refuses_the_position_of_your_own_rated_game(database: Database) {
    let club = Club::open(database).await;
    club.start("icosa").await;
    club.play("a1 b1 c1 d1").await;
    club.discord.upload(
        "live.sgf",
        club.alice.slash("export", []).await.files[0].bytes.to_vec(),
    );
    let from_record = [("level", "beginner"), ("record", "live.sgf")];
    assert_refused(
        &club.alice.in_dm().slash("challenge", from_record).await,
        "rated game",
    );
    club.carol
        .in_dm()
        .slash("challenge", from_record)
        .await
        .assert_says("The game is on");

    // The same stones in another order, in an unrated game elsewhere.
    let side = club.discord.add_channel(club.discord.guild(), "side");
    let (alice, carol) = (club.alice.at(side), club.carol.at(side));
    alice
        .slash("challenge", [("colour", "red"), ("rated", "false")])
        .await;
    carol.slash("accept", []).await;
    for (player, cell) in [
        (&alice, "c1"),
        (&carol, "d1"),
        (&alice, "a1"),
        (&carol, "b1"),
    ] {
        place(player, cell).await;
    }
    assert_refused(&alice.slash("hint", []).await, "rated game");
    carol
        .click(&carol.slash("resign", []).await, "Resign")
        .await;
    assert_refused(&alice.slash("game review", []).await, "rated game");
}

on_both_databases!(
    whole_games_run_on_every_default_board_and_are_unrated,
    an_owed_move_survives_a_restart_and_the_bot_grants_an_undo,
    a_slow_reply_joins_the_message_that_it_answers,
    a_hint_is_private_unrated_and_known_to_the_opponent,
    the_engine_refuses_the_position_of_your_own_rated_game,
);
