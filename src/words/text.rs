//! What is to be said, before it has a language.

use std::borrow::Cow;

use super::catalogue;
use super::parts::Content;
use crate::ids::{GameId, Person};
use crate::plumbing::time::Time;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub(super) Vec<Piece>);

pub(super) type Arguments = Vec<(&'static str, Text)>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Message(Cow<'static, str>, Arguments),
    Layout(&'static str, Arguments),
    /// As an argument, it can choose a plural.
    Number(f64),
    Content(Content),
}

/// What can be a message's argument.
pub trait ToText {
    fn to_text(&self) -> Text;
}

impl Text {
    /// For [`text!`].
    pub fn message(id: &'static str, arguments: Arguments) -> Self {
        Self(vec![Piece::Message(id.into(), arguments)])
    }

    /// For [`layout!`].
    pub fn layout(pattern: &'static str, arguments: Arguments) -> Self {
        Self(vec![Piece::Layout(pattern, arguments)])
    }

    /// A message with no arguments, whose id comes from data.
    pub fn named(id: impl Into<Cow<'static, str>>) -> Self {
        Self(vec![Piece::Message(id.into(), Vec::new())])
    }

    /// What a user typed, shortened and set as code, so that it stays text.
    pub fn echo(typed: &str) -> Self {
        const MOST: usize = 30;
        let mut safe = typed
            .trim()
            .chars()
            .filter(|&c| c != '`' && !c.is_control());
        let mut code: String = safe.by_ref().take(MOST).collect();
        code.extend(safe.next().map(|_| '…'));
        match code.is_empty() {
            true => text!("typed-nothing"),
            false => Content::Code(code).to_text(),
        }
    }

    /// Such as "`a`, `b` or `c`".
    pub fn either<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut words = Vec::from_iter(words.into_iter().map(|word| layout!("`{word}`", word)));
        match words.pop() {
            Some(last) if !words.is_empty() => {
                text!("either", others = Self::join(words, ", "), last)
            }
            only => only.unwrap_or_default(),
        }
    }

    pub fn join(texts: impl IntoIterator<Item = impl ToText>, separator: &str) -> Self {
        let texts = Vec::from_iter(texts.into_iter().map(|text| text.to_text().0));
        Self(texts.join(&separator.to_text().0[..]))
    }

    pub fn lines(lines: impl IntoIterator<Item = impl ToText>) -> Self {
        Self::join(lines, "\n")
    }

    /// The same as the page says it. A message has another wording there if the catalogue has its
    /// id with `-on-page` added.
    pub fn on_page(&self) -> Self {
        let all = |arguments: &Arguments| {
            arguments
                .iter()
                .map(|(name, it)| (*name, it.on_page()))
                .collect()
        };
        let piece = |piece: &Piece| match piece {
            Piece::Message(id, arguments) => {
                let own = Some(format!("{id}-on-page")).filter(|own| catalogue::has(own));
                Piece::Message(own.map_or(id.clone(), Cow::Owned), all(arguments))
            }
            Piece::Layout(pattern, arguments) => Piece::Layout(pattern, all(arguments)),
            Piece::Number(_) | Piece::Content(_) => piece.clone(),
        };
        Self(self.0.iter().map(piece).collect())
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::join(sentences, " ")
    }
}

display_as_text!(Text);

/// No message is given a NaN.
impl Eq for Text {}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl ToText for Content {
    fn to_text(&self) -> Text {
        Text(vec![Piece::Content(self.clone())])
    }
}

/// For what is the same in every language, such as a cell's name or a board's id.
impl ToText for str {
    fn to_text(&self) -> Text {
        Content::Words(self.to_owned()).to_text()
    }
}

impl ToText for String {
    fn to_text(&self) -> Text {
        self.as_str().to_text()
    }
}

impl ToText for GameId {
    fn to_text(&self) -> Text {
        self.to_string().to_text()
    }
}

impl ToText for Person {
    fn to_text(&self) -> Text {
        Content::Name(self.name.clone()).to_text()
    }
}

impl ToText for Time {
    fn to_text(&self) -> Text {
        Content::Time(*self).to_text()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl ToText for $type {
            fn to_text(&self) -> Text {
                Text(vec![Piece::Number(*self as f64)])
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64, f32, f64);
