//! Everything that a player reads. The wording is in the Fluent files of `locales/`.
//!
//! A [`Text`] only names its messages and their arguments. A front end turns it into words, and
//! has its own way to show emphasis, people, times and commands.

/// A message with its arguments: `text!("played", mover, cell = board.name(cell))`.
///
/// In a message `**` marks bold type, and backticks mark code, or a command if it starts with a
/// slash. An argument is never read for such marks. A test holds each call to the catalogue.
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Text::message($id, arguments!($($name $(= $value)?),*))
    };
}

/// Sets texts side by side, with only signs and marks between: `layout!("{name} · {clock}", ..)`.
macro_rules! layout {
    ($pattern:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // This has the compiler check that the blanks and the names match.
        let _ = format_args!(concat!($pattern) $(, $name = "")*);
        $crate::words::Text::layout($pattern, arguments!($($name $(= $value)?),*))
    }};
}

macro_rules! arguments {
    (@value $name:ident) => { $crate::words::ToText::to_text(&$name) };
    (@value $name:ident $value:expr) => { $crate::words::ToText::to_text(&$value) };
    ($($name:ident $(= $value:expr)?),*) => {
        vec![$((stringify!($name), arguments!(@value $name $($value)?))),*]
    };
}

/// Implements `Display` by the English of [`ToText`].
macro_rules! display_as_text {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$crate::words::ToText::to_text(self).plain())
            }
        }
    )*};
}

mod catalogue;
mod language;
mod parts;
#[cfg(test)]
mod tests;
mod text;

pub use catalogue::{english, patterns};
pub use language::Language;
pub use parts::{Content, Part};
pub use text::{Text, ToText};
