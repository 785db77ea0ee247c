//! What a newcomer reads first.

use super::{Button, Message};
use crate::chat::Command;
use crate::chat::language::COMMANDS;

const HELP: &str = "\
**Crosscap** plays Hex on surfaces that have only one side. Red and Blue take turns to put a \
stone on an empty cell, and stones never move. The board's edges are glued together, so a chain \
can leave on one side and come back on another.

**Your first game**
1. `/challenge` a friend, who presses **Accept**. Or play me now: `/challenge level:beginner`.
2. On your turn, press **Move** or type `/move f7`. Every cell shows its name.
3. I post the board after each move, and ping whoever is next. Take days if you like.

**Boards**
`icosa` · Projective Hex. Make a loop that passes through the rim.
`klein` · Hex KB. Join your two sides of the window.
`hex` · Classic Hex. Join your two edges.

`/rules` shows how to win. `/try f7` shows a move before you play it, `/board` shows the board \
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
        Button::new("All commands", Command::AllCommands),
    ])
}

pub fn command_list() -> Message {
    let lines: String = COMMANDS
        .iter()
        .map(|spec| format!("`/{}` {}\n", spec.name, spec.about))
        .collect();
    Message::new(lines + "\nThey also work as text after a mention of me: `move f7`, or just `f7`.")
        .with_buttons([Button::new("Back", Command::Help)])
}
