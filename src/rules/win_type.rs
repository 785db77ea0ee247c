//! The five kinds of win, and how to say them.

use std::fmt;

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
        match self {
            Self::GlobalLoop => {
                "The loop runs right round the board's world, so it cannot be shrunk to a point \
                 and every such loop of the other colour would have to cross it."
            }
            Self::Simple => {
                "The path joins the winner's two sides without winding round anything, just as \
                 in ordinary Hex."
            }
            Self::Cylinder => {
                "The path joins the winner's two sides by going once round the bottle, and \
                 cutting along it would open the bottle into a tube."
            }
            Self::Mobius => {
                "The path joins the winner's two sides but arrives mirrored, so it wins only \
                 together with a loop that also comes back mirrored."
            }
            Self::DoubleMobius => {
                "The path joins the winner's two sides by going through the mirror twice, and \
                 cutting along it would split the bottle into two Möbius bands."
            }
        }
    }
}

impl fmt::Display for WinType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::GlobalLoop => "global loop",
            Self::Simple => "simple",
            Self::Cylinder => "cylinder",
            Self::Mobius => "Möbius path and Möbius loop",
            Self::DoubleMobius => "double Möbius",
        })
    }
}
