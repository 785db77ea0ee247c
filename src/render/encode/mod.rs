//! Turns canvases into files.

mod animation;

pub(super) use animation::Animation;

use super::paint::Canvas;

/// An indexed PNG.
pub(super) fn png(canvas: &Canvas) -> Vec<u8> {
    let (width, height) = canvas.size().into();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    // Flat colours gain nothing from a filter, and little from a higher level.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let written =
        (encoder.write_header()).and_then(|mut writer| writer.write_image_data(canvas.pixels()));
    written.expect("a canvas is a valid image, and memory takes any write");
    file
}
