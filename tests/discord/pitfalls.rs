//! Faults that players have met in other game bots.
//!
//! The clock that runs out before each side has moved is tested beside the other clocks, and
//! the picture's margin beside the other geometry.

use crate::club::{Club, assert_refused, board_of, form_under, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Message, permission};

/// Splits two racing answers into the public one and the private one.
#[track_caller]
fn one_wins((first, second): (Message, Message)) -> (Message, Message) {
    assert_ne!(first.private, second.private, "{first:#?} {second:#?}");
    if first.private {
        (second, first)
    } else {
        (first, second)
    }
}

async fn games_challenges_offers_and_their_buttons_outlive_a_restart(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-5").await;
    club.play("a1").await;
    let offer = club.alice.slash("game undo", []).await;
    let challenge = club.carol.slash("challenge", [("opponent", "alice")]).await;
    club.bot.restart().await;
    club.bob
        .click(&offer, "Accept")
        .await
        .assert_says("taken back");
    club.alice
        .click(&challenge, "Accept")
        .await
        .assert_says("The game is on");
}

async fn a_double_click_on_accept_or_rematch_makes_one_game(database: Database) {
    let club = Club::open(database).await;
    let open = club.alice.slash("challenge", [("board", "hex-5")]).await;
    let (start, late) = one_wins(tokio::join!(
        club.bob.click(&open, "Accept"),
        club.carol.click(&open, "Accept")
    ));
    assert_refused(&late, "Someone else");
    let opponent = if start.content.contains(&start.name_for(&club.bob)) {
        &club.bob
    } else {
        &club.carol
    };
    assert_refused(&opponent.click(&open, "Accept").await, "already started");

    let result = opponent.slash("game abort", []).await;
    let answers: [_; 2] = tokio::join!(
        board_of(club.alice.click(&result, "Rematch")),
        board_of(opponent.click(&result, "Rematch"))
    )
    .into();
    let starts = answers
        .iter()
        .filter(|it| it.content.contains("The game is on"));
    assert_eq!(starts.count(), 1);
    assert_refused(&club.alice.click(&result, "Rematch").await, "already");
    assert_eq!(club.database.count("games").await, 2);
}

async fn two_moves_at_once_or_one_event_twice_make_one_move(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-5").await;
    one_wins(tokio::join!(
        place(&club.alice, "a1"),
        place(&club.alice, "a2")
    ));
    let reply = place(&club.bob, "b1");
    reply.repeat();
    reply.clone().await.assert_says("played **b1**");
    assert_eq!(club.stored_moves().await, 2);

    // After an undo the same event would be legal again, and a restart has forgotten it.
    club.bob.slash("game undo", []).await;
    club.alice.slash("accept", []).await;
    club.bot.restart().await;
    reply.repeat();
    club.finish().await;
    club.bot.start().await;
    club.bob.slash("board", []).await.assert_says("move 1\n");
}

async fn an_undo_granted_and_withdrawn_at_once_has_one_outcome(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    club.play("a1").await;
    let offer = club.alice.slash("game undo", []).await;
    let (outcome, _) = one_wins(tokio::join!(
        club.bob.click(&offer, "Accept"),
        club.alice.click(&offer, "Withdraw")
    ));
    let turn = if outcome.content.contains("taken back") {
        "**Red to play:**"
    } else {
        "**Blue to play:**"
    };
    outcome.assert_says(turn);
    club.carol.slash("board", []).await.assert_says(turn);
}

async fn an_undo_takes_back_the_reply_too_and_needs_a_move_in_a_live_game(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-2").await;
    assert_refused(&club.alice.slash("game undo", []).await, "no move");
    assert_refused(
        &club.bob.slash("accept", []).await,
        "No challenge or request",
    );
    club.play("a1 b1").await;
    club.alice
        .slash("game undo", [])
        .await
        .assert_says("last two moves");
    let undone = club.bob.slash("accept", []).await;
    undone
        .assert_says("before move 1")
        .assert_says("**Red to play:**");
    assert_eq!(undone.pinged, [club.alice.id()]);

    club.play("a1 b1").await;
    let lapsing = club.bob.slash("game undo", []).await;
    place(&club.alice, "a2").await.assert_says("wins");
    assert_refused(&club.alice.click(&lapsing, "Accept").await, "over");
    assert_refused(&club.bob.slash("game undo", [("game", "1")]).await, "over");
}

async fn an_undone_swap_gives_the_colours_back(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    assert_refused(&club.alice.slash("swap", []).await, "second player");
    club.play("c3").await;
    club.bob.slash("swap", []).await;
    club.bob.slash("game undo", []).await;
    let undone = club.alice.slash("accept", []).await;
    undone.assert_says(&format!("Red: {}", club.alice.name()));
    undone.assert_says(&format!("**Blue to play:** {}", club.bob.mention()));
    place(&club.bob, "a1").await;
    assert_refused(&club.alice.slash("swap", []).await, "second player");
}

async fn whoever_resigns_loses_even_out_of_turn(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    club.play("a1 b1").await;
    let question = club.bob.say("@Crosscap resign").await;
    assert_refused(&club.alice.click(&question, "Resign").await, "other player");
    let result = club.bob.click(&question, "Resign").await;
    result.assert_says(&format!("{} wins as Red", club.alice.mention()));
    assert_eq!(result.pinged, [club.alice.id()]);
}

async fn a_cell_is_read_as_phones_type_it_and_nothing_else_is(database: Database) {
    let club = Club::open(database).await;
    club.start("portal-11").await;
    for typed in [
        "F7",
        "f 7",
        "f-7",
        "f7.",
        "`f7`",
        "ｆ７",
        "f7 ",
        "**f7**",
        "f\u{200b}7",
    ] {
        place(&club.alice, typed).await.assert_says("played **f7**");
        club.alice.slash("game undo", []).await;
        club.bob.slash("accept", []).await;
    }
    let stored = club.stored_moves().await;
    for (typed, cause) in [
        ("f77", "f77"),
        ("7", "a letter and then a number"),
        ("f7 g8", "one cell"),
        ("c3", "hole"),
        (&"f".repeat(4000), ""),
    ] {
        let refusal = place(&club.alice, typed).await;
        assert_refused(refusal.assert_says(cause), "such as");
        assert!(refusal.content.len() < 300);
    }
    assert_eq!(club.stored_moves().await, stored);
}

async fn talk_about_a_cell_is_neither_played_nor_answered(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-11").await;
    for talk in ["f7", "!f7", "maybe f7?"] {
        club.alice.say(talk);
    }
    club.bob.say("@Crosscap f7 looks good to me");
    club.carol.say("I lost with f7 to @Crosscap");
    club.discord.other_bot("echo").say("@Crosscap help");
    club.alice
        .say("@Crosscap games")
        .await
        .assert_says("Your games");
    club.finish().await;
    let shown = club.discord.messages(club.discord.channel());
    assert_eq!(shown.iter().filter(|it| it.reply_to.is_some()).count(), 1);
    assert_eq!(club.stored_moves().await, 0);
}

async fn mentions_and_markdown_stay_text(database: Database) {
    let club = Club::open(database).await;
    let nasty = "@everyone <@&200> **bold** `";
    club.discord
        .person(nasty)
        .slash("challenge", [("opponent", "bob")])
        .await;
    club.bob.slash("accept", []).await;
    club.bob.slash("games", []).await;
    for command in ["challenge", "rules"] {
        club.alice.slash(command, [("board", nasty)]).await;
    }
    club.bob.slash("try", [("moves", nasty)]).await;
    club.alice
        .say(&format!("@Crosscap challenge colour:{nasty}"))
        .await;
    club.alice.say("@Crosscap @everyone").await;
    for message in club.discord.messages(club.discord.channel()) {
        let outside_code = crate::stand_in::outside_code(&message.content);
        assert!(
            !message.pinged_a_crowd && !message.pings(&club.alice),
            "{message:#?}"
        );
        assert!(
            !outside_code.contains("@everyone") && !outside_code.contains("**bold"),
            "{message:#?}"
        );
    }
}

async fn repeated_challenges_are_limited_and_never_block_their_target(database: Database) {
    let club = Club::open(database).await;
    for _ in 0..4 {
        club.start("hex-2").await;
        club.alice.slash("game abort", []).await;
    }
    club.start("hex-5").await;
    let burst = [(); 6].map(|()| {
        club.carol
            .slash("challenge", [("opponent", "alice")])
            .into_future()
    });
    let answers = futures_util::future::join_all(burst).await;
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.pings(&club.alice))
            .count(),
        3
    );
    place(&club.alice, "a1").await.assert_says("played");
    assert!(
        club.alice
            .slash("challenge", [("opponent", "carol")])
            .await
            .pings(&club.carol)
    );
}

async fn a_player_in_two_games_is_asked_which(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-5").await;
    let challenge = club
        .carol
        .slash("challenge", [("opponent", "alice"), ("colour", "red")])
        .await;
    club.alice.click(&challenge, "Accept").await;
    let question = place(&club.alice, "a1").await;
    assert_refused(&question, "Which game?");
    assert_eq!(club.stored_moves().await, 0);
    club.alice
        .click(&question, "Game 1")
        .await
        .assert_says("**Game 1**")
        .assert_says("played **a1**");
    place(&club.carol, "b1").await.assert_says("**Game 2**");
}

async fn an_old_button_answers_and_acts_on_nothing_unseen(database: Database) {
    let club = Club::open(database).await;
    let first = club.start("hex-5").await;
    let form = form_under(&club.alice, &first).await;
    let trial = club.alice.slash("try", [("moves", "c3")]).await;
    let swappable = club.play("a1").await;
    let question = club.alice.slash("resign", []).await;
    place(&club.bob, "b1").await;
    for stale in [
        club.alice.click(&first, "Move"),
        club.alice.submit(&form, &["c3"]),
        club.alice.click(&trial, "Play c3"),
        club.alice.click(&question, "Resign"),
    ] {
        let answer = stale.await;
        assert_refused(answer.assert_says("move 2\n"), "moved on");
        assert_eq!(answer.files.len(), 1);
    }
    club.alice.slash("game undo", []).await;
    club.bob.slash("accept", []).await;
    place(&club.alice, "e5").await;
    assert_refused(&club.bob.click(&swappable, "Swap").await, "moved on");

    let withdrawn = club.alice.slash("game undo", []).await;
    club.alice.slash("game withdraw", []).await;
    club.alice.slash("game pause", []).await;
    assert_refused(&club.bob.click(&withdrawn, "Accept").await, "moved on");
}

async fn a_lost_permission_is_named_and_the_game_goes_on(database: Database) {
    let club = Club::open(database).await;
    club.start("klein-16").await;
    club.discord
        .deny(club.discord.channel(), permission::ATTACH);
    let board = club.play("a1").await;
    board
        .assert_says("Attach Files")
        .assert_says("```")
        .assert_says("p12");
    assert!(board.files.is_empty() && board.pings(&club.bob));
    club.discord.deny(club.discord.channel(), permission::VIEW);
    place(&club.bob, "b1")
        .await
        .assert_says("View Channel")
        .assert_says("played **b1**");
}

async fn a_game_is_not_found_from_another_server_or_by_a_stranger_elsewhere(database: Database) {
    let club = Club::open(database).await;
    let secret = club
        .discord
        .add_private_channel(club.discord.guild(), "secret");
    let challenge = club
        .alice
        .at(secret)
        .slash("challenge", [("opponent", "bob"), ("colour", "red")])
        .await;
    club.bob.click(&challenge, "Accept").await;
    let abroad = club.discord.add_channel(club.discord.add_guild(), "abroad");
    for asker in [
        club.alice.at(abroad),
        club.carol.in_dm(),
        club.carol.clone(),
    ] {
        for command in ["board", "game moves", "resign"] {
            assert_refused(
                &asker.slash(command, [("game", "1")]).await,
                "can't find game 1",
            );
        }
    }
    assert!(!club.alice.slash("board", [("game", "#1")]).await.private);
    let elsewhere = club
        .alice
        .slash("move", [("cell", "a1"), ("game", "1")])
        .await;
    assert_refused(&elsewhere, &format!("<#{}>", secret.0));
}

on_both_databases!(
    games_challenges_offers_and_their_buttons_outlive_a_restart,
    a_double_click_on_accept_or_rematch_makes_one_game,
    two_moves_at_once_or_one_event_twice_make_one_move,
    an_undo_granted_and_withdrawn_at_once_has_one_outcome,
    an_undo_takes_back_the_reply_too_and_needs_a_move_in_a_live_game,
    an_undone_swap_gives_the_colours_back,
    whoever_resigns_loses_even_out_of_turn,
    a_cell_is_read_as_phones_type_it_and_nothing_else_is,
    talk_about_a_cell_is_neither_played_nor_answered,
    mentions_and_markdown_stay_text,
    repeated_challenges_are_limited_and_never_block_their_target,
    a_player_in_two_games_is_asked_which,
    an_old_button_answers_and_acts_on_nothing_unseen,
    a_lost_permission_is_named_and_the_game_goes_on,
    a_game_is_not_found_from_another_server_or_by_a_stranger_elsewhere,
);
