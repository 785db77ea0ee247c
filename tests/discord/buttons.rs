//! A button of each kind does its job, with no memory of the message that it was under.

use crate::club::{Club, board_of};
use crate::database::Database;

#[tokio::test]
async fn a_button_of_each_kind_works_from_its_id_alone() {
    let club = Club::open(Database::sqlite()).await;
    let (alice, bob, manager) = (&club.alice, &club.bob, &club.carol.as_manager());
    let old = club.challenge(&[("board", "icosa-1")]).await;
    for _ in 0..2 {
        alice.slash("challenge", [("board", "hex-3")]).await;
    }
    for (who, id, words) in [
        (bob, "accept:1:1", "The game is on"),
        (alice, "withdraw:2:1", "is withdrawn"),
        (manager, "cancel:3:1", "by a manager"),
        (alice, "hint:1:2", "Game 1"),
        (alice, "move:1:3:b2", "played **b2**"),
        (bob, "swap:1:4", "**swapped**"),
        (bob, "undo:1:5", "asks to take back"),
        (alice, "decline:1:6", "declined the request"),
        (alice, "pause:1:7", "asks to pause"),
        (bob, "accept:1:8", "have paused"),
        (bob, "resume:1:9", "The pause is over"),
        (alice, "try:1:10:b4 a:1", "**b4** 🔴 **a1**"),
        (alice, "abort:1:10", "too late to abort"),
        (alice, "board:1:10", "Blue to play"),
        (alice, "moves:1:10:0", "`2 swap-sides`"),
        (alice, "look:1:10:flat:1:", "after move 1 of 2"),
        (alice, "post:1:10:flat:2:b4", "in the middle"),
        (alice, "look:1:10:globe::", "Game 1"),
        (alice, "games:0", "Your games"),
        (alice, "resign:1:10", "Resign game 1?"),
        (alice, "resign:1:10:challenger", "resigned"),
        (bob, "why:1:11", "not won on the board"),
        (bob, "export:1:11", "as SGF"),
        (bob, "review:1:11", "too few moves"),
        (bob, "rematch:1:11", "challenges"),
        (bob, "leaderboard:0:hex-kb", "Leaderboard: Hex KB"),
        (bob, "rules:1:klein-12", "· 2 of"),
        (bob, "rules:0:", "· 1 of"),
        (bob, "minutes:1:1", "`/board`"),
        (bob, "help", "Your first game"),
        (bob, "commands", "`/challenge`"),
        (bob, "boards", "`portal`"),
        (manager, "delete-data", "Your data is deleted"),
    ] {
        board_of(who.press(&old, id)).await.assert_says(words);
    }
    board_of(alice.press(&old, "accept:4:1")).await;
    let form = bob.press(&old, "form:4:2").form().await;
    board_of(bob.submit(&form, &["a1"]))
        .await
        .assert_says("played **a1**");
}
