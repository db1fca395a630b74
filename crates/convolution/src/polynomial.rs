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

use crate::modulus::Modulus;
use crate::{crt, ntt, slices};

/// The most coefficients that a product may have: 2^26.
pub const MAX_LEN: usize = 1 << 26;

/// A factor up to this long is multiplied directly rather than by one transform. The bound is a
/// few times higher where it would take several.
const SHORT: usize = 16;

/// The product modulo `modulus`, which need not be prime. The input need not be reduced.
/// O(n log n).
///
/// A prime below 2^30 that is 1 modulo a large power of two, such as 998244353, is about four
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
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    if short.len() <= SHORT || long.len() <= 2 * SHORT {
        return directly(short, long, modulus);
    }
    // The primes of `crt` have roots for `MAX_LEN`, so the call back does not get this far.
    ntt::product(short, long, modulus).unwrap_or_else(|| {
        if short.len() <= 5 * SHORT {
            directly(short, long, modulus)
        } else {
            crt::modulo(a, b, modulus, product_mod)
        }
    })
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
    let len = product_len(a.len(), b.len());
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    if short.len() > 2 * SHORT || crt::bound(a, b, i64::unsigned_abs) > i64::MAX as u128 {
        return crt::exact(a, b, product_mod);
    }
    (0..len).map(|k| pairs(short, long, k).map(|(x, y)| x * y).sum()).collect()
}

fn directly(short: &[u32], long: &[u32], modulus: Modulus) -> Vec<u32> {
    if long.len() < 8 || modulus.value > 1 << 31 {
        let coefficient = |k| {
            let sum: u128 = pairs(short, long, k).map(|(&x, &y)| x as u128 * y as u128).sum();
            let high = modulus.reduce((sum >> 32) as u64) as u64;
            modulus.reduce((high << 32) + sum as u32 as u64)
        };
        return (0..short.len() + long.len() - 1).map(coefficient).collect();
    }
    // A stretch of the product stays in the first cache while every term is added to it.
    const STRETCH: usize = 2048;
    let mut product = Vec::with_capacity(short.len() + long.len() - 1);
    for (index, stretch) in long.chunks(STRETCH).enumerate() {
        let start = index * STRETCH;
        product.resize(start + stretch.len() + short.len() - 1, 0);
        for (shift, &weight) in short.iter().enumerate() {
            slices::add_scaled(&mut product[start + shift..], stretch, weight, modulus);
        }
    }
    product
}

/// Every `(a[i], b[j])` with `i + j = k`.
#[inline(always)]
fn pairs<'a, T>(a: &'a [T], b: &'a [T], k: usize) -> impl Iterator<Item = (&'a T, &'a T)> {
    let last = k.min(b.len() - 1);
    a[k - last..].iter().zip(b[..last + 1].iter().rev())
}

fn product_len(a: usize, b: usize) -> usize {
    let len = if a == 0 || b == 0 { 0 } else { a + b - 1 };
    assert!(len <= MAX_LEN, "the product has {len} coefficients; the limit is 2^26 = {MAX_LEN}");
    len
}
