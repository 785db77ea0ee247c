//! A game leaves one board in its channel.

use crate::club::{Club, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Fault, Message, Route};

/// What the channel shows once the bot has stopped, and so has tidied all that it will.
async fn shown(club: &mut Club) -> Vec<Message> {
    club.finish().await;
    let mut messages = club.discord.messages(club.discord.channel());
    messages.retain(|message| !message.private);
    messages
}

fn count(messages: &[Message], has: impl Fn(&Message) -> bool) -> usize {
    messages.iter().filter(|message| has(message)).count()
}

fn has_picture(message: &Message) -> bool {
    !message.files.is_empty()
}

/// Requests are counted while the bot runs, since one that a stop cuts short is sent again.
async fn revisions_until_shrunk(club: &Club, board: &Message) -> usize {
    let messages = || club.discord.messages(club.discord.channel());
    let is_shrunk = || {
        messages()
            .iter()
            .any(|it| it.id == board.id && !has_picture(it))
    };
    club.discord.until("the board is shrunk", is_shrunk).await;
    club.discord.requests(Route::Revision).len()
}

async fn until_revisions(club: &Club, count: usize) {
    let tried = || club.discord.requests(Route::Revision).len() >= count;
    club.discord.until("tidying is tried", tried).await;
}

async fn two_games_leave_two_boards_across_a_restart(database: Database) {
    let mut club = Club::open(database).await;
    club.discord
        .shrink_buckets(100, std::time::Duration::from_secs(1));
    club.start("hex-11").await;
    club.start("hex-11").await;
    for turn in 0..30 {
        if turn == 15 {
            club.bot.terminate().await;
            club.bot.start().await;
        }
        let cell = format!("{}{}", char::from(b'a' + turn % 10), 1 + turn / 10);
        for game in ["1", "2"] {
            let player = [&club.alice, &club.bob][usize::from(turn % 2)];
            board_of(player.slash("move", [("cell", &*cell), ("game", game)])).await;
        }
    }
    let shown = shown(&mut club).await;
    assert_eq!(shown.len(), 64);
    assert_eq!(count(&shown, has_picture), 2);
    assert_eq!(count(&shown, |it| !it.buttons().is_empty()), 2);
    assert_eq!(count(&shown, |it| it.content == "Game 2 · 12. Blue b2"), 1);
}

async fn results_and_posted_pictures_stay_and_answered_questions_shrink(database: Database) {
    let mut club = Club::open(database).await;
    club.start("hex-2").await;
    place(&club.alice, "a1").await;
    let posted = club.carol.slash("board", []).await;
    club.alice.slash("game undo", []).await;
    assert_eq!(
        count(&shown(&mut club).await, has_picture),
        2,
        "a question outdates no board"
    );
    club.bot.start().await;
    place(&club.bob, "b1").await;
    let result = board_of(place(&club.alice, "a2")).await;
    club.challenge(&[]).await;
    club.alice.slash("game withdraw", []).await;
    let shown = shown(&mut club).await;
    let whole = shown
        .iter()
        .filter(|it| has_picture(it) || !it.buttons().is_empty());
    assert_eq!(
        Vec::from_iter(whole.map(|it| it.id)),
        [posted.id, result.id]
    );
}

#[tokio::test]
async fn a_server_can_keep_or_delete_old_boards() {
    for (choice, left) in [("keep", 4), ("delete", 1)] {
        let mut club = Club::open(Database::sqlite()).await;
        let set = club
            .carol
            .as_manager()
            .slash("settings old-boards", [("choice", choice)]);
        set.await.assert_says(&format!("Old boards: {choice}"));
        club.start("hex-5").await;
        club.play("a1 b1").await;
        let shown = shown(&mut club).await;
        assert_eq!((shown.len(), count(&shown, has_picture)), (left, left));
    }
}

#[tokio::test]
async fn a_message_that_cannot_be_changed_is_left_alone() {
    let mut club = Club::open(Database::sqlite()).await;
    club.discord.fail_next(Route::Revision, Fault::Code(30046));
    let first = club.start("hex-5").await;
    until_revisions(&club, 1).await;
    club.discord.delete_message(&first);
    let second = board_of(place(&club.alice, "a1")).await;
    until_revisions(&club, 2).await;
    place(&club.bob, "b1").await;
    assert_eq!(revisions_until_shrunk(&club, &second).await, 3);
    assert_eq!(count(&shown(&mut club).await, has_picture), 2);
}

#[tokio::test]
async fn tidying_that_keeps_failing_is_given_up() {
    let mut club = Club::open(Database::sqlite()).await;
    club.discord.fail_all(Route::Revision, Fault::ServerError);
    let first = club.start("hex-5").await;
    until_revisions(&club, 3).await;
    club.discord.heal();
    club.play("a1").await;
    assert_eq!(revisions_until_shrunk(&club, &first).await, 4);
    assert_eq!(count(&shown(&mut club).await, has_picture), 2);
}

on_both_databases!(
    two_games_leave_two_boards_across_a_restart,
    results_and_posted_pictures_stay_and_answered_questions_shrink,
);
