//! Looks at the bottle from one side, and knows what hides what.

use glam::{IVec2, Quat, UVec2, Vec2, Vec3};

use super::shape::Bottle;
use crate::render::paint::{Canvas, Ink, Mask, ink};
use crate::render::views::solid::shadow;

/// Samples along each side of a pixel, to smooth the outline.
const SAMPLES: u32 = 2;
/// The size of the triangles that stand in for the curved surface, in cells.
const FINENESS: f32 = 0.07;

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

/// A view of the bottle that fills one panel of a picture.
pub(super) struct Camera<'a> {
    bottle: &'a Bottle,
    turn: Quat,
    /// Where the bottle's origin shows, and the pixels to one of its units.
    origin: Vec2,
    pub scale: f32,
    size: UVec2,
    /// The depth and colour of the nearest surface at each sample.
    nearest: Vec<(f32, Ink)>,
}

impl<'a> Camera<'a> {
    pub fn new(bottle: &'a Bottle, turn: Quat, origin: Vec2, scale: f32, picture: UVec2) -> Self {
        let size = picture * SAMPLES;
        Self {
            bottle,
            turn,
            origin,
            scale,
            size,
            nearest: vec![(f32::MIN, ink::NIGHT); size.element_product() as usize],
        }
    }

    pub fn see(&self, flat: Vec2) -> Seen {
        let [across, down] = self.bottle.tangents(flat);
        let normal = self.turn * across.cross(down).normalize_or(Vec3::Z);
        let place = self.turn * self.bottle.point(flat) * self.scale + self.origin.extend(0.0);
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
            let below = row(self, y);
            for (top, bottom) in above.windows(2).zip(below.windows(2)) {
                self.triangle([top[0], top[1], bottom[0]], &colour);
                self.triangle([top[1], bottom[1], bottom[0]], &colour);
            }
            above = below;
        }
        canvas.fill_with(|pixel| {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|step| self.sample(pixel * SAMPLES as i32 + IVec2::from(step)));
            let is_covered = [a, b, c, d].iter().any(|&(depth, _)| depth > f32::MIN);
            is_covered.then(|| a.1.mix(b.1, 0.5).mix(c.1.mix(d.1, 0.5), 0.5))
        });
    }

    fn index(&self, sample: IVec2) -> Option<usize> {
        let sample = UVec2::try_from(sample)
            .ok()
            .filter(|sample| sample.cmplt(self.size).all())?;
        Some((sample.y * self.size.x + sample.x) as usize)
    }

    fn sample(&self, sample: IVec2) -> (f32, Ink) {
        self.index(sample)
            .map_or((f32::MIN, ink::NIGHT), |index| self.nearest[index])
    }

    fn triangle(&mut self, corners: [Seen; 3], colour: &impl Fn(Vec2) -> Option<Ink>) {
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
            let depth = shares.dot(Vec3::from(corners.map(|corner| corner.place.z)));
            if shares.min_element() >= -1e-4
                && let Some(index) = self.index(sample)
                && depth > self.nearest[index].0
                && let Some(ink) = colour((0..3).map(|i| corners[i].flat * shares[i]).sum())
            {
                self.nearest[index] = (depth, ink.mix(ink::NIGHT, shares.dot(shadows)));
            }
        }
    }

    /// Whether nothing lies in front of a point.
    pub fn shows(&self, seen: Seen) -> bool {
        let front = self
            .sample((seen.place.truncate() * SAMPLES as f32).round().as_ivec2())
            .0;
        front < seen.place.z + self.scale * 0.12
    }

    /// The part of a mask that lies on the same stretch of the surface as `seen`.
    pub fn trim(&self, mut mask: Mask, seen: Seen) -> Mask {
        let slope = seen.normal.truncate() / seen.normal.z.max(0.2);
        for (x, y, covered) in mask.coverage.enumerate_pixels_mut() {
            let pixel = mask.corner + UVec2::new(x, y).as_ivec2();
            let expected = seen.place.z - slope.dot(pixel.as_vec2() - seen.place.truncate());
            if (self.sample(pixel * SAMPLES as i32).0 - expected).abs() > self.scale * 0.6 {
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
            0.62 + shadow * 0.38
        } else {
            shadow
        }
    }

    pub fn is_outside(self) -> bool {
        !self.is_inside
    }
}
