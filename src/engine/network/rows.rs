//! Arithmetic on rows of 32 `f32`, in vector registers. Learning uses it.
//!
//! Everything here must inline into a `with_simd` function, which alone may use the processor's
//! wider instructions. So the loops are plain: a closure might be compiled apart.

use bytemuck::{Pod, Zeroable};
use pulp::Simd;

/// How many numbers the network keeps for each node.
pub(super) const WIDTH: usize = 32;
/// Rows are multiplied this many at a time, which keeps AVX-512 busy.
pub(super) const TILE: usize = 6;

/// One node's numbers, or one row of a matrix.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Row(pub [f32; WIDTH]);

/// Row `k` is what input `k` adds to the outputs.
pub(super) type Matrix = [Row; WIDTH];

/// A [`Row`] that is being worked on, which the compiler keeps in registers.
#[derive(Clone, Copy)]
pub(super) struct Vector<S> {
    simd: S,
    row: Row,
}

/// A vector whose parts are `$part`, with `$i` as each index in turn.
macro_rules! parts {
    ($simd:expr, |$i:ident| $part:expr) => {{
        let mut vector = Row::default().load($simd);
        for $i in 0..WIDTH / S::F32_LANES {
            vector.parts_mut()[$i] = $part;
        }
        vector
    }};
}

impl Row {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector { simd, row: *self }
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, vector: Vector<S>) {
        *self = self.load(vector.simd).plus(vector).row;
    }

    /// The numbers that go into one register.
    #[inline(always)]
    pub fn part<S: Simd>(&self, index: usize) -> S::f32s {
        S::as_simd_f32s(&self.0).0[index]
    }
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub fn splat(simd: S, value: f32) -> Self {
        parts!(simd, |i| simd.splat_f32s(value))
    }

    #[inline(always)]
    pub fn row(self) -> Row {
        self.row
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let simd = self.simd;
        parts!(simd, |i| simd.add_f32s(self.part(i), other.part(i)))
    }

    #[inline(always)]
    pub fn times(self, factor: f32) -> Self {
        let (simd, factor) = (self.simd, self.simd.splat_f32s(factor));
        parts!(simd, |i| simd.mul_f32s(self.part(i), factor))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let (simd, mut sum) = (self.simd, self.simd.splat_f32s(0.0));
        for i in 0..WIDTH / S::F32_LANES {
            sum = simd.mul_add_e_f32s(self.part(i), other.part(i), sum);
        }
        simd.reduce_sum_f32s(sum)
    }

    /// Splits into the numbers in the places where `a` equals `b`, and the others.
    #[inline(always)]
    pub fn split_where_equal(self, a: Self, b: Self) -> (Self, Self) {
        let (simd, zero) = (self.simd, self.simd.splat_f32s(0.0));
        let equal = parts!(simd, |i| {
            simd.select_f32s(simd.equal_f32s(a.part(i), b.part(i)), self.part(i), zero)
        });
        let others = parts!(simd, |i| simd.sub_f32s(self.part(i), equal.part(i)));
        (equal, others)
    }

    #[inline(always)]
    fn part(&self, index: usize) -> S::f32s {
        self.row.part::<S>(index)
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [S::f32s] {
        S::as_mut_simd_f32s(&mut self.row.0).0
    }
}

/// Adds `factors[n] × row` to each of `sums`. Loading one part of the row at a time leaves the
/// most registers for the sums.
#[inline(always)]
fn add_multiples<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [Vector<S>; N],
    factors: [f32; N],
    row: &Row,
) {
    for i in 0..WIDTH / S::F32_LANES {
        let part = row.part::<S>(i);
        for n in 0..N {
            let sum = &mut sums[n].parts_mut()[i];
            *sum = simd.mul_add_e_f32s(part, simd.splat_f32s(factors[n]), *sum);
        }
    }
}

/// Whether the registers can hold a whole tile. Those of AVX2 and NEON hold half of one.
#[inline(always)]
pub(super) fn holds_a_tile<S: Simd>() -> bool {
    S::F32_LANES >= 16
}

/// Adds `inputs × matrix` to `sums`.
#[inline(always)]
fn add_product<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [Vector<S>; N],
    inputs: &[Row; N],
    matrix: &Matrix,
) {
    if N < TILE || holds_a_tile::<S>() {
        return add_in_registers(simd, sums, inputs, matrix);
    }
    let halves = sums.as_chunks_mut::<{ TILE / 2 }>().0;
    for (sums, inputs) in halves.iter_mut().zip(inputs.as_chunks().0) {
        add_in_registers(simd, sums, inputs, matrix);
    }
}

#[inline(always)]
fn add_in_registers<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [Vector<S>; N],
    inputs: &[Row; N],
    matrix: &Matrix,
) {
    let mut held = *sums;
    for (k, weights) in matrix.iter().enumerate() {
        let mut factors = [0.0; N];
        for n in 0..N {
            factors[n] = inputs[n].0[k];
        }
        add_multiples(simd, &mut held, factors, weights);
    }
    *sums = held;
}

/// `inputs × matrix`.
#[inline(always)]
pub(super) fn product<S: Simd, const N: usize>(
    simd: S,
    inputs: &[Row; N],
    matrix: &Matrix,
) -> [Vector<S>; N] {
    let mut sums = [Vector::splat(simd, 0.0); N];
    add_product(simd, &mut sums, inputs, matrix);
    sums
}

/// Adds `inputsᵀ × outputs` to `matrix`, which is the gradient of a product.
#[inline(always)]
pub(super) fn add_outer_product<S: Simd>(
    simd: S,
    matrix: &mut Matrix,
    inputs: &[Row],
    outputs: &[Row],
) {
    match holds_a_tile::<S>() {
        true => add_outer_product_by::<S, 8>(simd, matrix, inputs, outputs),
        false => add_outer_product_by::<S, 2>(simd, matrix, inputs, outputs),
    }
}

/// Works on `N` rows of the matrix at a time.
#[inline(always)]
fn add_outer_product_by<S: Simd, const N: usize>(
    simd: S,
    matrix: &mut Matrix,
    inputs: &[Row],
    outputs: &[Row],
) {
    for (index, rows) in matrix.as_chunks_mut::<N>().0.iter_mut().enumerate() {
        let mut sums = [Vector::splat(simd, 0.0); N];
        for (input, output) in inputs.iter().zip(outputs) {
            add_multiples(simd, &mut sums, input.0.as_chunks().0[index], output);
        }
        for n in 0..N {
            rows[n].add(sums[n]);
        }
    }
}

pub(super) fn transposed(matrix: &Matrix) -> Matrix {
    std::array::from_fn(|i| Row(std::array::from_fn(|j| matrix[j].0[i])))
}

/// Brings every singular value of `matrix` near 1, by Newton–Schulz iteration.
#[pulp::with_simd(orthogonal = pulp::Arch::new())]
#[inline(always)]
pub(super) fn orthogonal_with<S: Simd>(simd: S, matrix: Matrix) -> Matrix {
    let size = matrix.iter().flat_map(|row| row.0).map(|n| n * n);
    let size = size.sum::<f32>().sqrt().max(1e-12);
    let mut x = matrix.map(|row| Row(row.0.map(|number| number / size)));
    for _ in 0..5 {
        let mut square = [Row::default(); WIDTH];
        add_outer_product(simd, &mut square, &x, &x);
        // The polynomial is steep at 0, so that few rounds are needed.
        let mut factor = square.map(|row| Row(row.0.map(|number| -4.775 * number)));
        let scaled = square.map(|row| Row(row.0.map(|number| 2.0315 * number)));
        add_outer_product(simd, &mut factor, &scaled, &square);
        (0..WIDTH).for_each(|i| factor[i].0[i] += 3.4445);
        let before = transposed(&std::mem::take(&mut x));
        add_outer_product(simd, &mut x, &before, &factor);
    }
    x
}
