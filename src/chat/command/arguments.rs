//! The values of the options that came with a command.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::option::{Kind, Opt};
use crate::chat::message::refusal::Refusal;
use crate::engine::Level;
use crate::game::TimeControl;
use crate::ids::{ChannelId, GameId, Person};
use crate::record::Record;
use crate::words::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments(BTreeMap<&'static str, Value>);

/// Defines [`Value`], and for each variant a conversion into it and a method that gets it back.
macro_rules! values {
    ($($variant:ident($type:ty) by $getter:ident,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Value {
            $($variant($type),)*
        }

        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        })*

        impl Arguments {$(
            pub fn $getter(&self, option: &Opt) -> Option<$type> {
                match self.0.get(option.name)? {
                    Value::$variant(value) => Some(Clone::clone(value)),
                    _ => None,
                }
            }
        )*}
    };
}

values! {
    Text(String) by text,
    Number(usize) by number,
    Flag(bool) by flag,
    Person(Invitee) by person,
    Channel(ChannelId) by channel,
    Clock(TimeControl) by clock,
    Level(Level) by level,
    Game(GameId) by game,
    File(Upload) by file,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Invitee {
    Person(Person),
    Crosscap,
    OtherBot,
}

/// A file that comes with a command. The front end fetches it before the command runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Upload {
    /// A URL in Discord, a path in the terminal.
    pub source: String,
    pub bytes: Vec<u8>,
}

impl Arguments {
    pub fn set(&mut self, option: &Opt, value: impl Into<Value>) {
        self.0.insert(option.name, value.into());
    }

    pub fn has(&self, option: &Opt) -> bool {
        self.0.contains_key(option.name)
    }

    /// What the chosen word stands for: `meanings` are in the order of the option's choices.
    pub fn choice<T: Copy>(&self, option: &Opt, meanings: &[T]) -> Option<T> {
        let (Kind::Choice(choices), chosen) = (option.kind, self.text(option)?) else {
            return None;
        };
        meanings
            .get(choices.iter().position(|&choice| choice == chosen)?)
            .copied()
    }

    pub fn upload(&mut self) -> Option<&mut Upload> {
        self.0.values_mut().find_map(|value| match value {
            Value::File(upload) => Some(upload),
            _ => None,
        })
    }

    /// The option's value in a button's id. People, clocks and files have no such spelling.
    pub(super) fn field(&self, option: &Opt) -> String {
        match self.0.get(option.name) {
            Some(Value::Text(text)) => text.clone(),
            Some(Value::Number(number)) => number.to_string(),
            Some(Value::Flag(flag)) => flag.to_string(),
            Some(Value::Channel(channel)) => channel.to_string(),
            Some(Value::Level(level)) => level.id().to_owned(),
            Some(Value::Game(game)) => game.to_string(),
            Some(Value::Person(_) | Value::Clock(_) | Value::File(_)) | None => String::new(),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Value {
    /// What `typed` means as the value of `option`.
    pub fn read(option: &Opt, typed: &str) -> Result<Self, Refusal> {
        let typed = &*tidy(option.kind, typed);
        let lower = typed.to_lowercase();
        let (name, echo) = (option.name, Text::echo(typed));
        let read = match option.kind {
            Kind::Text
            | Kind::Board
            | Kind::OwnBoard
            | Kind::Cell
            | Kind::RankedPlayer
            | Kind::Language => Ok(typed.into()),
            Kind::File => Ok(Self::File(Upload {
                source: typed.to_owned(),
                bytes: Vec::new(),
            })),
            Kind::Clock => Ok(Self::Clock(typed.parse()?)),
            Kind::Person => Err(text!("takes-a-person", name, echo)),
            Kind::Flag => {
                (read_flag(&lower).map(Self::Flag)).ok_or(text!("takes-a-flag", name, echo))
            }
            Kind::Number => {
                (lower.parse().map(Self::Number)).or(Err(text!("takes-a-number", name, echo)))
            }
            Kind::Level => {
                (lower.parse().map(Self::Level)).or(Err(text!("takes-a-level", name, echo)))
            }
            Kind::Game => {
                (read_game(&lower).map(Self::Game)).ok_or(text!("takes-a-game", name, echo))
            }
            Kind::Channel | Kind::ChannelOrForum => {
                let id = lower.trim_matches(['<', '#', '>']).parse().map(ChannelId);
                id.map(Self::Channel)
                    .or(Err(text!("takes-a-channel", name, echo)))
            }
            Kind::Choice(choices) if choices.contains(&lower.as_str()) => Ok(Self::Text(lower)),
            Kind::Choice(choices) => {
                let choices = Text::either(choices.iter().copied());
                Err(text!("takes-a-choice", name, echo, choices))
            }
        };
        read.map_err(Refusal)
    }
}

impl Upload {
    pub const MAX_BYTES: usize = Record::MAX_BYTES;

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        if self.bytes.len() + bytes.len() > Self::MAX_BYTES {
            return Err(refusal!("file-too-large"));
        }
        self.bytes.extend(bytes);
        Ok(())
    }
}

/// Makes full-width letters plain, and takes a suggestion's label, which Discord sometimes
/// submits, for its value.
fn tidy(kind: Kind, typed: &str) -> String {
    let value = match kind {
        Kind::Text | Kind::File => return typed.trim().to_owned(),
        Kind::Board | Kind::OwnBoard | Kind::Clock => typed.split(" · ").next(),
        // The number stands among words, which differ by language.
        Kind::Game => (typed.split_once(" · "))
            .map(|(game, _)| game.trim_matches(|c: char| !c.is_ascii_digit())),
        Kind::RankedPlayer => typed.rsplit(" · ").next(),
        _ => None,
    };
    value.unwrap_or(typed).trim().nfkc().collect()
}

fn read_game(text: &str) -> Option<GameId> {
    let digits = text
        .trim_start_matches("game")
        .trim_start_matches([' ', '#']);
    digits.parse().ok().filter(|&number| number > 0).map(GameId)
}

pub(super) fn read_flag(text: &str) -> Option<bool> {
    match text {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
