//! The two vector instructions that [`Simd`] lacks, and the choice of an instruction set.

use pulp::{Scalar, Simd};

/// One of the processor's instruction sets.
pub(super) trait Instructions: Simd {
    /// In each lane, `a` and `b` hold two `i16`. Adds their dot product to the lane of `sums`.
    fn add_dot_products(self, sums: Self::i32s, a: Self::i32s, b: Self::i32s) -> Self::i32s;

    /// A bit for each lane, which is set if its byte is zero.
    fn zero_bytes(self, bytes: Self::u8s) -> u64;
}

/// Evaluates `$work` with `$simd` as the best [`Instructions`] that the processor has. Only what
/// inlines into `$work` may use them, so loops there are plain: a closure might be compiled apart.
macro_rules! with_best_instructions {
    (|$simd:ident| $work:expr) => {
        match pulp::Arch::new() {
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V4($simd) => match $crate::engine::network::instructions::Vnni::try_new() {
                Some(vnni) => with_best_instructions!(vnni, $work),
                None => with_best_instructions!($simd, $work),
            },
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V3($simd) => with_best_instructions!($simd, $work),
            #[cfg(target_arch = "aarch64")]
            pulp::Arch::Neon($simd) => with_best_instructions!($simd, $work),
            _ => {
                let $simd = pulp::Scalar::new();
                $work
            }
        }
    };
    ($features:expr, $work:expr) => {
        $features.vectorize($crate::engine::network::instructions::once(
            #[inline(always)]
            || $work,
        ))
    };
}

/// Makes a closure `FnOnce` alone. Any other is called through an adapter that may not inline.
#[inline(always)]
pub(super) fn once<R, F: FnOnce() -> R>(work: F) -> F {
    work
}

impl Instructions for Scalar {
    #[inline(always)]
    fn add_dot_products(self, sum: i32, a: i32, b: i32) -> i32 {
        let (low, high) = (|n: i32| i32::from(n as i16), |n: i32| n >> 16);
        (sum.wrapping_add(low(a) * low(b))).wrapping_add(high(a) * high(b))
    }

    #[inline(always)]
    fn zero_bytes(self, byte: u8) -> u64 {
        u64::from(byte == 0)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use x86::Vnni;

#[cfg(target_arch = "x86_64")]
mod x86 {
    use pulp::x86::{V3, V4};
    use pulp::{Simd, cast, i32x8, i32x16, u8x32, u8x64};

    pulp::simd_type! {
        /// AVX-512 with VNNI, where the compiler makes one instruction of a dot product and its sum.
        pub struct Vnni {
            popcnt: "popcnt",
            bmi2: "bmi2",
            avx512bw: "avx512bw",
            avx512cd: "avx512cd",
            avx512dq: "avx512dq",
            avx512vl: "avx512vl",
            avx512vnni: "avx512vnni",
        }
    }

    impl super::Instructions for V4 {
        #[inline(always)]
        fn add_dot_products(self, sums: i32x16, a: i32x16, b: i32x16) -> i32x16 {
            let products = self.multiply_wrapping_add_adjacent_i16x32(cast(a), cast(b));
            self.add_i32s(sums, products)
        }

        #[inline(always)]
        fn zero_bytes(self, bytes: u8x64) -> u64 {
            (self.avx512bw)._mm512_testn_epi8_mask(cast(bytes), cast(bytes))
        }
    }

    impl super::Instructions for V3 {
        #[inline(always)]
        fn add_dot_products(self, sums: i32x8, a: i32x8, b: i32x8) -> i32x8 {
            let products = self.multiply_wrapping_add_adjacent_i16x16(cast(a), cast(b));
            self.add_i32s(sums, products)
        }

        #[inline(always)]
        fn zero_bytes(self, bytes: u8x32) -> u64 {
            let is_zero = self.equal_u8s(bytes, self.splat_u8s(0));
            (self
                .avx2
                ._mm256_movemask_epi8(cast(is_zero))
                .cast_unsigned())
            .into()
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use pulp::aarch64::Neon;
    use pulp::{cast, i32x4, u8x16};

    impl super::Instructions for Neon {
        #[inline(always)]
        fn add_dot_products(self, sums: i32x4, a: i32x4, b: i32x4) -> i32x4 {
            let (neon, a, b) = (self.neon, cast(a), cast(b));
            let sums = neon.vmlal_s16(cast(sums), neon.vmovn_s32(a), neon.vmovn_s32(b));
            cast(neon.vmlal_s16(sums, neon.vshrn_n_s32::<16>(a), neon.vshrn_n_s32::<16>(b)))
        }

        #[inline(always)]
        fn zero_bytes(self, bytes: u8x16) -> u64 {
            const BITS: [[u8; 8]; 2] = [[1, 2, 4, 8, 16, 32, 64, 128]; 2];
            let neon = self.neon;
            let bits = neon.vandq_u8(neon.vceqzq_u8(cast(bytes)), cast(BITS));
            let low = neon.vaddv_u8(neon.vget_low_u8(bits));
            u16::from_le_bytes([low, neon.vaddv_u8(neon.vget_high_u8(bits))]).into()
        }
    }
}
