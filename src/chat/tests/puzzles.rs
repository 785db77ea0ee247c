use std::collections::HashSet;

use super::*;
use crate::engine::solver::Prover;
use crate::puzzle::{self, Puzzle, Theme};
use crate::rules::Status;

on_both_databases!(
    only_the_first_result_on_a_puzzle_is_rated,
    nobody_gets_a_puzzle_twice_until_they_run_out,
    the_daily_puzzle_is_posted_once_a_day_by_any_number_of_processes,
);

impl Evening {
    /// Presses a button, with the allowance earned back.
    pub(super) async fn tap(&self, player: UserId, said: &Said, label: &str) -> Said {
        self.skip(Span::seconds(30));
        self.click(player, said, label).await
    }

    /// Plays the solver's moves to the end.
    async fn solve(&self, player: UserId, mut said: Said) -> Said {
        while let Some(position) = said
            .position
            .clone()
            .filter(|it| it.status() == Status::Open)
        {
            let key = Prover::new(5_000, 5_000)
                .prove(&position)
                .unwrap()
                .key
                .unwrap();
            self.skip(Span::seconds(2));
            said = self
                .say(player, &format!("answer {}", position.board().name(key)))
                .await;
            assert!(
                said.text.contains("is right") || said.text.contains("Solved!"),
                "{}",
                said.text
            );
        }
        said
    }

    async fn puzzle_rating(&self, player: UserId) -> f64 {
        store::puzzles::player_rating(&self.club.store, player)
            .await
            .unwrap()
    }
}

fn shown(said: &Said) -> &'static Puzzle {
    let is_named = |it: &&Puzzle| said.text.contains(&it.id.to_string());
    puzzle::all().iter().find(is_named).expect(&said.text)
}

async fn only_the_first_result_on_a_puzzle_is_rated(database: Database) {
    let evening = Evening::on(database).await;
    let newcomer = evening.puzzle_rating(ALICE).await;
    let first = evening.say(ALICE, "puzzle hex make-a-bridge").await;
    let (puzzle, start) = (shown(&first), first.position.clone().unwrap());
    assert_eq!(
        (puzzle.board.as_str(), puzzle.theme),
        ("hex-11", Theme::MakeABridge)
    );

    let taken = start.board().name(start.last_stone().unwrap());
    for slip in [taken, "z99"] {
        let said = evening.say(ALICE, &format!("answer {slip}")).await;
        assert!(
            said.position.is_none() && said.text.contains(slip),
            "{}",
            said.text
        );
    }
    assert_eq!(evening.puzzle_rating(ALICE).await, newcomer);

    let mut names = start.empty_cells().map(|cell| start.board().name(cell));
    let wrong = names.find(|&name| name != puzzle.answer).unwrap();
    let refuted = evening.say(ALICE, &format!("answer {wrong}")).await;
    assert!(refuted.text.contains("lets the win go"), "{}", refuted.text);
    let end = refuted.position.as_ref().unwrap();
    assert!(end.moves().len() > start.moves().len() + 1 && refuted.files.len() == 1);
    let lowered = evening.puzzle_rating(ALICE).await;
    assert!(lowered < newcomer);
    let ratings = store::puzzles::puzzle_ratings(&evening.club.store)
        .await
        .unwrap();
    assert!(ratings[&puzzle.id] > puzzle.first_rating());

    let again = evening.tap(ALICE, &refuted, "Try again").await;
    let key = again
        .buttons
        .iter()
        .find(|it| it.id.starts_with("puzzle-move"))
        .cloned();
    let solved = evening.solve(ALICE, again).await;
    assert_eq!(evening.puzzle_rating(ALICE).await, lowered);
    if let Some(key) = key {
        let late = evening
            .message(evening.give(ALICE, press(&key)).await)
            .await;
        assert!(late.text.contains("You have solved"));
    }

    let second = evening.tap(ALICE, &solved, "Next puzzle").await;
    assert!(shown(&second).id != puzzle.id && shown(&second).theme == puzzle.theme);
    assert!(
        evening
            .tap(BOB, &second, "Solution")
            .await
            .text
            .contains("not begun")
    );
    assert!(
        evening
            .solve(ALICE, second)
            .await
            .text
            .contains("Your puzzle rating")
    );
    assert!(evening.puzzle_rating(ALICE).await > lowered);

    let question = evening.say(ALICE, "me delete").await;
    evening.tap(ALICE, &question, "Delete my data").await;
    assert_eq!(evening.puzzle_rating(ALICE).await, newcomer);
    assert!(
        evening
            .say(ALICE, "answer a1")
            .await
            .text
            .contains("not begun")
    );
}

async fn nobody_gets_a_puzzle_twice_until_they_run_out(database: Database) {
    let evening = Evening::on(database).await;
    let fits = |it: &&Puzzle| it.board == "icosa-4" && it.theme == Theme::BlockTheLoop;
    let count = puzzle::all().iter().filter(fits).count();
    let mut said = evening.say(ALICE, "puzzle icosa-2 block-the-loop").await;
    let mut order = Vec::new();
    for _ in 0..count + 2 {
        order.push(shown(&said).id);
        said = evening.tap(ALICE, &said, "Skip").await;
    }
    assert_eq!(HashSet::<_>::from_iter(&order).len(), count);
    assert_eq!(order[..2], order[count..]);
    let none = evening.say(ALICE, "puzzle hex mobius-pair").await.text;
    assert!(
        none.contains("`make-a-bridge`") && !none.contains("mobius"),
        "{none}"
    );
}

#[tokio::test]
async fn success_leads_to_harder_puzzles_and_the_solution_counts_as_a_failure() {
    let evening = Evening::on(Database::sqlite()).await;
    let mut said = evening.say(ALICE, "puzzle").await;
    let first = shown(&said);
    assert!(first.board == "icosa-4" && first.length <= 2);
    for _ in 0..8 {
        let solved = evening.solve(ALICE, said).await;
        said = evening.tap(ALICE, &solved, "Next puzzle").await;
    }
    assert!(shown(&said).first_rating() > first.first_rating() + 200.0);
    let before = evening.puzzle_rating(ALICE).await;
    let solution = evening.tap(ALICE, &said, "Solution").await;
    assert!(
        solution
            .text
            .contains(&format!("**{}**", shown(&said).answer))
    );
    assert!(evening.puzzle_rating(ALICE).await < before);
}

#[tokio::test]
async fn the_rules_end_in_a_lesson_that_is_played_and_not_rated() {
    let evening = Evening::on(Database::sqlite()).await;
    let mut said = evening.say(ALICE, "rules icosa-2").await;
    while said
        .buttons
        .iter()
        .any(|button| button.label.plain() == "Next")
    {
        said = evening.tap(ALICE, &said, "Next").await;
    }
    said = evening.tap(ALICE, &said, "First lesson").await;
    let mut taught = String::new();
    for step in 1..=6 {
        assert!(said.text.contains(&format!("{step} of 6")), "{}", said.text);
        let solved = evening.solve(ALICE, said).await;
        taught += &solved.text;
        said = evening.tap(ALICE, &solved, "Next puzzle").await;
    }
    for words in [
        "Close a loop",
        "glued",
        "A bridge is",
        "block it",
        "ends the lesson",
    ] {
        assert!(taught.contains(words), "{words}");
    }
    assert!(!taught.contains("rating") && shown(&said).board == "icosa-4");
}

async fn the_daily_puzzle_is_posted_once_a_day_by_any_number_of_processes(database: Database) {
    let evening = Evening::on(database).await;
    assert!(
        evening
            .say(ALICE, "settings daily-puzzle on")
            .await
            .text
            .contains("managers")
    );
    evening.say(MANAGER, "settings daily-puzzle on").await;
    let store = Store::open(&evening.database.url.parse().unwrap())
        .await
        .unwrap();
    let (other, scope) = (
        Club::with_clock(store, evening.club.clock.clone()),
        Scope::Shards(vec![SHARD]),
    );
    let (today, raced) = tokio::join!(evening.wait(Span::ZERO), upkeep::run_chores(&other, &scope));
    raced.unwrap();
    let today = Vec::from_iter(
        today
            .into_iter()
            .chain(evening.wait(Span::seconds(5)).await),
    );
    assert_only(&today, "Today's puzzle", &[]);

    for line in ["settings daily-puzzle off", "settings daily-puzzle on"] {
        evening.say(MANAGER, line).await;
        upkeep::run_chores(&other, &scope).await.unwrap();
        assert!(evening.wait(Span::seconds(5)).await.is_empty());
    }
    let solve = press(&today[0].buttons[0]);
    assert_eq!(solve.audience(), Audience::Page);
    let alices = evening.tap(ALICE, &today[0], "Solve").await;
    assert_eq!(
        shown(&alices),
        shown(&evening.tap(BOB, &today[0], "Solve").await)
    );

    // A day on which nothing could be delivered is not made up for.
    evening.skip(Span::days(1));
    upkeep::run_chores(&other, &scope).await.unwrap();
    let later = evening.wait(Span::days(1)).await;
    assert_only(&later, "Today's puzzle", &[]);
    assert_ne!(later[0].buttons[0].id, today[0].buttons[0].id);

    upkeep::channel_deleted(&evening.club, PLACE.channel)
        .await
        .unwrap();
    assert!(evening.wait(Span::days(1)).await.is_empty());
}
