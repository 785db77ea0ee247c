use super::*;
use crate::board::Variant;
use crate::course::{Course, Step};
use crate::rules::Move;

on_both_databases!(each_course_is_remembered_and_ends_in_a_game_of_its_kind);

/// The name of a move that solves the step, or of one that does not.
fn attempt(step: &Step, is_right: bool) -> String {
    let position = step.position();
    let swap = position.can_swap().then_some(Move::Swap);
    let mut moves = position.empty_cells().map(Move::Place).chain(swap);
    let mv = moves.find(|&mv| step.judge(mv).is_none() == is_right);
    mv.unwrap().name(position.board()).to_owned()
}

async fn each_course_is_remembered_and_ends_in_a_game_of_its_kind(database: Database) {
    let evening = Evening::on(database).await;
    for variant in Variant::ALL {
        let (steps, mut said) = (&Course::of(variant).steps, Said::default());
        for (step, number) in steps.iter().zip(1..) {
            evening.skip(Span::seconds(30));
            let task = evening.say(ALICE, &format!("learn {}", variant.id())).await;
            task.says(&format!("step {number} of {}", steps.len()));
            let wrong = evening
                .say(ALICE, &format!("answer {}", attempt(step, false)))
                .await;
            assert_eq!(wrong.says("❌").files.len(), 1);
            said = evening
                .say(ALICE, &format!("answer {}", attempt(step, true)))
                .await;
            assert_eq!(said.says("✅").buttons.len(), 1);
        }
        let game = evening.tap(ALICE, &said, "Play level 1").await;
        game.says(&format!("{variant} on")).says("Level 1");
        assert!(!game.text.contains("New to this game"));
    }
    let menu = evening.say(ALICE, "learn").await;
    assert_eq!(menu.buttons[2].label.plain(), "Hex · 6/6");
    evening.say(BOB, "learn hex").await.says("step 1 of 6");
}

#[tokio::test]
async fn help_the_rules_and_only_a_players_first_games_lead_to_the_course() {
    let evening = Evening::on(Database::sqlite()).await;
    let help = evening.say(ALICE, "help").await;
    evening
        .tap(ALICE, &help, "Learn")
        .await
        .says("Learn by playing");
    let offers = |said: &Said, label| said.buttons.iter().any(|it| it.label.plain() == label);
    let mut rules = evening.say(ALICE, "rules klein").await;
    while offers(&rules, "Next") {
        rules = evening.tap(ALICE, &rules, "Next").await;
    }
    evening
        .tap(ALICE, &rules, "Learn")
        .await
        .says("Hex KB · step 1");

    for number in 1..=4 {
        let first_board = evening.say(ALICE, "challenge level:1 red").await;
        assert_eq!(offers(&first_board, "Learn"), number <= 3);
    }
}

#[tokio::test]
async fn the_analysis_board_names_a_loop_that_does_not_win() {
    let evening = Evening::on(Database::sqlite()).await;
    let line =
        |board: &str, cells: &str| format!("analyse {board} {}", cells.replace(' ', " pass "));
    let row = line("klein-8", "a1 b1 c1 d1 e1 f1 g1 h1");
    let row = evening.say(ALICE, &row).await;
    row.says("cylinder loop");
    for view in ["Pull it tight", "Cut it"] {
        assert_eq!(evening.tap(ALICE, &row, view).await.files.len(), 1);
    }
    let ring = Step::named("ring").unwrap();
    let mut position = ring.position();
    position
        .play(Move::parse(position.board(), &attempt(ring, true)).unwrap())
        .unwrap();
    let typed = format!(
        "analyse {} {}",
        position.board().id(),
        position.notation().join(" ")
    );
    evening.say(ALICE, &typed).await.says("to a point");
}
