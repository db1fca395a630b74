//! Tables that tempt a search into a false rule.

use crate::brute;
use games::pattern::{self, Grid, Rule, Sequence};
use proptest::prelude::*;
use testkit::{Random, seeded};

#[track_caller]
fn assert_no_pattern(name: &str, values: &[u64]) {
    for len in (200..=values.len()).step_by(97) {
        let wins: Vec<bool> = values[..len].iter().map(|&value| value != 0).collect();
        for table in [pattern::sequence(&values[..len]), pattern::sequence(&wins)] {
            assert_eq!(table.findings().to_string(), "no pattern found", "{len} values of {name}");
        }
    }
}

#[test]
fn irregular_games_and_sequences() {
    let squares: Vec<usize> = (1..55).map(|root| root * root).collect();
    assert_no_pattern("subtract-a-square", &brute::subtraction(3000, &squares));
    let primes = (2..3000u64).filter(|n| (2..*n).take_while(|d| d * d <= *n).all(|d| n % d != 0));
    assert_no_pattern("the primes", &brute::losing_at(3000, primes));
    let mut random = Random::new(1);
    let doubling = (2..14).map(|bit| (1 << bit) + random.below(1 << bit));
    assert_no_pattern("uneven doubling", &brute::losing_at(10_000, doubling));
    assert_no_pattern(
        "a curve",
        &brute::losing_at(3000, (0..).map(|k| f64::from(k).powf(1.5) as u64)),
    );
}

#[test]
fn ever_longer_runs_are_no_period() {
    for base in [3, 4, 5] {
        let digits: Vec<u64> = (1..3000u64).map(|n| u64::from(n.ilog(base) % 2)).collect();
        assert_no_pattern("the parity of a number's length", &digits);
    }
}

#[test]
fn near_periods_of_digit_rules_are_no_period() {
    let threes = |n: u64| (1..).take_while(|&power| n % 3u64.pow(power) == 0).count() as u64;
    let values: Vec<u64> = (1..3000).map(|n| threes(n) % 2).collect();
    assert_no_pattern("the parity of the power of 3", &values);
}

#[test]
fn one_late_value_refutes_a_rule() {
    let golden = brute::losing_at(1000, brute::multiples(1.618_033_988_7));
    let fibonacci = brute::take_away(1000, |take| 2 * take);
    for mut values in [brute::subtraction(1000, &[1, 3, 4]), golden, fibonacci] {
        assert!(!pattern::sequence(&values).findings().is_empty());
        values[990] = u64::from(values[990] == 0);
        assert_eq!(pattern::sequence(&values).findings().to_string(), "no pattern found");
    }
}

#[test]
fn a_few_values_prove_nothing() {
    // The start of octal 0.002, which is not periodic yet.
    for values in [&[0, 0, 0, 0][..], &[0, 1, 0, 1], &[0], &[]] {
        assert!(pattern::sequence(values).findings().is_empty());
    }
    assert!(pattern::grid(&[[0, 1], [1, 0]]).findings().is_empty());
    assert!(Grid::new(0, vec![]).findings().is_empty());
}

#[test]
fn values_that_wrap_or_fall_have_no_step() {
    let wrapping: Vec<u64> = (1..300u64).map(|n| n.wrapping_mul(0x1234_5678_9abc_def1)).collect();
    assert!(pattern::sequence(&wrapping).findings().is_empty());
    assert!(pattern::sequence(&(1..300).rev().collect::<Vec<_>>()).findings().is_empty());
}

fn firsts() -> impl Strategy<Value = u64> {
    prop::sample::select(vec![0, 0, 1, 2, 9, 1000, pattern::MAX_FIRST])
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_finding_agrees_with_its_whole_sequence(
        first in firsts(),
        len in 0..300u64,
        (kind, modulus, scale) in (0..6, 1..12u64, prop::sample::select(vec![1, 7, u64::MAX / 300])),
        flips in prop::collection::vec(0..40u64, 0..3),
    ) {
        let value = |n: u64| match kind {
            _ if flips.contains(&n) => n % 2,
            0 => n % modulus,
            1 => n / modulus,
            2 => u64::from(n.count_ones()) % modulus,
            3 => u64::from(!(n + modulus).is_power_of_two()),
            4 => u64::from((n as f64 * (modulus as f64).sqrt()).fract() > (modulus as f64).sqrt().fract()),
            _ => n & n.wrapping_neg(),
        };
        let values: Vec<u64> = (0..len).map(|n| value(n) * scale).collect();
        let findings = Sequence::new(values.clone()).starting_at(first).findings();
        prop_assert!(!findings.to_string().is_empty());
        for rule in findings.iter().map(|found| &found.rule).filter(|rule| !matches!(rule, Rule::Trend(_))) {
            for (n, &value) in (first..).zip(&values) {
                prop_assert_eq!(rule.first_wins(n), Some(value != 0));
                prop_assert_eq!(rule.value(n).unwrap_or(value), value);
            }
            prop_assert!(rule.first_wins(u64::MAX).is_some());
        }
    }

    #[test]
    fn a_finding_agrees_with_its_whole_grid(
        first in firsts(),
        (height, width) in (1..45u64, 1..45u64),
        (kind, p, q, shift) in (0..5, 0..5u64, 0..5u64, 0..9u64),
    ) {
        let loses = |a: u64, b: u64| match kind {
            0 => p * a + shift == q * b,
            1 => p * a + shift >= q * b,
            2 => (p * a + q * b) % (shift + 1) == 0,
            3 => (a + p) ^ (b + q) == shift,
            _ => a * a * p <= b * b * q + shift && b <= 4 * a,
        };
        let cells = || (0..height).flat_map(|a| (0..width).map(move |b| (a, b)));
        let values = cells().map(|(a, b)| u64::from(!loses(a, b))).collect();
        let findings = Grid::new(width as usize, values).starting_at(first).findings();
        prop_assert!(!findings.to_string().is_empty());
        if let Some(Rule::Cells(rule)) = findings.first().map(|found| &found.rule) {
            prop_assert!(cells().all(|(a, b)| rule.first_wins(first + a, first + b) != loses(a, b)));
            rule.first_wins(u64::MAX, u64::MAX);
        }
    }
}
