use crate::size;
use games::wythoff::{first_wins, losing_pair, partner, winning_move, winning_moves};
use proptest::prelude::*;
use testkit::{Oracle, tables};

#[test]
fn small_piles_follow_the_rules() {
    let mut oracle = Oracle::normal(|&(a, b): &(u64, u64)| {
        let both = (1..=a.min(b)).map(|take| (a - take, b - take));
        both.chain((0..a).map(|left| (left, b))).chain((0..b).map(|left| (a, left))).collect()
    });
    for (a, b) in (0..50).flat_map(|a| (0..50).map(move |b| (a, b))) {
        assert_eq!(first_wins(a, b), oracle.first_wins(&(a, b)));
        assert_eq!(partner(a) == Some(b), !oracle.first_wins(&(a, b)));
        assert_eq!(Vec::from_iter(winning_moves(a, b)), oracle.winning_moves(&(a, b)));
        oracle.replay(&(a, b), winning_move(a, b));
    }
}

#[test]
fn the_pairs_are_the_published_ones() {
    let pairs = tables::numbers("wythoff_lower").into_iter().zip(tables::numbers("wythoff_upper"));
    for (k, pair) in (1..).zip(pairs) {
        assert_eq!(losing_pair(k), Some(pair));
    }
    let mut digits = 0;
    for (power, digit) in (0..19).zip(tables::numbers("phi_digits")) {
        digits = 10 * digits + digit;
        assert_eq!(losing_pair(10u64.pow(power)).unwrap().0, digits);
    }
}

#[test]
fn floats_and_overflow_do_not_mislead() {
    for (a, b) in [(1, 2), (3, 5), (165580140, 267914295), (7778742048, 12586269024)] {
        assert!(!first_wins(a, b) && !first_wins(b, a));
    }
    assert!(first_wins(165580141, 267914296));
    assert!(!first_wins(11400714819323198485, u64::MAX));
    assert_eq!(winning_move(1, u64::MAX), Some((1, 2)));
    assert_eq!(losing_pair(u64::MAX), None);
}

/// 1, 2, 3, 5, …
fn fibonacci() -> Vec<u128> {
    std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)))
        .map(|pair| pair.0)
        .take(94)
        .collect()
}

/// The partner without the golden ratio: a Zeckendorf form that ends in an even number of
/// zeros shifts one place up, any other one place down.
fn shifted(pile: u64) -> u128 {
    let (terms, mut rest, mut places) = (fibonacci(), u128::from(pile), Vec::new());
    while let Some(place) = terms.iter().rposition(|&term| term <= rest) {
        rest -= terms[place];
        places.push(place);
    }
    let up = places.last().is_some_and(|place| place % 2 == 0);
    places.iter().map(|&place| terms[if up { place + 1 } else { place - 1 }]).sum()
}

fn check_pile(pile: u64) {
    let other = u64::try_from(shifted(pile)).ok();
    assert_eq!(partner(pile), other, "{pile}");
    let Some(other) = other else { return };
    assert_eq!(losing_pair(pile.abs_diff(other)), Some((pile.min(other), pile.max(other))));
    assert!(
        !first_wins(pile, other)
            && first_wins(pile, other ^ 1)
            && winning_move(pile, other).is_none()
    );
}

/// Multiples of the golden ratio come nearest to integers around these.
#[test]
fn piles_near_multiples_of_fibonacci_numbers() {
    for term in fibonacci() {
        let near = (1..6).flat_map(|times| (times * term).saturating_sub(3)..times * term + 4);
        near.filter_map(|pile| u64::try_from(pile).ok()).for_each(check_pile);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn large_piles_match_the_zeckendorf_shift(a in size(), b in size()) {
        check_pile(a);
        assert_eq!(first_wins(a, b), shifted(a) != b.into());
        assert_eq!(first_wins(a, b), winning_move(a, b).is_some());
        for (x, y) in winning_moves(a, b) {
            assert!((x, y) != (a, b) && (a - x == b - y || x == a || y == b));
            assert_eq!(shifted(x), y.into());
        }
    }
}
