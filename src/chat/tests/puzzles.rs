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
            .unwrap_or(store::puzzles::NEWCOMER.rating)
    }
}

fn shown(said: &Said) -> &'static Puzzle {
    let is_named = |it: &&Puzzle| said.text.contains(&it.id.to_string());
    puzzle::all().iter().find(is_named).expect(&said.text)
}

async fn only_the_first_result_on_a_puzzle_is_rated(database: Database) {
    let evening = Evening::on(database).await;
    let newcomer = evening.puzzle_rating(ALICE).await;
    let first = evening.say(ALICE, "puzzle hex-11 make-a-bridge").await;
    let (puzzle, start) = (shown(&first), first.position.clone().unwrap());
    assert!(puzzle.board == "hex-11" && puzzle.theme == Theme::MakeABridge);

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
    assert!(refuted.text.contains("2\u{a0}") && refuted.files.len() == 1);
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
            .contains("no puzzle or lesson open")
    );
}

async fn nobody_gets_a_puzzle_twice_until_they_run_out(database: Database) {
    let evening = Evening::on(database).await;
    let fits = |it: &&Puzzle| it.board == "icosa-4" && it.theme == Theme::BlockTheLoop;
    let count = puzzle::all().iter().filter(fits).count();
    let mut said = evening.say(ALICE, "puzzle icosa-4 block-the-loop").await;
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
    assert!(first.is_sparse() && first.length <= 2);
    for _ in 0..12 {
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
async fn a_puzzle_opens_by_its_id_and_a_hinted_one_is_unrated() {
    let evening = Evening::on(Database::sqlite()).await;
    let (newcomer, puzzle) = (evening.puzzle_rating(ALICE).await, &puzzle::all()[0]);
    let said = evening.say(ALICE, &format!("puzzle {}", puzzle.id)).await;
    assert_eq!(shown(&said), puzzle);
    let place = evening.tap(ALICE, &said, "Hint").await;
    let idea = evening.tap(ALICE, &place, "Hint").await;
    let is_marked = |it: &Said| it.files[0].alt_text.as_ref().unwrap().contains("Marked: ");
    assert!(!is_marked(&said) && is_marked(&place) && place.text != idea.text);
    let solved = evening.solve(ALICE, idea).await;
    assert_eq!(evening.puzzle_rating(ALICE).await, newcomer);
    evening
        .tap(ALICE, &solved, "Analyse")
        .await
        .says("Analysis");

    let rated = evening.tap(ALICE, &solved, "Next puzzle").await;
    evening.solve(ALICE, rated).await;
    let rating = evening.puzzle_rating(ALICE).await.round();
    (evening.say(ALICE, "profile").await).says(&format!("**Puzzle rating:** {rating}"));
    evening.say(ALICE, "puzzle hex-19").await.says("`hex-11`");
    evening
        .say(ALICE, "puzzle id:12345678")
        .await
        .says("no puzzle");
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
