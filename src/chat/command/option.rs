//! How an option is described, and those that several features take.

use crate::game::Seat;

/// The kind of option that takes the id of one member of a constant array.
macro_rules! choices {
    ($all:expr) => {
        Kind::Choice(
            &const {
                let (mut ids, mut index) = ([""; $all.len()], 0);
                while index < ids.len() {
                    ids[index] = $all[index].id();
                    index += 1;
                }
                ids
            },
        )
    };
}
pub(in crate::chat) use choices;

pub const GAME: Opt = Opt::new("game", Kind::Game, "Which game, if there are several");
pub const BOARD: Opt = Opt::new(
    "board",
    Kind::Board,
    "Which board, such as icosa or klein-12",
);
pub const CLOCK: Opt = Opt::new(
    "clock",
    Kind::Clock,
    "Time for each move (3d, 10m), for the game plus an increment (10m+5s), or none",
);

pub const SEEN: Opt = Opt::new("seen", Kind::Number, "How many events the player saw");
pub const SEAT: Opt = Opt::new("seat", choices!(Seat::ALL), "Who may press the button");
pub const PAGE: Opt = Opt::new("page", Kind::Number, "Counted from 0");

pub struct Opt {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Any words.
    Text,
    Board,
    /// One of the boards that the server added.
    OwnBoard,
    Cell,
    /// Someone on the leaderboard, who may have left the server.
    RankedPlayer,
    File,
    Number,
    /// One in which the bot can post.
    Channel,
    /// A forum takes no messages, but its threads do.
    ChannelOrForum,
    Clock,
    Level,
    Game,
    Person,
    Flag,
    Choice(&'static [&'static str]),
}

impl Opt {
    pub const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self {
            name,
            about,
            kind,
            required: false,
        }
    }

    pub const fn required(mut self) -> Self {
        self.required = true;
        self
    }
}

impl Kind {
    /// Whether it takes any words, which only the command's handler can judge.
    pub fn is_free_text(self) -> bool {
        matches!(
            self,
            Self::Text | Self::Board | Self::OwnBoard | Self::Cell | Self::RankedPlayer
        )
    }

    pub fn has_autocomplete(self) -> bool {
        self != Self::Text && (self.is_free_text() || matches!(self, Self::Clock | Self::Game))
    }
}
