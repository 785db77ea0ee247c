//! The main job: from the challenge to the named win.

use crate::club::{Club, assert_refused, form_under, place, reference_game};
use crate::database::{Database, on_both_databases};

async fn each_type_of_win_is_played_named_and_drawn_across_a_kill(database: Database) {
    let mut club = Club::open(database).await;
    assert!(
        club.bot
            .log()
            .contains("scope=bot&permissions=309237763072")
    );
    for (number, (board, win_type, words)) in (1..).zip([
        ("icosa-4", "global-loop", "global loop"),
        ("klein-12", "simple", "simple"),
        ("portal-11", "cylinder", "cylinder"),
        ("klein-12", "mobius", "Möbius path and Möbius loop"),
        ("klein-12", "double-mobius", "double Möbius"),
    ]) {
        let challenge = club.challenge(&[("board", board)]).await;
        assert_eq!(
            (challenge.files.len(), &challenge.pinged),
            (1, &vec![club.bob.id()])
        );
        let mut shown = club.bob.click(&challenge, "Accept").await;
        assert_eq!(shown.pinged, [club.alice.id()]);

        let moves = reference_game(board, win_type);
        let moves: Vec<&str> = moves.split(' ').collect();
        let players = [club.alice.clone(), club.bob.clone()];
        for (index, cell) in moves.iter().enumerate() {
            if index == moves.len() / 2 {
                club.bot.restart().await;
            }
            let (mover, other) = (&players[index % 2], &players[1 - index % 2]);
            let before = shown;
            shown = match index % 3 {
                0 => {
                    mover
                        .submit(&form_under(mover, &before).await, &[cell])
                        .await
                }
                _ => place(mover, cell).await,
            };
            shown
                .assert_says(&format!("**Game {number}**"))
                .assert_says(&format!("move {}\n", index + 1));
            shown.assert_says(&format!("Red: {}", shown.name_for(&club.alice)));
            assert!(!shown.private && shown.pings(other), "{shown:#?}");
            assert_ne!(shown.files[0].bytes, before.files[0].bytes);
            assert!(shown.files[0].alt_text.contains(cell));
        }
        let winner = &players[(moves.len() - 1) % 2];
        shown
            .assert_says(&format!("{} wins", winner.name()))
            .assert_says(&format!("**{words}**"));
        assert!(
            image::load_from_memory(&shown.files[0].bytes)
                .unwrap()
                .width()
                >= 800
        );
    }
    assert!(!club.bot.log().contains("ERROR"), "{}", club.bot.log());
}

async fn a_mobius_path_says_what_it_lacks(database: Database) {
    let club = Club::open(database).await;
    club.start("klein-12").await;
    let moves = reference_game("klein-12", "mobius");
    let (unfinished, _) = moves.rsplit_once(' ').unwrap();
    club.play(unfinished).await;
    let boards = club.discord.messages(club.discord.channel());
    assert!(
        boards
            .iter()
            .any(|board| board.content.contains("still needs a"))
    );
}

async fn the_swap_exchanges_colours_and_hex_kb_has_none(database: Database) {
    let club = Club::open(database).await;
    club.start("icosa").await;
    let first = club.play("c3").await;
    assert_refused(
        &club.alice.click(&first, "Swap").await,
        "Only the second player",
    );
    let swapped = club.bob.click(&first, "Swap").await;
    swapped.assert_says(&format!("Red: {}", club.bob.name()));
    swapped.assert_says(&format!("**Blue to play:** {}", club.alice.mention()));
    assert_eq!(swapped.pinged, [club.alice.id()]);
    assert_refused(&club.alice.slash("swap", []).await, "after the first move");

    assert_refused(
        &club
            .challenge(&[("board", "klein"), ("swap", "true")])
            .await,
        "no swap",
    );
    club.start("klein").await;
    let first = club
        .alice
        .slash("move", [("cell", "a1"), ("game", "2")])
        .await;
    assert!(!first.labels().contains(&"Swap".to_owned()));
    assert_refused(&club.bob.slash("swap", [("game", "2")]).await, "no swap");

    club.bob
        .click(&club.challenge(&[("swap", "false")]).await, "Accept")
        .await;
    club.alice
        .slash("move", [("cell", "a1"), ("game", "3")])
        .await;
    assert_refused(
        &club.bob.slash("swap", [("game", "3")]).await,
        "without the swap",
    );
}

async fn a_refused_move_names_its_cause_and_changes_nothing(database: Database) {
    let club = Club::open(database).await;
    assert_refused(&place(&club.alice, "a1").await, "no game");
    let challenge = club.challenge(&[("board", "KLEIN")]).await;
    assert_refused(&place(&club.alice, "a1").await, "not started");
    assert_refused(
        &club.alice.click(&challenge, "Accept").await,
        "other player",
    );
    assert_refused(
        &club.carol.click(&challenge, "Accept").await,
        "Someone else",
    );
    club.bob.slash("accept", []).await;
    club.play("a1").await;
    assert_refused(&place(&club.alice, "a2").await, "not your turn");
    assert_refused(&place(&club.bob, "a1").await, "taken");
    assert_refused(&place(&club.bob, "f5").await, "window");
    assert_refused(
        &club
            .carol
            .slash("move", [("cell", "a2"), ("game", "1")])
            .await,
        "not a player",
    );
    assert_eq!(club.stored_moves().await, 1);
}

async fn text_after_a_mention_plays_too(database: Database) {
    let club = Club::open_with(database, &[("CROSSCAP_PREFIX", "!")]).await;
    assert!(
        club.alice
            .say("@Crosscap challenge @bob hex-3 red")
            .await
            .pings(&club.bob)
    );
    assert!(club.bob.say("@Crosscap Accept").await.pings(&club.alice));
    let refusal = club.bob.say("@Crosscap a1").await;
    assert!(refusal.pinged.is_empty() && refusal.reply_to.is_some());
    refusal.assert_says("not your turn");
    assert!(club.alice.say("@Crosscap move a1").await.pings(&club.bob));
    club.bob.say("!b1").await.assert_says("played **b1**");
    club.alice
        .say("@Crosscap A 2.")
        .await
        .assert_says("played **a2**");
    club.bob
        .say("!move b2 #1")
        .await
        .assert_says("played **b2**");
    club.alice
        .say("@Crosscap `a3`")
        .await
        .assert_says("wins as Red");
}

async fn a_direct_message_offers_help_but_no_game_with_a_person(database: Database) {
    let club = Club::open(database).await;
    let alice = club.alice.in_dm();
    alice.say("help").await.assert_says("Your first game");
    assert_eq!(
        alice
            .slash("rules", [("board", "portal")])
            .await
            .files
            .len(),
        1
    );
    assert_refused(
        &alice.slash("challenge", [("opponent", "bob")]).await,
        "server",
    );
    let intents = club.discord.identifies()[0].intents;
    assert_eq!(
        intents & (1 << 15 | 1 << 8 | 1 << 1),
        0,
        "no privileged intent"
    );
}

on_both_databases!(
    each_type_of_win_is_played_named_and_drawn_across_a_kill,
    a_mobius_path_says_what_it_lacks,
    the_swap_exchanges_colours_and_hex_kb_has_none,
    a_refused_move_names_its_cause_and_changes_nothing,
    text_after_a_mention_plays_too,
    a_direct_message_offers_help_but_no_game_with_a_person,
);
