//! Fibonacci Nim and the k-times game.

use crate::size;
use games::{fibonacci, k_times};
use proptest::prelude::*;
use testkit::{Oracle, tables};

#[test]
fn small_heaps_follow_the_rules() {
    for k in [1, 2, 3, 4, 5, 7, 20, u64::MAX] {
        let after = |heap: u64, take: u64| (heap - take, take.saturating_mul(k).min(heap - take));
        let mut oracle = Oracle::normal(|&(heap, limit): &(u64, u64)| {
            (1..=limit.min(heap)).map(|take| after(heap, take)).collect()
        });
        for (heap, limit) in (0..70).flat_map(|heap| (0..heap + 2).map(move |limit| (heap, limit)))
        {
            let least = oracle.winning_moves(&(heap, limit)).first().map(|&(left, _)| heap - left);
            let expected = (least.is_some(), least);
            let midgame = k_times::midgame::winning_move(heap, limit, k);
            assert_eq!((k_times::midgame::first_wins(heap, limit, k), midgame), expected);
            let opening = limit == heap.saturating_sub(1);
            if opening {
                assert_eq!(
                    (k_times::first_wins(heap, k), k_times::winning_move(heap, k)),
                    expected
                );
            }
            if k == 2 {
                let midgame = fibonacci::midgame::winning_move(heap, limit);
                assert_eq!((fibonacci::midgame::first_wins(heap, limit), midgame), expected);
                assert!(
                    !opening
                        || (fibonacci::first_wins(heap), fibonacci::winning_move(heap)) == expected
                );
            }
        }
    }
}

#[test]
fn published_values() {
    for (last, value) in (0..).zip(tables::numbers("fibonacci_nim_grundy_heap10")) {
        assert_eq!(fibonacci::midgame::first_wins(10, 2 * last), value != 0);
    }
    for (last, value) in (0..).zip(tables::numbers("take_away_k3_grundy_heap10")) {
        assert_eq!(k_times::midgame::first_wins(10, 3 * last, 3), value != 0);
    }
    let zeros = tables::numbers("take_away_k3_zeros");
    for heap in (1..6000).chain(zeros.iter().flat_map(|&zero| [zero, zero + 1])) {
        assert_eq!(k_times::first_wins(heap, 3), !zeros.contains(&heap));
    }
}

#[test]
fn the_largest_fibonacci_number_loses() {
    assert!(!fibonacci::first_wins(12200160415121876738));
    assert_eq!(fibonacci::winning_move(12200160415121876738 + 4), Some(1));
}

#[test]
fn a_huge_k_is_fine_while_the_table_is_small() {
    let k = 1 << 60;
    assert_eq!(
        [k + 1, k + 2, k + 3].map(|heap| k_times::winning_move(heap, k)),
        [None, Some(1), None]
    );
}

#[test]
#[should_panic(expected = "`k` must be at least 1")]
fn k_must_allow_a_move() {
    k_times::first_wins(0, 0);
}

#[test]
#[should_panic(expected = "`k` (1000001) is above 10^6")]
fn a_huge_table_is_refused() {
    k_times::first_wins(u64::MAX, 1_000_001);
}

/// The least term of `heap`, from a plain list of all the losing openings.
fn least_term(heap: u64, k: u64) -> Option<u64> {
    let (mut rest, k, mut terms) = (u128::from(heap), u128::from(k), vec![1]);
    while let Some(&last) = terms.last().filter(|&&last| last < rest) {
        terms.push(last + terms[terms.partition_point(|term| k * term < last)]);
    }
    let mut least = None;
    for term in terms.into_iter().rev() {
        if term <= rest {
            (rest, least) = (rest - term, Some(term as u64));
        }
    }
    least
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn large_heaps_match_the_plain_list(heap in size(), k in prop_oneof![1..5u64, 1..200u64]) {
        let take = k_times::midgame::winning_move(heap, heap, k);
        assert_eq!(take, least_term(heap, k));
        if let Some(take) = take {
            assert!(!k_times::midgame::first_wins(heap - take, take.saturating_mul(k), k));
        }
        assert_eq!(fibonacci::midgame::winning_move(heap, heap), least_term(heap, 2));
        assert_eq!(fibonacci::first_wins(heap), least_term(heap, 2).is_some_and(|term| term < heap));
    }

    #[test]
    fn zeckendorf_terms_are_spaced_fibonacci_numbers(heap in size()) {
        let terms: Vec<u64> = fibonacci::zeckendorf(heap).collect();
        assert_eq!(terms.iter().sum::<u64>(), heap);
        assert!(terms.iter().all(|&term| least_term(term, 2) == Some(term)));
        assert!(terms.windows(2).all(|pair| pair[0] - pair[1] > pair[1]));
    }
}
