use super::*;

#[tokio::test]
async fn a_hint_gives_its_reason_with_the_net() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("hex-3", &["b2", "b1"]).await;
    let hint = evening.say(ALICE, "hint").await;
    assert!(
        hint.text.contains("**c1** wins, whatever Blue does"),
        "{}",
        hint.text
    );
    let net = hint.files[0].alt_text.as_ref().unwrap();
    assert!(net.contains("What Red needs to win: c1 a3 b3"), "{net}");

    evening.say(ALICE, "c1").await;
    let hint = evening.say(BOB, "hint").await.text;
    assert!(
        hint.contains("Red wins at **a3** or **b3**, and you can't stop both"),
        "{hint}"
    );
    assert!(!hint.contains('%'), "{hint}");
}

#[tokio::test]
async fn three_presses_lead_from_a_loss_to_the_mistake_and_a_new_try() {
    let evening = Evening::on(Database::sqlite()).await;
    evening
        .start("hex-3", &["b2", "b1", "a3", "c1", "c3"])
        .await;
    let result = evening.say(BOB, "a2").await;
    let review = evening.tap(ALICE, &result, "Review").await;
    for words in [
        "From move 3 on",
        "Move 3: Red played **a3** (loses). Better was **c1** (wins).",
    ] {
        assert!(review.text.contains(words), "{}", review.text);
    }
    let mistake = evening.tap(ALICE, &review, "See move 3").await;
    mistake.says("How it is punished");
    assert_eq!(mistake.position.as_ref().unwrap().moves().len(), 3);
    let alt_text = mistake.files[0].alt_text.as_ref().unwrap();
    assert!(
        alt_text.contains("The line: 1. c1") && alt_text.contains("Best: c1"),
        "{alt_text}"
    );

    evening.tap(ALICE, &mistake, "Try again").await;
    let again = evening.game(2).await;
    assert!(again.seating.engine().is_some() && !again.game.terms().rated);
    assert_eq!(
        again.game.position().moves(),
        &evening.game(1).await.game.position().moves()[..2]
    );
    assert!(evening.say(ALICE, "c1").await.text.contains("played"));

    for id in ["review-move:1:9:7", "practise:1:9:7"] {
        let said = evening.give(ALICE, COMMANDS.pressed(id).unwrap()).await;
        evening.message(said).await.says("only 6 moves");
    }
}

fn labels(said: &Said) -> Vec<String> {
    said.buttons
        .iter()
        .map(|button| button.label.plain())
        .collect()
}

#[tokio::test]
async fn a_hint_and_a_review_know_the_swap() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("hex-3", &[]).await;
    let hint = evening.say(ALICE, "hint").await;
    hint.says("may swap").says("most stubborn");
    evening.say(ALICE, "b2").await;
    let hint = evening.say(BOB, "hint").await;
    assert_eq!(labels(hint.says("moves: **swap** (wins).")), ["Swap"]);
    evening.click(BOB, &hint, "Swap").await;
    assert!(evening.game(1).await.game.position().is_swapped());

    evening.start("hex-3", &[]).await;
    for (player, cell) in [ALICE, BOB]
        .into_iter()
        .cycle()
        .zip(["b2", "b1", "c1", "a3", "a1", "c3", "b3"])
    {
        evening.say(player, &format!("{cell} #2")).await;
    }
    let review = evening.say(BOB, "review #2").await;
    review.says("Move 2: Blue played **b1** (loses). Better was **swap** (wins).");
    let mistake = evening.click(BOB, &review, "See move 2").await;
    let alt_text = mistake.says("would have taken over").files[0]
        .alt_text
        .as_ref();
    assert!(alt_text.unwrap().contains("Best: the swap"));
}

#[tokio::test]
async fn the_analysis_board_advises_the_swap_unless_its_game_has_none() {
    let evening = Evening::on(Database::sqlite()).await;
    let board = evening.say(ALICE, "analyse hex-3 b2").await;
    let best = evening.click(ALICE, &board, "Best moves").await;
    best.says("best moves: **swap** (wins).")
        .says(": swap-sides ");
    evening
        .click(ALICE, &best, "Add swap")
        .await
        .says("move 2 of 2");
    evening
        .click(ALICE, &best, "Add the line")
        .await
        .says("Red has won");

    evening.start("hex-3 no swap", &["b2"]).await;
    evening
        .say(BOB, "hint")
        .await
        .says("Red wins, whatever you do");
    let export = evening.say(BOB, "export").await;
    let record = String::from_utf8_lossy(&export.files[0].bytes);
    for line in ["analyse".to_owned(), format!("analyse {record}")] {
        let back = evening
            .click(BOB, &evening.say(BOB, &line).await, "Back")
            .await;
        let next = evening.click(BOB, &back, "Next").await;
        let best = evening.click(BOB, &next, "Best moves").await;
        assert!(!best.says("most stubborn").text.contains("swap"));
    }
}

#[tokio::test]
async fn a_letter_from_another_alphabet_is_answered_with_the_cell_that_it_looks_like() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("hex-5", &[]).await;
    for (typed, cell) in [("move с3", "c3"), ("В2", "b2"), ("move Ε4", "e4")] {
        evening
            .say(ALICE, typed)
            .await
            .says(&format!("Did you mean {cell}?"));
    }
    evening
        .say(ALICE, "move ж3")
        .await
        .says("a letter and then a number");
}
