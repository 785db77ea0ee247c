//! The spellings of commands.

use super::*;
use crate::game::{Offer, Seat, Sequence};
use crate::render::View;
use crate::store::{GameId, Person, UserId};

fn bob() -> Invitee {
    Invitee::Person(Person {
        id: UserId(5),
        name: "bob".into(),
    })
}

fn read(line: &str) -> Result<Command, String> {
    Text {
        line,
        mentioned: &[(UserId(5), bob())],
        attachment: None,
    }
    .command()
    .map_err(|refusal| refusal.to_string())
}

fn on(game: Option<i64>, command: GameCommand) -> Result<Command, String> {
    Ok(Command::Game(
        Target {
            game: game.map(GameId),
            seen: None,
        },
        command,
    ))
}

#[test]
fn text_names_a_game_in_any_of_the_usual_ways() {
    for line in [
        "f7 #12",
        "move f7 game:12",
        "/Move cell: f7 game: 12",
        "f7 game 12",
        "#12 f7",
    ] {
        assert_eq!(
            read(line),
            on(Some(12), GameCommand::Move("f7".into())),
            "{line}"
        );
    }
    for line in ["undo 12", "game undo #12", "UNDO! game=12"] {
        assert_eq!(
            read(line),
            on(Some(12), GameCommand::Offer(Offer::Undo)),
            "{line}"
        );
    }
    assert_eq!(read("f 7"), on(None, GameCommand::Move("f 7".into())));
    assert_eq!(read("board 12"), on(Some(12), GameCommand::Board));
    assert_eq!(read(""), Ok(Command::Help));
    assert_eq!(read("help undo"), Ok(Command::HelpOn("game undo")));
    assert_eq!(read("Boards?"), Ok(Command::AllBoards));
}

#[test]
fn a_challenge_takes_its_words_in_any_order() {
    let expected = Ok(Command::Challenge(Challenge {
        opponent: Some(bob()),
        board: Some("icosa-3".into()),
        colour: Some(crate::board::Colour::Blue),
        swap: Some(false),
        clock: "3d".parse().ok(),
        rated: Some(false),
        thread: Some(true),
        ..Challenge::default()
    }));
    for line in [
        "challenge <@5> icosa-3 blue noswap 3d unrated thread",
        "challenge <@5> icosa-3 blue, No swap, 3d, not rated, thread",
        "Challenge thread unrated 3d swap off Blue icosa-3<@!5>",
        "challenge opponent: <@5> board: icosa-3 colour: blue swap: False clock: 3 rated:no thread:yes",
    ] {
        assert_eq!(read(line), expected, "{line}");
    }
}

#[test]
fn no_turns_off_the_option_that_follows_and_no_other() {
    let terms = |line| match read(line) {
        Ok(Command::Challenge(terms)) => (terms.swap, terms.thread, terms.clock),
        other => panic!("{line}: {other:?}"),
    };
    assert_eq!(terms("challenge no swap"), (Some(false), None, None));
    assert_eq!(terms("challenge no thread"), (None, Some(false), None));
    assert_eq!(
        terms("challenge no clock"),
        (None, None, "none".parse().ok())
    );
    assert_eq!(
        terms("challenge swap: no thread: yes"),
        (Some(false), Some(true), None)
    );
}

#[test]
fn text_that_is_no_command_says_why() {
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
        let refusal = read(line).unwrap_err();
        assert!(refusal.contains(words), "{line}: {refusal}");
    }
}

/// These ids are on messages in people's channels.
#[test]
fn button_ids_keep_their_meaning() {
    let game = |command: GameCommand| command.on(GameId(12), Sequence(3));
    for (id, command) in [
        ("accept:12:3", game(GameCommand::Accept)),
        ("decline:12:3", game(GameCommand::Decline)),
        ("withdraw:12:3", game(GameCommand::Withdraw)),
        ("form:12:3", game(GameCommand::MoveForm)),
        ("move:12:3:f7", game(GameCommand::Move("f7".into()))),
        ("swap:12:3", game(GameCommand::Swap)),
        ("undo:12:3", game(GameCommand::Offer(Offer::Undo))),
        ("pause:12:3", game(GameCommand::Offer(Offer::Pause))),
        ("resume:12:3", game(GameCommand::Resume)),
        ("abort:12:3", game(GameCommand::Abort)),
        ("resign:12:3", game(GameCommand::Resign)),
        (
            "resign:12:3:opponent",
            game(GameCommand::ConfirmResign(Seat::Opponent)),
        ),
        ("rematch:12:3", game(GameCommand::Rematch)),
        ("cancel:12:3", game(GameCommand::Cancel)),
        ("board:12:3", game(GameCommand::Board)),
        ("try:12:3:f7 g:8", game(GameCommand::Try("f7 g:8".into()))),
        ("moves:12:3:1", game(GameCommand::Moves { page: 1 })),
        ("why:12:3", game(GameCommand::Why)),
        ("export:12:3", game(GameCommand::Export)),
        ("hint:12:3", game(GameCommand::Hint)),
        ("review:12:3", game(GameCommand::Review)),
        (
            "look:12:3:turning-globe::",
            game(GameCommand::Look(Look::of(View::TurningGlobe))),
        ),
        (
            "post:12:3:flat:5:f7",
            game(GameCommand::Look(Look {
                view: View::Flat,
                centre: Some("f7".into()),
                at: Some(5),
                post: true,
            })),
        ),
        ("games:2", Command::Games { page: 2 }),
        (
            "leaderboard:1:hex-kb",
            Command::Leaderboard {
                variant: Some(crate::board::Variant::HexKb),
                page: 1,
            },
        ),
        (
            "rules:2:klein-12",
            Command::Rules {
                board: Some("klein-12".into()),
                page: 2,
            },
        ),
        ("help", Command::Help),
        ("commands", Command::AllCommands),
        ("boards", Command::AllBoards),
        ("delete-data", Command::DeleteData { confirmed: true }),
    ] {
        assert_eq!(command.button_id().as_deref(), Some(id));
        assert_eq!(Command::from_button_id(id), Some(command));
    }
}

#[test]
fn no_text_or_button_id_panics() {
    let words: Vec<&str> = COMMANDS
        .iter()
        .flat_map(|spec| {
            spec.name
                .split(' ')
                .chain(spec.options.iter().map(|option| option.name))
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
            "<@5>",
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
        read(&line).is_ok() | Command::from_button_id(&line).is_some()
    });
    assert!(understood.count() > 1000);
}
