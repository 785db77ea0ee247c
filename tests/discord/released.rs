//! What the first release offered on Discord. Lines may be added here, and never changed.

use serde_json::Value;

use crate::club::{Club, board_of};
use crate::database::Database;

/// Each option has Discord's number for its type, and a `!` if it was required.
const COMMANDS: [&str; 34] = [
    "challenge: opponent 6, board 3, colour 3, swap 5, level 3, clock 3, rated 5, thread 5, record 11, from 4",
    "accept: game 3",
    "decline: game 3",
    "move: cell 3!, game 3",
    "try: moves 3!, game 3",
    "swap: game 3",
    "resign: game 3",
    "hint: game 3",
    "board: game 3, move 4, centre 3, view 3",
    "replay: game 3",
    "export: game 3",
    "games: ",
    "leaderboard: game 3",
    "profile: player 6",
    "rules: board 3",
    "help: topic 3",
    "game undo: game 3",
    "game pause: game 3",
    "game resume: game 3",
    "game withdraw: game 3",
    "game abort: game 3",
    "game rematch: game 3",
    "game why: game 3",
    "game review: game 3",
    "game moves: game 3",
    "game cancel: game 3",
    "me reminders: wanted 5!",
    "me delete: ",
    "settings show: ",
    "settings defaults: board 3, clock 3, threads 5",
    "settings channel: channel 7!, allowed 5!",
    "settings all-channels: ",
    "settings add-board: name 3!, file 11!",
    "settings remove-board: name 3!",
];

const CHOICES: [(&str, &str, &str); 4] = [
    ("challenge", "colour", "red blue random"),
    ("challenge", "level", "beginner casual strong expert"),
    ("leaderboard", "game", "projective-hex hex-kb hex"),
    (
        "board",
        "view",
        "flat globe turning-globe bottle replay cut tighten no-draws",
    ),
];

fn named<'a>(all: &'a Value, name: &str) -> &'a Value {
    let mut all = all.as_array().unwrap().iter();
    all.find(|it| it["name"] == name)
        .unwrap_or_else(|| panic!("{name} is gone"))
}

#[tokio::test]
async fn slash_commands_keep_their_options() {
    let club = Club::open(Database::sqlite()).await;
    let all = Value::from(club.discord.commands());
    let options_of =
        |name: &str| (name.split(' ')).fold(&all, |all, word| &named(all, word)["options"]);
    for line in COMMANDS {
        let (name, released) = line.split_once(": ").unwrap();
        for (option, kind) in released.split(", ").filter_map(|it| it.split_once(' ')) {
            let now = named(options_of(name), option)["type"].to_string();
            assert_eq!(now, kind.trim_end_matches('!'), "{line}");
        }
        for now in options_of(name).as_array().unwrap() {
            let was = format!("{} {}!", now["name"].as_str().unwrap(), now["type"]);
            assert!(now["required"] != true || released.contains(&was), "{line}");
        }
    }
    for (name, option, choices) in CHOICES {
        for choice in choices.split(' ') {
            assert_eq!(
                named(&named(options_of(name), option)["choices"], choice)["value"],
                choice
            );
        }
    }
}

#[tokio::test]
async fn a_button_of_each_kind_does_what_it_did() {
    let club = Club::open(Database::sqlite()).await;
    let (alice, bob, manager) = (&club.alice, &club.bob, &club.carol.as_manager());
    let old = club.challenge(&[("board", "icosa-1")]).await;
    for _ in 0..2 {
        alice.slash("challenge", [("board", "hex-3")]).await;
    }
    for (who, id, words) in [
        (bob, "accept:1:1", "The game is on"),
        (alice, "withdraw:2:1", "is withdrawn"),
        (manager, "cancel:3:1", "by a manager"),
        (alice, "hint:1:2", "Game 1"),
        (alice, "move:1:3:b2", "played **b2**"),
        (bob, "swap:1:4", "**swapped**"),
        (bob, "undo:1:5", "asks to take back"),
        (alice, "decline:1:6", "declined the request"),
        (alice, "pause:1:7", "asks to pause"),
        (bob, "accept:1:8", "have paused"),
        (bob, "resume:1:9", "The pause is over"),
        (alice, "try:1:10:b4 a:1", "**b4** 🔴 **a1**"),
        (alice, "abort:1:10", "too late to abort"),
        (alice, "board:1:10", "Blue to play"),
        (alice, "moves:1:10:0", "`2 swap-sides`"),
        (alice, "look:1:10:flat:1:", "after move 1 of 2"),
        (alice, "post:1:10:flat:2:b4", "in the middle"),
        (alice, "look:1:10:globe::", "Game 1"),
        (alice, "games:0", "Your games"),
        (alice, "resign:1:10", "Resign game 1?"),
        (alice, "resign:1:10:challenger", "resigned"),
        (bob, "why:1:11", "not won on the board"),
        (bob, "export:1:11", "as SGF"),
        (bob, "review:1:11", "Red's chances"),
        (bob, "rematch:1:11", "challenges"),
        (bob, "leaderboard:0:hex-kb", "Leaderboard: Hex KB"),
        (bob, "rules:1:klein-12", "· 2 of"),
        (bob, "rules:0:", "· 1 of"),
        (bob, "help", "Your first game"),
        (bob, "commands", "`/challenge`"),
        (bob, "boards", "`portal`"),
        (manager, "delete-data", "Your data is deleted"),
    ] {
        board_of(who.press(&old, id)).await.assert_says(words);
    }
    board_of(alice.press(&old, "accept:4:1")).await;
    let form = bob.press(&old, "form:4:2").form().await;
    board_of(bob.submit(&form, &["a1"]))
        .await
        .assert_says("played **a1**");
}
