//! Modular arithmetic on whole slices.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;

use crate::modulus::{Modulus, shrink};

/// `sums[i] += terms[i] * factor`, as far as both go. The sums must be residues, and stay so.
/// The modulus must be at most 2^31.
#[inline]
pub fn add_scaled(sums: &mut [u32], terms: &[u32], factor: u32, modulus: Modulus) {
    let (len, m) = (sums.len().min(terms.len()), modulus.value);
    let (sums, factor) = (&mut sums[..len], modulus.factor(modulus.reduce(factor as u64)));
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    let sums = avx2::add_scaled(sums, terms, factor, m);
    let terms = &terms[len - sums.len()..];
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = shrink(*sum + shrink(factor.times(term, m), m), m);
    }
}

/// Multiplies any numbers by `factor`, and leaves residues. Any modulus will do.
pub fn scale(values: &mut [u32], factor: u32, modulus: Modulus) {
    let m = modulus.value;
    if m > 1 << 31 {
        return values.iter_mut().for_each(|value| *value = modulus.mul(*value, factor));
    }
    let factor = modulus.factor(modulus.reduce(factor as u64));
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    let values = avx2::scale(values, factor, m);
    values.iter_mut().for_each(|value| *value = shrink(factor.times(*value, m), m));
}

/// Turns any numbers into residues, quickly if they already are.
pub fn reduce(values: &mut [u32], modulus: Modulus) {
    if values.iter().fold(false, |found, &value| found | (value >= modulus.value)) {
        scale(values, 1, modulus);
    }
}

/// The first four stretches of `quarter` values.
#[inline(always)]
pub fn quarters<T>(values: &mut [T], quarter: usize) -> [&mut [T]; 4] {
    let (a, rest) = values.split_at_mut(quarter);
    let (b, rest) = rest.split_at_mut(quarter);
    let (c, rest) = rest.split_at_mut(quarter);
    [a, b, c, &mut rest[..quarter]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use testkit::Random;

    #[test]
    fn whole_rows_and_their_tails_match_division() {
        let mut random = Random::new(1);
        for m in [1, 2, 998_244_353, (1 << 31) - 1, 1 << 31] {
            for len in 0..40 {
                let mut any = || [m - 1, u32::MAX, random.u64() as u32][random.index(3)];
                let (terms, factor): (Vec<u32>, u32) = ((0..len).map(|_| any()).collect(), any());
                let plus = |sum: u32| {
                    let term = |&term: &u32| u64::from(term) * u64::from(factor) + u64::from(sum);
                    terms.iter().map(term).map(|x| (x % u64::from(m)) as u32).collect::<Vec<_>>()
                };
                let (mut sums, mut scaled) = (vec![m - 1; len], terms.clone());
                add_scaled(&mut sums, &terms, factor, Modulus::new(m));
                scale(&mut scaled, factor, Modulus::new(m));
                assert_eq!((sums, scaled), (plus(m - 1), plus(0)));
            }
        }
    }
}
