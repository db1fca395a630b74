use crate::word;
use games::xor_basis::{XorBasis, subset, zero_subset};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeSet;

/// The xor of the piles at `indices`, which must increase.
fn xor_at(piles: &[u64], indices: &[usize]) -> u64 {
    assert!(indices.windows(2).all(|pair| pair[0] < pair[1]));
    indices.iter().fold(0, |xor, &index| xor ^ piles[index])
}

/// Compares every answer with the list of all xors.
fn check(piles: &[u64], probe: u64) {
    let (mut basis, mut xors) = (XorBasis::default(), BTreeSet::from([0]));
    for &pile in piles {
        assert_eq!(basis.insert(pile), !xors.contains(&pile));
        xors.extend(xors.clone().iter().map(|xor| xor ^ pile));
    }
    assert_eq!(1 << basis.rank(), xors.len());
    assert!((0..).map_while(|index| basis.nth(index)).eq(xors.iter().copied()));
    assert_eq!(Some(basis.min_xor(probe)), xors.iter().map(|xor| xor ^ probe).min());
    assert_eq!(Some(basis.max_xor(probe)), xors.iter().map(|xor| xor ^ probe).max());
    assert_eq!(basis, xors.iter().rev().copied().collect());
    for &target in xors.iter().take(20).chain([&probe]) {
        assert_eq!(basis.contains(target), xors.contains(&target));
        let found = subset(piles, target).map(|indices| xor_at(piles, &indices));
        assert_eq!(found, xors.get(&target).copied());
    }
    let zero = zero_subset(piles);
    assert_eq!(zero.is_some(), xors.len() < 1 << piles.len());
    assert!(zero.iter().all(|indices| !indices.is_empty() && xor_at(piles, indices) == 0));
}

#[test]
fn a_full_basis_makes_every_value() {
    let piles: Vec<u64> = (0..64).map(|shift| u64::MAX >> shift).chain([12_345]).collect();
    let basis: XorBasis = piles.iter().copied().collect();
    assert_eq!(
        (basis.rank(), basis.max_xor(0), basis.nth(u64::MAX)),
        (64, u64::MAX, Some(u64::MAX))
    );
    assert_eq!(zero_subset(&piles[..64]), None);
    assert_eq!(zero_subset(&piles).map(|indices| xor_at(&piles, &indices)), Some(0));
}

proptest! {
    #![proptest_config(testkit::seeded(400))]

    #[test]
    fn narrow_piles_match_all_subsets(piles in vec(0..64_u64, 0..9), probe in 0..128_u64) {
        check(&piles, probe);
    }

    #[test]
    fn wide_piles_match_all_subsets(piles in vec(word(), 0..8), probe in word()) {
        check(&piles, probe);
    }
}
