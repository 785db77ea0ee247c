//! Arithmetic on a byte for each filling, in vector registers.
//!
//! Everything here must inline into `with_best_instructions!`.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::instructions::Instructions;

/// How many fillings are made at once.
pub(super) const FILLINGS: usize = 128;

/// A byte for each filling.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Bytes(pub [u8; FILLINGS]);

/// [`Bytes`] that are being worked on, which the compiler keeps in registers.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S> {
    simd: S,
    pub bytes: Bytes,
}

/// Some of the fillings, as a bit for each.
pub(super) type Set = u128;

/// The share of the fillings that are in `set`.
#[inline(always)]
pub(super) fn share(set: Set) -> f32 {
    set.count_ones() as f32 / FILLINGS as f32
}

/// Applies one of the operations of [`pulp::Simd`] to all the lanes.
macro_rules! each {
    ($operation:ident($a:expr, $b:expr)) => {{
        let (mut a, b): (Self, Self) = ($a, $b);
        let parts = S::as_mut_simd_u8s(&mut a.bytes.0).0;
        for i in 0..parts.len() {
            parts[i] = b.simd.$operation(parts[i], S::as_simd_u8s(&b.bytes.0).0[i]);
        }
        a
    }};
}

impl Bytes {
    pub const ZERO: Self = Self([0; FILLINGS]);

    #[inline(always)]
    pub fn load<S: Instructions>(&self, simd: S) -> Lanes<S> {
        Lanes { simd, bytes: *self }
    }
}

impl<S: Instructions> Lanes<S> {
    #[inline(always)]
    pub fn splat(simd: S, value: u8) -> Self {
        let mut lanes = Bytes::ZERO.load(simd);
        for part in S::as_mut_simd_u8s(&mut lanes.bytes.0).0 {
            *part = simd.splat_u8s(value);
        }
        lanes
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        each!(min_u8s(self, other))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        each!(max_u8s(self, other))
    }

    /// All ones where the bytes are equal, and zero elsewhere.
    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        let one = Self::splat(self.simd, 1);
        each!(sub_u8s((self ^ other).min(one), one))
    }

    /// The fillings in which the byte is zero.
    #[inline(always)]
    pub fn zeros(self) -> Set {
        let mut set = 0;
        for (i, &part) in S::as_simd_u8s(&self.bytes.0).0.iter().enumerate() {
            set |= Set::from(self.simd.zero_bytes(part)) << (i * S::U8_LANES);
        }
        set
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operation:ident) => {
        impl<S: Instructions> $trait for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each!($operation(self, other))
            }
        }
    };
}

operator!(BitAnd, bitand, and_u8s);
operator!(BitOr, bitor, or_u8s);
operator!(BitXor, bitxor, xor_u8s);

impl<S: Instructions> BitXor<u8> for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, bits: u8) -> Self {
        self ^ Self::splat(self.simd, bits)
    }
}

impl<S: Instructions> Not for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ u8::MAX
    }
}
