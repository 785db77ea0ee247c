//! The two sides.

use std::ops::{Index, IndexMut};

use crate::words::{Text, ToText};
use serde::{Deserialize, Serialize};

/// The colour of a stone or a segment. Red moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// The side that moves first.
    Red,
    /// The side that moves second.
    Blue,
}

impl Colour {
    /// Both colours, Red first.
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    /// The other colour.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl ToText for Colour {
    fn to_text(&self) -> Text {
        match self {
            Self::Red => text!("red"),
            Self::Blue => text!("blue"),
        }
    }
}

display_as_text!(Colour);

/// One value for each colour, indexed by [`Colour`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ByColour<T> {
    /// Red's value.
    pub red: T,
    /// Blue's value.
    pub blue: T,
}

impl<T> ByColour<T> {
    /// Makes each value from its colour.
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self {
            red: value(Colour::Red),
            blue: value(Colour::Blue),
        }
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Red => &self.red,
            Colour::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Red => &mut self.red,
            Colour::Blue => &mut self.blue,
        }
    }
}
