use crate::size;
use games::bash::{self, misere, range};
use proptest::prelude::*;
use testkit::Oracle;

fn rules(least: u64, most: u64) -> impl Fn(&u64) -> Vec<u64> {
    move |&heap| (least..=most.min(heap)).map(|take| heap - take).collect()
}

#[test]
fn small_heaps_follow_the_rules() {
    for most in 0..12 {
        let (mut normal, mut reversed) =
            (Oracle::normal(rules(1, most)), Oracle::misere(rules(1, most)));
        for heap in 0..80 {
            assert_eq!(bash::grundy(heap, most), normal.grundy(&heap));
            assert_eq!(bash::first_wins(heap, most), normal.first_wins(&heap));
            normal.replay(&heap, bash::winning_move(heap, most).map(|take| heap - take));
            assert_eq!(misere::first_wins(heap, most), reversed.first_wins(&heap));
            reversed.replay(&heap, misere::winning_move(heap, most).map(|take| heap - take));
        }
    }
}

#[test]
fn small_ranges_follow_the_rules() {
    for (least, most) in (1..14).flat_map(|most| (1..=most).map(move |least| (least, most))) {
        let mut oracle = Oracle::normal(rules(least, most));
        for heap in 0..100 {
            assert_eq!(range::grundy(heap, least, most), oracle.grundy(&heap));
            assert_eq!(range::first_wins(heap, least, most), oracle.first_wins(&heap));
            oracle.replay(&heap, range::winning_move(heap, least, most).map(|take| heap - take));
        }
    }
}

#[test]
fn it_is_the_round_that_divides_the_heap() {
    assert!(bash::first_wins(2, 3));
    assert!(!bash::first_wins(6, 2));
}

#[test]
#[should_panic(expected = "`least` must be at least 1")]
fn a_move_must_take_something() {
    range::grundy(5, 0, 3);
}

#[test]
#[should_panic(expected = "`least` (4) must not exceed `most` (3)")]
fn the_range_must_not_be_empty() {
    range::winning_move(5, 4, 3);
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn large_heaps_match_wide_arithmetic(heap in size(), a in size(), b in size()) {
        let (least, most) = (a.min(b).max(1), a.max(b).max(1));
        let modulo = |heap: u64, least: u64| u128::from(heap) % (u128::from(least) + u128::from(most));
        assert_eq!(u128::from(bash::grundy(heap, most)), modulo(heap, 1));
        assert_eq!(misere::first_wins(heap, most), modulo(heap, 1) != 1);
        assert_eq!(u128::from(range::grundy(heap, least, most)), modulo(heap, least) / u128::from(least));
        match range::winning_move(heap, least, most) {
            Some(take) => assert!((least..=most).contains(&take) && modulo(heap - take, least) < least.into()),
            None => assert!(modulo(heap, least) < least.into()),
        }
        match misere::winning_move(heap, most) {
            Some(take) => assert!((1..=most).contains(&take) && modulo(heap - take, 1) == 1),
            None => assert!(heap == 0 || modulo(heap, 1) == 1),
        }
    }
}
