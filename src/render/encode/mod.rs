//! Turns canvases into files.

mod animation;

use std::io::{self, BufWriter, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub(super) use animation::Animation;

use super::paint::Canvas;

/// An indexed PNG.
pub(super) fn png(canvas: &Canvas) -> Vec<u8> {
    let mut file = Vec::new();
    write_png(canvas, &mut file).expect("a canvas is a valid image, and memory takes any write");
    file
}

fn write_png(canvas: &Canvas, file: impl Write) -> io::Result<()> {
    // Flat colours gain nothing from a filter, and little from a higher level.
    const NO_FILTER: u8 = 0;
    const LEVEL: Compression = Compression::new(2);
    let (width, height) = canvas.size().into();
    // The `png` crate would compress each row in a call of its own, which takes a sixth longer.
    let mut rows = BufWriter::with_capacity(1 << 15, ZlibEncoder::new(Vec::new(), LEVEL));
    for row in canvas.pixels().chunks_exact(width as usize) {
        rows.write_all(&[NO_FILTER])?;
        rows.write_all(row)?;
    }
    let compressed = rows.into_inner()?.finish()?;

    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &compressed)?;
    Ok(writer.finish()?)
}
