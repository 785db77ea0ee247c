//! Who reads what in which language.

use crate::club::{Club, assert_refused, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::Message;

on_both_databases!(a_game_keeps_the_language_of_its_challenge_until_a_manager_sets_one);

const LOCALES: [(&str, &str); 7] = [
    ("es-419", "es"),
    ("pt-BR", "pt-BR"),
    ("fr", "fr"),
    ("de", "de"),
    ("pl", "pl"),
    ("ru", "ru"),
    ("ja", "ja"),
];

/// A message of one line with no arguments, as its file has it.
fn words(folder: &str, id: &str) -> String {
    let files = std::fs::read_dir(format!("locales/{folder}")).unwrap();
    let all =
        String::from_iter(files.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()));
    let line = all
        .lines()
        .find_map(|line| line.strip_prefix(&format!("{id} = ")));
    line.unwrap().to_owned()
}

#[track_caller]
fn assert_board_is_in(board: &Message, folder: &str) {
    assert_eq!(
        board.labels()[0],
        words(folder, "button-move"),
        "{board:#?}"
    );
}

async fn a_game_keeps_the_language_of_its_challenge_until_a_manager_sets_one(database: Database) {
    let mut club = Club::open(database).await;
    (club.alice, club.bob) = (club.alice.speaking("es-419"), club.bob.speaking("de"));
    let challenge = club.challenge(&[("board", "hex-5")]).await;
    let board = board_of(club.bob.click(&challenge, &words("es", "button-accept"))).await;
    assert_board_is_in(&board, "es");
    assert_refused(
        &club.bob.slash("game resume", []).await,
        &words("de", "not-paused"),
    );
    let stranger = club.carol.speaking("ko");
    assert_refused(&place(&stranger, "a1").await, "You have no game going");

    // What the outbox posts after a restart has only the store to go by.
    club.bot.restart().await;
    assert_board_is_in(&club.alice.say("@Crosscap a1").await, "es");
    assert_board_is_in(&club.bob.slash("board", []).await, "es");
    for line in [
        "@Crosscap nicht b2",
        "@Crosscap b2 nicht",
        "@Crosscap me gusta b2",
        "@Crosscap b2には打たない",
    ] {
        let offer = club.bob.say(line).await;
        assert_eq!(offer.content, words("de", "no-move-yet"), "{line}");
        assert!(offer.labels()[0].contains("b2"));
    }
    assert_eq!(club.stored_moves().await, 1);

    let manager = club.carol.as_manager();
    assert_refused(
        &manager
            .slash("settings language", [("language", "elvish")])
            .await,
        "`pt-BR`",
    );
    manager
        .slash("settings language", [("language", "fr")])
        .await
        .assert_says("Français");
    assert_board_is_in(&board_of(place(&club.bob, "b2")).await, "fr");
    club.alice
        .as_manager()
        .slash("tournament create", [("name", "Copa")])
        .await;
    assert!(
        club.notice()
            .await
            .labels()
            .contains(&words("fr", "button-join"))
    );

    manager
        .slash("settings language", [("language", "auto")])
        .await;
    let next = club.challenge(&[]).await;
    assert_eq!(next.labels()[0], words("es", "button-accept"));
}

#[tokio::test]
async fn the_long_answers_fit_in_every_language_and_suggestions_are_read_back() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-5").await;
    for (locale, folder) in LOCALES {
        let reader = club.discord.person(locale).speaking(locale).as_manager();
        for (command, options) in [
            ("help", &[][..]),
            ("help", &[("topic", "commands")]),
            ("help", &[("topic", "challenge")]),
            ("help", &[("topic", "boards")]),
            ("settings show", &[]),
            ("rules", &[("board", "klein")]),
            ("learn", &[("game", "hex-kb")]),
        ] {
            let answer = reader.slash(command, options.iter().copied()).await;
            let english = club
                .discord
                .person(folder)
                .as_manager()
                .slash(command, options.iter().copied())
                .await;
            assert!(
                answer.content != english.content && !answer.content.ends_with('…'),
                "{answer:#?}"
            );
            assert!(
                answer
                    .files
                    .iter()
                    .zip(&english.files)
                    .all(|(own, other)| own.alt_text != other.alt_text)
            );
        }
        let game = reader.autocomplete("board", [("game", "")]).await.remove(0);
        reader
            .slash("board", [("game", &*game.name)])
            .await
            .assert_says("**Game 1**");
        let clock = reader
            .autocomplete("challenge", [("clock", "")])
            .await
            .remove(0);
        reader
            .slash("settings defaults", [("clock", &*clock.name)])
            .await
            .assert_says("7");
    }
    let help = club
        .discord
        .commands()
        .into_iter()
        .find(|it| it["name"] == "help")
        .unwrap();
    assert_eq!(
        help["description_localizations"]["es-ES"],
        words("es", "command-help")
    );
    assert_eq!(
        help["description_localizations"].as_object().unwrap().len(),
        LOCALES.len() + 1
    );
}
