//! Every colour that the pictures use.

use crate::board::{ByColour, Colour};

/// A colour, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub [u8; 3]);

impl Ink {
    const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// The ink to write in on this one.
    pub fn legible(self) -> Self {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.3 * red + 0.59 * green + 0.11 * blue > 125.0 {
            NIGHT
        } else {
            WHITE
        }
    }

    /// This ink with `share` of `other` mixed in.
    pub const fn mix(self, other: Self, share: f32) -> Self {
        const fn channel(from: u8, to: u8, share: f32) -> u8 {
            (from as f32 + (to as f32 - from as f32) * share + 0.5) as u8
        }
        let (Self([r, g, b]), Self(to)) = (self, other);
        Self([
            channel(r, to[0], share),
            channel(g, to[1], share),
            channel(b, to[2], share),
        ])
    }
}

/// The page.
pub const NIGHT: Ink = Ink::hex(0x161a26);
pub const WHITE: Ink = Ink::hex(0xffffff);
/// Small print, and names in the margin.
pub const MIST: Ink = Ink::hex(0xa3abc0);

pub const TILE: Ink = Ink::hex(0xf4ecda);
/// The lines between the tiles of the board itself.
pub const GROUT: Ink = Ink::hex(0xa89d87);
/// A cell that is drawn twice.
pub const TWIN_TILE: Ink = Ink::hex(0xb4e4cf);
pub const MARGIN_TILE: Ink = Ink::hex(0x2f3649);
/// The name of an empty cell.
pub const PENCIL: Ink = TILE.mix(NIGHT, 0.75);

/// A winning path, or a global loop.
pub const GOLD: Ink = Ink::hex(0xffd23f);
/// The Möbius loop that goes with a path.
pub const LIME: Ink = Ink::hex(0x45f0c0);
/// The pairs of edges that are glued.
pub const SEAMS: [Ink; 3] = [Ink::hex(0x5fd0b4), Ink::hex(0xc3a1f7), Ink::hex(0xe9c58b)];

/// The stretches of a mirrored seam. The first two go with the second pair of arrows, and the
/// last two with the third. Those side by side differ in lightness too.
pub const STRETCHES: [Ink; 4] = [
    Ink::hex(0xc3a8f5),
    Ink::hex(0xfbcdee),
    Ink::hex(0xf0b768),
    Ink::hex(0xdcec96),
];
/// Where the usual picture ends, in a recentred one.
pub const OLD_RIM: Ink = Ink::hex(0x7a35d8);

/// The two pieces of a cut board, and a board that stays in one piece.
pub const PIECES: [Ink; 3] = [Ink::hex(0xffe2b0), Ink::hex(0xc4b2f0), Ink::hex(0xcfe8dc)];
/// The edges that a cut leaves.
pub const CUT_EDGES: [Ink; 2] = [Ink::hex(0xff9a1f), Ink::hex(0x8a4df0)];
/// The middle and the top of a heat map's scale.
pub const HEAT: [Ink; 2] = [Ink::hex(0x8fd06e), Ink::hex(0x086448)];

/// Red is light with a dark name and Blue is dark with a light one, so that hue is never
/// the only difference.
pub const STONE: ByColour<Ink> = ByColour {
    red: Ink::hex(0xfb5d4c),
    blue: Ink::hex(0x1f4fc4),
};
pub const ON_STONE: ByColour<Ink> = ByColour {
    red: NIGHT,
    blue: WHITE,
};

/// A tinted tile, as it shows in the margin.
pub const fn dimmed(tint: Ink) -> Ink {
    tint.mix(NIGHT, 0.58)
}

/// A stone that is no part of the win, and the name on it.
pub fn pale(colour: Colour) -> (Ink, Ink) {
    match colour {
        Colour::Red => (Ink::hex(0xf7ab9b), PENCIL),
        Colour::Blue => (Ink::hex(0x7590cf), WHITE),
    }
}

/// A stone, and the name on it, as they show in the margin.
pub fn faded(colour: Colour) -> (Ink, Ink) {
    (
        STONE[colour].mix(MARGIN_TILE, 0.4),
        ON_STONE[colour].mix(MARGIN_TILE, 0.2),
    )
}
