//! The Walsh-Hadamard transform modulo any number, for powers and series under xor convolution.
//!
//! Entry `k` of the transform is the sum of all `values[i]`, negated where `i & k` has an odd
//! number of ones. The sign for `i ^ j` is the product of those for `i` and `j`, so the transform
//! of a [xor convolution](crate::xor) is the product of the transforms, entry by entry.
//! Transforming twice multiplies by the length. The time is O(n log n), in place.
//!
//! ```
//! use convolution::walsh_hadamard;
//!
//! // Three Nim piles of 1, 2 or 3 items, counted by their xor.
//! let mut counts = [0, 1, 1, 1];
//! walsh_hadamard::transform(&mut counts, 101);
//! counts = counts.map(|x| x.pow(3));
//! walsh_hadamard::inverse(&mut counts, 101);
//! assert_eq!(counts, [6, 7, 7, 7]);
//! ```
#![doc(alias = "fwt")]
#![doc(alias = "快速沃尔什变换")]

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;

use crate::modulus::Modulus;

/// Replaces `values` by their transform modulo `modulus`. They need not be reduced. O(n log n).
///
/// # Panics
/// If `modulus` is 0, or the length is neither 0 nor a power of two.
pub fn transform(values: &mut [u32], modulus: u32) {
    let (len, arithmetic) = (values.len(), Modulus::new(modulus));
    assert!(len == 0 || len.is_power_of_two(), "the length must be a power of two, not {len}");
    if values.iter().fold(false, |found, &value| found | (value >= modulus)) {
        values.iter_mut().for_each(|value| *value = arithmetic.reduce(*value as u64));
    }
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if avx2::try_transform(values, modulus) {
        return;
    }
    portable(values, modulus);
}

/// Undoes [`transform`]. The values need not be reduced. O(n log n).
///
/// # Panics
/// If `modulus` is even, or the length is neither 0 nor a power of two.
pub fn inverse(values: &mut [u32], modulus: u32) {
    assert!(modulus % 2 == 1, "the inverse transform needs an odd modulus, not {modulus}");
    transform(values, modulus);
    let modulus = Modulus::new(modulus);
    let scale = modulus.pow(modulus.half(), values.len().trailing_zeros());
    values.iter_mut().for_each(|value| *value = modulus.mul(*value, scale));
}

fn portable(values: &mut [u32], modulus: u32) {
    let sub = |x: u32, y: u32| x.wrapping_sub(y).wrapping_add(if x < y { modulus } else { 0 });
    let mut half = 1;
    while half < values.len() {
        for block in values.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (x, y) in low.iter_mut().zip(high) {
                (*x, *y) = (sub(*x, modulus - *y), sub(*x, *y));
            }
        }
        half *= 2;
    }
}
