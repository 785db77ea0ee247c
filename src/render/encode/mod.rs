//! Turns canvases into files.

use super::paint::Canvas;

/// An indexed PNG.
pub(super) fn png(canvas: &Canvas) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.size().x, canvas.size().y);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(canvas.pixels()));
    written.expect("a canvas is a valid image, and memory takes any write");
    bytes
}
