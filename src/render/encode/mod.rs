//! Turns canvases into files.

mod animation;
mod deflate;
mod huffman;

pub(super) use animation::Animation;

use super::paint::Canvas;

/// An indexed PNG.
pub(super) fn png(canvas: &Canvas) -> Vec<u8> {
    const UNFILTERED: u8 = 0;
    let (width, height) = canvas.size().into();
    let stride = width as usize + 1;
    let mut rows = Vec::with_capacity(stride * height as usize);
    for row in canvas.pixels().chunks_exact(width as usize) {
        rows.push(UNFILTERED);
        rows.extend_from_slice(row);
    }
    let compressed = deflate::zlib(&rows, stride);

    let mut file = Vec::with_capacity(compressed.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &compressed));
    written.expect("a canvas is a valid image, and memory takes any write");
    file
}
