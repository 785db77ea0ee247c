//! Letters, rasterised by rusttype from the bundled fonts and from no others.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use glam::{IVec2, Vec2};
use image::{GrayImage, Luma};
use quick_cache::sync::Cache;
use rusttype::{Font, Scale, point};

use super::Mask;

static FONTS: LazyLock<[Font; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../fonts/DejaVuSansCondensed.ttf"),
        include_bytes!("../../../fonts/DejaVuSansCondensed-Bold.ttf"),
        include_bytes!("../../../fonts/DejaVuSansMono-Bold.ttf"),
    ];
    files.map(|bytes| Font::try_from_bytes(bytes).expect("the bundled fonts are valid"))
});

/// An index into the fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Face {
    Regular,
    Bold,
    /// Its j is wide and hooked.
    Mono,
}

/// The height of digits and capitals, as a share of the size.
const CAP_HEIGHT: f32 = 0.63;
/// The glyph cache holds this many, which is about two megabytes.
const MOST_GLYPHS: usize = 3000;

/// A weight and a size, in pixels from the top of a line to the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    face: Face,
    size: u16,
}

struct Glyph {
    /// Placed for a pen at the origin, on the baseline.
    mask: Mask,
    advance: i32,
}

impl Type {
    pub const fn regular(size: f32) -> Self {
        Self {
            face: Face::Regular,
            size: size as u16,
        }
    }

    pub const fn bold(size: f32) -> Self {
        Self {
            face: Face::Bold,
            size: size as u16,
        }
    }

    /// Whether the fonts have every letter of `text`.
    pub fn can_write(text: &str) -> bool {
        let has = |letter| FONTS[..2].iter().all(|font| font.glyph(letter).id().0 != 0);
        text.chars().filter(|letter| !letter.is_ascii()).all(has)
    }

    /// This type, made smaller if `text` would be wider than `room`.
    pub fn fitted(mut self, text: &str, room: f32) -> Self {
        while self.size > 6 && self.width(text) > room {
            self.size -= 1;
        }
        self
    }

    /// The height of digits and capitals.
    pub fn cap_height(self) -> f32 {
        f32::from(self.size) * CAP_HEIGHT
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).map(|glyph| glyph.advance).sum::<i32>() as f32
    }

    /// `text` with its middle at `centre`.
    pub fn centred(self, text: &str, centre: Vec2) -> Mask {
        self.starting(text, centre - Vec2::X * self.width(text) / 2.0)
    }

    /// `text` with the middle of its left end at `start`. Letters sit on whole pixels, so that
    /// they are sharp and their repeats compress.
    pub fn starting(self, text: &str, start: Vec2) -> Mask {
        let size = f32::from(self.size);
        let reach = Vec2::new(0.12, 0.62) * size;
        let mut mask = Mask::around(
            &[start - reach, start + reach + Vec2::X * self.width(text)],
            1.0,
        );
        let baseline = start + Vec2::Y * self.cap_height() / 2.0;
        let mut pen = baseline.round().as_ivec2() - mask.corner;
        for glyph in self.glyphs(text) {
            let corner = (pen + glyph.mask.corner).as_uvec2();
            for (x, y, ink) in glyph.mask.coverage.enumerate_pixels() {
                let at = (corner.x.wrapping_add(x), corner.y.wrapping_add(y));
                if let Some(pixel) = mask.coverage.get_pixel_mut_checked(at.0, at.1) {
                    pixel[0] = pixel[0].max(ink[0]);
                }
            }
            pen.x += glyph.advance;
        }
        mask
    }

    /// In a cell's name, l is written as a capital and j in a wider face. Otherwise `i1`, `j1`
    /// and `l1` all look like `11` on a phone.
    fn glyphs(self, text: &str) -> impl Iterator<Item = Arc<Glyph>> {
        text.char_indices().map(move |(at, letter)| {
            let starts_a_name = || text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
            let (face, letter) = match letter {
                'l' if starts_a_name() => (self.face, 'L'),
                'j' if starts_a_name() && self.face == Face::Bold => (Face::Mono, 'j'),
                _ => (self.face, letter),
            };
            Self { face, ..self }.glyph(letter)
        })
    }

    fn glyph(self, letter: char) -> Arc<Glyph> {
        static GLYPHS: LazyLock<Cache<(Type, char), Arc<Glyph>>> =
            LazyLock::new(|| Cache::new(MOST_GLYPHS));
        let rasterise = || Ok::<_, Infallible>(Arc::new(self.rasterise(letter)));
        let Ok(glyph) = GLYPHS.get_or_insert_with(&(self, letter), rasterise);
        glyph
    }

    fn rasterise(self, letter: char) -> Glyph {
        let font = &FONTS[self.face as usize];
        let scaled = font
            .glyph(letter)
            .scaled(Scale::uniform(f32::from(self.size)));
        let advance = scaled.h_metrics().advance_width.round() as i32;
        let glyph = scaled.positioned(point(0.0, 0.0));
        let bounds = glyph.pixel_bounding_box().unwrap_or_default();
        let mut coverage = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
        glyph.draw(|x, y, covered| coverage.put_pixel(x, y, Luma([(covered * 255.0) as u8])));
        Glyph {
            mask: Mask {
                corner: IVec2::new(bounds.min.x, bounds.min.y),
                coverage,
            },
            advance,
        }
    }
}
