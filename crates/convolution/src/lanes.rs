//! Modular arithmetic on eight numbers at once, with AVX2.

use crate::modulus::Factor;
use std::arch::x86_64::*;

/// What one register holds, as it lies in memory.
pub type Row = [u32; 8];

/// A modulus in every lane. Having one proves that the processor has AVX2.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub modulus: __m256i,
    pub twice: __m256i,
}

/// Whether the processor has AVX2 and it pays. Without optimisation every intrinsic is a call, and
/// plain loops are three times as fast; debug assertions are the only sign of such a build.
#[inline]
pub fn wanted() -> bool {
    (cfg!(test) || !cfg!(debug_assertions)) && is_x86_feature_detected!("avx2")
}

/// The whole rows at the front of `values`.
#[inline(always)]
pub fn rows(values: &[u32]) -> &[Row] {
    // SAFETY: a `Row` is eight `u32` with the alignment of one, and the length rounds down.
    unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), values.len() / 8) }
}

/// The whole rows at the front of `values`.
#[inline(always)]
pub fn rows_mut(values: &mut [u32]) -> &mut [Row] {
    // SAFETY: as in `rows`.
    unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len() / 8) }
}

#[inline(always)]
pub fn load(row: &Row) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bits are valid for both.
    unsafe { std::mem::transmute(*row) }
}

#[inline(always)]
pub fn to_row(x: __m256i) -> Row {
    // SAFETY: as in `load`.
    unsafe { std::mem::transmute(x) }
}

#[inline(always)]
pub fn splat(x: u32) -> __m256i {
    load(&[x, x, x, x, x, x, x, x])
}

impl Lanes {
    /// # Safety
    /// The processor must have AVX2.
    #[inline(always)]
    pub unsafe fn new(modulus: u32) -> Self {
        Self { modulus: splat(modulus), twice: splat(modulus.wrapping_mul(2)) }
    }

    #[inline(always)]
    pub fn add(&self, x: __m256i, y: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi32(x, y) }
    }

    #[inline(always)]
    pub fn sub(&self, x: __m256i, y: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sub_epi32(x, y) }
    }

    /// Brings `x` from below `2 * bound` to below `bound`.
    #[inline(always)]
    pub fn shrink(&self, x: __m256i, bound: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epu32(x, _mm256_sub_epi32(x, bound)) }
    }

    /// `x - y` modulo `bound`, for `x` and `y` below `bound`.
    #[inline(always)]
    pub fn sub_mod(&self, x: __m256i, y: __m256i, bound: __m256i) -> __m256i {
        let difference = self.sub(x, y);
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epu32(difference, _mm256_add_epi32(difference, bound)) }
    }

    /// `sum` plus the 64-bit products of the even lanes.
    #[inline(always)]
    pub fn add_products(&self, sum: __m256i, x: __m256i, y: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi64(sum, _mm256_mul_epu32(x, y)) }
    }

    /// The high halves of the 64-bit numbers in `even` and `odd`, interleaved.
    #[inline(always)]
    fn high_halves(&self, even: __m256i, odd: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_blend_epi32::<0xaa>(_mm256_shuffle_epi32::<0xf5>(even), odd) }
    }

    /// [`Factor::times`] in every lane.
    #[inline(always)]
    pub fn times(&self, x: __m256i, factor: Factor) -> __m256i {
        let (value, quotient) = (splat(factor.value), splat(factor.quotient));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let even = _mm256_mul_epu32(x, quotient);
            let odd = _mm256_mul_epu32(_mm256_shuffle_epi32::<0xf5>(x), quotient);
            let excess = _mm256_mullo_epi32(self.high_halves(even, odd), self.modulus);
            _mm256_sub_epi32(_mm256_mullo_epi32(x, value), excess)
        }
    }

    /// Montgomery's reduction: the numbers in `even` and `odd` over 2^32, interleaved.
    /// `clearing` is `-1 / modulus` modulo 2^32.
    #[inline(always)]
    pub fn montgomery(&self, even: __m256i, odd: __m256i, clearing: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        let (x, y) = unsafe { (_mm256_mul_epu32(even, clearing), _mm256_mul_epu32(odd, clearing)) };
        let even = self.add_products(even, x, self.modulus);
        self.high_halves(even, self.add_products(odd, y, self.modulus))
    }
}
