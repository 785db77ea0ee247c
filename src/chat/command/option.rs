//! How an option is described, and those that several features take.

use crate::board::Variant;
use crate::game::Seat;
use crate::words::{Text, ToText};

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

pub const GAME: Opt = Opt::new("game", Kind::Game, "option-option-game");
pub const BOARD: Opt = Opt::new("board", Kind::Board, "option-board");
pub const CLOCK: Opt = Opt::new("clock", Kind::Clock, "option-clock");

/// How many events the player saw.
pub const SEEN: Opt = Opt::field("seen", Kind::Number);
/// Who may press the button.
pub const SEAT: Opt = Opt::field("seat", choices!(Seat::ALL));
/// Counted from 0.
pub const PAGE: Opt = Opt::field("page", Kind::Number);

pub struct Opt {
    pub name: &'static str,
    /// The id of its description, if it can be typed.
    about: Option<&'static str>,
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
    Language,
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
            about: Some(about),
            ..Self::field(name, kind)
        }
    }

    /// One that only a button's id gives.
    pub const fn field(name: &'static str, kind: Kind) -> Self {
        Self {
            name,
            about: None,
            kind,
            required: false,
        }
    }

    pub fn about(&self) -> Text {
        self.about.map(Text::named).unwrap_or_default()
    }

    pub const fn required(mut self) -> Self {
        self.required = true;
        self
    }
}

/// What one of an option's choices is called. In English, and for the name of a game, that is
/// the word to type.
pub fn choice_name(word: &str) -> Text {
    match Variant::ALL.iter().any(|it| it.id() == word) || word.parse::<u8>().is_ok() {
        true => word.to_text(),
        false => Text::named(format!("choice-{word}")),
    }
}

impl Kind {
    /// Whether it takes any words, which only the command's handler can judge.
    pub fn is_free_text(self) -> bool {
        matches!(
            self,
            Self::Text
                | Self::Board
                | Self::OwnBoard
                | Self::Cell
                | Self::RankedPlayer
                | Self::Language
        )
    }

    pub fn has_autocomplete(self) -> bool {
        self != Self::Text && (self.is_free_text() || matches!(self, Self::Clock | Self::Game))
    }
}
