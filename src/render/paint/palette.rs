//! A fixed set of at most 255 colours, so that a pixel is one byte from first stroke to file.

use std::sync::LazyLock;

use super::ink::{self, GOLD, Ink, LIME, MARGIN_TILE, MIST, NIGHT, STONE, TILE, TWIN_TILE, WHITE};
use crate::board::Colour;

/// The inks of one kind of picture, and the mixtures that smooth the edges between them.
#[derive(Clone, Debug)]
pub struct Palette {
    inks: Vec<Ink>,
}

impl Palette {
    /// The index that no palette uses, which stands for "no change" in sprites and animations.
    pub const CLEAR: u8 = u8::MAX;
    /// The number of steps from one ink to another along a smoothed edge.
    pub const STEPS: usize = 4;

    /// The page and nothing else, at index 0.
    pub fn new() -> Self {
        Self { inks: vec![NIGHT] }
    }

    /// The palette of flat boards.
    pub fn board() -> &'static Self {
        static BOARD: LazyLock<Palette> = LazyLock::new(|| {
            let mut palette = Palette::new()
                .edges(
                    NIGHT,
                    &[TILE, TWIN_TILE, MARGIN_TILE, MIST, WHITE, GOLD, LIME],
                )
                .edges(NIGHT, &ink::SEAMS)
                .ramp(TILE, ink::GROUT, 2)
                .ramp(TWIN_TILE, ink::GROUT, 2)
                .edges(NIGHT, &[ink::GROUT])
                .edges(TWIN_TILE, &[ink::PENCIL])
                .edges(MARGIN_TILE, &[MIST])
                .ramp(TILE, ink::OLD_RIM, 2);
            palette = palette.ramp(ink::dimmed(TWIN_TILE), TILE, 2);
            for tint in ink::STRETCHES {
                palette = palette
                    .edges(tint, &[ink::PENCIL])
                    .ramp(ink::dimmed(tint), TILE, 2);
            }
            for colour in Colour::ALL {
                let (faded, on_faded) = ink::faded(colour);
                let (pale, on_pale) = ink::pale(colour);
                palette = palette
                    .edges(STONE[colour], &[NIGHT, TILE, TWIN_TILE, WHITE, GOLD, LIME])
                    .edges(faded, &[MARGIN_TILE, on_faded])
                    .edges(pale, &[TILE, on_pale]);
            }
            palette
        });
        &BOARD
    }

    /// Adds what is needed where `ink` meets each of `others`.
    pub fn edges(self, ink: Ink, others: &[Ink]) -> Self {
        others.iter().fold(self, |palette, &other| {
            palette.ramp(ink, other, Self::STEPS)
        })
    }

    /// Adds two inks and even steps between them, skipping steps close to a colour that it has.
    pub fn ramp(self, from: Ink, to: Ink, steps: usize) -> Self {
        self.add(from, to, steps, 120)
    }

    /// Adds every step between two inks, for shading that shows no bands.
    pub fn fine_ramp(self, from: Ink, to: Ink, steps: usize) -> Self {
        self.add(from, to, steps, 0)
    }

    fn add(mut self, from: Ink, to: Ink, steps: usize, tolerance: i32) -> Self {
        for step in [0, steps].into_iter().chain(1..steps) {
            let ink = from.mix(to, step as f32 / steps as f32);
            let tolerance = if step % steps == 0 { 0 } else { tolerance };
            if distance(self.ink(self.nearest(ink)), ink) > tolerance {
                self.inks.push(ink);
            }
        }
        assert!(
            self.inks.len() <= usize::from(Self::CLEAR),
            "the palette is over-full"
        );
        self
    }

    pub fn ink(&self, index: u8) -> Ink {
        self.inks[usize::from(index)]
    }

    pub fn nearest(&self, ink: Ink) -> u8 {
        let ranks = self
            .inks
            .iter()
            .zip(0..)
            .map(|(&own, index)| distance(own, ink) << 8 | index);
        ranks.min().unwrap_or(0) as u8
    }

    /// The colour that is `step` steps from the one at `index` toward `ink`.
    pub fn mixture(&self, index: u8, ink: Ink, step: usize) -> u8 {
        /// Between inks this close, one step does as well as three and takes fewer bytes.
        const FAINT: i32 = 9000;
        let under = self.ink(index);
        let share = step as f32 / Self::STEPS as f32;
        let share = if distance(under, ink) < FAINT {
            (2.0 * share).round_ties_even() / 2.0
        } else {
            share
        };
        self.nearest(under.mix(ink, share))
    }

    /// Red, green and blue bytes, as PNG and GIF store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.inks.iter().flat_map(|ink| ink.0).collect()
    }
}

/// Squared, and weighted as the eye weighs the channels.
fn distance(a: Ink, b: Ink) -> i32 {
    let squared = |channel: usize| (i32::from(a.0[channel]) - i32::from(b.0[channel])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}
