//! The field of 64-bit nimbers: product, power, inverse, square root and logarithm.
//!
//! Nimbers are plain `u64`s. Their sum is xor. Their product `a ⊗ b` is the least number that is
//! not `a' ⊗ b ^ a ⊗ b' ^ a' ⊗ b'` for any `a' < a` and `b' < b`, which makes it the Grundy value
//! of a product of [coin-turning games](crate::coins). The numbers below each Fermat power
//! F = 2, 4, 16, 256, … form a field, and the next field follows from two rules: `F ⊗ x` is the
//! ordinary product for `x < F`, and `F ⊗ F` is `F ^ F / 2`.
//!
//! All fields of 2^64 elements are the same but for a change of basis. So a product is computed
//! among polynomials over GF(2), where it is a carry-less multiplication. The tables that change
//! the basis are built by the compiler and cost nothing at start-up.
//!
//! ```
//! use games::nimber;
//!
//! assert_eq!(nimber::product(8, 8), 13);
//! assert_eq!(nimber::sqrt(13), 8);
//! assert_eq!(nimber::power(8, 4), 10);
//! assert_eq!(nimber::log(8, 10), Some(4));
//! assert_eq!(nimber::inverse(4), Some(15));
//! ```
#![doc(alias = "Nim积")]
#![doc(alias = "尼姆积")]

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod basis;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod clmul;
mod factors;
mod logarithm;
mod polynomial;

pub use factors::lower_factors;
pub use logarithm::log;

use basis::{FROM_POLYNOMIAL, ROOT_OF_POLYNOMIAL, TO_POLYNOMIAL};

/// The nim product. O(1).
#[inline(always)]
pub fn product(a: u64, b: u64) -> u64 {
    // The values of real games are mostly small, and the look-ups are most of the cost.
    let (a, b) = if (a | b) >> 16 == 0 {
        (TO_POLYNOMIAL.apply_to_low(2, a), TO_POLYNOMIAL.apply_to_low(2, b))
    } else {
        (TO_POLYNOMIAL.apply(a), TO_POLYNOMIAL.apply(b))
    };
    FROM_POLYNOMIAL.apply(polynomial::product(a, b))
}

/// The nim product of each `a[i]` and `b[i]`, 32 at a time where the CPU has AVX2. O(n).
///
/// ```
/// assert_eq!(games::nimber::products(&[2, 5, 32], &[2, 6, 64]), [3, 8, 141]);
/// ```
///
/// # Panics
/// If the lengths differ.
pub fn products(a: &[u64], b: &[u64]) -> Vec<u64> {
    assert!(a.len() == b.len(), "the slices have lengths {} and {}", a.len(), b.len());
    let mut products = Vec::with_capacity(a.len());
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    avx2::push_products(a, b, &mut products);
    let done = products.len();
    products.extend(a[done..].iter().zip(&b[done..]).map(|(&a, &b)| product(a, b)));
    products
}

/// The nim product of `exponent` copies of `base`, which is 1 for no copies. O(log exponent).
pub fn power(base: u64, exponent: u64) -> u64 {
    FROM_POLYNOMIAL.apply(polynomial::power(TO_POLYNOMIAL.apply(base), exponent))
}

/// The nimber whose product with `value` is 1. Only 0 has none. O(1).
pub fn inverse(value: u64) -> Option<u64> {
    // Putting F ^ 1 for F gives the conjugate, and a nimber times its conjugate is below F.
    // So the conjugates take `value` down to 1, and their product is its inverse.
    let (mut rest, mut inverse) = (value, 1);
    for half in [32, 16, 8, 4, 2, 1] {
        let conjugate = rest ^ (rest >> half);
        (rest, inverse) = (product(rest, conjugate), product(inverse, conjugate));
    }
    (value != 0).then_some(inverse)
}

/// The one nimber whose square is `value`. O(1).
#[inline]
pub fn sqrt(value: u64) -> u64 {
    ROOT_OF_POLYNOMIAL.apply(TO_POLYNOMIAL.apply(value))
}
