//! The portable kernel and the one chosen at run time, against each other and against evaluation.

use super::{Modulus, portable, product, product_by};
use testkit::Random;

/// The largest prime below 2^30 that is 1 modulo 2^18 leaves the least room for lazy reduction.
const PRIMES: [u32; 2] = [998_244_353, 1_073_479_681];

fn check(a: &[u32], b: &[u32], prime: u32) {
    let modulus = Modulus::new(prime);
    let chosen = product(a, b, modulus).unwrap();
    let product = product_by(portable::KERNEL, a, b, modulus).unwrap();
    assert!(chosen == product, "{} by {}", a.len(), b.len());

    let prime = u64::from(prime);
    let at_point = |terms: &[u32]| {
        terms.iter().rfold(0, |sum, &term| (sum * 31_337 + u64::from(term)) % prime)
    };
    assert_eq!(at_point(&product), at_point(a) * at_point(b) % prime, "{} by {}", a.len(), b.len());
    assert_eq!(product.len(), a.len() + b.len() - 1);
}

#[test]
fn the_kernels_agree_for_every_choice_of_pieces_and_blocks() {
    let mut random = Random::new(1);
    let around_sixteenths = (8..16).flat_map(|k| [k << 9, (k << 9) + 1]);
    for len in (1_usize..600).chain(around_sixteenths).chain([1 << 16, (1 << 16) + 1]) {
        for short in [len.div_ceil(2), len.div_ceil(20)] {
            let [a, b] = [short, len + 1 - short]
                .map(|len| (0..len).map(|_| random.u64() as u32).collect::<Vec<_>>());
            check(&a, &b, PRIMES[len % 2]);
        }
    }
}

#[test]
fn the_kernels_agree_on_the_largest_residues() {
    for prime in PRIMES {
        check(&[prime - 1; 2500], &[prime - 1; 3000], prime);
    }
}
