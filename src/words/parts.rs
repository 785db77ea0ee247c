//! From a text to its words, in runs that a front end can show.

use fluent_bundle::{FluentArgs, FluentValue};

use super::text::{Arguments, Piece, Text};
use super::{Language, catalogue};
use crate::ids::{ChannelId, Person};
use crate::plumbing::time::Time;

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub content: Content,
    pub is_bold: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Our own.
    Words(String),
    Code(String),
    /// With its slash, and perhaps options.
    Command(String),
    /// What someone chose to be called, which may hold any character.
    Name(String),
    /// A person whom the message pings.
    Mention(Person),
    Channel(ChannelId),
    /// The address of a page.
    Link(String),
    /// Shown as "in 3 days".
    Time(Time),
}

impl Text {
    pub fn parts(&self, language: Language) -> Vec<Part> {
        let of_piece = |piece: &Piece| match piece {
            Piece::Message(id, arguments) => {
                let words = catalogue::format(language, id, &blanks(arguments));
                fill(&words, arguments, language)
            }
            Piece::Layout(pattern, arguments) => fill(pattern, arguments, language),
            Piece::Number(number) => vec![Content::Words(number.to_string()).into()],
            Piece::Content(content) => vec![content.clone().into()],
        };
        self.0.iter().flat_map(of_piece).collect()
    }

    /// The bare words, for a label or a picture.
    pub fn words(&self, language: Language) -> String {
        plain(&self.parts(language))
    }

    /// The bare words in English.
    pub fn plain(&self) -> String {
        self.words(Language::ENGLISH)
    }
}

impl From<Content> for Part {
    fn from(content: Content) -> Self {
        Self {
            content,
            is_bold: false,
        }
    }
}

/// Fluent sees only the numbers. For any other argument it gets a blank, such as `{mover}`, so
/// that no user's text is there when the marks are read.
fn blanks(arguments: &Arguments) -> FluentArgs<'_> {
    let blank = |name: &str, value: &Text| match value.0[..] {
        [Piece::Number(number)] => FluentValue::from(number),
        _ => FluentValue::from(format!("{{{name}}}")),
    };
    arguments
        .iter()
        .map(|(name, value)| (*name, blank(name, value)))
        .collect()
}

/// Reads the marks in `words`, and fills its blanks.
fn fill(words: &str, arguments: &Arguments, language: Language) -> Vec<Part> {
    let mut parts = Vec::new();
    for (stretch, is_bold) in alternating(words.split("**")) {
        for (piece, is_code) in alternating(stretch.split('`')) {
            let filled = fill_blanks(piece, arguments, language);
            let filled = match is_code {
                false => filled,
                true if piece.starts_with('/') => vec![Content::Command(plain(&filled)).into()],
                true => vec![Content::Code(plain(&filled)).into()],
            };
            parts.extend(filled.into_iter().map(|part| Part {
                is_bold: is_bold || part.is_bold,
                ..part
            }));
        }
    }
    parts
}

fn fill_blanks(piece: &str, arguments: &Arguments, language: Language) -> Vec<Part> {
    let fill = |(bit, is_blank): (&str, bool)| match arguments
        .iter()
        .find(|(name, _)| is_blank && *name == bit)
    {
        Some((_, value)) => value.parts(language),
        None if bit.is_empty() => Vec::new(),
        None => vec![Content::Words(bit.to_owned()).into()],
    };
    alternating(piece.split(['{', '}']))
        .flat_map(fill)
        .collect()
}

/// Each piece, with whether it lies between a pair of the marks that it was split at.
fn alternating<'a>(pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (&'a str, bool)> {
    pieces.zip([false, true].into_iter().cycle())
}

pub(super) fn plain(parts: &[Part]) -> String {
    let words = parts.iter().map(|part| match &part.content {
        Content::Words(text)
        | Content::Code(text)
        | Content::Command(text)
        | Content::Link(text)
        | Content::Name(text) => text.as_str(),
        Content::Mention(person) => &person.name,
        Content::Channel(_) | Content::Time(_) => "",
    });
    words.collect()
}
