//! Arithmetic on rows of 16-bit fixed-point numbers, which x86 multiplies twice as fast as `f32`.
//!
//! Everything here must inline into `with_best_instructions!`.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast};
use pulp::Scalar;

use super::instructions::Instructions;
use super::rows::{Matrix, Row, TILE, WIDTH, holds_a_tile};

/// The bits after the point: of a node's numbers, and of the weights that multiply them.
const NUMBER_BITS: u32 = 8;
const WEIGHT_BITS: u32 = 14;
/// No weight of a matrix may be further from zero.
pub(crate) const LARGEST_WEIGHT: f32 = i16::MAX as f32 / (1 << WEIGHT_BITS) as f32;

const HALF: usize = WIDTH / 2;

/// One node's numbers. Word `i` has number `i` in its low half, and `i + 16` in its high half.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct FixedRow([i32; HALF]);

/// The mean and the maximum of some rows.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub mean: FixedRow,
    pub max: FixedRow,
}

/// Row `k` is what word `k` of an input adds to the outputs, with two weights in each word.
#[derive(Clone, Copy)]
pub(super) struct FixedMatrix([Words; HALF]);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Words([i32; WIDTH]);

/// Sums of products of numbers and weights, which the compiler keeps in registers.
#[derive(Clone, Copy)]
pub(super) struct Sums<S> {
    simd: S,
    words: Words,
}

/// `low` and `high` in one word, rounded to so many bits after the point.
#[inline(always)]
fn pair<S: Instructions>(simd: S, low: S::f32s, high: S::f32s, bits: u32) -> S::i32s {
    let offset = simd.splat_f32s(offset(bits));
    let (low, high) = (simd.add_f32s(low, offset), simd.add_f32s(high, offset));
    join(simd, cast(low), cast(high), 0)
}

/// In an `f32` of this size, the low 16 bits count steps of 2^-`bits`.
#[inline(always)]
fn offset(bits: u32) -> f32 {
    1.5 * (1 << (23 - bits)) as f32
}

/// Takes 16 bits of `low` and of `high`, from bit `first` up.
#[inline(always)]
fn join<S: Instructions>(simd: S, low: S::u32s, high: S::u32s, first: u32) -> S::i32s {
    let low = simd.wrapping_dyn_shr_u32s(low, simd.splat_u32s(first));
    let high = simd.wrapping_dyn_shl_u32s(high, simd.splat_u32s(16 - first));
    let low = simd.and_u32s(low, simd.splat_u32s(0xffff));
    cast(simd.or_u32s(low, simd.and_u32s(high, simd.splat_u32s(0xffff_0000))))
}

impl FixedRow {
    const LOWEST: Self = Self([0x8000_8000_u32.cast_signed(); HALF]);

    #[inline(always)]
    pub fn of<S: Instructions>(simd: S, row: &Row) -> Self {
        let mut fixed = Self::default();
        let parts = S::as_mut_simd_i32s(&mut fixed.0).0;
        for i in 0..parts.len() {
            let (low, high) = (row.part::<S>(i), row.part::<S>(parts.len() + i));
            parts[i] = pair(simd, low, high, NUMBER_BITS);
        }
        fixed
    }

    #[inline(always)]
    pub fn to_row<S: Instructions>(self, simd: S) -> Row {
        let (offset, mut row) = (simd.splat_f32s(offset(NUMBER_BITS)), Row::default());
        let mut sums = Sums::of(simd, Words([0; WIDTH]));
        sums.add_steps(&self, 1);
        for (i, part) in S::as_mut_simd_f32s(&mut row.0).0.iter_mut().enumerate() {
            *part = simd.sub_f32s(cast(simd.add_i32s(cast(offset), sums.part(i))), offset);
        }
        row
    }

    #[inline(always)]
    fn max<S: Instructions>(mut self, simd: S, other: &Self) -> Self {
        let parts = S::as_mut_simd_i16s(bytemuck::cast_slice_mut(&mut self.0)).0;
        let others = S::as_simd_i16s(bytemuck::cast_slice(&other.0)).0;
        for i in 0..parts.len() {
            parts[i] = simd.max_i16s(parts[i], others[i]);
        }
        self
    }

    #[inline(always)]
    pub fn relu<S: Instructions>(self, simd: S) -> Self {
        self.max(simd, &Self::default())
    }
}

impl Summary {
    #[inline(always)]
    pub fn of<'a, S: Instructions>(
        simd: S,
        rows: impl ExactSizeIterator<Item = &'a FixedRow>,
    ) -> Self {
        let count = rows.len() as u32;
        let share = ((1 << WEIGHT_BITS) + count / 2) / count;
        let (mut mean, mut max) = (Sums::new(simd), FixedRow::LOWEST);
        for row in rows {
            mean.add_steps(row, share.cast_signed());
            max = max.max(simd, row);
        }
        let mean = mean.finish();
        Self { mean, max }
    }
}

impl FixedMatrix {
    pub fn of(matrix: &Matrix) -> Self {
        let word =
            |k: usize, i: usize| pair(Scalar, matrix[k].0[i], matrix[HALF + k].0[i], WEIGHT_BITS);
        Self(from_fn(|k| Words(from_fn(|i| word(k, i)))))
    }
}

impl<S: Instructions> Sums<S> {
    /// No products yet. It holds half of a number's last bit, so that [`Self::finish`] rounds.
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self::of(simd, Words([1 << (WEIGHT_BITS - 1); WIDTH]))
    }

    #[inline(always)]
    fn of(simd: S, words: Words) -> Self {
        Self { simd, words }
    }

    #[inline(always)]
    pub fn plus(mut self, row: &FixedRow) -> Self {
        self.add_steps(row, 1 << WEIGHT_BITS);
        self
    }

    /// Adds `row` times a positive weight, which is given in steps of its last bit.
    #[inline(always)]
    fn add_steps(&mut self, row: &FixedRow, steps: i32) {
        let (simd, parts) = (self.simd, S::as_simd_i32s(&row.0).0);
        let sums = S::as_mut_simd_i32s(&mut self.words.0).0;
        for i in 0..sums.len() {
            let weights = simd.splat_i32s(steps << (16 * (i / parts.len())));
            sums[i] = simd.add_dot_products(sums[i], parts[i % parts.len()], weights);
        }
    }

    /// The sums as a node's numbers. Those that are too large become the largest.
    #[inline(always)]
    pub fn finish(self) -> FixedRow {
        let mut row = FixedRow::default();
        let parts = S::as_mut_simd_i32s(&mut row.0).0;
        for i in 0..parts.len() {
            let (low, high) = (self.clamped(i), self.clamped(parts.len() + i));
            parts[i] = join(self.simd, low, high, WEIGHT_BITS);
        }
        row
    }

    #[inline(always)]
    fn clamped(&self, index: usize) -> S::u32s {
        const LIMIT: i32 = (i16::MAX as i32) << WEIGHT_BITS;
        let below = self
            .simd
            .min_i32s(self.part(index), self.simd.splat_i32s(LIMIT));
        cast(self.simd.max_i32s(below, self.simd.splat_i32s(-LIMIT)))
    }

    #[inline(always)]
    fn part(&self, index: usize) -> S::i32s {
        S::as_simd_i32s(&self.words.0).0[index]
    }
}

/// Adds `inputs × matrix` to `sums`.
#[inline(always)]
pub(super) fn add_product<S: Instructions, const N: usize>(
    sums: &mut [Sums<S>; N],
    inputs: &[FixedRow; N],
    matrix: &FixedMatrix,
) {
    if N < TILE || holds_a_tile::<S>() {
        return add_in_registers(sums, inputs, matrix);
    }
    for (sums, inputs) in (sums.as_chunks_mut::<2>().0.iter_mut()).zip(inputs.as_chunks().0) {
        add_in_registers(sums, inputs, matrix);
    }
}

#[inline(always)]
fn add_in_registers<S: Instructions, const N: usize>(
    sums: &mut [Sums<S>; N],
    inputs: &[FixedRow; N],
    matrix: &FixedMatrix,
) {
    let (simd, mut held) = (sums[0].simd, *sums);
    for (k, weights) in matrix.0.iter().enumerate() {
        for (i, &weights) in S::as_simd_i32s(&weights.0).0.iter().enumerate() {
            for n in 0..N {
                let sum = &mut S::as_mut_simd_i32s(&mut held[n].words.0).0[i];
                *sum = simd.add_dot_products(*sum, weights, simd.splat_i32s(inputs[n].0[k]));
            }
        }
    }
    *sums = held;
}
