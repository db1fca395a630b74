//! The transform with AVX2.

use crate::lanes::{self, Lanes, Row, load, rows_mut, to_row};
use std::arch::x86_64::*;

/// Transforms residues and returns true, unless this kernel is not the one for it.
pub fn try_transform(values: &mut [u32], modulus: u32) -> bool {
    let able = values.len() >= 16 && modulus <= 1 << 31 && lanes::wanted();
    if able {
        // SAFETY: `wanted` found AVX2.
        unsafe { transform(rows_mut(values), modulus) };
    }
    able
}

#[target_feature(enable = "avx2")]
unsafe fn transform(values: &mut [Row], modulus: u32) {
    // SAFETY: this function runs only with AVX2.
    let lanes = unsafe { Lanes::new(modulus) };
    super::butterflies(values, |x, y| {
        let (sum, difference) = butterfly(&lanes, load(&x), load(&y));
        (to_row(sum), to_row(difference))
    });
    // Now the bits that choose a lane.
    for pair in values.chunks_exact_mut(2) {
        let (mut x, mut y) = (load(&pair[0]), load(&pair[1]));
        // Interleaving rotates the three index bits that choose the register and the place in its
        // half. So each takes a turn at choosing the register, and they end where they began.
        for _ in 0..2 {
            (x, y) = interleave(&lanes, x, y);
            (x, y) = butterfly(&lanes, x, y);
        }
        (x, y) = interleave(&lanes, x, y);
        (x, y) = exchange_halves(&lanes, x, y);
        (x, y) = butterfly(&lanes, x, y);
        (x, y) = exchange_halves(&lanes, x, y);
        (pair[0], pair[1]) = (to_row(x), to_row(y));
    }
}

#[inline(always)]
fn butterfly(lanes: &Lanes, x: __m256i, y: __m256i) -> (__m256i, __m256i) {
    (lanes.shrink(lanes.add(x, y), lanes.modulus), lanes.sub_mod(x, y, lanes.modulus))
}

#[inline(always)]
fn interleave(_: &Lanes, x: __m256i, y: __m256i) -> (__m256i, __m256i) {
    // SAFETY: the `Lanes` prove AVX2.
    unsafe { (_mm256_unpacklo_epi32(x, y), _mm256_unpackhi_epi32(x, y)) }
}

#[inline(always)]
fn exchange_halves(_: &Lanes, x: __m256i, y: __m256i) -> (__m256i, __m256i) {
    // SAFETY: the `Lanes` prove AVX2.
    unsafe { (_mm256_permute2x128_si256::<0x20>(x, y), _mm256_permute2x128_si256::<0x31>(x, y)) }
}
