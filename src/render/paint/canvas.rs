//! A picture in the making, one palette index to a pixel.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};

use super::{Ink, Mask, Palette};

/// A picture whose pixels are indices into a palette.
#[derive(Clone)]
pub struct Canvas {
    palette: &'static Palette,
    /// Where the top left pixel lies; only a sprite's is not the origin.
    corner: IVec2,
    width: usize,
    pixels: Vec<u8>,
}

/// The pixels that some painting changed, kept so that they can be copied onto another canvas.
pub struct Sprite(Kept);

/// A canvas that is kept for later.
pub enum Kept {
    Plain(Canvas),
    /// It takes about a tenth of the memory, and a moment to unpack.
    Packed {
        without_pixels: Canvas,
        pixels: Box<[u8]>,
    },
}

impl Kept {
    pub fn packed(mut canvas: Canvas) -> Self {
        let pixels = lz4_flex::compress_prepend_size(&std::mem::take(&mut canvas.pixels));
        Self::Packed {
            without_pixels: canvas,
            pixels: pixels.as_slice().into(),
        }
    }

    pub fn canvas(&self) -> Cow<'_, Canvas> {
        match self {
            Self::Plain(canvas) => Cow::Borrowed(canvas),
            Self::Packed {
                without_pixels,
                pixels,
            } => Cow::Owned(Canvas {
                pixels: lz4_flex::decompress_size_prepended(pixels).expect("we packed them"),
                ..*without_pixels
            }),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Plain(canvas) => canvas.pixels.len(),
            Self::Packed { pixels, .. } => pixels.len(),
        }
    }
}

impl Canvas {
    /// A blank page.
    pub fn new(size: UVec2, palette: &'static Palette) -> Self {
        let (corner, width) = (IVec2::ZERO, size.x as usize);
        Self {
            palette,
            corner,
            width,
            pixels: vec![0; width * size.y as usize],
        }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.width as u32, (self.pixels.len() / self.width) as u32)
    }

    pub fn palette(&self) -> &'static Palette {
        self.palette
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Whether any pixel has this ink, unmixed.
    pub fn shows(&self, ink: Ink) -> bool {
        self.pixels.contains(&self.palette.nearest(ink))
    }

    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }

    /// Gives each pixel of a rectangle its own ink.
    pub fn fill_with(&mut self, corner: IVec2, size: UVec2, ink: impl Fn(IVec2) -> Ink) {
        let mut nearest = HashMap::new();
        let mut last = (self.palette.ink(0), 0);
        for at in self.overlap(corner, size).flat_map(|(here, _)| here) {
            let ink =
                ink(self.corner + IVec2::new((at % self.width) as i32, (at / self.width) as i32));
            if ink != last.0 {
                last = (
                    ink,
                    *nearest
                        .entry(ink)
                        .or_insert_with(|| self.palette.nearest(ink)),
                );
            }
            self.pixels[at] = last.1;
        }
    }

    /// Adds blank rows at the bottom.
    pub fn lengthen(&mut self, rows: usize) {
        self.pixels.resize(self.pixels.len() + rows * self.width, 0);
    }

    pub fn paint(&mut self, mask: &Mask, ink: Ink) {
        let palette = self.palette;
        let solid = palette.nearest(ink);
        // Few inks lie under one shape, so each mixture is looked up once and remembered.
        let mut mixtures = [[Palette::CLEAR; 256]; Palette::STEPS];
        for (here, there) in self.overlap(mask.corner, mask.coverage.dimensions().into()) {
            for (pixel, &covered) in self.pixels[here]
                .iter_mut()
                .zip(&mask.coverage.as_raw()[there])
            {
                match (usize::from(covered) * Palette::STEPS + 128) >> 8 {
                    0 => {}
                    Palette::STEPS.. => *pixel = solid,
                    step => {
                        let mixture = &mut mixtures[step][usize::from(*pixel)];
                        if *mixture == Palette::CLEAR {
                            *mixture = palette.mixture(*pixel, ink, step);
                        }
                        *pixel = *mixture;
                    }
                }
            }
        }
    }

    /// Records what `draw` would do to this canvas within `reach` of `centre`.
    pub fn sprite(
        &self,
        centre: Vec2,
        reach: f32,
        keep: fn(Self) -> Kept,
        draw: impl FnOnce(&mut Self),
    ) -> Sprite {
        let size = UVec2::splat(2 * reach.ceil() as u32 + 2);
        let mut before = Self::new(size, self.palette);
        before.corner = (centre - reach).floor().as_ivec2();
        for (here, there) in self.overlap(before.corner, size) {
            before.pixels[there].copy_from_slice(&self.pixels[here]);
        }
        let mut after = before.clone();
        draw(&mut after);
        for (new, old) in after.pixels.iter_mut().zip(before.pixels) {
            *new = if *new == old { Palette::CLEAR } else { *new };
        }
        Sprite(keep(after))
    }

    pub fn stamp(&mut self, Sprite(sprite): &Sprite) {
        let sprite = sprite.canvas();
        for (here, there) in self.overlap(sprite.corner, sprite.size()) {
            for (pixel, &new) in self.pixels[here].iter_mut().zip(&sprite.pixels[there]) {
                *pixel = if new == Palette::CLEAR { *pixel } else { new };
            }
        }
    }

    /// For each row that a rectangle shares with the canvas, its pixels here and in the rectangle.
    fn overlap(
        &self,
        corner: IVec2,
        size: UVec2,
    ) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + use<> {
        let corner = corner - self.corner;
        let low = corner.max(IVec2::ZERO);
        let high = (corner + size.as_ivec2()).min(self.size().as_ivec2());
        let (width, length) = (self.width, (high.x - low.x).max(0) as usize);
        (low.y..high.y).filter(move |_| length > 0).map(move |y| {
            let here = y as usize * width + low.x as usize;
            let there = ((y - corner.y) * size.x as i32 + low.x - corner.x) as usize;
            (here..here + length, there..there + length)
        })
    }
}
