//! Words as data. Each front end has its own way to show emphasis, people, times and commands.

use std::fmt::Display;

use crate::game::Time;
use crate::ids::{ChannelId, Person};

/// A whole sentence with its blanks filled: `text!("{mover} played **{cell}**.", mover, cell = ..)`.
///
/// In the template `**` marks bold type, and backticks mark code, or a command if it starts with
/// a slash. What goes into a blank is never read for such marks.
macro_rules! text {
    (@value $name:ident) => { $crate::chat::text!(@value $name $name) };
    (@value $name:ident $value:expr) => {{
        #[allow(unused_imports)] // The caller may have it in scope.
        use $crate::chat::ToText as _;
        $value.to_text()
    }};
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // This has the compiler check that the blanks and the names match.
        let _ = format_args!(concat!($template) $(, $name = "")*);
        $crate::chat::Text::fill($template, &[$((stringify!($name), $crate::chat::text!(@value $name $($value)?))),*])
    }};
}
pub(crate) use text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(Vec<Part>);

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

/// What can fill a blank.
pub trait ToText {
    fn to_text(&self) -> Text;
}

impl Text {
    pub fn fill(template: &str, values: &[(&str, Self)]) -> Self {
        let mut parts = Vec::new();
        for (stretch, is_bold) in template.split("**").zip([false, true].into_iter().cycle()) {
            for (piece, is_code) in stretch.split('`').zip([false, true].into_iter().cycle()) {
                let filled = Self::fill_blanks(piece, values);
                let filled = match is_code {
                    false => filled,
                    true if piece.starts_with('/') => Content::Command(filled.plain()).to_text(),
                    true => Content::Code(filled.plain()).to_text(),
                };
                parts.extend(filled.0.into_iter().map(|mut part| {
                    part.is_bold |= is_bold;
                    part
                }));
            }
        }
        Self(parts)
    }

    fn fill_blanks(piece: &str, values: &[(&str, Self)]) -> Self {
        let mut parts = Vec::new();
        for (bit, is_blank) in piece
            .split(['{', '}'])
            .zip([false, true].into_iter().cycle())
        {
            match values.iter().find(|(name, _)| is_blank && *name == bit) {
                Some((_, value)) => parts.extend_from_slice(&value.0),
                None => parts.extend(bit.to_text().0),
            }
        }
        Self(parts)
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
            true => text!("nothing"),
            false => text!("`{code}`", code),
        }
    }

    /// Such as "`a`, `b` or `c`".
    pub fn either<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut words = Vec::from_iter(words.into_iter().map(|word| text!("`{word}`", word)));
        match words.pop() {
            Some(last) if !words.is_empty() => {
                text!("{others} or {last}", others = Self::join(words, ", "), last)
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

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// The bare words, for a label.
    pub fn plain(&self) -> String {
        let words = self.0.iter().map(|part| match &part.content {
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
}

impl<T: Display + ?Sized> ToText for T {
    fn to_text(&self) -> Text {
        match self.to_string() {
            words if words.is_empty() => Text::default(),
            words => Content::Words(words).to_text(),
        }
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl ToText for Content {
    fn to_text(&self) -> Text {
        let content = self.clone();
        Text(vec![Part {
            content,
            is_bold: false,
        }])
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
