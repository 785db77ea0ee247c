//! Looking at finished pictures: decoding them, and seeing them as other eyes do.

use std::io::Cursor;
use std::sync::Arc;

use crosscap::board::Board;
use crosscap::rules::{Move, Position, Status};
use image::RgbImage;

pub fn decode_png(bytes: &[u8]) -> RgbImage {
    image::load(Cursor::new(bytes), image::ImageFormat::Png)
        .unwrap()
        .to_rgb8()
}

/// A game of random moves, which stops after `moves` of them or when it is over.
pub fn random_game(board: &Arc<Board>, moves: usize, seed: u64) -> Position {
    let mut cells: Vec<_> = board.cells().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    let mut position = Position::new(Arc::clone(board));
    for cell in cells.into_iter().take(moves) {
        if position.status() == Status::Open {
            position.play(Move::Place(cell)).unwrap();
        }
    }
    position
}

/// Full colour vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and
/// Fernandes (2009) model them, as maps of linear RGB.
pub const EYES: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

/// CIE lightness, from 0 to 100: all that is left of a colour in greyscale.
pub fn lightness(colour: [u8; 3], eye: [[f32; 3]; 3]) -> f32 {
    let linear = colour.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    let dot =
        |weights: [f32; 3], values: [f32; 3]| (0..3).map(|i| weights[i] * values[i]).sum::<f32>();
    let seen = eye.map(|row| dot(row, linear).clamp(0.0, 1.0));
    116.0 * dot([0.2126, 0.7152, 0.0722], seen).max(0.009).cbrt() - 16.0
}

/// Each frame of an animation, as a viewer sees it.
pub fn decode_gif(bytes: &[u8]) -> impl Iterator<Item = RgbImage> {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let palette = decoder
        .global_palette()
        .unwrap()
        .as_chunks::<3>()
        .0
        .to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    std::iter::from_fn(move || {
        let frame = decoder.read_next_frame().unwrap()?;
        for (row, y) in frame
            .buffer
            .chunks(frame.width.into())
            .zip(u32::from(frame.top)..)
        {
            for (&index, x) in row.iter().zip(u32::from(frame.left)..) {
                if Some(index) != frame.transparent {
                    screen[(x, y)].0 = palette[usize::from(index)];
                }
            }
        }
        Some(screen.clone())
    })
}
