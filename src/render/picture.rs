//! A finished picture, ready to post or to save.

use super::encode;
use super::paint::Canvas;

/// The kind of file that a picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A still.
    Png,
    /// An animation.
    Gif,
}

impl Format {
    /// The ending of the file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }
}

/// An encoded picture, and what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The kind of file.
    pub format: Format,
    /// The picture in words, in at most 1,000 characters.
    pub alt_text: String,
}

impl Picture {
    pub(super) fn still(canvas: &Canvas, alt_text: String) -> Self {
        Self {
            bytes: encode::png(canvas),
            format: Format::Png,
            alt_text,
        }
    }
}
