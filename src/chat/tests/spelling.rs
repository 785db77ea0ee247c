//! The spellings of commands.

use std::collections::HashSet;

use super::*;

#[track_caller]
fn assert_means(line: &str, name: &str, options: &[(&str, Value)]) {
    let (definition, slash) = COMMANDS.named(name).unwrap();
    let set = |command: Command, (option, value): &(&str, Value)| {
        command.with(slash.option(option).unwrap(), value.clone())
    };
    let (found, expected) = (
        read(line).unwrap(),
        options.iter().fold(definition.command(), set),
    );
    assert!(std::ptr::eq(found.definition, definition), "{line}");
    assert_eq!(found.given, expected.given, "{line}");
}

#[test]
fn text_names_a_game_in_any_of_the_usual_ways() {
    let game = || ("game", GameId(12).into());
    for line in [
        "f7 #12",
        "move f7 game:12",
        "/Move cell: f7 game: 12",
        "f7 game 12",
        "#12 f7",
    ] {
        assert_means(line, "move", &[("cell", "f7".into()), game()]);
    }
    for line in ["undo 12", "game undo #12", "UNDO! game=12"] {
        assert_means(line, "game undo", &[game()]);
    }
    assert_means("f 7", "move", &[("cell", "f 7".into())]);
    assert_means("board 12", "board", &[game()]);
    assert_means("", "help", &[]);
    assert_means("help undo", "help", &[("topic", "undo".into())]);
    assert_means("Boards?", "help", &[("topic", "Boards?".into())]);
}

#[test]
fn a_challenge_takes_its_words_in_any_order() {
    let bob = Invitee::Person(Person {
        id: BOB,
        name: "bob".into(),
    });
    let expected = [
        ("opponent", bob.into()),
        ("board", "icosa-3".into()),
        ("colour", "blue".into()),
        ("swap", false.into()),
        ("clock", Value::Clock("3d".parse().unwrap())),
        ("rated", false.into()),
        ("thread", true.into()),
    ];
    for line in [
        "challenge @bob icosa-3 blue noswap 3d unrated thread",
        "challenge @bob icosa-3 blue, No swap, 3d, not rated, thread",
        "Challenge thread unrated 3d swap off Blue icosa-3<@!12>",
        "challenge opponent: @bob board: icosa-3 colour: blue swap: False clock: 3 rated:no thread:yes",
    ] {
        assert_means(line, "challenge", &expected);
    }
}

#[test]
fn no_turns_off_the_option_that_follows_and_no_other() {
    let (no_swap, none) = (
        ("swap", Value::Flag(false)),
        Value::Clock("none".parse().unwrap()),
    );
    assert_means(
        "challenge no thread",
        "challenge",
        &[("thread", false.into())],
    );
    assert_means("challenge no clock", "challenge", &[("clock", none)]);
    assert_means(
        "challenge no swap",
        "challenge",
        std::slice::from_ref(&no_swap),
    );
    assert_means(
        "challenge swap: no thread: yes",
        "challenge",
        &[no_swap, ("thread", true.into())],
    );
}

#[tokio::test]
async fn text_that_is_no_command_says_why() {
    let evening = Evening::on(Database::sqlite()).await;
    for (line, words) in [
        ("mvoe f7", "don't know the command `mvoe`"),
        ("move", "needs `cell`"),
        ("resign now", "what `now` means"),
        ("game", "`undo`, `pause`"),
        ("board game:x", "a game's number"),
        ("challenge colour:green", "`red`, `blue` or `random`"),
        ("challenge clock:soon", "can't read that clock"),
        ("`@everyone`**", "`@everyone**`"),
    ] {
        let refusal = evening.say(ALICE, line).await.text;
        assert!(refusal.contains(words), "{line}: {refusal}");
    }
}

#[test]
fn no_two_commands_share_a_name_or_a_verb() {
    let mut names = HashSet::new();
    assert!(
        COMMANDS
            .slashes()
            .all(|(_, slash)| names.insert(slash.name))
    );
    for definition in COMMANDS.commands.iter().filter(|it| it.button.is_some()) {
        let button = definition.command().button("");
        assert!(
            std::ptr::eq(press(&button).definition, *definition),
            "{}",
            button.id
        );
    }
}

#[test]
fn a_button_gives_the_command_that_it_was_made_from() {
    for id in [
        "resign:12:3:opponent",
        "try:12:3:f7 g:8",
        "post:12:3:flat::f7",
        "rules:2:klein-12",
    ] {
        assert_eq!(COMMANDS.pressed(id).unwrap().button("").id, id);
    }
}

#[test]
fn no_text_or_button_id_panics() {
    let words: Vec<&str> = COMMANDS
        .slashes()
        .flat_map(|(_, slash)| {
            slash
                .name
                .split(' ')
                .chain(slash.options.iter().map(|option| option.name))
        })
        .chain([
            ":",
            ":",
            " ",
            " ",
            " ",
            "=",
            "#",
            "<@",
            "<@12>",
            "<#",
            ">",
            "é",
            "ｆ７",
            "-1",
            "7",
            "99999999999999999999",
        ])
        .collect();
    let rng = &mut fastrand::Rng::with_seed(3);
    let understood = (0..20_000).filter(|_| {
        let line: String = (0..rng.usize(..8))
            .map(|_| words[rng.usize(..words.len())].to_owned() + [" ", ":", ""][rng.usize(..3)])
            .collect();
        read(&line).is_ok() | COMMANDS.pressed(&line).is_ok()
    });
    assert!(understood.count() > 1000);
}
