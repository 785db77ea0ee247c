//! The three games.

use crate::words::{Text, ToText};

/// The game that is played on a board, which follows from its surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Variant {
    /// On the real projective plane: own a one-sided loop.
    ProjectiveHex,
    /// Mark Steere's game on a Klein bottle with a window.
    HexKb,
    /// Classic Hex.
    Hex,
}

impl Variant {
    /// The game's name in commands and in the database.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::ProjectiveHex => "projective-hex",
            Self::HexKb => "hex-kb",
            Self::Hex => "hex",
        }
    }

    /// Every game.
    pub const ALL: [Self; 3] = [Self::ProjectiveHex, Self::HexKb, Self::Hex];

    /// Whether the rules have the swap. Steere's have none, and may not be added to.
    pub const fn allows_swap(self) -> bool {
        !matches!(self, Self::HexKb)
    }

    /// The name of the surface, with any window filled in.
    pub const fn surface(self) -> &'static str {
        match self {
            Self::ProjectiveHex => "projective plane",
            Self::HexKb => "Klein bottle",
            Self::Hex => "sphere",
        }
    }
}

impl ToText for Variant {
    fn to_text(&self) -> Text {
        match self {
            Self::ProjectiveHex => text!("projective-hex"),
            Self::HexKb => text!("hex-kb"),
            Self::Hex => text!("classic-hex"),
        }
    }
}

display_as_text!(Variant);
