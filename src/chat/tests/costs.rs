//! What a move asks of the database.

use super::*;
use crate::ids::MessageId;
use crate::store::take_statements;

/// A channel that keeps what its old posts shrink to.
#[derive(Default)]
struct Channel(Mutex<Vec<String>>);

impl Courier for Channel {
    async fn has_room(&self) {}

    async fn post(&self, _: ChannelId, _: Message, _: &str) -> Attempt<Option<Posted>> {
        unreachable!("each move is announced by its answer")
    }

    async fn revise(&self, _: Posted, line: Option<Message>) -> Attempt<()> {
        self.0.lock().unwrap().push(line.unwrap().text.plain());
        Ok(())
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Attempt<Result<ChannelId, Text>> {
        unreachable!("the game has no thread")
    }
}

impl Evening {
    /// Gives a command, delivers its answer and tidies. Gives the lines that older posts became.
    async fn post_and_tidy(&self, speaker: UserId, line: &str) -> Vec<String> {
        let notice = self.undelivered(speaker, line).await;
        let (channel, message) = (PLACE.channel, MessageId(fastrand::i64(1..)));
        delivery::delivered(&self.club, notice, Some(Posted { channel, message })).await;
        let channel = Channel::default();
        delivery::finish_tidying(&self.club, &channel).await;
        channel.0.into_inner().unwrap()
    }

    /// Alice plays a1 and takes it back, so many times. Gives what the last undo tidied.
    async fn undo_repeatedly(&self, times: usize) -> Vec<String> {
        let mut tidied = Vec::new();
        for _ in 0..times {
            self.post_and_tidy(ALICE, "a1").await;
            self.post_and_tidy(ALICE, "undo").await;
            tidied = self.post_and_tidy(BOB, "accept").await;
        }
        tidied
    }
}

async fn a_tidied_move_takes_three_reads_and_two_commits_of_four_statements(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-5 3d", &[]).await;
    evening.post_and_tidy(ALICE, "a1").await;
    take_statements();
    let tidied = evening.post_and_tidy(BOB, "b1").await;
    assert_eq!(tidied, ["Game 1 · 1. Red a1"]);
    let statements = take_statements();
    let mut verbs = Vec::from_iter(statements.iter().filter_map(|text| text.split(' ').next()));
    verbs.retain(|&verb| verb != "BEGIN");
    let expected = "SELECT SELECT SELECT \
                    UPDATE INSERT DELETE INSERT COMMIT \
                    UPDATE DELETE INSERT DELETE COMMIT";
    assert_eq!(verbs.join(" "), expected, "{statements:#?}");
}

async fn a_long_game_is_not_read_again_from_its_start(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-5", &[]).await;
    evening.undo_repeatedly(10).await;
    let damage = "UPDATE events SET body = '{' WHERE sequence < 20";
    evening.database.execute(damage).await;
    assert_eq!(evening.undo_repeatedly(10).await.len(), 2);
}

async fn a_game_that_was_restored_under_the_bot_is_read_again(database: Database) {
    let evening = Evening::on(database).await;
    let moves = "a1 b1 c1 d1 e1 a3 b3 c3 d3 e3 a5 b5";
    (evening.start("hex-5", &Vec::from_iter(moves.split(' ')))).await;
    let other_moves = r#"UPDATE events SET body = replace(replace(body, '1"', '2"'), '3"', '4"')
        WHERE sequence > 2"#;
    evening.database.execute(other_moves).await;
    evening.say(ALICE, "a1").await.says("played **a1**");
}

on_both_databases!(
    a_tidied_move_takes_three_reads_and_two_commits_of_four_statements,
    a_long_game_is_not_read_again_from_its_start,
    a_game_that_was_restored_under_the_bot_is_read_again,
);
