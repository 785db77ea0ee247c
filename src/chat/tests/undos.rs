//! Requests that both players agree to, and what an undo does to the clocks.

use super::*;

impl Evening {
    /// Each line comes so many seconds after the last. Gives the last answer.
    async fn after_seconds(&self, lines: &[(i64, UserId, &str)]) -> Said {
        let mut said = Said::default();
        for &(seconds, player, line) in lines {
            self.skip(Span::seconds(seconds));
            said = self.say(player, line).await;
        }
        said
    }
}

const ONE_MOVE_UNDONE: [(i64, UserId, &str); 3] =
    [(2, ALICE, "c1"), (1, ALICE, "undo"), (5, BOB, "accept")];

#[tokio::test]
async fn the_asker_pays_for_thinking_and_the_other_for_nothing() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("3m+30s", &["a1", "b1"]).await;
    for faces in [
        "3:28** · 🔵 **3:30",
        "3:26** · 🔵 **3:30",
        "3:24** · 🔵 **3:30",
    ] {
        evening.after_seconds(&ONE_MOVE_UNDONE).await.says(faces);
    }
    let two_moves = [
        (4, ALICE, "c1"),
        (50, BOB, "d1"),
        (7, ALICE, "undo"),
        (3, BOB, "accept"),
    ];
    evening
        .after_seconds(&two_moves)
        .await
        .says("3:10** · 🔵 **3:30");
}

#[tokio::test]
async fn an_undo_does_not_itself_run_the_asker_out_of_time() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("3m+30s", &["a1", "b1"]).await;
    let lines = [
        (205, ALICE, "c1"),
        (1, BOB, "d1"),
        (20, ALICE, "undo"),
        (0, BOB, "accept"),
    ];
    evening.after_seconds(&lines).await.says("🔴 **0:10**");
}

#[tokio::test]
async fn an_undo_that_an_earlier_release_stored_leaves_the_clocks_as_it_did() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("3m+30s", &["a1", "b1"]).await;
    evening.after_seconds(&ONE_MOVE_UNDONE).await;
    let as_stored =
        r#"UPDATE events SET body = '{"type":"undone","moves":1}' WHERE body LIKE '%undone%'"#;
    evening.database.execute(as_stored).await;
    evening.say(CAROL, "board").await.says("3:58** · 🔵 **3:24");
}

#[tokio::test]
async fn asking_for_what_the_other_has_asked_grants_it() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("", &["a1", "b1"]).await;
    for (line, words) in [("pause", "have paused"), ("call-off", "Called off by both")] {
        evening.say(ALICE, line).await;
        evening.say(ALICE, line).await.says("already open");
        evening.say(BOB, line).await.says(words);
    }
}
