//! Random commands and old buttons, from players and a bystander, with jumps of time.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

const LINES: [&str; 20] = [
    "challenge @bob hex-3 1d",
    "challenge @alice icosa-1 2d+1h",
    "accept",
    "accept",
    "accept",
    "decline",
    "withdraw",
    "swap",
    "undo",
    "pause",
    "resume",
    "abort",
    "resign",
    "rematch",
    "try a1 b2",
    "board move 1",
    "moves",
    "games",
    "cancel",
    "profile",
];

#[derive(Clone, Debug)]
enum Step {
    WaitHours(i64),
    /// One of the latest buttons.
    Press(UserId, Index),
    /// With how many games before the newest it names, if it names one.
    Say(UserId, String, Option<i64>),
}

fn step() -> impl Strategy<Value = Step> {
    let speaker = || select(vec![ALICE, ALICE, BOB, BOB, CAROL]);
    let line = prop_oneof![3 => select(LINES.to_vec()).prop_map(String::from), 2 => "[a-c][1-4]"];
    let game = prop::option::weighted(0.75, select(vec![-1, 0, 0, 0, 0, 0, 1, 2]));
    prop_oneof![
        1 => (0..30_i64).prop_map(Step::WaitHours),
        7 => (speaker(), any::<Index>()).prop_map(|(who, which)| Step::Press(who, which)),
        22 => (speaker(), line, game).prop_map(|(who, line, game)| Step::Say(who, line, game)),
    ]
}

/// Gives how many commands were announced.
async fn run(database: Database, steps: Vec<Step>) -> usize {
    let evening = Evening::on(database).await;
    // The club tosses for colours on this thread.
    fastrand::seed(7);
    let mut buttons: Vec<Button> = Vec::new();
    let (mut games, mut events, mut changes) = (0, 0, 0);
    for step in steps {
        let recent = &buttons[buttons.len().saturating_sub(12)..];
        let (speaker, command) = match &step {
            Step::WaitHours(hours) => {
                evening.wait(Span::hours(*hours)).await;
                events = evening.database.count("events").await;
                continue;
            }
            Step::Press(..) if recent.is_empty() => continue,
            // "Play from here" lets anyone start a game, even against the bot.
            Step::Press(_, which) if which.get(recent).id.starts_with("start:") => continue,
            Step::Press(who, which) => (*who, Ok(press(which.get(recent)))),
            Step::Say(CAROL, line, _) if line.starts_with("challenge") => continue,
            Step::Say(who, line, Some(back)) if !line.starts_with("challenge") => {
                (*who, read(&format!("{line} #{}", games - back)))
            }
            Step::Say(who, line, _) => (*who, read(line)),
        };
        let Ok(command) = command else { continue };
        let response = evening.give(speaker, command).await;
        let announced = matches!(response, Response::Announcement(..));
        let message = evening.message(response).await;
        assert!(!message.text.starts_with(APOLOGY), "{step:?}");
        assert!(!announced || speaker != CAROL, "a bystander did {step:?}");
        // A hint is the one change that is answered in private.
        let is_hint = message.files.iter().any(|file| file.name.contains("hint"));
        let before = std::mem::replace(&mut events, evening.database.count("events").await);
        assert_eq!(events - before, i64::from(announced || is_hint), "{step:?}");
        if announced {
            changes += 1;
            games = evening.database.count("games").await;
        }
        buttons.extend(message.buttons);
    }
    for number in 1..=games {
        let summary = evening.club.games.summary(GameId(number)).await.unwrap();
        let stored = evening.game(number).await;
        let moves = stored.game.position().moves().len();
        assert_eq!(
            (summary.moves, summary.to_play, summary.deadline),
            (moves, stored.game.to_play(), stored.deadline()),
            "game {number}"
        );
    }
    changes
}

fn only_players_change_a_game_and_a_refusal_changes_nothing(database: impl AsyncFn() -> Database) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 8,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let changes = Cell::new(0);
    let outcome = runner.run(&prop::collection::vec(step(), 1..300), |steps| {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let made = runtime.block_on(async { run(database().await, steps).await });
        changes.set(changes.get() + made);
        Ok(())
    });
    outcome.unwrap();
    assert!(changes.get() > 50, "only {changes:?} changes");
}

#[test]
fn on_sqlite() {
    only_players_change_a_game_and_a_refusal_changes_nothing(async || Database::sqlite());
}

#[test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
fn on_postgres() {
    only_players_change_a_game_and_a_refusal_changes_nothing(Database::postgres);
}
