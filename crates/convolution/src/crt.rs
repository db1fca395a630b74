//! A product of any size, put together from its remainders modulo a few primes (Garner's method).

use crate::modulus::Modulus;
use crate::slices;

/// Each is below 2^30 and is 1 modulo 2^23. Together they pass 2^177, which is enough for
/// sums of 2^49 products of `i64`.
const PRIMES: [u32; 6] = [998244353, 897581057, 880803841, 754974721, 645922817, 595591169];

/// A kind of product, modulo one of the primes. It takes any numbers and returns residues.
pub type Product = fn(&[u32], &[u32], u32) -> Vec<u32>;

/// The product modulo any number. Each entry must be a sum with at most one term for each entry
/// of `a`, and at most one for each of `b`.
pub fn modulo(a: &[u32], b: &[u32], modulus: Modulus, product: Product) -> Vec<u32> {
    let bound = bound(a, b, |x| x as u64);
    let mut digits = digits(bound, |prime| product(a, b, prime));
    let mut values = digits.pop().unwrap_or_default();
    if digits.is_empty() {
        slices::reduce(&mut values, modulus);
    }
    for (digits, &prime) in digits.iter().zip(&PRIMES).rev() {
        for (value, &digit) in values.iter_mut().zip(digits) {
            *value = modulus.reduce(*value as u64 * prime as u64 + digit as u64);
        }
    }
    values
}

/// The product over the integers, of the same kinds as for [`modulo`].
pub fn exact(a: &[i64], b: &[i64], product: Product) -> Vec<i64> {
    // With this much room, the top digit alone tells the sign.
    let bound = bound(a, b, i64::unsigned_abs).saturating_mul(3);
    let mut digits =
        digits(bound, |prime| product(&congruent(a, prime), &congruent(b, prime), prime));
    let top = digits.pop().unwrap_or_default();
    let prime = PRIMES[digits.len()] as i32;
    let signed = |digit: i32| (if digit > prime / 2 { digit - prime } else { digit }) as i64;
    let mut values: Vec<i64> = top.into_iter().map(|digit| signed(digit as i32)).collect();
    for (digits, &prime) in digits.iter().zip(&PRIMES).rev() {
        for (value, &digit) in values.iter_mut().zip(digits) {
            *value = i64::try_from(*value as i128 * prime as i128 + digit as i128).unwrap_or_else(
                |_| panic!("an entry of the product is outside i64, -2^63 to 2^63 - 1"),
            );
        }
    }
    values
}

/// No entry of the product is larger in magnitude, unless this is `u128::MAX`.
pub fn bound<T: Copy>(a: &[T], b: &[T], magnitude: impl Fn(T) -> u64) -> u128 {
    let largest = |values: &[T]| values.iter().fold(0, |most, &x| magnitude(x).max(most)) as u128;
    (largest(a) * largest(b)).saturating_mul(a.len().min(b.len()) as u128)
}

/// Numbers that fit a `u32` and equal `values` modulo `prime`.
fn congruent(values: &[i64], prime: u32) -> Vec<u32> {
    let modulus = Modulus::new(prime);
    // Flipping the sign bit adds 2^63, and the offset takes that away again.
    let offset = prime - modulus.reduce(1 << 63);
    let congruent = |&value: &i64| match u32::try_from(value.wrapping_add(2 * prime as i64)) {
        Ok(small) => small,
        Err(_) => modulus.reduce(value as u64 ^ (1 << 63)) + offset,
    };
    values.iter().map(congruent).collect()
}

/// Every entry as `d0 + p0 * (d1 + p1 * (d2 + ..))`, with enough primes to pass `bound`:
/// the list of all `d0`, then that of all `d1`, and so on.
fn digits(bound: u128, remainders: impl Fn(u32) -> Vec<u32>) -> Vec<Vec<u32>> {
    let mut digits = vec![remainders(PRIMES[0])];
    let mut reach = PRIMES[0] as u128;
    for &prime in &PRIMES[1..] {
        if reach > bound {
            break;
        }
        reach = reach.saturating_mul(prime as u128);
        let modulus = Modulus::new(prime);
        let mut rest = remainders(prime);
        let mut place = 1;
        for (digits, &earlier) in digits.iter().zip(&PRIMES) {
            slices::add_scaled(&mut rest, digits, modulus.negate(place), modulus);
            place = modulus.mul(place, earlier);
        }
        slices::scale(&mut rest, modulus.pow(place, prime - 2), modulus);
        digits.push(rest);
    }
    digits
}
