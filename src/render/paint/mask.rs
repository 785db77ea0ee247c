//! Shapes, as how much of each pixel they cover.

use glam::{IVec2, Mat2, UVec2, Vec2};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use imageproc::point::Point;

/// Polygons are drawn this many times too large and then averaged down, to smooth their edges.
const OVERSAMPLING: usize = 4;

/// A shape at a place in the picture.
#[derive(Clone, Debug)]
pub struct Mask {
    /// The top left pixel.
    pub corner: IVec2,
    /// From 0 outside the shape to 255 inside it.
    pub coverage: GrayImage,
}

impl Mask {
    /// An empty mask that holds all of `points`, with `room` to spare.
    pub fn around(points: &[Vec2], room: f32) -> Self {
        let low = points.iter().copied().reduce(Vec2::min).unwrap_or_default() - room;
        let high = points.iter().copied().reduce(Vec2::max).unwrap_or_default() + room;
        let corner = low.floor().as_ivec2();
        let size = (high.ceil().as_ivec2() + 1 - corner).as_uvec2();
        Self {
            corner,
            coverage: GrayImage::new(size.x, size.y),
        }
    }

    pub fn polygon(outline: &[Vec2]) -> Self {
        let mut mask = Self::around(outline, 0.0);
        let mut corners: Vec<Point<i32>> = (outline.iter())
            .map(|&point| ((point - mask.corner.as_vec2()) * OVERSAMPLING as f32).as_ivec2())
            .map(|point| Point::new(point.x, point.y))
            .collect();
        // imageproc refuses a polygon that ends where it starts.
        while corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() > 2 {
            let (width, height) = mask.coverage.dimensions();
            let mut large =
                GrayImage::new(width * OVERSAMPLING as u32, height * OVERSAMPLING as u32);
            draw_polygon_mut(&mut large, &corners, Luma([15]));
            mask.average(&large);
        }
        mask
    }

    /// Sums each block of samples. Sixteen samples of 15 make 240, which is scaled to 255.
    fn average(&mut self, large: &GrayImage) {
        let width = self.coverage.width() as usize;
        let blocks = large.chunks_exact(width * OVERSAMPLING * OVERSAMPLING);
        for (row, block) in self.coverage.chunks_exact_mut(width).zip(blocks) {
            for samples in block.chunks_exact(width * OVERSAMPLING) {
                for (pixel, four) in row.iter_mut().zip(samples.as_chunks::<OVERSAMPLING>().0) {
                    *pixel += four.iter().sum::<u8>();
                }
            }
            row.iter_mut().for_each(|pixel| *pixel += *pixel / 16);
        }
    }

    /// A rectangle of whole pixels.
    pub fn rectangle(low: Vec2, high: Vec2) -> Self {
        let size = (high - low).as_uvec2();
        Self {
            corner: low.as_ivec2(),
            coverage: GrayImage::from_pixel(size.x, size.y, Luma([255])),
        }
    }

    /// This shape squeezed toward `centre` by a linear map.
    pub fn squeezed(self, centre: Vec2, squeeze: Mat2) -> Self {
        let (low, size) = (
            self.corner.as_vec2() - centre,
            UVec2::from(self.coverage.dimensions()).as_vec2(),
        );
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|unit| centre + squeeze * (low + size * unit));
        let mut squeezed = Self::around(&corners, 0.0);
        let shift = squeeze * (self.corner.as_vec2() + 0.5 - centre) + centre
            - squeezed.corner.as_vec2()
            - 0.5;
        let (x, y) = (squeeze.x_axis, squeeze.y_axis);
        if let Some(map) =
            Projection::from_matrix([x.x, y.x, shift.x, x.y, y.y, shift.y, 0.0, 0.0, 1.0])
        {
            warp_into(
                &self.coverage,
                map,
                Interpolation::Bilinear,
                Border::Constant(Luma([0])),
                &mut squeezed.coverage,
            );
        }
        squeezed
    }

    pub fn disc(centre: Vec2, radius: f32) -> Self {
        let mut mask = Self::around(&[centre], radius);
        mask.cover(centre - radius, centre + radius, |at| {
            radius - at.distance(centre)
        });
        mask
    }

    /// A disc that is squeezed by a symmetric map which stretches nothing.
    pub fn ellipse(centre: Vec2, radius: f32, squeeze: Mat2) -> Self {
        let reach = Vec2::new(squeeze.x_axis.length(), squeeze.y_axis.length()) * radius;
        let (mut mask, undo) = (
            Self::around(&[centre - reach, centre + reach], 0.0),
            squeeze.inverse(),
        );
        mask.cover(centre - reach, centre + reach, |at| {
            // How far inside the round disc, over how fast that changes from pixel to pixel.
            let round = undo * (at - centre + 1e-3);
            (radius - round.length()) * round.length() / (undo * round).length()
        });
        mask
    }

    /// A circle drawn with a pen of the given width.
    pub fn ring(centre: Vec2, radius: f32, width: f32) -> Self {
        let reach = radius + width / 2.0;
        let mut mask = Self::around(&[centre], reach);
        mask.cover(centre - reach, centre + reach, |at| {
            width / 2.0 - (at.distance(centre) - radius).abs()
        });
        mask
    }

    /// A line through `points`, with round ends and joints.
    pub fn line(points: &[Vec2], width: f32) -> Self {
        let radius = width / 2.0;
        let mut mask = Self::around(points, radius);
        for pair in points.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let step = (to - from) / from.distance_squared(to).max(f32::EPSILON);
            mask.cover(from.min(to) - radius, from.max(to) + radius, |at| {
                radius - at.distance(from.lerp(to, (at - from).dot(step).clamp(0.0, 1.0)))
            });
        }
        mask
    }

    /// Adds a shape that lies between `low` and `high`, given how far inside it a point is.
    fn cover(&mut self, low: Vec2, high: Vec2, depth: impl Fn(Vec2) -> f32) {
        let (low, high) = (low.floor().as_ivec2(), high.ceil().as_ivec2());
        let width = self.coverage.width() as usize;
        let skipped = (low - self.corner).as_usizevec2();
        let rows = self.coverage.chunks_exact_mut(width).skip(skipped.y);
        for (row, y) in rows.zip(low.y..high.y) {
            for (pixel, x) in row[skipped.x..].iter_mut().zip(low.x..high.x) {
                let covered = depth(Vec2::new(x as f32, y as f32) + 0.5) + 0.5;
                *pixel = (*pixel).max((covered * 255.0) as u8);
            }
        }
    }
}
