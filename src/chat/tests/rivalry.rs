use super::*;
use crate::board::Colour;

on_both_databases!(
    a_pair_takes_turns_at_red_and_only_a_result_passes_the_turn,
    results_rematches_and_profiles_give_the_score,
);

impl Evening {
    /// Starts a game of Hex KB, and gives who has Red in it.
    async fn red_in(&self, number: i64) -> UserId {
        let challenge = self.say(ALICE, "challenge @bob klein").await;
        challenge.says("that is an advantage").says("· rated");
        self.click(BOB, &challenge, "Accept").await;
        self.red_of(number).await
    }

    async fn red_of(&self, number: i64) -> UserId {
        let stored = self.game(number).await;
        let seat = stored.game.seat_of(Colour::Red).unwrap();
        stored.seating.seats[seat].user().unwrap()
    }

    async fn resign(&self, player: UserId, number: i64) -> Said {
        let question = self.say(player, &format!("resign #{number}")).await;
        self.click(player, &question, "Resign").await
    }
}

async fn a_pair_takes_turns_at_red_and_only_a_result_passes_the_turn(database: Database) {
    let evening = Evening::on(database).await;
    let first = evening.red_in(1).await;
    let result = evening.resign(BOB, 1).await;
    let second = evening.red_in(2).await;
    assert_ne!(first, second);
    evening.say(ALICE, "abort").await;
    assert_eq!(evening.red_in(3).await, second);
    // Games side by side alternate too.
    assert_eq!(evening.red_in(4).await, first);

    // Throwing an unrated game as Blue does not win the turn.
    let colour = if first == ALICE { "blue" } else { "red" };
    let chosen = evening
        .say(ALICE, &format!("challenge @bob klein {colour}"))
        .await;
    chosen.says("A colour was chosen, so the game is unrated");
    evening.click(BOB, &chosen, "Accept").await;
    assert!(!evening.resign(BOB, 5).await.text.contains("Ratings"));

    let rematch = evening.click(BOB, &result, "Rematch").await;
    evening
        .click(ALICE, rematch.says("· rated"), "Accept")
        .await;
    assert_eq!(evening.red_of(6).await, second);
    assert_eq!(evening.red_in(7).await, first);

    evening
        .say(ALICE, "challenge @bob red")
        .await
        .says("· rated");
    evening
        .say(ALICE, "challenge @bob red swap:no")
        .await
        .says("· unrated");
}

async fn results_rematches_and_profiles_give_the_score(database: Database) {
    let evening = Evening::on(database).await;
    let mut result = Said::default();
    for (number, loser, score) in [
        (1, ALICE, "bob leads 1–0"),
        (2, BOB, "level, 1–1"),
        (3, ALICE, "bob leads 2–1"),
    ] {
        evening.start("hex-3", &[]).await;
        result = evening.resign(loser, number).await;
        result.says(score);
    }
    evening
        .click(BOB, &result, "Rematch")
        .await
        .says("leads 2–1");
    evening
        .say(BOB, "profile @alice")
        .await
        .says("You lead 2–1");
    evening
        .say(ALICE, "profile @bob")
        .await
        .says("You trail 1–2");
    assert!(
        !evening
            .say(CAROL, "profile @bob")
            .await
            .text
            .contains("You ")
    );
}
