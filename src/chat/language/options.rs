//! The options that commands take.

use super::{Kind, Opt};
use crate::board::Variant;

pub const GAME: Opt = Opt::new("game", Kind::Game, "Which game, if there are several");
pub const CELL: Opt = Opt::new("cell", Kind::Cell, "An empty cell's name, such as f7").required();
pub const MOVES: Opt = Opt::new(
    "moves",
    Kind::Moves,
    "Cells for both sides in turn, such as f7 g8 e6",
)
.required();
pub const MOVE: Opt = Opt::new(
    "move",
    Kind::Number,
    "Show the board as it was after this move",
);

pub const OPPONENT: Opt = Opt::new(
    "opponent",
    Kind::Person,
    "Who to play. Leave it out to let anyone accept",
);
pub const BOARD: Opt = Opt::new(
    "board",
    Kind::Board,
    "Which board, such as icosa or klein-12",
);
/// In the order of `Colour::ALL`.
pub const COLOUR: Opt = Opt::new(
    "colour",
    Kind::Choice(&["red", "blue", "random"]),
    "Your colour. Red moves first",
);
pub const SWAP: Opt = Opt::new(
    "swap",
    Kind::Flag,
    "Whether the second player may take over the first move",
);
pub const CLOCK: Opt = Opt::new(
    "clock",
    Kind::Clock,
    "Days a move (3d), days plus an increment (14d+12h), or none",
);
pub const RATED: Opt = Opt::new("rated", Kind::Flag, "Whether the game counts for ratings");
pub const THREAD: Opt = Opt::new(
    "thread",
    Kind::Flag,
    "Whether the game gets a thread of its own",
);

const VARIANTS: [&str; 3] = [
    Variant::ALL[0].id(),
    Variant::ALL[1].id(),
    Variant::ALL[2].id(),
];
pub const VARIANT: Opt = Opt::new(
    "game",
    Kind::Choice(&VARIANTS),
    "Each game has its own ratings",
);
pub const PLAYER: Opt = Opt::new("player", Kind::Person, "Whose profile, if not yours");
pub const WANTED: Opt =
    Opt::new("wanted", Kind::Flag, "Yes to be reminded, no not to be").required();

pub const THREADS: Opt = Opt::new(
    "threads",
    Kind::Flag,
    "Whether each game gets a thread of its own",
);
pub const CHANNEL: Opt =
    Opt::new("channel", Kind::Channel, "The channel, with its threads").required();
pub const ALLOWED: Opt =
    Opt::new("allowed", Kind::Flag, "Whether new games may start there").required();
