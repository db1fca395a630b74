use crate::word;
use games::nimber::{inverse, log, lower_factors, power, product, products, sqrt};
use proptest::prelude::*;
use testkit::{Random, tables};

const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

/// Conway's two rules for Fermat powers, multiplied out.
fn by_halves(a: u64, b: u64) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = 1 << a.max(b).ilog2().ilog2();
    let fermat = 1 << half;
    let (a1, a0, b1, b0) = (a / fermat, a % fermat, b / fermat, b % fermat);
    let high = by_halves(a1, b1);
    let middle = high ^ by_halves(a1, b0) ^ by_halves(a0, b1);
    (middle * fermat) ^ by_halves(a0, b0) ^ by_halves(high, fermat / 2)
}

fn assert_lowers(a: u64, b: u64, target: u64) {
    let found = lower_factors(a, b, target);
    assert_eq!(found.is_some(), target < product(a, b));
    if let Some((x, y)) = found {
        assert!(x < a && y < b, "({a}, {b}) went to ({x}, {y})");
        assert_eq!(product(x, b) ^ product(a, y) ^ product(x, y), target);
    }
}

#[test]
fn small_products_follow_the_definition() {
    let mut table = [[0; 40]; 40];
    for a in 0..40 {
        for b in 0..40 {
            let pairs = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
            let reached: Vec<u64> =
                pairs.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]).collect();
            table[a][b] = (0..).find(|value| !reached.contains(value)).unwrap();
            assert_eq!(product(a as u64, b as u64), table[a][b]);
        }
    }
}

#[test]
fn published_values() {
    let antidiagonals = (0..).flat_map(|sum| (0..=sum).map(move |a| product(a, sum - a)));
    for (ours, published) in antidiagonals.zip(tables::numbers("nim_product_antidiagonals")) {
        assert_eq!(ours, published);
    }
    for (value, published) in (1..).zip(tables::numbers("nim_inverse")) {
        assert_eq!(inverse(value), Some(published));
    }
    for (value, published) in (0..).zip(tables::numbers("nim_sqrt")) {
        assert_eq!(sqrt(value), published);
    }
    // The sample of Library Checker's nim_product_64.
    assert_eq!(product(u64::MAX, u64::MAX), 11_290_409_524_105_353_207);
}

#[test]
fn all_powers_of_two_multiply_rightly_alone_and_in_slices() {
    let (a, b): (Vec<u64>, Vec<u64>) = (0..4096).map(|i| (1 << (i / 64), 1 << (i % 64))).unzip();
    for ((&a, &b), in_slice) in a.iter().zip(&b).zip(products(&a, &b)) {
        assert_eq!([product(a, b), in_slice], [by_halves(a, b); 2]);
    }
}

#[test]
fn slices_of_every_length_match_single_products() {
    let mut random = Random::new(1);
    for len in (0..100).chain([10_000]) {
        let (a, b): (Vec<u64>, Vec<u64>) = (0..len).map(|_| (random.u64(), random.u64())).unzip();
        let singles: Vec<u64> = a.iter().zip(&b).map(|(&a, &b)| product(a, b)).collect();
        assert_eq!(products(&a, &b), singles);
    }
}

#[test]
#[should_panic(expected = "the slices have lengths 2 and 1")]
fn slices_must_be_equally_long() {
    products(&[1, 2], &[3]);
}

#[test]
fn zero_has_powers_but_no_inverse() {
    assert_eq!([power(0, 0), power(0, 1), power(0, u64::MAX)], [1, 0, 0]);
    assert_eq!(inverse(0), None);
}

#[test]
fn small_logarithms_are_the_least() {
    for base in (0..20).chain([100, 255]) {
        let powers: Vec<u64> = (0..256).map(|exponent| power(base, exponent)).collect();
        for value in (0..20).chain([100, 255, 256, u64::MAX]) {
            let least = powers.iter().position(|&power| power == value);
            assert_eq!(log(base, value), least.map(|exponent| exponent as u64), "{base} {value}");
        }
    }
}

#[test]
fn logarithms_in_every_subgroup() {
    let generates = |&base: &u64| PRIMES.iter().all(|prime| power(base, u64::MAX / prime) != 1);
    let generator = (1 << 32..).find(generates).unwrap();
    let mut random = Random::new(2);
    for subset in 0..128 {
        let order: u64 =
            (0..7).filter(|bit| subset >> bit & 1 == 1).map(|bit| PRIMES[bit]).product();
        let base = power(generator, u64::MAX / order);
        for exponent in [random.below(order), order - 1] {
            assert_eq!(log(base, power(base, exponent)), Some(exponent));
        }
        for prime in PRIMES.into_iter().filter(|prime| order % prime != 0).take(2) {
            assert_eq!(log(base, product(base, power(generator, u64::MAX / prime))), None);
        }
    }
}

#[test]
fn every_value_below_a_small_product_has_its_move() {
    for a in 0..34 {
        for b in 0..34 {
            (0..=product(a, b) + 1).for_each(|target| assert_lowers(a, b, target));
        }
    }
}

#[test]
fn every_bit_of_a_product_of_powers_of_two_has_its_move() {
    let mut random = Random::new(3);
    for (a, b) in (0..4096).map(|i| (1 << (i / 64), 1 << (i % 64))) {
        let whole = product(a, b);
        for bit in (0..64).map(|place| 1 << place).filter(|bit| whole & bit != 0) {
            assert_lowers(a, b, whole ^ bit ^ random.below(bit));
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn products_follow_the_rules_for_fermat_powers(a in word(), b in word()) {
        prop_assert_eq!(product(a, b), by_halves(a, b));
        prop_assert_eq!(products(&[a; 32], &[b; 32]), [by_halves(a, b); 32]);
    }

    #[test]
    fn inverses_and_roots_undo_products(a in word()) {
        prop_assert_eq!(inverse(a).map(|inverse| product(a, inverse)), (a != 0).then_some(1));
        prop_assert_eq!(sqrt(product(a, a)), a);
    }

    #[test]
    fn each_power_is_one_more_product(base in word(), exponent in word()) {
        let before = exponent.checked_sub(1).map(|before| product(power(base, before), base));
        prop_assert_eq!(power(base, exponent), before.unwrap_or(1));
    }

    #[test]
    fn large_products_have_their_moves(a in word(), b in word(), change in word()) {
        assert_lowers(a, b, product(a, b) ^ change);
    }
}
