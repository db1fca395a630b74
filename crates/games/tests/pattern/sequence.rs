//! Rules that sequences follow. Each is checked on a table much longer than the one it came from.

use crate::brute;
use games::pattern::{self, Rule, Trend};
use games::period::Period;
use testkit::tables;

/// The sentences for the first `shown` values, whose rules must hold for all of them.
#[track_caller]
fn explain(truth: &[u64], shown: usize) -> Vec<String> {
    explain_from(truth, 0, shown)
}

#[track_caller]
fn explain_from(truth: &[u64], first: usize, shown: usize) -> Vec<String> {
    let table = pattern::sequence(&truth[first..first + shown]).starting_at(first as u64);
    let findings = table.findings();
    assert!(!findings.is_empty(), "no pattern in\n{table:.100}");
    for found in findings.iter() {
        assert!(!found.proved);
        assert_eq!(found.checked, [first as u64..=(first + shown - 1) as u64]);
        for (n, &value) in (0..).zip(truth).skip(first) {
            assert_eq!(found.rule.first_wins(n), Some(value != 0), "{found}\nat {n}");
            assert_eq!(found.rule.value(n).unwrap_or(value), value, "{found}\nat {n}");
        }
    }
    findings.iter().map(|found| found.rule.to_string()).collect()
}

#[track_caller]
fn assert_says(sentences: &[String], part: &str) {
    assert!(
        sentences.iter().any(|sentence| sentence.contains(part)),
        "no {part:?} in {sentences:#?}"
    );
}

fn octal(code: &str) -> Vec<u64> {
    let mut game = games::octal::game(code).unwrap();
    game.values(5000).collect()
}

#[test]
fn a_period_is_the_least_one() {
    assert_eq!(
        explain(&brute::subtraction(500, &[1, 2]), 20),
        [
            "The values are periodic with period 3 from n = 0: 0, 1, 2.",
            "The player to move loses exactly when n mod 3 is 0.",
        ]
    );
}

#[test]
fn published_periods() {
    assert_says(&explain(&octal("0.77"), 200), "period 12 from n = 71");
    assert_says(&explain(&octal("0.77"), 200), "loses only at 0.");
    assert_says(&explain(&octal("0.137"), 200), "period 34 from n = 52");
    assert_says(&explain(&octal("0.07"), 200), "period 34 from n = 53");
}

#[test]
fn bash_games_show_in_four_rounds() {
    for most in 3..70 {
        let truth: Vec<u64> = (0..1000).map(|n| n % (most + 1)).collect();
        let sentences = explain(&truth, 4 * (most as usize + 1));
        assert_says(&sentences, &format!("n mod {} is 0.", most + 1));
    }
}

#[test]
fn losses_may_repeat_where_values_do_not() {
    let truth: Vec<u64> = (0..3000).map(|n| if n % 6 == 0 || n == 1 { 0 } else { n * n }).collect();
    assert_eq!(
        explain(&truth, 200),
        [
            "The player to move loses exactly when n mod 6 is 0, from n = 2 on, and before that at 0 and 1."
        ]
    );
}

#[test]
fn a_period_with_a_step() {
    let lasker: Vec<u64> = (0..2000).map(|n| [n.max(1) - 1, n, n, n + 1][n as usize % 4]).collect();
    assert_says(&explain(&lasker, 60), "value(n + 4) = value(n) + 4 from n = 1");
    let Rule::Periodic(rule) = &pattern::sequence(&lasker).findings()[0].rule else { panic!() };
    assert_eq!(rule.value(u64::MAX - 1), Some(u64::MAX - 1));
    assert_eq!(rule.value(u64::MAX), None);

    assert_says(&explain(&(0..2000).collect::<Vec<_>>(), 20), "value(n + 1) = value(n) + 1");
}

#[test]
fn halving_rules() {
    let up_to_half = brute::values(2000, |heap| (heap.div_ceil(2)..heap).collect());
    let sentences = explain(&up_to_half, 200);
    assert_says(&sentences, "x(k) = 2 x(k-1) + 1");
    assert_says(&sentences, "value(2n) = n and value(2n + 1) = value(n)");

    let rounded_up = brute::values(2000, |heap| (heap / 2..heap).collect());
    assert_says(&explain(&rounded_up, 200), "value(2n) = value(n - 1) and value(2n + 1) = n + 1");
}

#[test]
fn halving_rules_that_scale_or_look_up() {
    let ruler: Vec<u64> = (0..5000u64).map(|n| n & n.wrapping_neg()).collect();
    assert_says(&explain_from(&ruler, 1, 128), "value(2n) = 2 value(n) and value(2n + 1) = 1");
    let bits: Vec<u64> = (0..5000u64).map(|n| (64 - n.leading_zeros()).into()).collect();
    assert_says(&explain(&bits, 256), "value(2n) = value(n) + 1");
    let parity: Vec<u64> = (0..5000u64).map(|n| (n.count_ones() % 2).into()).collect();
    assert_says(&explain(&parity, 100), "(1 if value(n) = 0, else 0)");

    // Take one item, or halve an even heap.
    let moves =
        |heap: usize| [heap.checked_sub(1), (heap % 2 == 0 && heap > 0).then_some(heap / 2)];
    let truth = brute::values(5000, |heap| moves(heap).into_iter().flatten().collect());
    assert_says(
        &explain(&truth, 200),
        "value(2n) = (2 if value(n) = 1, else 1) and value(2n + 1) = 0",
    );
}

#[test]
fn losses_that_end() {
    let truth: Vec<u64> = games::grundys_game::game().values(20_000).collect();
    let findings = pattern::sequence(&truth[..5000]).findings();
    assert_eq!(findings[0].rule, Rule::Finite(tables::numbers("grundys_game_zeros")));
    assert_says(&explain(&brute::losing_at(900, [1]), 30), "loses only at 1.");
    assert_says(&explain(&[1; 900], 30), "always wins");
    assert_says(&explain(&[0; 900], 30), "always loses");
}

#[test]
fn recurrences() {
    let take_away = |times| brute::take_away(10_000, move |take| times * take);
    assert_says(&explain(&take_away(1), 200), "x(k) = 2 x(k-1) from");
    assert_says(&explain(&take_away(2), 100), "the Fibonacci numbers");
    assert_says(&explain(&take_away(3), 200), "x(k) = x(k-1) + x(k-4) from");
    assert_says(&explain(&take_away(5), 1000), "x(k) = x(k-1) + x(k-8) from");

    let from = |x, y, next: fn(u64, u64) -> u64| {
        let terms = std::iter::successors(Some((x, y)), move |&(x, y)| Some((y, next(x, y))));
        brute::losing_at(100_000, terms.map(|pair| pair.0))
    };
    assert_says(&explain(&from(0, 1, |_, y| 2 * y + 1), 200), "x(k) = 2 x(k-1) + 1");
    assert_says(&explain(&from(1, 3, |_, y| 3 * y), 1000), "x(k) = 3 x(k-1)");
    assert_says(&explain(&from(1, 2, |x, y| 2 * y + x), 5000), "x(k) = 2 x(k-1) + x(k-2)");
    assert_says(&explain(&from(2, 3, |x, y| x + y + 1), 2000), "x(k) = x(k-1) + x(k-2) + 1");
    let late = [0, 3, 4, 9].into_iter().chain((4..20).map(|bit| (1 << bit) - 2));
    assert_says(&explain(&brute::losing_at(100_000, late), 2000), "2 x(k-1) + 2 from 30 on");
}

#[test]
fn polynomials_are_answered_at_the_end_of_u64() {
    for (power, root) in [(2, u64::from(u32::MAX)), (3, 2_642_245)] {
        let truth = brute::losing_at(20_000, (0..).map(|k: u64| k.pow(power)));
        explain(&truth, 2000);
        let rule = &pattern::sequence(&truth).findings()[0].rule;
        let last = root.pow(power);
        let wins = [last - 1, last, last + 1, u64::MAX].map(|n| rule.first_wins(n).unwrap());
        assert_eq!(wins, [true, false, true, true]);
    }
}

#[test]
fn beatty_sequences_are_named() {
    let root = f64::sqrt;
    for (slope, name, shown) in [
        ((1.0 + root(5.0)) / 2.0, "(1 + √5)/2 = 1.618034, the golden ratio", 100),
        ((3.0 + root(5.0)) / 2.0, "(3 + √5)/2", 200),
        (root(2.0), "slope √2 =", 200),
        (2.0 + root(2.0), "2 + √2", 200),
        (root(3.0), "√3", 200),
        (4.0 - root(3.0), "4 - √3", 300),
        ((root(13.0) - 1.0) / 2.0, "(√13 - 1)/2", 200),
        (root(7.0), "√7", 500),
        (3.0 * root(2.0) / 2.0, "3√2/2", 2000),
    ] {
        let truth = brute::losing_at(10 * shown, brute::multiples(slope));
        assert_says(&explain(&truth, shown), name);
        assert_says(&explain_from(&truth, 1, shown), name);
    }
    let moved = brute::losing_at(
        3000,
        [0, 1].into_iter().chain(brute::multiples(root(2.0)).skip(4).map(|n| n - 1)),
    );
    assert_says(&explain(&moved, 400), "floor(k·√2) - 1");
    assert_says(&explain_from(&moved, 1000, 400), "floor(k·√2) - 1");
}

#[test]
fn a_beatty_rule_is_exact_where_floating_point_fails() {
    let table = pattern::sequence(&brute::losing_at(200, brute::multiples(1.618_033_988_7)));
    let Rule::Beatty(rule) = &table.findings()[0].rule else { panic!() };
    assert_eq!(rule.line.at(102_334_155), 165_580_140);
    assert_eq!(rule.line.at(4_807_526_976), 7_778_742_048);
    assert_eq!(rule.line.at(u64::MAX - 11_400_714_819_323_198_485), 11_400_714_819_323_198_485);
    assert_eq!(rule.line.at(u64::MAX), 29_847_458_893_032_750_100);
    // The last u64 is in the other Wythoff sequence.
    assert!(rule.first_wins(u64::MAX) && !rule.first_wins(11_400_714_819_323_198_485));
}

#[test]
fn other_slopes_are_fitted_and_not_named() {
    for slope in [std::f64::consts::E, 2f64.cbrt(), 5f64.ln(), 10f64.ln()] {
        let findings =
            pattern::sequence(&brute::losing_at(3000, brute::multiples(slope))).findings();
        let [found] = &findings[..] else { panic!("{findings}") };
        let Rule::Trend(Trend::Beatty { slope: fitted }) = found.rule else { panic!("{found}") };
        assert!((fitted - slope).abs() < 1e-4);
        assert_eq!(found.rule.first_wins(0), None);
    }
}

#[test]
fn a_table_may_start_anywhere() {
    assert_says(&explain_from(&octal("0.77"), 1, 200), "period 12 from n = 71");
    let far: Vec<u64> = (pattern::MAX_FIRST..).take(70).map(|n| n % 7).collect();
    let findings = pattern::sequence(&far).starting_at(pattern::MAX_FIRST).findings();
    assert_eq!(findings[0].rule.value(u64::MAX), Some(u64::MAX % 7));
    assert_eq!(findings[1].rule.to_string(), "The player to move loses exactly when n mod 7 is 0.");
}

#[test]
fn only_a_given_proof_makes_a_finding_proved() {
    let table = pattern::sequence(&octal("0.77")[..83]);
    assert!(table.findings().iter().all(|found| !found.proved));
    let proved = table.proved_findings(Period { preperiod: 71, length: 12 });
    assert!(proved.len() == 2 && proved.iter().all(|found| found.proved));
    assert!(proved.to_string().contains("Proved for every n"));
}

#[test]
#[should_panic(expected = "the table does not show")]
fn a_proof_that_the_table_contradicts_is_refused() {
    pattern::sequence(&octal("0.77")).proved_findings(Period { preperiod: 70, length: 12 });
}

#[test]
#[should_panic(expected = "the table starts at 5, after 4")]
fn a_rule_does_not_guess_before_its_table() {
    pattern::sequence(&[1; 50]).starting_at(5).findings()[0].rule.value(4);
}
