//! Random commands and old buttons, from players and a bystander, with jumps of time.

use fastrand::Rng;

use super::*;
use crate::chat::Button;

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

fn random_line(rng: &mut Rng, games: i64) -> String {
    let line = match rng.u8(..5) < 3 {
        true => rng.choice(LINES).unwrap().to_owned(),
        false => format!("{}{}", rng.char('a'..='c'), rng.u8(1..5)),
    };
    if line.starts_with("challenge") || rng.u8(..4) == 0 {
        line
    } else {
        format!(
            "{line} #{}",
            games - rng.choice([-1, 0, 0, 0, 0, 0, 1, 2]).unwrap()
        )
    }
}

async fn only_players_change_a_game_and_a_refusal_changes_nothing(database: Database) {
    let evening = Evening::on(database).await;
    let rng = &mut Rng::with_seed(7);
    // The club tosses for colours on this thread.
    fastrand::seed(7);
    let mut buttons: Vec<Button> = Vec::new();
    let (mut games, mut changes, mut refusals) = (0, 0, 0);
    let mut events = 0;
    for step in 0..900 {
        if rng.u8(..30) == 0 {
            evening.wait(Span::hours(rng.i64(0..30))).await;
            events = evening.database.count("events").await;
        }
        let speaker = rng.choice([ALICE, ALICE, BOB, BOB, CAROL]).unwrap();
        let recent = &buttons[buttons.len().saturating_sub(12)..];
        let command = match rng.choice(recent).filter(|_| rng.u8(..4) == 0) {
            // A button goes by its id, as it does through Discord.
            Some(button) => Command::from_button_id(&button.command.button_id().unwrap()).unwrap(),
            None => {
                let line = random_line(rng, games)
                    .replace("@alice", "<@11>")
                    .replace("@bob", "<@12>");
                let mentioned = [ALICE, BOB].map(|id| {
                    (
                        id,
                        Invitee::Person(Person {
                            id,
                            name: "x".into(),
                        }),
                    )
                });
                let Ok(command) = (Text {
                    line: &line,
                    mentioned: &mentioned,
                    attachment: None,
                })
                .command() else {
                    continue;
                };
                command
            }
        };
        if speaker == CAROL && matches!(command, Command::Challenge(_)) {
            continue;
        }
        let response = evening.give(speaker, command.clone()).await;
        let announced = matches!(response, Response::Announcement(..));
        let message = evening.message(response).await;
        assert_ne!(
            message.text,
            Message::apology().text,
            "step {step}: {command:?}"
        );
        assert!(
            !announced || speaker != CAROL,
            "step {step}: a bystander did {command:?}"
        );
        // A hint is the one change that is answered in private.
        let is_hint = message.files.iter().any(|file| file.name.contains("hint"));
        let before = std::mem::replace(&mut events, evening.database.count("events").await);
        assert_eq!(
            events - before,
            i64::from(announced || is_hint),
            "step {step}: {command:?}"
        );
        *(if announced {
            &mut changes
        } else {
            &mut refusals
        }) += 1;
        if announced {
            games = evening.database.count("games").await;
        }
        buttons.extend(message.buttons);
    }
    assert!(
        changes > 50 && refusals > 100,
        "{changes} changes, {refusals} refusals"
    );
    for number in 1..=games {
        let summary = evening
            .club
            .store
            .summary(GameId(number))
            .await
            .unwrap()
            .unwrap();
        let stored = evening.game(number).await;
        let replayed = (
            stored.game.position().moves().len(),
            stored.game.to_play(),
            stored.deadline(),
        );
        assert_eq!(
            (summary.moves, summary.to_play, summary.deadline),
            replayed,
            "game {number}"
        );
    }
}

on_both_databases!(only_players_change_a_game_and_a_refusal_changes_nothing);
