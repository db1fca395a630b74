use crate::plain::{self, Options};
use games::octal::{self, CodeError};
use games::period::Period;
use proptest::prelude::*;
use testkit::tables;

/// `code` has a digit before its point.
fn options(code: &str, heap: u64) -> Options {
    let mut options = Vec::new();
    for (take, digit) in (0..=heap).zip(code.chars().filter_map(|digit| digit.to_digit(8))) {
        let rest = heap - take;
        if digit & 1 != 0 && rest == 0 || digit & 2 != 0 && rest > 0 {
            options.push((take, [0, rest]));
        }
        if digit & 4 != 0 {
            options.extend((1..=rest / 2).map(|part| (take, [part, rest - part])));
        }
    }
    options
}

fn values(code: &str, last: u64) -> Vec<u64> {
    octal::game(code).unwrap().values(last).collect()
}

fn check_values(code: &str, last: u64) {
    assert_eq!(values(code, last), plain::values(last, |heap| options(code, heap)), "{code}");
}

fn numbers(words: &[String]) -> Vec<u64> {
    words.iter().map(|word| word.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(testkit::seeded(60))]

    #[test]
    fn short_codes_follow_the_rules(code in "[04]\\.[0-7]{0,4}") {
        check_values(&code, 700);
    }

    #[test]
    fn long_codes_follow_the_rules(code in "0\\.([0-3]{0,20}0{0,50}[0-7]){1,5}") {
        check_values(&code, 600);
    }

    #[test]
    fn steps_change_nothing(code in "0\\.[0-7]{2,3}", steps in prop::collection::vec(0..1500u64, 1..20)) {
        let (mut game, expected) = (octal::game(&code).unwrap(), values(&code, 1500));
        for heap in steps {
            prop_assert_eq!(game.grundy(heap), expected[heap as usize]);
        }
    }

    #[test]
    fn plays_sums(code in "[04]\\.[0-7]{0,4}", heaps in prop::collection::vec(0..8u64, 0..4)) {
        plain::check_play(&mut octal::game(&code).unwrap(), &heaps, |heap| options(&code, heap));
    }
}

#[test]
fn every_kind_of_sparse_space_follows_the_rules() {
    // With a plain mask, with the heap's parity, with two splitting digits, and with none.
    for code in ["0.6", "0.161", "0.104", "0.106", "0.142", "0.644", "0.166", "0.007"] {
        check_values(code, 3000);
    }
}

#[test]
fn a_sparse_space_serves_long_codes_too() {
    // Far digits come into play when the space is long in use.
    for start in ["0.6", "0.16", "0.77", "0.104"] {
        for end in ["4", "7", &"2".repeat(80)] {
            check_values(&format!("{start}{}{end}", "0".repeat(1300)), 1700);
        }
    }
}

#[test]
fn large_values_do_not_wrap() {
    // Taking up to 2100 is Nim for that long, and a split that takes 2101 xors such values.
    let code = format!("0.{}7", "3".repeat(2100));
    check_values(&code, 2600);
    assert_eq!(values(&code, 2100)[2100], 2100);
}

#[test]
fn matches_the_published_sequences() {
    let named = [("kayles", octal::kayles()), ("dawsons_chess", octal::dawsons_chess())];
    for (name, mut game) in named.into_iter().chain([("officers", octal::game("0.6").unwrap())]) {
        let published = tables::numbers(name);
        assert!(game.values(published.len() as u64 - 1).eq(published), "{name}");
    }
    let chess = tables::numbers("dawsons_chess");
    assert!(octal::dawsons_kayles().values(chess.len() as u64).skip(1).eq(chess));
    let published = tables::numbers("octal_56");
    assert_eq!(values("0.56", published.len() as u64)[1..], published);
    for row in tables::rows("octal_first_values") {
        assert_eq!(values(&row[0], 15), numbers(&row[1..]), "{}", row[0]);
    }
    let lost = (0..).zip(values("0.6", 30_000)).filter(|&(_, value)| value == 0);
    assert!(lost.map(|(heap, _)| heap).eq(tables::numbers("officers_zeros")));
}

#[test]
fn proves_the_published_periods_at_the_bound_of_guy_and_smith() {
    let quick = tables::rows("octal_periods_long").into_iter().take(2);
    let rows = ["octal_periods_short", "octal_periods_named"].map(tables::rows).concat();
    for row in rows.into_iter().chain(quick) {
        let (code, [preperiod, length]) = (&row[0], [1, 2].map(|at| row[at].parse().unwrap()));
        let expected = Some(Period { preperiod, length });
        let mut game = octal::game(code).unwrap();
        if code.contains(['4', '5', '6', '7']) {
            let most = code.trim_end_matches('0').len() as u64 - 2;
            let needed = 2 * (preperiod + length) + most;
            assert_eq!(game.period(needed - 2), None, "{code}");
            assert_eq!(game.period(needed - 1), expected, "{code}");
        }
        assert_eq!(game.period(u64::MAX), expected, "{code}");
        if row.len() as u64 == 3 + preperiod + length {
            assert!(game.values(preperiod + length - 1).eq(numbers(&row[3..])), "{code}");
        }
    }
}

#[test]
fn a_period_is_least_and_starts_as_early_as_it_can() {
    for code in ["0.0", "0.3", "0.33", "0.7", "0.03", "0.2", "0.05", "0.5", "0.0001", "4.7"] {
        let expected = plain::period(&plain::values(400, |heap| options(code, heap)));
        assert_eq!(octal::game(code).unwrap().period(400), Some(expected), "{code}");
    }
}

#[test]
fn a_short_prefix_is_not_trusted() {
    assert_eq!(octal::game("0.002").unwrap().period(3), None);
    let (one, other) = (values("0.161", 519), values("0.36", 519));
    assert_eq!(one[..519], other[..519]);
    assert_eq!((one[519], other[519]), (2, 4));
}

#[test]
fn a_period_gives_all_the_winning_moves() {
    for code in ["0.77", "0.07", "4.3", "0.156"] {
        let mut game = octal::game(code).unwrap();
        game.period(10_000).unwrap();
        let values: Vec<u64> = game.values(9000).collect();
        for heap in 8990..9000 {
            let found: Vec<_> = game.winning_moves(&[heap]).map(|to| (to.take, to.parts)).collect();
            let mut expected = options(code, heap);
            expected.retain(|&(_, [a, b])| values[a as usize] == values[b as usize]);
            assert_eq!(found, expected, "{code} at {heap}");
        }
    }
}

#[test]
fn plays_huge_heaps() {
    let published = tables::numbers("kayles");
    let value = |heap: u64| published[if heap < 72 { heap } else { 72 + heap % 12 } as usize];
    let mut game = octal::kayles();
    for (heap, other) in (u64::MAX - 12..=u64::MAX).flat_map(|a| (0..30).map(move |b| (a, b))) {
        let heaps = [heap, other];
        assert_eq!(game.grundy(heap), value(heap));
        assert_eq!(game.winning_move(&heaps).is_some(), value(heap) != value(other));
        for found in game.winning_moves(&heaps).take(50) {
            let [a, b] = found.parts;
            assert!(matches!(found.take, 1 | 2) && a + b + found.take == heaps[found.pile]);
            assert_eq!(value(a) ^ value(b), value(heaps[1 - found.pile]));
        }
    }
}

#[test]
fn reads_codes_as_they_are_written() {
    for code in [".07", " 0.07\r\n", "0.0700", "·07"] {
        assert_eq!(values(code, 99), values("0.07", 99), "{code:?}");
    }
    assert_eq!(values("4.", 99), values("4.0", 99));
}

#[test]
fn a_bad_code_is_named() {
    let error = |code| octal::game(code).err().unwrap();
    assert_eq!(error("0.7９"), CodeError::Digit { digit: '９', place: 2 });
    for (code, message) in [
        ("0.078", "'8' at place 3 after the point is not a digit from 0 to 7"),
        ("0.7.7", "'.' at place 2 after the point is not a digit from 0 to 7"),
        ("3.7", "'3' stands before the point, where only a single 0 or 4 may"),
        ("44.7", "'4' stands before the point, where only a single 0 or 4 may"),
        ("77", "an octal code needs a point, as in 0.77"),
        ("", "an octal code needs a digit, as in 0.77"),
        (".", "an octal code needs a digit, as in 0.77"),
    ] {
        assert_eq!(error(code).to_string(), message);
        assert_eq!(format!("{:?}", error(code)), message);
    }
}
