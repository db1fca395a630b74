//! AVX2 kernels for a modulus up to 2^31. Each function does the whole rows, if it can, and returns what is left.

use crate::lanes::{self, Lanes, load, rows, rows_mut, to_row};
use crate::modulus::Factor;

#[inline]
pub fn add_scaled<'a>(
    sums: &'a mut [u32],
    terms: &[u32],
    factor: Factor,
    modulus: u32,
) -> &'a mut [u32] {
    #[target_feature(enable = "avx2")]
    unsafe fn run(sums: &mut [u32], terms: &[u32], factor: Factor, modulus: u32) {
        // SAFETY: this function runs only with AVX2.
        let lanes = unsafe { Lanes::new(modulus) };
        for (sum, term) in rows_mut(sums).iter_mut().zip(rows(terms)) {
            let term = lanes.shrink(lanes.times(load(term), factor), lanes.modulus);
            *sum = to_row(lanes.shrink(lanes.add(load(sum), term), lanes.modulus));
        }
    }
    if !lanes::wanted() {
        return sums;
    }
    // SAFETY: `wanted` found AVX2.
    unsafe { run(sums, terms, factor, modulus) };
    sums.chunks_exact_mut(8).into_remainder()
}

pub fn scale(values: &mut [u32], factor: Factor, modulus: u32) -> &mut [u32] {
    #[target_feature(enable = "avx2")]
    unsafe fn run(values: &mut [u32], factor: Factor, modulus: u32) {
        // SAFETY: this function runs only with AVX2.
        let lanes = unsafe { Lanes::new(modulus) };
        for row in rows_mut(values) {
            *row = to_row(lanes.shrink(lanes.times(load(row), factor), lanes.modulus));
        }
    }
    if !lanes::wanted() {
        return values;
    }
    // SAFETY: `wanted` found AVX2.
    unsafe { run(values, factor, modulus) };
    values.chunks_exact_mut(8).into_remainder()
}
