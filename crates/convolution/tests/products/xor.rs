use crate::{MODULI, PRIME, any_u32, reduced, signed, widened};
use convolution::walsh_hadamard::{inverse, transform};
use convolution::xor::{product, product_mod};
use proptest::prelude::*;
use testkit::Random;

fn schoolbook<T: Copy + Into<i128>>(a: &[T], b: &[T]) -> Vec<i128> {
    crate::schoolbook(a, b, a.len().max(b.len()).next_power_of_two(), |i, j| i ^ j)
}

#[test]
fn empty_input_gives_an_empty_result() {
    assert_eq!(product(&[], &[1, 2]), []);
    assert_eq!(product_mod(&[1, 2], &[], PRIME), []);
    assert_eq!(product_mod(&[], &[], 10), []);
    transform(&mut [], PRIME);
    inverse(&mut [], PRIME);
}

#[test]
fn every_kind_of_modulus_and_shape() {
    let mut random = Random::new(1);
    for (n, m) in [(1, 1), (2, 1), (3, 5), (16, 16), (33, 100), (9000, 3), (2, 5000)] {
        let (a, b) = (any_u32(&mut random, n), any_u32(&mut random, m));
        let sums = schoolbook(&a, &b);
        let [x, y] = [n, m].map(|len| signed(&mut random, len, 15));
        assert!(widened(product(&x, &y)) == schoolbook(&x, &y), "{n} {m}");
        for modulus in MODULI {
            assert!(product_mod(&a, &b, modulus) == reduced(&sums, modulus), "{n} {m} {modulus}");
        }
    }
}

#[test]
fn the_largest_coefficients() {
    for modulus in MODULI {
        let values = [modulus - 1; 64];
        assert_eq!(product_mod(&values, &values, modulus), [64 % modulus; 64]);
    }
    assert_eq!(product(&[i64::MIN, i64::MAX], &[0, 1]), [i64::MAX, i64::MIN]);
    assert_eq!(product(&[i64::MAX; 4], &[i64::MAX, -i64::MAX]), [0; 4]);
}

#[test]
fn exact_products_on_both_sides_of_what_plain_i64_can_transform() {
    // Transforming back gives 256 times the product of the two constants.
    for value in [(1 << 55) - 1, 1 << 55, (1 << 59) - 1, -1 << 55, -1 << 59] {
        assert_eq!(product(&[value; 16], &[1; 16]), [16 * value; 16]);
    }
    assert_eq!(product(&[i64::MAX; 4], &[0]), [0; 4]);
}

#[test]
fn the_transform_is_the_signed_sum_and_the_inverse_undoes_it() {
    let mut random = Random::new(2);
    for len in (0..9).map(|bits| 1_usize << bits) {
        let values = any_u32(&mut random, len);
        let term = |i: usize, k: usize| i128::from(values[i]) * (-1_i128).pow((i & k).count_ones());
        let sums: Vec<i128> = (0..len).map(|k| (0..len).map(|i| term(i, k)).sum()).collect();
        for modulus in MODULI {
            let mut found = values.clone();
            transform(&mut found, modulus);
            assert_eq!(found, reduced(&sums, modulus));
            if modulus % 2 == 1 {
                inverse(&mut found, modulus);
                assert!(found.into_iter().eq(values.iter().map(|value| value % modulus)));
            }
        }
    }
}

#[test]
#[should_panic(expected = "outside i64")]
fn an_entry_outside_i64_is_refused() {
    product(&[i64::MAX, 1], &[1, 1]);
}

#[test]
#[should_panic(expected = "the length must be a power of two, not 6")]
fn other_lengths_are_refused() {
    transform(&mut [0; 6], PRIME);
}

#[test]
#[should_panic(expected = "needs an odd modulus, not 10")]
fn the_inverse_refuses_an_even_modulus() {
    inverse(&mut [0; 4], 10);
}

#[test]
#[should_panic(expected = "the modulus must be at least 1")]
fn modulus_zero_is_refused() {
    product_mod(&[1], &[1], 0);
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn exact(seed: u64, n in 1..100_usize, m in 1..100_usize, bits in 0..29_u32) {
        let mut random = Random::new(seed);
        let (a, b) = (signed(&mut random, n, bits), signed(&mut random, m, bits));
        prop_assert_eq!(widened(product(&a, &b)), schoolbook(&a, &b));
    }
}
