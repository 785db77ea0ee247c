//! Conditional moves.

use super::*;
use crate::chat::message::refusal::Failure;
use crate::game::{Event, Seat};
use crate::store::commit::{self, Commit};

impl Evening {
    async fn plans(&self, player: UserId) -> String {
        let stored = self.game(1).await;
        let lines = stored.plans.of(stored.seating.seat_of(player).unwrap());
        Vec::from_iter(lines.iter().map(|line| line.join(" "))).join(" | ")
    }

    async fn moves(&self, number: i64) -> String {
        let stored = self.game(number).await;
        let position = stored.game.position();
        Vec::from_iter(position.moves().iter().map(|mv| mv.name(position.board()))).join(" ")
    }
}

async fn a_foreseen_move_is_answered_in_the_same_message(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9 5d+1h", &["a1"]).await;
    let list = evening
        .say(ALICE, "plan if f7, then g8; and if then e6, d5 or c3 c4")
        .await;
    list.says("- if f7, then **g8**; then if e6, **d5**\n- if c3, then **c4**");
    evening.skip(Span::days(1));
    let both = evening.say(BOB, "f7").await;
    assert_eq!(both.says("played **f7**").says("played **g8**").ping, [BOB]);
    assert!(evening.wait(Span::ZERO).await.is_empty());
    assert!(
        !evening
            .say(ALICE, "plan")
            .await
            .says("- if e6, then **d5**")
            .text
            .contains("c3")
    );

    assert_eq!(evening.say(BOB, "b2").await.ping, [ALICE]);
    assert_eq!(evening.time_left(1).await, Span::hours(5 * 24 + 2));
    evening.say(ALICE, "plan").await.says("no plans");
    assert_eq!(evening.moves(1).await, "a1 f7 g8 b2");
}

async fn two_plans_answer_each_other_to_the_end(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-3", &["b1"]).await;
    evening.say(ALICE, "plan a1 b2 a2 b3").await;
    let own = evening.say(BOB, "plan a1 b2 a2").await;
    own.says("- after **a1**; then if b2, **a2**");
    assert_eq!(evening.moves(1).await, "b1");
    let result = evening.click(BOB, &own, "Play a1").await;
    assert_eq!(result.says("<@11> wins").ping, [ALICE, BOB]);
    assert_eq!(result.text.matches(" played ").count(), 4);
    assert_eq!(evening.database.count("games WHERE plans <> ''").await, 0);
}

async fn a_swap_can_be_foreseen_and_planned(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-5", &[]).await;
    evening.say(BOB, "plan c3 swap").await;
    evening.say(ALICE, "plan c3 swap b2").await;
    assert_eq!(evening.say(ALICE, "c3").await.ping, [BOB]);
    assert_eq!(evening.moves(1).await, "c3 swap-sides b2");
}

async fn a_new_line_replaces_those_that_it_contradicts_or_extends(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &["a1"]).await;
    evening
        .say(ALICE, "plan b2 c2 | b3 c3 | b4 c4 d4 e4 | b4 c4 d5 e5")
        .await;
    evening.say(ALICE, "plan b2 d2 | b3 c3 d3 e3 | b4 c4").await;
    let lines = evening.game(1).await.plans.of(Seat::Challenger).to_vec();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| line.join(" "))),
        ["b4 c4 d4 e4", "b4 c4 d5 e5", "b2 d2", "b3 c3 d3 e3"]
    );
}

async fn plans_end_with_an_undo_a_clearing_or_the_game(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &["a1", "b1", "c1"]).await;
    evening.say(ALICE, "plan f7 g8").await;
    evening.say(BOB, "undo").await;
    evening.say(ALICE, "accept").await;
    evening.say(BOB, "f7").await;
    assert_eq!(evening.moves(1).await, "a1 f7");

    let tried = evening.say(BOB, "try b2 c2 d2").await;
    let list = evening.click(BOB, &tried, "Plan these replies").await;
    evening
        .click(BOB, list.says("- if b2, then **c2**\n"), "Clear plans")
        .await;
    evening.say(ALICE, "b2").await;
    assert_eq!(evening.moves(1).await, "a1 f7 b2");
    evening
        .click(BOB, &tried, "Plan these replies")
        .await
        .says("I changed nothing");

    evening.say(ALICE, "plan h1 h2").await.says("**h2**");
    let question = evening.say(ALICE, "delete").await;
    evening.click(ALICE, &question, "Delete my data").await;
    assert_eq!(evening.database.count("games WHERE plans <> ''").await, 0);
}

async fn the_analysis_board_plans_a_line_that_follows_the_game(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &["a1"]).await;
    let can_plan =
        |message: &Said| (message.buttons.iter()).any(|it| it.label.plain().starts_with("Plan"));
    assert!(!can_plan(&evening.say(ALICE, "analyse").await));
    assert!(!can_plan(
        &evening.say(CAROL, "analyse hex-9 a1 b2 c2").await
    ));
    for other in ["a2 b2 c2", "a1 pass b2 c2", "setup red e5 then a1 b2 c2"] {
        assert!(
            !can_plan(&evening.say(ALICE, &format!("analyse hex-9 {other}")).await),
            "{other}"
        );
    }
    let board = evening.say(ALICE, "analyse hex-9 a1 b2 c2 d2").await;
    let list = evening.click(ALICE, &board, "Plan in game 1").await;
    list.says("- if b2, then **c2**\n");
    evening.say(BOB, "b2").await.says("played **c2**");
}

async fn the_analysis_board_names_each_game_that_a_line_could_follow(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &[]).await;
    evening.start("hex-9", &[]).await;
    evening.say(ALICE, "a1 #2").await;
    evening.say(BOB, "b1 #2").await;
    let board = evening.say(BOB, "analyse #2 moves:c3d4").await;
    let labels = board.buttons.iter().map(|button| button.label.plain());
    let plans = Vec::from_iter(labels.filter(|label| label.starts_with("Plan")));
    assert_eq!(plans, ["Plan in game 2", "Plan in game 1"]);
    evening.click(BOB, &board, "Plan in game 2").await;
    evening.say(BOB, "plan #1").await.says("no plans");
    evening.say(ALICE, "c3 #2").await.says("played **d4**");
}

async fn the_longest_plans_fit_in_a_message_and_show_nowhere_else(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-13", &["a1"]).await;
    let rest = "a11 b11 c11 d11 e11 f11 g11 h11 i11 j11 m13";
    for column in 'a'..='j' {
        evening.say(ALICE, &format!("plan {column}10 {rest}")).await;
    }
    let list = evening.say(ALICE, "plan").await.text;
    assert_eq!(list.matches("**m13**").count(), 10);
    assert!(list.len() < 1700, "two long names need the rest");

    assert_eq!(
        evening
            .database
            .count("events WHERE body LIKE '%m13%'")
            .await,
        0
    );
    for line in ["board", "moves", "plan", "games"] {
        assert!(!evening.say(BOB, line).await.text.contains("m13"), "{line}");
    }
    let export = evening.say(BOB, "export").await;
    let record = String::from_utf8_lossy(&export.files[0].bytes);
    assert!(record.contains("a1") && !record.contains("m13"));
}

async fn a_plan_is_read_as_a_try_is(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &["a1"]).await;
    for typed in ["h5i5", "2.h5 3.i5", "If H 5, I play i 5."] {
        let list = evening.say(ALICE, &format!("plan {typed}")).await;
        list.says("- if h5, then **i5**\n");
        evening.say(ALICE, "plan clear").await.says("no plans");
    }
}

#[tokio::test]
async fn only_wording_that_says_so_makes_a_condition_go_deeper() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("hex-9", &["a1"]).await;
    let (apart, deeper) = ("c3 c4 | d3 d4", "c3 c4 d3 d4");
    for (player, typed, expected) in [
        (ALICE, "if c3 then c4; if d3 then d4", apart),
        (ALICE, "if c3 then c4, and if d3 then d4", apart),
        (ALICE, "c3 c4; d3 d4", apart),
        (ALICE, "after c3 I play c4. Otherwise d3, d4", apart),
        (ALICE, "c3, c4, d3, d4", deeper),
        (ALICE, "if c3, then c4; then if d3, d4", deeper),
        (ALICE, "if c3 then c4, and if then d3, d4", deeper),
        (ALICE, "c3 c4, and after that d3 d4", deeper),
        (
            BOB,
            "b2; if c3 then c4; if d3 then d4",
            "b2 c3 c4 | b2 d3 d4",
        ),
        (BOB, "b2 c3 c4; e2 d3 d4", "b2 c3 c4 | e2 d3 d4"),
    ] {
        evening.say(player, &format!("plan {typed}")).await;
        assert_eq!(evening.plans(player).await, expected, "{typed}");
        evening.say(player, "plan clear").await;
    }
}

#[tokio::test]
async fn one_line_can_be_cleared() {
    let evening = Evening::on(Database::sqlite()).await;
    evening.start("hex-9", &["a1"]).await;
    evening.say(ALICE, "plan c3 c4 or d3 d4").await;
    evening
        .say(ALICE, "plan clear d3 or d4")
        .await
        .says("None of your plans");
    assert_eq!(evening.plans(ALICE).await, "c3 c4 | d3 d4");
    evening.say(ALICE, "plan clear D3").await;
    assert_eq!(evening.plans(ALICE).await, "c3 c4");

    evening.say(BOB, "plan b2 c3 c4 or b2 d3 d4").await;
    evening.say(BOB, "plan clear c3").await;
    assert_eq!(evening.plans(BOB).await, "b2 d3 d4");
}

async fn a_bad_plan_is_refused_whole(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &["a1"]).await;
    let rows = |between| {
        Vec::from_iter(('a'..='f').flat_map(|it| [format!("{it}2 {it}3"), format!("{it}4 {it}5")]))
            .join(between)
    };
    for (player, line, why) in [
        (ALICE, "b2 c2 | d2", "end with a move of yours"),
        (ALICE, "if then", "end with a move of yours"),
        (BOB, "b2 c2", "It is your turn"),
        (ALICE, "b2 a1", "Move 2 of `b2 a1`"),
        (ALICE, "b2 c2 (d2 e2)", "d2 is in brackets"),
        (ALICE, "b2 pass c2", "both sides in turn"),
        (ALICE, &rows(" "), "12 moves ahead"),
        (ALICE, &rows(" | "), "10 plans"),
        (CAROL, "b2 c2 #1", "not a player"),
    ] {
        evening.say(player, &format!("plan {line}")).await.says(why);
    }
    assert_eq!(evening.database.count("games WHERE plans <> ''").await, 0);

    evening.start("hex-9 10m", &[]).await;
    evening.say(BOB, "plan b2 c2 #2").await.says("live clock");
    assert!(evening.say(BOB, "try b2 c2 #2").await.buttons.is_empty());
    evening.say(CAROL, "challenge beginner red").await;
    evening
        .say(CAROL, "plan b2 c2 d2")
        .await
        .says("I move at once");
}

async fn a_plan_and_a_move_cannot_pass_each_other(database: Database) {
    let evening = Evening::on(database).await;
    evening.start("hex-9", &["a1"]).await;
    let (mut blind, now) = (evening.game(1).await, evening.club.now());
    evening.say(ALICE, "plan f7 g8").await;
    blind
        .record(Event::Moved { name: "f7".into() }, now)
        .unwrap();
    let saved = evening.club.games.save(blind, Commit::at(now)).await;
    assert!(matches!(saved, Err(Failure::Raced)));

    let mut late = evening.game(1).await;
    evening.say(BOB, "f7").await.says("played **g8**");
    late.plans.clear(Seat::Challenger);
    assert!(
        commit::save_plans(&evening.club.store, &late)
            .await
            .is_err()
    );
}

on_both_databases!(
    a_foreseen_move_is_answered_in_the_same_message,
    two_plans_answer_each_other_to_the_end,
    a_swap_can_be_foreseen_and_planned,
    a_new_line_replaces_those_that_it_contradicts_or_extends,
    plans_end_with_an_undo_a_clearing_or_the_game,
    the_analysis_board_plans_a_line_that_follows_the_game,
    the_analysis_board_names_each_game_that_a_line_could_follow,
    the_longest_plans_fit_in_a_message_and_show_nowhere_else,
    a_plan_is_read_as_a_try_is,
    a_bad_plan_is_refused_whole,
    a_plan_and_a_move_cannot_pass_each_other,
);
