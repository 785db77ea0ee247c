//! Projects the bottle from one side, with a depth buffer to hide what lies behind.

use glam::{IVec2, Quat, UVec2, Vec2, Vec3};

use super::shape::Bottle;
use crate::render::paint::{Canvas, Ink, Mask, ink};
use crate::render::views::solid::shadow;

/// The width and height of one view, in pixels.
pub(super) const PANEL: UVec2 = UVec2::new(600, 880);
/// Pixels to one of the bottle's units.
pub(super) const SCALE: f32 = 98.0;
/// Samples along each side of a pixel, to smooth the outline.
const SAMPLES: i32 = 2;
/// The size of the triangles that stand in for the curved surface, in cells. They are short,
/// because the handle stretches them.
const FINENESS: Vec2 = Vec2::new(0.1, 0.025);

/// A point of the board as the camera sees it.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub flat: Vec2,
    /// In pixels, with z toward the viewer.
    pub place: Vec3,
    /// The side of the surface that faces the viewer.
    pub normal: Vec3,
    /// Whether that side is the inside of the bulb.
    is_inside: bool,
}

/// The nearest surface along one line of sight.
#[derive(Clone, Copy)]
struct Sample {
    depth: i16,
    ink: Ink,
    /// How far along the tube it is, in 256ths. A jump marks an outline or the crossing.
    along: u8,
}

const NOTHING: Sample = Sample {
    depth: i16::MIN,
    ink: ink::NIGHT,
    along: 0,
};

/// A view of the bottle that fills one panel of a picture.
pub(super) struct Camera<'a> {
    bottle: &'a Bottle,
    turn: Quat,
    /// The panel's top left pixel.
    corner: IVec2,
    nearest: Vec<Sample>,
}

impl<'a> Camera<'a> {
    pub fn new(bottle: &'a Bottle, turn: Quat, corner: IVec2) -> Self {
        let nearest = vec![NOTHING; (PANEL * SAMPLES as u32).element_product() as usize];
        Self {
            bottle,
            turn,
            corner,
            nearest,
        }
    }

    pub fn see(&self, flat: Vec2) -> Seen {
        let normal = self.turn * self.bottle.outward(flat);
        let middle = self.corner.as_vec2() + PANEL.as_vec2() / 2.0;
        let place =
            self.turn * (self.bottle.point(flat) - Bottle::MIDDLE) * SCALE + middle.extend(0.0);
        Seen {
            flat,
            place,
            normal: normal * normal.z.signum(),
            is_inside: normal.z < 0.0,
        }
    }

    /// Shades the surface over one copy of the board. Where `colour` gives none, there is a hole.
    pub fn shade(
        &mut self,
        canvas: &mut Canvas,
        extent: Vec2,
        colour: impl Fn(Vec2) -> Option<Ink>,
    ) {
        let steps = (extent / FINENESS).as_uvec2();
        let row = |camera: &Self, y: u32| -> Vec<Seen> {
            let flat = |x: u32| {
                camera.bottle.window + (UVec2::new(x, y).as_vec2() / steps.as_vec2() - 0.5) * extent
            };
            (0..=steps.x).map(|x| camera.see(flat(x))).collect()
        };
        let mut above = row(self, 0);
        for y in 1..=steps.y {
            let (below, along) = (row(self, y), (y * 255 / steps.y) as u8);
            for (top, bottom) in above.windows(2).zip(below.windows(2)) {
                self.triangle([top[0], top[1], bottom[0]], along, &colour);
                self.triangle([top[1], bottom[1], bottom[0]], along, &colour);
            }
            above = below;
        }
        canvas.fill_with(self.corner, PANEL, |pixel| {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|step| self.outlined(pixel * SAMPLES + IVec2::from(step)));
            a.mix(b, 0.5).mix(c.mix(d, 0.5), 0.5)
        });
    }

    /// A sample's colour, darkened where one stretch of the tube meets or hides another.
    fn outlined(&self, at: IVec2) -> Ink {
        let own = self.sample(at);
        let is_apart = |step: IVec2| {
            (self.sample(at + step * 4).along.wrapping_sub(own.along) as i8).unsigned_abs() > 12
        };
        if own.depth > NOTHING.depth && IVec2::AXES.into_iter().any(is_apart) {
            own.ink.mix(ink::NIGHT, 0.7)
        } else {
            own.ink
        }
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let size = PANEL * SAMPLES as u32;
        let at = UVec2::try_from(at - self.corner * SAMPLES)
            .ok()
            .filter(|at| at.cmplt(size).all())?;
        Some((at.y * size.x + at.x) as usize)
    }

    fn sample(&self, at: IVec2) -> Sample {
        self.index(at).map_or(NOTHING, |index| self.nearest[index])
    }

    fn triangle(&mut self, corners: [Seen; 3], along: u8, colour: &impl Fn(Vec2) -> Option<Ink>) {
        let [a, b, c] = corners.map(|corner| corner.place.truncate() * SAMPLES as f32);
        let area = (b - a).perp_dot(c - a);
        let (low, high) = (
            a.min(b).min(c).ceil().as_ivec2(),
            a.max(b).max(c).floor().as_ivec2(),
        );
        let shadows = Vec3::from(corners.map(Seen::shadow));
        for sample in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
        {
            let at = sample.as_vec2();
            let shares = Vec3::new(
                (b - at).perp_dot(c - at),
                (c - at).perp_dot(a - at),
                (a - at).perp_dot(b - at),
            ) / area;
            let depth = shares.dot(Vec3::from(corners.map(|corner| corner.place.z))) as i16;
            if shares.min_element() >= -1e-4
                && let Some(index) = self.index(sample)
                && depth > self.nearest[index].depth
                && let Some(ink) = colour((0..3).map(|i| corners[i].flat * shares[i]).sum())
            {
                let ink = ink.mix(ink::NIGHT, shares.dot(shadows));
                self.nearest[index] = Sample { depth, ink, along };
            }
        }
    }

    /// Whether nothing lies in front of a point.
    pub fn shows(&self, seen: Seen) -> bool {
        let front = self.sample((seen.place.truncate() * SAMPLES as f32).round().as_ivec2());
        f32::from(front.depth) < seen.place.z + SCALE * 0.12
    }

    /// The part of a mask that lies on the same stretch of the surface as `seen`.
    pub fn trim(&self, mut mask: Mask, seen: Seen) -> Mask {
        let slope = seen.normal.truncate() / seen.normal.z.max(0.2);
        for (x, y, covered) in mask.coverage.enumerate_pixels_mut() {
            let pixel = mask.corner + UVec2::new(x, y).as_ivec2();
            let expected = seen.place.z - slope.dot(pixel.as_vec2() - seen.place.truncate());
            if (f32::from(self.sample(pixel * SAMPLES).depth) - expected).abs() > SCALE * 0.6 {
                covered[0] = 0;
            }
        }
        mask
    }
}

impl Seen {
    /// The inside of the bottle is darker, so that the window reads as a hole.
    pub fn shadow(self) -> f32 {
        let shadow = shadow(self.normal);
        if self.is_inside {
            0.74 + shadow * 0.26
        } else {
            shadow
        }
    }

    pub fn is_outside(self) -> bool {
        !self.is_inside
    }
}
