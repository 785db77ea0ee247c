//! The analysis board, and positions that are brought to it.

use crate::club::{Club, assert_refused, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Message, Person};

async fn type_moves(person: &Person, board: &Message, moves: &str) -> Message {
    let form = person.click(board, "Type moves").form().await;
    person.submit(&form, &[moves]).await
}

fn alt_text(message: &Message) -> &str {
    &message.files[0].alt_text
}

#[tokio::test]
async fn a_line_branches_from_a_game_and_is_numbered() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-5").await;
    club.play("c3 c2 d2 d1").await;
    let carol = &club.carol;
    let opened = carol.slash("analyse", [("move", "2")]).await;
    assert!(opened.assert_says("move 2 of 4").private);
    carol.click(&opened, "End").await.assert_says("move 4 of 4");

    let branch = type_moves(carol, &opened, "b3 B4").await;
    assert_eq!(branch.id, opened.id);
    assert!(alt_text(branch.assert_says("move 4 of 4")).contains("1. b3, 2. b4"));
    assert_refused(
        &type_moves(carol, &branch, "c3").await,
        "c3 is already taken",
    );
    let passed = carol.click(&branch, "Let Blue move").await;
    let twice = type_moves(carol, passed.assert_says("Blue to play"), "a5").await;
    let back = carol.click(twice.assert_says("Red to play"), "Back").await;
    back.assert_says("move 4 of 5").assert_says("Blue to play");

    let export = carol.click(&back, "Export").await;
    export.assert_says("<https://hexworld.org/board/#5c1,c3c2b3b4:pa5>");
    assert_eq!(club.stored_moves().await, 4);
}

#[tokio::test]
async fn the_pad_adds_stones_for_both_sides_until_one_wins() {
    let club = Club::open(Database::sqlite()).await;
    let mut page = club.alice.slash("analyse", [("board", "hex-9")]).await;
    for label in ["Move", "E…", "e5", "e4", "Done"] {
        page = club.alice.click(&page, label).await;
    }
    assert!(alt_text(page.assert_says("Red to play")).contains("1. e5, 2. e4"));

    let mut page = club.alice.slash("analyse", [("board", "hex-2")]).await;
    for label in ["Move", "a1", "b1", "a2"] {
        page = club.alice.click(&page, label).await;
    }
    assert!(
        page.assert_says("Red has won")
            .labels()
            .contains(&"Back".to_owned())
    );
}

#[tokio::test]
async fn the_engines_line_can_be_followed_to_its_win() {
    let club = Club::open(Database::sqlite()).await;
    let alice = &club.alice;
    let opened = alice
        .slash("analyse", [("board", "hex-3"), ("moves", "1.b2 2.b1")])
        .await;
    let advice = alice.click(&opened, "Best moves").await;
    advice
        .assert_says("(wins)")
        .assert_says("wins, whatever Blue does");
    assert!(advice.files[0].alt_text.contains("The line: 1. "));
    let end = alice.click(&advice, "Add the line").await;
    assert!(
        !end.assert_says("Red has won")
            .labels()
            .contains(&"Best moves".to_owned())
    );
}

async fn a_post_outlives_a_restart_and_a_copy_outlives_its_author(database: Database) {
    let mut club = Club::open(database).await;
    let cells =
        ('a'..='s').flat_map(|column| (1..=4).map(move |row| format!("{column}{}", 4 * row)));
    let link = format!(
        "https://hexworld.org/board/#19c1,{}",
        String::from_iter(cells.take(70)).replace("a4", "a5")
    );
    let opened = club.alice.slash("analyse", [("moves", &*link)]).await;
    let posted = club.alice.click(&opened, "Post").await;
    assert!(!posted.assert_says("move 70 of 70 · by alice").private);

    club.bot.restart().await;
    let copy = club.bob.click(&posted, "Open my own copy").await;
    assert!(copy.private && copy.id != posted.id);

    let question = club.alice.slash("me delete", []).await;
    club.alice.click(&question, &question.labels()[0]).await;
    assert_eq!(club.database.count("analysis_lines").await, 1);
    assert_refused(
        &club.carol.click(&posted, "Open my own copy").await,
        "is gone",
    );
    let back = club.bob.click(&copy, "Back").await;
    back.assert_says("move 69 of 70");

    club.database
        .execute("UPDATE analysis_lines SET used_at = used_at - 31 * CAST(86400000 AS BIGINT)")
        .await;
    club.database.reaches("analysis_lines", 0).await;
    assert_refused(&club.bob.click(&back, "Back").await, "kept for 30 days");
}

on_both_databases!(a_post_outlives_a_restart_and_a_copy_outlives_its_author);

#[tokio::test]
async fn a_setup_is_played_on_from_and_exported() {
    let mut club = Club::open(Database::sqlite()).await;
    club.discord
        .upload("puzzle.sgf", "(;SZ[9]AB[e5][e6]AW[a1]PL[W])");
    let opened = club
        .alice
        .slash("analyse", [("record", "puzzle.sgf")])
        .await;
    let offer = club.alice.click(&opened, "Play from here").await;
    let offer = club
        .alice
        .click(offer.assert_says("You take **Blue**"), "Take Red instead")
        .await;
    let challenge = board_of(club.alice.click(&offer, "A friend")).await;
    challenge
        .assert_says("from the stones shown")
        .assert_says("unrated");
    board_of(club.bob.click(&challenge, "Accept")).await;

    club.bot.restart().await;
    assert_refused(&place(&club.bob, "e5").await, "taken by Red");
    board_of(place(&club.bob, "b2")).await;
    let export = club.bob.slash("export", []).await;
    let sgf = String::from_utf8_lossy(&export.files[0].bytes).into_owned();
    assert!(sgf.ends_with("AB[e5][e6]AW[a1]PL[W];W[b2])\n"), "{sgf}");
    assert!(
        sgf.contains("DT[20") && sgf.contains("OT[604800 simple]"),
        "{sgf}"
    );
}

#[tokio::test]
async fn a_step_of_a_game_is_played_on_against_the_bot() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-3").await;
    club.play("b1 a1 b2 a2 b3").await;
    let step = club.bob.slash("board", [("move", "3")]).await;
    let posted = club.bob.click(&step, "Post").await;
    let copy = club.carol.click(&posted, "Open my own copy").await;
    copy.assert_says("move 3 of 3");
    let offer = club.bob.click(&step, "Play from here").await;
    let game = board_of(club.bob.click(&offer, "Level 6")).await;
    game.assert_says("Game 2")
        .assert_says("move 3")
        .assert_says("Blue to play");
}

#[tokio::test]
async fn a_rated_game_may_be_laid_out_but_gets_no_advice() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-9").await;
    club.play("c3 e5 d6 f4").await;
    let alice = &club.alice;
    let further = type_moves(alice, &alice.slash("analyse", []).await, "a1 a2").await;
    assert_refused(
        &alice
            .click(further.assert_says("move 6 of 6"), "Best moves")
            .await,
        "rated game",
    );
    let offer = alice.click(&further, "Play from here").await;
    assert_refused(&alice.click(&offer, "Level 12").await, "rated game");

    let mirrored = "https://hexworld.org/board/#9,c3:se5f4d6";
    let disguised = alice.slash("analyse", [("moves", mirrored)]).await;
    assert_refused(&alice.click(&disguised, "Best moves").await, "rated game");

    let elsewhere = club.carol.in_dm().slash("analyse", [("game", "1")]).await;
    elsewhere.assert_says("can't find game 1");
}

#[tokio::test]
async fn a_try_is_numbered_and_may_be_a_link() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-5").await;
    club.play("c3").await;
    for moves in [
        "c2d2",
        "2.c2 3.d2",
        "https://hexworld.org/board/#5c1,c3c2d2",
    ] {
        let trial = club.bob.slash("try", [("moves", moves)]).await;
        assert!(alt_text(&trial).contains("1. c2, 2. d2"), "{trial:?}");
        assert_eq!(trial.labels(), ["Play c2"]);
    }
    let setup = club
        .bob
        .slash("try", [("moves", "setup red a1 then a2 a3")])
        .await;
    assert_refused(&setup, "`/analyse` takes any position");
}

#[tokio::test]
async fn a_record_may_be_pasted_and_its_other_branches_are_owned_up_to() {
    let club = Club::open(Database::sqlite()).await;
    let plain = "(;FF[4]GM[11]SZ[5];B[c3];W[b4])";
    let pasted = club.alice.slash("analyse", [("moves", plain)]).await;
    pasted.assert_says("`hex-5` · move 2 of 2");

    let branched = "(;FF[4]GM[11]SZ[3];B[b2](;W[b1];B[c1])(;W[c1];B[b1]))";
    club.discord.upload("variation.sgf", branched);
    for option in [("record", "variation.sgf"), ("moves", branched)] {
        let opened = club.alice.slash("analyse", [option]).await;
        opened
            .assert_says("move 3 of 3")
            .assert_says("other branches were left out");
    }
}
