use crate::size;
use games::euclid::{first_wins, grundy, winning_move};
use proptest::prelude::*;
use testkit::Oracle;

#[test]
fn small_numbers_follow_the_rules() {
    let mut oracle = Oracle::normal(|&(a, b): &(u64, u64)| match (a, b) {
        (0, _) | (_, 0) => Vec::new(),
        _ if a >= b => (1..=a / b).map(|times| (a - times * b, b)).collect(),
        _ => (1..=b / a).map(|times| (a, b - times * a)).collect(),
    });
    for (a, b) in (0..120).flat_map(|a| (0..120).map(move |b| (a, b))) {
        assert_eq!(grundy(a, b), oracle.grundy(&(a, b)));
        assert_eq!(first_wins(a, b), oracle.first_wins(&(a, b)));
        oracle.replay(&(a, b), winning_move(a, b));
    }
}

/// Every move is forced, and the ratio is as near to the golden one as `u64` allows.
#[test]
fn neighbouring_fibonacci_numbers_win_and_lose_in_turn() {
    let pairs = std::iter::successors(Some((1u64, 2u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    for (index, (a, b)) in pairs.enumerate() {
        assert_eq!((first_wins(a, b), grundy(a, b) != 0), (index % 2 == 0, index % 2 == 0));
    }
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn the_golden_ratio_agrees_with_the_quotients(a in size(), b in size()) {
        assert_eq!(first_wins(a, b), grundy(a, b) != 0);
        assert_eq!(first_wins(a, b), winning_move(a, b).is_some());
        if let Some((x, y)) = winning_move(a, b) {
            let legal = (y == b && x < a && (a - x) % b == 0) || (x == a && y < b && (b - y) % a == 0);
            assert!(legal && grundy(x, y) == 0);
        }
    }
}
