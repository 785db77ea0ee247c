//! Every command that can be typed. Names and options are a promise to players and scripts.

use super::{Arguments, Challenge, Command, GameCommand, Kind, Opt, Spec, Target};
use crate::board::Colour;
use crate::chat::Refusal;
use crate::game::Offer;

/// The words that group commands, and what each group is for.
pub const GROUPS: [(&str, &str); 1] = [("game", "Undo, pause, abort and more")];

const GAME: Opt = Opt::new("game", Kind::Game, "Which game, if there are several");
const CELL: Opt = Opt::new("cell", Kind::Cell, "An empty cell's name, such as f7").required();
const OPPONENT: Opt = Opt::new(
    "opponent",
    Kind::Person,
    "Who to play. Leave it out to let anyone accept",
);
const BOARD: Opt = Opt::new(
    "board",
    Kind::Board,
    "Which board, such as icosa or klein-12",
);
const COLOUR: Opt = Opt::new(
    "colour",
    Kind::Choice(&["red", "blue", "random"]),
    "Your colour. Red moves first",
);
const SWAP: Opt = Opt::new(
    "swap",
    Kind::Flag,
    "Whether the second player may take over the first move",
);
const CLOCK: Opt = Opt::new(
    "clock",
    Kind::Clock,
    "Days a move (3d), days plus an increment (14d+12h), or none",
);

pub static COMMANDS: &[Spec] = &[
    Spec {
        name: "challenge",
        about: "Start a game",
        options: &[OPPONENT, BOARD, COLOUR, SWAP, CLOCK],
        build: challenge,
    },
    Spec {
        name: "accept",
        about: "Accept a challenge, or a request to undo or pause",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Accept),
    },
    Spec {
        name: "decline",
        about: "Decline a challenge or a request",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Decline),
    },
    Spec {
        name: "move",
        about: "Place a stone",
        options: &[CELL, GAME],
        build: |given| {
            on_game(
                given,
                GameCommand::Move(given.text(&CELL).unwrap_or_default()),
            )
        },
    },
    Spec {
        name: "swap",
        about: "Take over Red, in place of the second move",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Swap),
    },
    Spec {
        name: "resign",
        about: "Give up a game",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Resign),
    },
    Spec {
        name: "board",
        about: "Show a game's board",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Board),
    },
    Spec {
        name: "games",
        about: "List your games in this server",
        options: &[],
        build: |_| Ok(Command::Games { page: 0 }),
    },
    Spec {
        name: "game undo",
        about: "Ask to take back your last move",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Offer(Offer::Undo)),
    },
    Spec {
        name: "game pause",
        about: "Ask to stop the clock",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Offer(Offer::Pause)),
    },
    Spec {
        name: "game resume",
        about: "Start the clock again",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Resume),
    },
    Spec {
        name: "game withdraw",
        about: "Take back your challenge or request",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Withdraw),
    },
    Spec {
        name: "game abort",
        about: "Call a game off before both sides have moved",
        options: &[GAME],
        build: |given| on_game(given, GameCommand::Abort),
    },
    Spec {
        name: "rules",
        about: "Learn how to win, in pictures",
        options: &[BOARD],
        build: |given| {
            Ok(Command::Rules {
                board: given.text(&BOARD),
                page: 0,
            })
        },
    },
    Spec {
        name: "help",
        about: "How to play your first game",
        options: &[],
        build: |_| Ok(Command::Help),
    },
];

impl Arguments {
    pub fn target(&self) -> Result<Target, Refusal> {
        Ok(Target {
            game: self.game(&GAME)?,
            seen: None,
        })
    }
}

fn on_game(given: &Arguments, command: GameCommand) -> Result<Command, Refusal> {
    Ok(Command::Game(given.target()?, command))
}

fn challenge(given: &Arguments) -> Result<Command, Refusal> {
    Ok(Command::Challenge(Challenge {
        opponent: given.person(&OPPONENT)?,
        board: given.text(&BOARD),
        colour: given
            .choice(&COLOUR)?
            .and_then(|choice| Colour::ALL.get(choice).copied()),
        swap: given.flag(&SWAP)?,
        clock: given.clock(&CLOCK)?,
    }))
}
