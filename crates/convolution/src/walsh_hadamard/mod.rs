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
use crate::slices::{self, quarters};

/// Replaces `values` by their transform modulo `modulus`. They need not be reduced. O(n log n).
///
/// # Panics
/// If `modulus` is 0, or the length is neither 0 nor a power of two.
pub fn transform(values: &mut [u32], modulus: u32) {
    let len = values.len();
    assert!(len == 0 || len.is_power_of_two(), "the length must be a power of two, not {len}");
    slices::reduce(values, Modulus::new(modulus));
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
    slices::scale(values, modulus.pow(modulus.half(), values.len().trailing_zeros()), modulus);
}

fn portable(values: &mut [u32], modulus: u32) {
    let sub = |x: u32, y: u32| x.wrapping_sub(y).wrapping_add(if x < y { modulus } else { 0 });
    butterflies(values, |x, y| (sub(x, modulus - y), sub(x, y)));
}

/// The transform for any kind of number. `butterfly` gives the sum and the difference.
#[inline(always)]
pub(crate) fn butterflies<T: Copy>(values: &mut [T], butterfly: impl Fn(T, T) -> (T, T)) {
    // The low bits of the index are done a stretch at a time, while that is in the cache.
    const STRETCH: usize = 1024;
    let len = values.len();
    for stretch in values.chunks_mut(STRETCH) {
        two_bits(stretch, 1, &butterfly);
        for quarter in [4, 16, 64, 256] {
            two_bits(stretch, quarter, &butterfly);
        }
    }
    for bit in (STRETCH.ilog2()..len.max(1).ilog2()).step_by(2) {
        two_bits(values, 1 << bit, &butterfly);
    }
    if len.trailing_zeros() % 2 == 1 {
        let (low, high) = values.split_at_mut(len / 2);
        for (x, y) in low.iter_mut().zip(high) {
            (*x, *y) = butterfly(*x, *y);
        }
    }
}

/// Transforms along the index bits `quarter` and `2 * quarter`, if there are both.
#[inline(always)]
fn two_bits<T: Copy>(values: &mut [T], quarter: usize, butterfly: &impl Fn(T, T) -> (T, T)) {
    for block in values.chunks_exact_mut(4 * quarter) {
        let [a, b, c, d] = quarters(block, quarter);
        for i in 0..quarter {
            let ((w, x), (y, z)) = (butterfly(a[i], b[i]), butterfly(c[i], d[i]));
            ((a[i], c[i]), (b[i], d[i])) = (butterfly(w, y), butterfly(x, z));
        }
    }
}

#[cfg(test)]
mod tests {
    use testkit::Random;

    #[test]
    fn the_chosen_kernel_matches_the_portable_one() {
        let mut random = Random::new(1);
        for modulus in [1, 2, 998_244_353, 1 << 31, (1 << 31) + 1, u32::MAX] {
            for len in (0..=16).map(|bits| 1 << bits) {
                let mut chosen: Vec<u32> =
                    (0..len).map(|_| random.u64() as u32 % modulus).collect();
                let mut portable = chosen.clone();
                super::transform(&mut chosen, modulus);
                super::portable(&mut portable, modulus);
                assert!(chosen == portable, "{len} values modulo {modulus}");
            }
        }
    }
}
