use super::*;
use crate::board::Colour;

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
    let punished = mistake.position.as_ref().unwrap().proof().unwrap();
    assert_eq!(punished.winner(), Colour::Blue);
    assert!(
        mistake.files[0]
            .alt_text
            .as_ref()
            .unwrap()
            .contains("1. a3, 2. c1")
    );

    evening.tap(ALICE, &mistake, "Try again").await;
    let again = evening.game(2).await;
    assert!(again.table.engine().is_some() && !again.game.terms().rated);
    assert_eq!(
        again.game.position().moves(),
        &evening.game(1).await.game.position().moves()[..2]
    );
    assert!(evening.say(ALICE, "c1").await.text.contains("played"));

    for id in [
        "mistake:1:9:0:c1",
        "mistake:1:9:7:c1",
        "mistake:1:9:3:c1:b2",
        "try-again:1:9",
    ] {
        let said = evening
            .message(evening.give(ALICE, COMMANDS.pressed(id).unwrap()).await)
            .await;
        assert!(
            said.text.contains("I don't know that button"),
            "{id}: {}",
            said.text
        );
    }
}
