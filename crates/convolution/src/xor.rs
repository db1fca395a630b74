//! Xor convolution: exact, or modulo any number.
//!
//! `c[k]` is the sum of `a[i] * b[j]` over `i ^ j = k`. If `a` and `b` count the positions of two
//! games by Grundy value, `c` counts those of their sum. The inputs may have any lengths. The
//! result has the least power of two that holds both, or is empty if an input is.
//!
//! The [Walsh-Hadamard transform](crate::walsh_hadamard) turns this product into one made entry
//! by entry. The time is O(n log n) and the memory O(n).
//!
//! ```
//! // Two Nim piles of 1, 2 or 3 items: three of the nine positions have xor 0 and are lost.
//! let pile = [0, 1, 1, 1];
//! assert_eq!(convolution::xor::product(&pile, &pile), [3, 2, 2, 2]);
//! ```
#![doc(alias = "异或卷积")]

use crate::modulus::Modulus;
use crate::{crt, walsh_hadamard};

/// The xor convolution modulo `modulus`, which need not be prime or odd. The input need not be
/// reduced. O(n log n).
///
/// ```
/// assert_eq!(convolution::xor::product_mod(&[1, 2], &[3, 4, 5], 10), [1, 0, 5, 0]);
/// ```
///
/// # Panics
/// If `modulus` is 0.
pub fn product_mod(a: &[u32], b: &[u32], modulus: u32) -> Vec<u32> {
    let arithmetic = Modulus::new(modulus);
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    // The inverse transform divides by a power of two.
    if modulus & 1 == 0 {
        return crt::modulo(a, b, arithmetic, product_mod);
    }
    let [mut product, mut other] = padded(a, b);
    walsh_hadamard::transform(&mut product, modulus);
    walsh_hadamard::transform(&mut other, modulus);
    for (x, y) in product.iter_mut().zip(other) {
        *x = arithmetic.mul(*x, y);
    }
    walsh_hadamard::inverse(&mut product, modulus);
    product
}

/// The exact xor convolution. O(n log n).
///
/// # Panics
/// If an entry of the result does not fit an `i64`.
pub fn product(a: &[i64], b: &[i64]) -> Vec<i64> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    // Transforming back gives the result times its length. If that fits, so that arithmetic
    // modulo 2^64 tells it, no primes are needed.
    let bits = a.len().max(b.len()).next_power_of_two().ilog2();
    if crt::bound(a, b, i64::unsigned_abs) > i64::MAX as u128 >> bits {
        return crt::exact(a, b, product_mod);
    }
    let transform = |values: &mut [i64]| {
        walsh_hadamard::butterflies(values, |x, y| (x.wrapping_add(y), x.wrapping_sub(y)));
    };
    let [mut product, mut other] = padded(a, b);
    transform(&mut product);
    transform(&mut other);
    product.iter_mut().zip(other).for_each(|(x, y)| *x = x.wrapping_mul(y));
    transform(&mut product);
    product.iter_mut().for_each(|x| *x >>= bits);
    product
}

/// Copies with the length of the result.
fn padded<T: Copy + Default>(a: &[T], b: &[T]) -> [Vec<T>; 2] {
    let len = a.len().max(b.len()).next_power_of_two();
    [a, b].map(|values| {
        let mut padded = Vec::with_capacity(len);
        padded.extend_from_slice(values);
        padded.resize(len, T::default());
        padded
    })
}
