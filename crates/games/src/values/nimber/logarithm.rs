//! Discrete logarithms, by Pohlig and Hellman's method.

use super::basis::TO_POLYNOMIAL;
use super::polynomial::{power, product};
use crate::hasher::Map;

/// The number of non-zero nimbers, and its prime factors, none of them repeated.
const ORDER: u64 = u64::MAX;
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

/// The least exponent with `power(base, exponent) == value`, if there is one. Takes some
/// thousands of products.
///
/// ```
/// assert_eq!(games::nimber::log(2, 3), Some(2));
/// assert_eq!(games::nimber::log(2, 4), None);
/// ```
pub fn log(base: u64, value: u64) -> Option<u64> {
    if base == 0 || value == 0 {
        return [1, base].iter().position(|&power| power == value).map(|exponent| exponent as u64);
    }
    // The answers are `exponent + stride * k` for each k with `step` to the k equal to `rest`.
    let (mut exponent, mut stride) = (0, 1);
    let (mut step, mut rest) = (TO_POLYNOMIAL.apply(base), TO_POLYNOMIAL.apply(value));
    for prime in PRIMES {
        let [generator, target] = [step, rest].map(|element| power(element, ORDER / prime));
        if generator != 1 {
            let digit = log_in_subgroup(generator, target, prime)?;
            exponent += stride * digit;
            stride *= prime;
            rest = product(rest, power(step, ORDER - digit));
            step = power(step, prime);
        } else if target != 1 {
            return None;
        }
    }
    Some(exponent)
}

/// Baby steps and giant steps among the `order` powers of `generator`.
fn log_in_subgroup(generator: u64, target: u64, order: u64) -> Option<u64> {
    // The giant steps stop half way on average, so fewer baby steps than the root are best.
    let width = 1 << (order.ilog2() / 2);
    let powers =
        |first, ratio| std::iter::successors(Some(first), move |&x| Some(product(x, ratio)));
    let babies: Map<u64, u64> = powers(1, generator).zip(0..width).collect();
    let giants = powers(target, power(generator, order - width));
    giants
        .zip(0..order.div_ceil(width))
        .find_map(|(x, giant)| Some(giant * width + babies.get(&x)?))
}
