//! The five kinds of win, and how to say them.

use crate::words::{Text, ToText, english};
use serde::{Deserialize, Serialize};

/// The kind of loop that won a game. It displays as words, such as "double Möbius".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WinType {
    /// A one-sided loop in the projective plane.
    GlobalLoop,
    /// A connecting path that cuts off a disc.
    Simple,
    /// A connecting path that cuts the Klein bottle into a tube.
    Cylinder,
    /// A one-sided connecting path together with a one-sided loop.
    Mobius,
    /// A connecting path that cuts the Klein bottle into two Möbius bands.
    DoubleMobius,
}

impl WinType {
    /// Every type.
    pub const ALL: [Self; 5] = [
        Self::GlobalLoop,
        Self::Simple,
        Self::Cylinder,
        Self::Mobius,
        Self::DoubleMobius,
    ];

    /// The name in files and JSON, such as `double-mobius`.
    pub fn id(self) -> &'static str {
        match self {
            Self::GlobalLoop => "global-loop",
            Self::Simple => "simple",
            Self::Cylinder => "cylinder",
            Self::Mobius => "mobius",
            Self::DoubleMobius => "double-mobius",
        }
    }

    /// One plain sentence for a player who has just seen this win.
    pub fn explanation(self) -> &'static str {
        english(self.explanation_id())
    }

    pub(crate) fn explained(self) -> Text {
        Text::named(self.explanation_id())
    }

    fn explanation_id(self) -> &'static str {
        match self {
            Self::GlobalLoop => "win-why-global-loop",
            Self::Simple => "win-why-simple",
            Self::Cylinder => "win-why-cylinder",
            Self::Mobius => "win-why-mobius",
            Self::DoubleMobius => "win-why-double-mobius",
        }
    }
}

impl ToText for WinType {
    fn to_text(&self) -> Text {
        match self {
            Self::GlobalLoop => text!("win-global-loop"),
            Self::Simple => text!("win-simple"),
            Self::Cylinder => text!("win-cylinder"),
            Self::Mobius => text!("win-mobius"),
            Self::DoubleMobius => text!("win-double-mobius"),
        }
    }
}

display_as_text!(WinType);
