//! Finds the move behind each value below a nim product.
//!
//! Say that `x` lowers `y` if `x ^ y < y`, which is when `y` has the top bit of `x`. Whatever
//! lowers an xor of terms lowers one of the terms. With `a = a1 F ^ a0` and `b = b1 F ^ b0` for a
//! Fermat power F, and `h = F / 2`,
//!
//! `a b = (a1 b0 ^ a0 b1 ^ a1 b1) F ^ (a0 b0 ^ h a1 b1)`,
//!
//! so a change that lowers `a b` lowers one of five products of half the width.

use super::{inverse, product, sqrt};

/// Some `a' < a` and `b' < b` with `a' ⊗ b ^ a ⊗ b' ^ a' ⊗ b' == target`, for any target below
/// `a ⊗ b`; otherwise `None`. This is the move in a product of games. O(1).
///
/// ```
/// // 2 ⊗ 2 = 3, and 1 ⊗ 2 ^ 2 ⊗ 1 ^ 1 ⊗ 1 = 1.
/// assert_eq!(games::nimber::lower_factors(2, 2, 1), Some((1, 1)));
/// assert_eq!(games::nimber::lower_factors(2, 2, 3), None);
/// ```
pub fn lower_factors(a: u64, b: u64, target: u64) -> Option<(u64, u64)> {
    let whole = product(a, b);
    (target < whole).then(|| {
        let (u, v) = split(whole ^ target, a, b, 64);
        (a ^ u, b ^ v)
    })
}

/// Splits a `change` that lowers `a ⊗ b` into a factor that lowers `a` and one that lowers `b`.
fn split(change: u64, a: u64, b: u64, width: u32) -> (u64, u64) {
    if width == 1 {
        return (1, 1);
    }
    let half = width / 2;
    let (fermat, h) = (1 << half, 1 << (half - 1));
    let [(c1, c0), (a1, a0), (b1, b0)] = [change, a, b].map(|x| (x / fermat, x % fermat));
    let lowers = |x: u64, a, b| x ^ product(a, b) < product(a, b);
    let over = |x, y| product(x, inverse(y).expect("what lowers a number is not 0"));
    // u1 (F ^ z) times v1 (F ^ z') is u1 v1 ((1 ^ z ^ z') F ^ h ^ z z').
    let from_high_halves = |both: u64, z: u64| product(split(both, a1, b1, half).0, fermat ^ z);

    let u = if lowers(c1, a1, b0) {
        over(change, split(c1, a1, b0, half).1)
    } else if lowers(c1, a0, b1) {
        split(c1, a0, b1, half).0
    } else if c1 != 0 {
        // With z' = z.
        from_high_halves(c1, sqrt(over(c0, c1) ^ h))
    } else if lowers(c0, a0, b0) {
        split(c0, a0, b0, half).0
    } else {
        // With z' = z ^ 1.
        let (scale, both) = split(c0, h, product(a1, b1), half);
        from_high_halves(both, solve_quadratic(scale ^ h))
    };
    (u, over(change, u))
}

/// A `z` with `z ⊗ z ^ z == value`, for a value below 2^63.
fn solve_quadratic(mut value: u64) -> u64 {
    // The left side is linear, and takes 2^(k + 1) to a number whose top bit is k.
    let mut root = 0;
    while value != 0 {
        let term = 2 << value.ilog2();
        root ^= term;
        value ^= product(term, term) ^ term;
    }
    root
}
