//! Finding a game, running it, and what comes after.

use crate::club::{Club, assert_refused, board_of, place, reference_game};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Choice, Fault, Route};

fn values(choices: Vec<Choice>) -> Vec<String> {
    choices.into_iter().map(|choice| choice.value).collect()
}

async fn challenges_are_open_withdrawn_declined_or_refused(database: Database) {
    let club = Club::open(database).await;
    club.discord.other_bot("mee6");
    assert_refused(
        &club.alice.slash("challenge", [("opponent", "alice")]).await,
        "yourself",
    );
    assert_refused(
        &club.alice.slash("challenge", [("opponent", "mee6")]).await,
        "another bot",
    );
    assert_refused(&club.challenge(&[("board", "icosa-99")]).await, "icosa");

    let open = club.alice.slash("challenge", []).await;
    open.assert_says("challenges anyone")
        .assert_says("`icosa-4`")
        .assert_says("7 days a move");
    assert!(club.bob.click(&open, "Withdraw").await.private);
    club.alice
        .click(&open, "Withdraw")
        .await
        .assert_says("withdrawn");
    assert_refused(&club.bob.click(&open, "Accept").await, "no longer open");

    club.challenge(&[]).await;
    assert_eq!(
        club.bob
            .slash("decline", [])
            .await
            .assert_says("declined")
            .pinged,
        [club.alice.id()]
    );
    club.alice.slash("challenge", [("colour", "blue")]).await;
    assert_eq!(
        club.carol.slash("accept", []).await.pinged,
        [club.carol.id()]
    );
}

async fn autocomplete_offers_boards_empty_cells_and_games(database: Database) {
    let club = Club::open(database).await;
    let boards = values(club.alice.autocomplete("challenge", [("board", "")]).await);
    assert!(
        boards[0] == "icosa-4" && boards.contains(&"hex-11".to_owned()),
        "{boards:?}"
    );
    assert_eq!(
        values(
            club.alice
                .autocomplete("challenge", [("board", "KLEIN-")])
                .await
        ),
        ["klein-12", "klein-8"],
        "klein-16 cannot be read on a phone"
    );
    assert_eq!(
        club.alice.autocomplete("challenge", [("clock", "5")]).await[0].name,
        "5 · 5 days a move"
    );
    club.start("hex-3").await;
    club.play("b2").await;
    assert_eq!(
        values(club.bob.autocomplete("move", [("cell", "B")]).await),
        ["b1", "b3"]
    );
    let games = club
        .bob
        .autocomplete("move", [("cell", "a1"), ("game", "")])
        .await;
    assert_eq!(games[0].name, "Game 1 · hex-3 · against alice · your move");
}

async fn a_try_is_private_and_its_button_plays_the_first_move(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-2").await;
    let trial = club.alice.slash("try", [("moves", "A1, b 1 a2")]).await;
    trial
        .assert_says("🔴 **a1** 🔵 **b1** 🔴 **a2**")
        .assert_says("Red would win");
    assert!(trial.private && trial.files.len() == 1);
    assert_refused(
        &club.alice.slash("try", [("moves", "a1 a1")]).await,
        "Move 2 of `a1 a1`",
    );
    assert!(
        club.carol
            .slash("try", [("moves", "a1")])
            .await
            .buttons()
            .is_empty()
    );
    assert_eq!(club.stored_moves().await, 0);
    assert!(
        club.alice
            .click(&trial, "Play a1")
            .await
            .assert_says("played **a1**")
            .pings(&club.bob)
    );
}

async fn anyone_in_the_channel_can_watch_look_back_and_read_the_moves(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-2").await;
    club.play("a1 b1 a2").await;
    let board = club.carol.slash("board", []).await;
    assert!(!board.assert_says("wins").private && board.pinged.is_empty());
    let earlier = club.carol.slash("board", [("move", "1")]).await;
    assert!(earlier.assert_says("move 1\n").private);
    let next = club.carol.click(&earlier, "Next").await;
    assert_eq!(
        (next.assert_says("move 2\n").id, next.files.len()),
        (earlier.id, 1)
    );
    assert!(
        !club
            .carol
            .click(&next, "Post")
            .await
            .assert_says("move 2\n")
            .private
    );
    assert_refused(
        &club.carol.slash("board", [("move", "4")]).await,
        "only 3 moves",
    );
    club.carol
        .slash("game moves", [])
        .await
        .assert_says("`1 a1` `2 b1` `3 a2`");
}

async fn games_lists_those_waiting_on_you_first_and_pages(database: Database) {
    let club = Club::open(database).await;
    for _ in 0..11 {
        club.start("hex-2").await;
    }
    club.alice
        .slash("move", [("cell", "a1"), ("game", "11")])
        .await;
    let elsewhere = club.discord.add_channel(club.discord.guild(), "other");
    let list = club.bob.at(elsewhere).slash("games", []).await;
    let first = list.content.lines().nth(1).unwrap();
    assert!(
        first.starts_with("Game 11 ") && first.contains("your move"),
        "{first}"
    );
    assert!(first.ends_with(&format!("<#{}>", club.discord.channel().0)));
    assert_eq!(
        club.bob
            .click(&list, "Next")
            .await
            .assert_says("page 2 of 2")
            .content
            .lines()
            .count(),
        2
    );
}

async fn a_rematch_exchanges_colours_and_an_abort_comes_early(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-11").await;
    club.play("a1 b1").await;
    assert_refused(&club.bob.slash("game abort", []).await, "too late");
    assert_refused(
        &club.bob.slash("game rematch", [("game", "1")]).await,
        "not over",
    );
    let result = club
        .bob
        .click(&club.bob.slash("resign", []).await, "Resign")
        .await;
    assert_refused(&club.carol.click(&result, "Rematch").await, "not a player");
    let rematch = club.alice.click(&result, "Rematch").await;
    let start = club
        .bob
        .click(rematch.assert_says("`hex-11`"), "Accept")
        .await;
    start.assert_says(&format!("Red: {}", club.bob.mention()));
    club.alice
        .slash("game abort", [])
        .await
        .assert_says("unrated");
    assert_eq!(club.database.count("ratings WHERE games = 1").await, 2);
}

async fn ratings_are_kept_for_each_server_and_game(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-11").await;
    let moves = reference_game("hex-11", "simple");
    club.play(&moves).await.assert_says("1662 (+162)");
    let (winner, loser) = if moves.split(' ').count() % 2 == 1 {
        (&club.alice, &club.bob)
    } else {
        (&club.bob, &club.alice)
    };
    for options in [[("board", "hex-7")], [("rated", "false")]] {
        club.bob
            .click(
                club.challenge(&options).await.assert_says("unrated"),
                "Accept",
            )
            .await;
        let result = loser
            .click(&loser.slash("resign", []).await, "Resign")
            .await;
        assert!(!result.content.contains("Ratings"));
    }

    let board = club.carol.slash("leaderboard", []).await;
    board
        .assert_says("Leaderboard: Hex**")
        .assert_says(&format!("**1.** {} · 1662?", winner.name()));
    club.carol
        .click(&board, "Projective Hex")
        .await
        .assert_says("Nobody");
    let abroad = club.discord.add_channel(club.discord.add_guild(), "abroad");
    winner
        .at(abroad)
        .slash("leaderboard", [("game", "hex")])
        .await
        .assert_says("Nobody");

    let profile = club
        .carol
        .slash("profile", [("player", winner.name())])
        .await;
    profile
        .assert_says("**Hex:** 2 won, 0 lost · 1662?")
        .assert_says("**Projective Hex:** 1 won, 0 lost · unrated");
    profile
        .assert_says("1 × simple")
        .assert_says(&format!("Game 3 · `icosa-4` · beat {}", loser.name()));
    loser
        .slash("profile", [])
        .await
        .assert_says("**Hex:** 0 won, 2 lost · 1338?");
}

async fn the_running_bot_reminds_and_flags_from_the_database(database: Database) {
    let club = Club::open(database).await;
    club.start("icosa").await;
    club.play("a1 b1").await;
    // The clock starts when the bot has noted that its ping arrived, just after we see the ping.
    club.database
        .reaches("games WHERE moves = 2 AND held_for IS NULL", 1)
        .await;
    // Negative downtime runs a game's clock forward.
    let a_week = 7 * 24 * 3_600_000;
    let skip = |time: i64| {
        format!("UPDATE games SET downtime = downtime - {time}, due_at = due_at - {time}")
    };
    club.database.execute(&skip(a_week - 3_600_000)).await;
    let reminder = club.notice().await;
    assert!(
        reminder.assert_says("Unless you move").pings(&club.alice) && reminder.files.len() == 1
    );
    club.database.execute(&skip(3_600_000)).await;
    club.notice().await.assert_says("ran out of time");
    assert_refused(&place(&club.alice, "c1").await, "no game");
}

async fn a_live_clock_waits_for_discord_and_then_its_flag_falls(database: Database) {
    let club = Club::open(database).await;
    let offered = club
        .alice
        .autocomplete("challenge", [("clock", "5+3")])
        .await;
    let challenge = club.challenge(&[("clock", &offered[0].value)]).await;
    club.bob.click(&challenge, "Accept").await;
    club.play("a1 b1").await.assert_says("⏱️ 🔴 **5:0");

    club.discord
        .fail_all(Route::ChannelMessage, Fault::ServerError);
    club.alice.say("@Crosscap c1");
    club.database.reaches("games WHERE moves = 3", 1).await;
    let an_hour_passes =
        "UPDATE games SET downtime = downtime - 3600000, due_at = due_at - 3600000";
    club.database.execute(an_hour_passes).await;
    club.carol.slash("board", []).await.assert_says("🔵 **5:0");
    club.discord.heal();
    club.notice().await.assert_says("played **c1**");
    club.database.reaches("notices WHERE game = 1", 0).await;
    club.database.execute(an_hour_passes).await;
    club.notice().await.assert_says("ran out of time");
}

async fn a_plan_is_secret_and_outlives_a_restart(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-9").await;
    club.play("a1").await;
    club.alice
        .say("@Crosscap plan f7 h8")
        .await
        .assert_says("only as a slash command");
    assert!(
        club.alice
            .say("@Crosscap try f7 h8")
            .await
            .buttons()
            .is_empty()
    );
    let tried = club.alice.slash("try", [("moves", "f7 g8 e6 d5")]).await;
    let list = club.alice.click(&tried, "Plan these replies").await;
    assert!(list.assert_says("then if e6, **d5**").private);
    club.bob.slash("plan", []).await.assert_says("no plans");

    club.bot.restart().await;
    let both = board_of(place(&club.bob, "f7")).await;
    assert!(both.assert_says("played **g8**").pings(&club.bob));
    let record = club.bob.slash("export", []).await;
    let record = String::from_utf8_lossy(&record.files[0].bytes);
    assert!(record.contains("g8") && !record.contains("d5") && !both.content.contains("d5"));
    assert_eq!(
        club.database.count("events WHERE body LIKE '%d5%'").await,
        0
    );
}

async fn requests_are_limited_for_each_move(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-3").await;
    club.play("a1").await;
    for _ in 0..3 {
        assert!(club.alice.slash("game undo", []).await.pings(&club.bob));
        club.bob.slash("decline", []).await;
    }
    assert_refused(&club.alice.slash("game pause", []).await, "the limit");
    place(&club.bob, "b1").await;
    assert!(club.alice.slash("game undo", []).await.pings(&club.bob));
}

async fn after_your_game_the_bot_does_not_assume_that_you_mean_another(database: Database) {
    let club = Club::open(database).await;
    club.start("hex-2").await;
    let result = club.play("a1 b1 a2").await;
    club.carol.slash("challenge", [("opponent", "bob")]).await;
    club.bob.slash("accept", []).await;
    for command in ["replay", "export", "game moves"] {
        assert_eq!(
            club.alice.slash(command, []).await.labels(),
            ["Game 1", "Game 2"]
        );
    }
    club.alice
        .slash("board", [])
        .await
        .assert_says("**Game 2**");

    let elsewhere = club
        .alice
        .at(club.discord.add_channel(club.discord.guild(), "other"));
    assert_refused(
        &elsewhere.slash("game rematch", [("game", "1")]).await,
        "is played in",
    );
    let rematch = club.alice.click(&result, "Rematch").await;
    assert_refused(
        &club.carol.as_manager().slash("game cancel", []).await,
        "Which game?",
    );
    club.bob.click(&rematch, "Decline").await;
    assert!(club.bob.click(&result, "Rematch").await.pings(&club.alice));
}

on_both_databases!(
    a_plan_is_secret_and_outlives_a_restart,
    a_live_clock_waits_for_discord_and_then_its_flag_falls,
    requests_are_limited_for_each_move,
    after_your_game_the_bot_does_not_assume_that_you_mean_another,
    challenges_are_open_withdrawn_declined_or_refused,
    autocomplete_offers_boards_empty_cells_and_games,
    a_try_is_private_and_its_button_plays_the_first_move,
    anyone_in_the_channel_can_watch_look_back_and_read_the_moves,
    games_lists_those_waiting_on_you_first_and_pages,
    a_rematch_exchanges_colours_and_an_abort_comes_early,
    ratings_are_kept_for_each_server_and_game,
    the_running_bot_reminds_and_flags_from_the_database,
);
