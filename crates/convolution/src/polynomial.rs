//! Polynomial products (FFT): exact, or modulo any number.
//!
//! A polynomial is its coefficients, the constant first, and `c[k]` is the sum of `a[i] * b[j]`
//! over `i + j = k`. The product has `a.len() + b.len() - 1` coefficients, zeros included, or
//! none if a factor has none.
//!
//! Modulo a prime such as 998244353, `x^n - 1` splits into small factors, and a product is known
//! from its remainders modulo those: the number-theoretic transform. Any other product is made
//! modulo as many such primes as its coefficients need, and the Chinese remainder theorem gives
//! it back. Only integers are used, so nothing is rounded.
//!
//! The time is O(n log s) for `n` coefficients in all and `s` in the shorter factor, with no
//! jump at the powers of two. The memory is O(n).
//!
//! ```
//! use convolution::polynomial;
//!
//! // (1 + 2x)(3 - x) = 3 + 5x - 2x^2
//! assert_eq!(polynomial::product(&[1, 2], &[3, -1]), [3, 5, -2]);
//! assert_eq!(polynomial::product_mod(&[1, 2], &[3, 6], 7), [3, 5, 5]);
//! ```
#![doc(alias = "fft")]
#![doc(alias = "ntt")]
#![doc(alias = "多项式乘法")]

use crate::crt;
use crate::modulus::Modulus;
use crate::ntt::Ring;

/// The most coefficients that a product may have: 2^26.
pub const MAX_LEN: usize = 1 << 26;

/// The product modulo `modulus`, which need not be prime. The input need not be reduced.
/// O(n log n).
///
/// A prime below 2^30 that is 1 modulo a large power of two, such as 998244353, is about three
/// times as fast as another modulus of its size.
///
/// ```
/// use convolution::polynomial::product_mod;
///
/// assert_eq!(product_mod(&[1, 2, 3], &[4, 5], 998_244_353), [4, 13, 22, 15]);
/// assert_eq!(product_mod(&[1_000_000_006], &[2, 3], 1_000_000_007), [1_000_000_005, 1_000_000_004]);
/// ```
///
/// # Panics
/// If `modulus` is 0, or the product has more than [`MAX_LEN`] coefficients.
pub fn product_mod(a: &[u32], b: &[u32], modulus: u32) -> Vec<u32> {
    let modulus = Modulus::new(modulus);
    if product_len(a.len(), b.len()) == 0 {
        return Vec::new();
    }
    // The primes of `crt` have roots for `MAX_LEN`, so the call back ends at the first branch.
    Ring::new(modulus)
        .and_then(|ring| ring.product(a, b))
        .unwrap_or_else(|| crt::modulo(a, b, modulus, product_mod))
}

/// The exact product. O(n log n).
///
/// Small coefficients are faster: the work grows by one product modulo a prime for every
/// 30 bits that the result might have.
///
/// ```
/// let square = convolution::polynomial::product(&[3_000_000_000, -1], &[3_000_000_000, -1]);
/// assert_eq!(square, [9_000_000_000_000_000_000, -6_000_000_000, 1]);
/// ```
///
/// # Panics
/// If a coefficient of the product does not fit an `i64`, or there are more than [`MAX_LEN`].
pub fn product(a: &[i64], b: &[i64]) -> Vec<i64> {
    /// A factor up to this long is multiplied directly, if no sum can overflow.
    const SHORT: usize = 32;
    let len = product_len(a.len(), b.len());
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    if short.len() > SHORT || crt::bound(a, b, i64::unsigned_abs) > i64::MAX as u128 {
        return crt::exact(a, b, product_mod);
    }
    let mut product = vec![0; len];
    for (shift, &weight) in long.iter().enumerate().take(len) {
        for (sum, &term) in product[shift..].iter_mut().zip(short) {
            *sum += weight * term;
        }
    }
    product
}

fn product_len(a: usize, b: usize) -> usize {
    let len = if a == 0 || b == 0 { 0 } else { a + b - 1 };
    assert!(len <= MAX_LEN, "the product has {len} coefficients; the limit is 2^26 = {MAX_LEN}");
    len
}
