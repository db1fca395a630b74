use crate::plain::{self, Options};
use games::period::Period;
use games::subtraction::{game, win_table};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeSet;
use testkit::tables;

fn options(moves: &[u64]) -> impl Fn(u64) -> Options {
    let moves: Vec<u64> = BTreeSet::from_iter(moves).into_iter().copied().collect();
    move |heap| moves.iter().map_while(|&take| Some((take, [0, heap.checked_sub(take)?]))).collect()
}

fn check_tables(moves: &[u64], last: u64) {
    let expected = plain::values(last, options(moves));
    let mut stepped = game(moves.to_vec());
    for heap in (0..last).step_by(397) {
        assert_eq!(stepped.grundy(heap), expected[heap as usize]);
    }
    assert!(game(moves.to_vec()).values(last).eq(expected.iter().copied()));
    assert!(win_table(moves.to_vec(), last).iter().eq(expected.iter().map(|&value| value != 0)));
}

/// Few or many moves of one size, or of mixed sizes.
fn move_sets() -> impl Strategy<Value = Vec<u64>> {
    let sized = prop_oneof![1..8u64, 1..70u64, 60..300u64, 1..1100u64, 1000..5000u64, any::<u64>()];
    prop_oneof![vec(sized, 0..12), vec(1..200u64, 0..100), vec(1..3000u64, 0..150)]
}

proptest! {
    #![proptest_config(testkit::seeded(60))]

    #[test]
    fn tables_follow_the_rules(moves in move_sets(), last in 0..7000u64) {
        check_tables(&moves, last);
    }

    #[test]
    fn periods_are_least(moves in vec(1..20u64, 0..6)) {
        let expected = plain::period(&plain::values(4000, options(&moves)));
        prop_assert_eq!(game(moves).period(4000), Some(expected));
    }

    #[test]
    fn plays_sums(moves in vec(1..9u64, 0..4), heaps in vec(0..14u64, 0..4)) {
        plain::check_play(&mut game(moves.clone()), &heaps, options(&moves));
    }
}

#[test]
fn dense_sets_follow_the_rules() {
    let primes: Vec<u64> = (2..3000).filter(|&n| (2..n).all(|factor| n % factor != 0)).collect();
    check_tables(&primes, 5000);
    check_tables(&(1..500).chain(4000..4100).chain([9000]).collect::<Vec<_>>(), 12_000);
    check_tables(&(63..=129).collect::<Vec<_>>(), 1000);
}

#[test]
fn values_pass_65535() {
    let mut game = game(1..=65_600);
    assert!(game.values(65_700).eq((0..=65_700).map(|heap| heap % 65_601)));
}

#[test]
fn matches_the_published_squares() {
    let squares = || (1..200).map(|root| root * root);
    let values: Vec<u64> = game(squares()).values(24_000).collect();
    assert!(values.starts_with(&tables::numbers("subtract_square")));
    for (value, heap) in (0..).zip(tables::numbers("subtract_square_first_heap")) {
        assert_eq!(values.iter().position(|&found| found == value), Some(heap as usize));
    }
    let wins = win_table(squares(), 340);
    assert!((0..=340).filter(|&heap| !wins[heap]).eq(tables::numbers("subtract_square_zeros")));
}

#[test]
fn known_pitfalls() {
    assert_eq!(game([1, 2]).period(100), Some(Period { preperiod: 0, length: 3 }));
    assert_eq!(game([2, 3]).winning_move(&[4]).unwrap().parts, [0, 1]);
    assert!(!game([]).first_wins(&[0, 5, u64::MAX]));
    assert!(win_table([], 200).iter().all(|wins| !wins));
}

#[test]
fn a_move_not_yet_in_reach_forbids_a_period() {
    assert_eq!(game([1, 5000]).period(4000), None);
    assert_eq!(game([1, u64::MAX]).period(u64::MAX), None);
    assert_eq!(game([1, 5000]).period(20_000), Some(Period { preperiod: 0, length: 5001 }));
}

#[test]
fn plays_huge_heaps() {
    // The values of {1, 2, 3} are the heap modulo 4.
    let found = game([3, 1, 2, 1]).winning_move(&[u64::MAX, 1 << 63]).unwrap();
    assert_eq!((found.pile, found.take, found.parts), (0, 3, [0, u64::MAX - 3]));
}

#[test]
fn a_huge_heap_finds_a_long_period_by_itself() {
    // For even k, {1, k} has period k + 1: the values alternate, and then comes a 2.
    let start = 100_001 * 10u64.pow(13);
    let mut game = game([1, 100_000]);
    assert_eq!([0, 1, 99_998, 100_000].map(|past| game.grundy(start + past)), [0, 1, 0, 2]);
}

#[test]
#[should_panic(expected = "no period is proved")]
fn a_huge_heap_is_refused_if_the_period_is_out_of_reach() {
    game([1, 1 << 24]).grundy(u64::MAX);
}

#[test]
#[should_panic(expected = "a move that takes 0 items")]
fn refuses_to_take_nothing() {
    game([1, 0]);
}

#[test]
#[should_panic(expected = "a move that takes 0 items")]
fn a_win_table_refuses_to_take_nothing() {
    win_table([0, 1], 5);
}

#[test]
#[should_panic(expected = "heap 1000000001 is too large for a table")]
fn refuses_a_huge_win_table() {
    win_table([1], 1_000_000_001);
}

#[test]
#[should_panic(expected = "heap 6 is past the table's last, 5")]
fn a_win_table_ends_where_it_was_asked_to() {
    win_table([1], 5).first_wins(6);
}
