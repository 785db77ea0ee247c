//! Puzzles, as Discord shows them.

use crate::club::Club;
use crate::database::Database;

#[tokio::test]
async fn the_daily_puzzle_is_public_and_is_solved_in_private() {
    let club = Club::open(Database::sqlite()).await;
    let manager = club.carol.as_manager();
    let set = manager
        .slash("settings daily-puzzle", [("post", "true")])
        .await;
    set.assert_says("each day");
    let daily = club.notice().await;
    assert!(!daily.assert_says("Today's puzzle").private && daily.files.len() == 1);

    let puzzle = club.alice.click(&daily, "Solve").await;
    assert!(puzzle.assert_says("to play and win").private && puzzle.files.len() == 1);
    let solution = club.alice.click(&puzzle, "Solution").await;
    assert!(solution.assert_says("Your puzzle rating").private);
    let next = club.alice.click(&solution, "Next puzzle").await;
    assert!(next.assert_says("to play and win").private);
}
