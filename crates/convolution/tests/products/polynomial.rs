use crate::{MODULI, PRIME, any_u32, reduced, signed, widened};
use ac_library::Mod998244353;
use ac_library::convolution::{convolution_i64, convolution_raw};
use convolution::polynomial::{MAX_LEN, product, product_mod};
use proptest::prelude::*;
use testkit::Random;

fn schoolbook<T: Copy + Into<i128>>(a: &[T], b: &[T]) -> Vec<i128> {
    crate::schoolbook(a, b, a.len() + b.len() - 1, |i, j| i + j)
}

#[test]
fn an_empty_factor_gives_an_empty_product() {
    for len in [0, 1, 100] {
        assert_eq!(product(&[], &vec![i64::MAX; len]), []);
        assert_eq!(product(&vec![1; len], &[]), []);
        assert_eq!(product_mod(&[], &vec![1; len], PRIME), []);
        assert_eq!(product_mod(&vec![1; len], &[], 10), []);
    }
}

#[test]
fn zeros_are_not_trimmed() {
    assert_eq!(product(&[0; 50], &[0; 60]), [0; 109]);
    assert_eq!(product_mod(&[0; 200], &[0; 300], 1_000_000_007), [0; 499]);
    assert_eq!(product_mod(&[1, 2], &[1, 5], 10), [1, 7, 0]);
}

#[test]
fn every_kind_of_modulus_and_shape() {
    let mut random = Random::new(1);
    for (n, m) in [
        (1, 1),
        (3, 2),
        (5, 2100),
        (7, 7),
        (20, 20),
        (41, 41),
        (30, 700),
        (100, 101),
        (130, 129),
        (1100, 120),
    ] {
        let (a, b) = (any_u32(&mut random, n), any_u32(&mut random, m));
        let sums = schoolbook(&a, &b);
        for modulus in MODULI {
            assert_eq!(product_mod(&a, &b, modulus), reduced(&sums, modulus), "{n} {m} {modulus}");
        }
    }
}

#[test]
fn the_largest_coefficients() {
    // The product of two constant sequences counts the pairs with each sum.
    let (n, m) = (1500, 1100);
    for modulus in MODULI {
        for value in [modulus - 1, u32::MAX] {
            let pairs = (1..n + m).map(|k: usize| k.min(m).min(n + m - k) as i128);
            let sums: Vec<_> = pairs.map(|pairs| pairs * i128::from(value).pow(2)).collect();
            let found = product_mod(&vec![value; n], &vec![value; m], modulus);
            assert!(found == reduced(&sums, modulus), "{value} modulo {modulus}");
        }
    }
}

#[test]
fn long_products_match_the_atcoder_library() {
    let mut random = Random::new(2);
    for (n, m) in [(1 << 14, 1 << 14), (8193, 8193), (12_000, 10_000), (700, 30_000)] {
        let (a, b) = (any_u32(&mut random, n), any_u32(&mut random, m));
        assert!(product_mod(&a, &b, PRIME) == convolution_raw::<u32, Mod998244353>(&a, &b));
    }
    let (a, b) = (signed(&mut random, 4000, 27), signed(&mut random, 3000, 27));
    assert!(product(&a, &b) == convolution_i64(&a, &b));
}

#[test]
fn exact_products_where_one_more_prime_becomes_necessary() {
    for reach in [998_244_353_i64, 998_244_353 * 897_581_057] {
        for part in [6, 3, 2, 1] {
            for weight in
                (-1..=1).flat_map(|nudge| [reach / part / 200 + nudge, nudge - reach / part / 200])
            {
                let (a, b) = ([weight; 200], [1; 200]);
                assert_eq!(widened(product(&a, &b)), schoolbook(&a, &b), "{weight}");
            }
        }
    }
}

#[test]
fn exact_products_reach_both_ends_of_i64() {
    assert_eq!(product(&[i64::MIN, i64::MAX], &[1]), [i64::MIN, i64::MAX]);
    assert_eq!(product(&[i64::MAX, i64::MAX], &[1, -1]), [i64::MAX, 0, -i64::MAX]);
    assert_eq!(product(&[1 << 32], &[-1 << 31]), [i64::MIN]);
}

#[test]
fn huge_terms_may_cancel() {
    // (1 + x)^n (1 - x)^n = (1 - x^2)^n. Every count of primes is needed on the way.
    let mut binomials = vec![1_i64];
    for _ in 1..=66 {
        binomials.push(0);
        (1..binomials.len()).rev().for_each(|k| binomials[k] += binomials[k - 1]);
        let alternating: Vec<i64> =
            binomials.iter().zip([1, -1].iter().cycle()).map(|(c, sign)| c * sign).collect();
        let mut spread: Vec<i64> = alternating.iter().flat_map(|&c| [c, 0]).collect();
        spread.pop();
        assert_eq!(product(&binomials, &alternating), spread);
    }
}

#[test]
fn a_coefficient_outside_i64_is_refused() {
    let cases: [(&[i64], &[i64]); 6] = [
        (&[i64::MIN], &[-1]),
        (&[i64::MAX, 1], &[1, 1]),
        (&[i64::MIN, -1], &[1, 1]),
        (&[1 << 32], &[1 << 32]),
        (&[1 << 28; 128], &[1 << 28; 128]),
        (&[i64::MIN; 40], &[i64::MIN; 40]),
    ];
    for (a, b) in cases {
        let panic = std::panic::catch_unwind(|| product(a, b)).unwrap_err();
        assert!(panic.downcast_ref::<&str>().unwrap().contains("outside i64, -2^63 to 2^63 - 1"));
    }
}

#[test]
#[should_panic(expected = "the product has 67108865 coefficients; the limit is 2^26")]
fn too_long_a_modular_product_is_refused() {
    product_mod(&vec![0; MAX_LEN], &[0, 0], PRIME);
}

#[test]
#[should_panic(expected = "the product has 67108865 coefficients; the limit is 2^26")]
fn too_long_an_exact_product_is_refused() {
    let half = vec![0; MAX_LEN / 2 + 1];
    product(&half, &half);
}

#[test]
#[should_panic(expected = "the modulus must be at least 1")]
fn modulus_zero_is_refused() {
    product_mod(&[1], &[1], 0);
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn any_modulus(seed: u64, n in 1..200_usize, m in 1..200_usize, modulus in 1_u32.., shift in 0..32_u32) {
        let (mut random, modulus) = (Random::new(seed), (modulus >> shift).max(1));
        let (a, b) = (any_u32(&mut random, n), any_u32(&mut random, m));
        prop_assert_eq!(product_mod(&a, &b, modulus), reduced(&schoolbook(&a, &b), modulus));
    }

    #[test]
    fn exact(seed: u64, n in 1..200_usize, m in 1..200_usize, bits in 0..28_u32) {
        let mut random = Random::new(seed);
        let (a, b) = (signed(&mut random, n, bits), signed(&mut random, m, bits));
        prop_assert_eq!(widened(product(&a, &b)), schoolbook(&a, &b));
    }
}
