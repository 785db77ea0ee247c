//! What a newcomer reads first.

use super::{Button, Message};
use crate::board::Family;
use crate::chat::Command;
use crate::chat::language::{COMMANDS, Kind, Spec};
use crate::chat::markup::either;

const HELP: &str = "\
**Crosscap** plays Hex on surfaces that have only one side. Red and Blue take turns to put a \
stone on an empty cell, and stones never move. The board's edges are glued together, so a chain \
can leave on one side and come back on another.

**Your first game**
1. `/challenge` a friend, who presses **Accept**. Or play me now: `/challenge level:beginner`.
2. On your turn, press **Move** or type `/move b2`. Every cell shows its name.
3. I post the board after each move, and ping whoever is next. Take days if you like.

**Three games**, chosen by the board: `/challenge board:klein`
`icosa` · Projective Hex. Join a cell on the rim to the one opposite.
`klein` · Hex KB. Join your two sides of the hole in the middle.
`hex` · Classic Hex. Join your two edges.

`/rules` shows how to win. `/try b2` shows a move before you play it, `/board` shows the board \
again, and `/games` lists your games.";

pub fn help() -> Message {
    Message::new(HELP).with_buttons([
        Button::new(
            "How to win",
            Command::Rules {
                board: None,
                page: 0,
            },
        )
        .primary(),
        Button::new("Boards", Command::AllBoards),
        Button::new("All commands", Command::AllCommands),
    ])
}

pub fn command_list() -> Message {
    let lines: String = COMMANDS
        .iter()
        .map(|spec| format!("`/{}` {}\n", spec.name, spec.about))
        .collect();
    Message::new(lines + "\nThey also work as text after a mention of me: `move b2`, or just `b2`.")
        .with_buttons([Button::new("Back", Command::Help)])
}

pub fn on(spec: &Spec) -> Message {
    let options = spec.options.iter().map(|option| match option.kind {
        Kind::Choice(choices) => format!(
            "\n`{}` {}: {}.",
            option.name,
            option.about,
            either(choices.iter().copied())
        ),
        _ => format!("\n`{}` {}.", option.name, option.about),
    });
    Message::new(format!(
        "`{}`\n{}.\n{}",
        spec.usage(),
        spec.about,
        options.collect::<String>()
    ))
}

pub fn board_list() -> Message {
    let line = |family: &Family| {
        let (name, usual) = (family.name(), family.default_size());
        format!(
            "`{name}` · {} · {} · sizes {}, usually {usual}\n",
            family.variant(),
            family.title(),
            family.sizes_in_words()
        )
    };
    let lines: String = Family::all().iter().map(line).collect();
    let show = |family: &Family| {
        Button::new(
            family.name(),
            Command::Rules {
                board: Some(family.name().to_owned()),
                page: 0,
            },
        )
    };
    Message::new(format!(
        "**Boards**\n{lines}\nA smaller size makes a quicker game: `/challenge board:icosa-2`."
    ))
    .with_buttons(Family::all().iter().map(show))
}
