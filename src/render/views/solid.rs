//! What the globe and the bottle share: light, and things that lie on a curved surface.

use std::sync::LazyLock;

use glam::{Mat2, Vec2, Vec3};

use crate::board::Colour;
use crate::render::paint::{Ink, Mask, Palette, Type, ink};

/// The most of the page's darkness that the far side of a solid takes on.
const DEEPEST: f32 = 0.62;

/// The palette of shaded solids: fine steps from each surface down into shadow.
pub(super) fn palette() -> &'static Palette {
    static SOLID: LazyLock<Palette> = LazyLock::new(|| {
        let shaded = |palette: Palette, (ink, steps): (Ink, usize)| {
            palette.fine_ramp(ink, ink::NIGHT, steps)
        };
        let surfaces = [
            (ink::TILE, 72),
            (ink::STONE.red, 24),
            (ink::STONE.blue, 16),
            (ink::GROUT, 10),
        ];
        let mut palette = (surfaces.into_iter().fold(Palette::new(), shaded))
            .edges(
                ink::NIGHT,
                &[
                    ink::WHITE,
                    ink::MIST,
                    ink::GOLD,
                    ink::LIME,
                    ink::MARGIN_TILE,
                ],
            )
            .edges(ink::TILE, &[ink::GOLD, ink::LIME]);
        for colour in Colour::ALL {
            let stone = ink::STONE[colour];
            palette = palette
                .edges(stone, &[ink::TILE, ink::WHITE, ink::GOLD, ink::LIME])
                .edges(
                    stone.mix(ink::NIGHT, 0.3),
                    &[ink::TILE.mix(ink::NIGHT, 0.3)],
                );
        }
        palette
    });
    &SOLID
}

/// How much shadow falls on a surface that faces along `normal`. As in the picture, x is right
/// and y is down; z is toward the viewer.
pub(super) fn shadow(normal: Vec3) -> f32 {
    let light = Vec3::new(-0.36, -0.44, 0.823);
    DEEPEST
        * ((1.0 - normal.dot(light)) / 1.25)
            .clamp(0.0, 1.0)
            .powf(1.15)
}

/// A small flat patch of a surface, as the viewer sees it.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub centre: Vec2,
    pub normal: Vec3,
    /// The radius of a stone on it, seen face on.
    pub radius: f32,
}

impl Patch {
    /// A name is left off a patch that is turned further away, or is smaller, than this.
    const LEGIBLE: (f32, f32) = (0.3, 10.0);

    /// Squeezes the plane as the patch is foreshortened, leaving it upright.
    fn squeeze(self) -> Mat2 {
        let away = self.normal.truncate().normalize_or_zero();
        Mat2::IDENTITY - Mat2::from_cols(away * away.x, away * away.y) * (1.0 - self.normal.z)
    }

    pub fn disc(self, radius: f32) -> Mask {
        Mask::disc(self.centre, radius).squeezed(self.centre, self.squeeze())
    }

    pub fn ring(self, radius: f32, width: f32) -> Mask {
        Mask::ring(self.centre, radius, width).squeezed(self.centre, self.squeeze())
    }

    pub fn name(self, name: &str) -> Option<Mask> {
        let is_legible = self.normal.z > Self::LEGIBLE.0 && self.radius > Self::LEGIBLE.1;
        let font = Type::bold((self.radius * 1.05).min(48.0)).fitted(name, self.radius * 1.7);
        is_legible.then(|| {
            font.centred(name, self.centre)
                .squeezed(self.centre.round(), self.squeeze())
        })
    }

    /// `ink` in the light that falls here.
    pub fn lit(self, ink: Ink) -> Ink {
        ink.mix(ink::NIGHT, shadow(self.normal))
    }

    /// A stone, if there is one, and the cell's name, from the bottom layer up.
    pub fn contents(self, stone: Option<Colour>, name: &str) -> impl Iterator<Item = (Mask, Ink)> {
        // Stones take less shadow than tiles, so that Red stays lighter than Blue.
        let lit = |colour| ink::STONE[colour].mix(ink::NIGHT, shadow(self.normal) * 0.6);
        let disc = stone.map(|colour| (self.disc(self.radius), lit(colour)));
        let pencil = stone.map_or(self.lit(ink::PENCIL), |colour| ink::ON_STONE[colour]);
        disc.into_iter()
            .chain(self.name(name).map(|mask| (mask, pencil)))
    }

    /// The mark of the last move.
    pub fn halo(self, pen: f32) -> [(Mask, Ink); 2] {
        [(2.2, ink::NIGHT), (1.0, ink::WHITE)]
            .map(|(width, ink)| (self.ring(self.radius + pen * 0.6, pen * width), ink))
    }
}
