//! What the globe and the bottle share: light, and things that lie on a curved surface.

use std::sync::LazyLock;

use glam::{Mat2, Vec2, Vec3};

use crate::board::{Cell, Colour};
use crate::render::paint::{Ink, Mask, Palette, Type, ink};
use crate::rules::Position;

/// The most of the page's darkness that the far side of a solid takes on.
const DEEPEST: f32 = 0.62;

/// The palette of shaded solids: fine steps from each surface down into shadow.
pub(super) fn palette() -> &'static Palette {
    static SOLID: LazyLock<Palette> = LazyLock::new(|| {
        let shaded = |palette: Palette, (ink, steps): (Ink, usize)| {
            palette.fine_ramp(ink, ink::NIGHT, steps)
        };
        let surfaces = [
            (ink::TILE, 64),
            (ink::STONE.red, 20),
            (ink::pale(Colour::Red).0, 20),
            (ink::pale(Colour::Blue).0, 14),
            (ink::STONE.blue, 12),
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
                .edges(ink::pale(colour).0, &[ink::TILE, ink::pale(colour).1])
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
        Mask::ellipse(self.centre, radius, self.squeeze())
    }

    pub fn name(self, name: &str) -> Option<Mask> {
        let is_legible = self.normal.z > Self::LEGIBLE.0 && self.radius > Self::LEGIBLE.1;
        let font = Type::bold((self.radius * 1.05).min(48.0)).fitted(name, self.radius * 1.62);
        is_legible.then(|| {
            font.centred(name, self.centre)
                .squeezed(self.centre.round(), self.squeeze())
        })
    }

    /// `ink` in the light that falls here.
    pub fn lit(self, ink: Ink) -> Ink {
        ink.mix(ink::NIGHT, shadow(self.normal))
    }

    /// The stone on a cell, if there is one, and its name, from the bottom layer up.
    pub fn contents(self, position: &Position, cell: Cell, is_pale: bool) -> Vec<(Mask, Ink)> {
        let mut layers = Vec::new();
        let mut pencil = self.lit(ink::PENCIL);
        if let Some(colour) = position.stone(cell) {
            let fill;
            (fill, pencil) = if is_pale {
                ink::pale(colour)
            } else {
                (ink::STONE[colour], ink::ON_STONE[colour])
            };
            let mut radius = self.radius;
            if position.last_stone() == Some(cell) {
                layers.extend([
                    (self.disc(radius * 1.1), ink::NIGHT),
                    (self.disc(radius), ink::WHITE),
                ]);
                radius *= 0.87;
            }
            layers.push((
                self.disc(radius),
                fill.mix(ink::NIGHT, shadow(self.normal) * 0.7),
            ));
        }
        layers.extend(
            self.name(position.board().name(cell))
                .map(|mask| (mask, pencil)),
        );
        layers
    }
}
