//! Rules that grids follow. Each is checked on a grid larger than the one it came from.

use crate::brute;
use games::pattern::{self, Cells, Findings, Rule, Shape, Trend};
use std::ops::Range;

const SIZE: usize = 150;

fn findings(truth: &[Vec<bool>], rows: Range<usize>, width: usize) -> Findings {
    let first = rows.start;
    let part: Vec<&[bool]> = truth[rows].iter().map(|row| &row[first..first + width]).collect();
    pattern::grid(&part).starting_at(first as u64).findings()
}

/// The rule for part of `truth`, which must hold for all of it and have `words` in its sentence.
#[track_caller]
fn explain_part(truth: &[Vec<bool>], rows: Range<usize>, width: usize, words: &str) -> Cells {
    let findings = findings(truth, rows.clone(), width);
    assert!(findings.to_string().contains(words), "no {words:?} in: {findings}");
    let Rule::Cells(rule) = &findings[0].rule else { panic!("{findings}") };
    for (a, row) in truth.iter().enumerate().skip(rows.start) {
        for (b, &wins) in row.iter().enumerate().skip(rows.start) {
            assert_eq!(rule.first_wins(a as u64, b as u64), wins, "{findings}\nat ({a}, {b})");
        }
    }
    rule.clone()
}

#[track_caller]
fn explain(truth: &[Vec<bool>], size: usize, words: &str) -> Cells {
    explain_part(truth, 0..size, size, words)
}

fn cells(loses: impl Fn(u64, u64) -> bool) -> Vec<Vec<bool>> {
    brute::cells(SIZE as u64, loses)
}

/// Wythoff's game, where takes from both heaps may differ by less than `width`.
fn queen(width: usize) -> Vec<Vec<bool>> {
    brute::taking(SIZE, |x, y| x == 0 || y == 0 || x.abs_diff(y) < width)
}

#[test]
fn equal_and_xor() {
    assert_eq!(explain(&queen(0), 8, "equal").shape, Shape::Equal);
    explain(&cells(|a, b| a ^ b == 5), 32, "a xor b is 5.");
    explain(&cells(|a, b| a / 2 == b / 2), 32, "a xor b is 0 or 1.");
    explain(&cells(|a, b| a & b == 0), 16, "a & b = 0");
}

#[test]
fn a_few_exceptions_near_the_origin() {
    let misere = cells(|a, b| if a.max(b) < 2 { a != b } else { a == b });
    let rule = explain(&misere, 16, "also loses at (0, 1) and (1, 0).");
    assert_eq!(rule.exceptions, [(0, 0), (0, 1), (1, 0), (1, 1)]);

    let mut far = queen(0);
    far[20][3] = false;
    assert_eq!(findings(&far, 0..30, 30).to_string(), "no pattern found");
}

#[test]
fn bands() {
    explain(&cells(|a, b| a.abs_diff(b) <= 1), 12, "|a - b| ≤ 1");
    explain(&cells(|a, b| b == a + 1), 12, "b - a = 1");
    explain(&cells(|a, b| a <= b + 2 && b <= a + 5), 30, "-2 ≤ b - a ≤ 5");
    explain(&cells(|a, b| a <= b), 12, "b - a ≥ 0");
    explain(&cells(|a, b| b + 2 <= a), 12, "b - a ≤ -2");
    explain(&cells(|a, b| a == b && a % 3 == 1), 40, "(a mod 3, b - a) is (1, 0)");
}

#[test]
fn periodic_in_both_directions() {
    explain(&brute::stepping(SIZE, &[(1, 0), (0, 1), (1, 1)]), 12, "period 2 from a = 0");
    explain(&cells(|a, b| (a + b) % 3 == 0), 20, "(a + b) mod 3 is 0");
    explain(&cells(|a, b| a % 4 == b % 4), 20, "(a - b) mod 4 is 0");
    explain(&cells(|a, b| a % 3 == b.min(6 + b % 2) % 5), 30, "period 2 from b = 6");
    explain(&cells(|a, b| a + b == 0), 12, "(0, 0)");
}

#[test]
fn periodic_along_a_slant() {
    explain(&brute::stepping(SIZE, &[(2, 1), (1, 2)]), 20, "(a + 3, b + 3) is like (a, b)");
    explain(&brute::stepping(SIZE, &[(1, 3), (2, 0)]), 40, "along a slant");
}

#[test]
fn wythoffs_game_shows_the_golden_ratio_at_any_size() {
    let truth = queen(1);
    for size in (16..70).step_by(3) {
        explain(&truth, size, "(1 + √5)/2 = 1.618034, the golden ratio");
    }
    explain_part(&truth, 1..41, 40, "golden ratio");
    explain_part(&truth, 0..40, 90, "golden ratio");

    let rule = explain(&truth, SIZE, "(fitted: 1.61");
    for (a, b) in [
        (165_580_140, 267_914_295),
        (7_778_742_048, 12_586_269_024),
        (11_400_714_819_323_198_485, u64::MAX),
    ] {
        assert!(!rule.first_wins(a, b) && !rule.first_wins(b, a) && rule.first_wins(a - 1, b - 1));
    }
    assert!(rule.first_wins(165_580_141, 267_914_296) && rule.first_wins(u64::MAX, u64::MAX));
}

#[test]
fn relatives_of_wythoffs_game() {
    explain(&queen(2), 60, "(floor(k·√2), floor(k·(2 + √2)))");
    explain(&queen(3), 60, "slope (3 + √13)/2");
    let mut misere = queen(1);
    for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 2), (2, 1), (2, 2)] {
        misere[a][b] ^= true;
    }
    explain(&misere, 60, "golden ratio");
    explain(&cells(|a, b| b == 2 * a || a == 3 * b), 60, "(b, a) is (k, 3k)");
}

#[test]
fn cones() {
    let euclid = brute::two_heaps(SIZE, |(a, b), (x, y)| {
        a.min(b) > 0
            && (x == a && a <= b && (b - y) % a == 0 || y == b && b <= a && (a - x) % b == 0)
    });
    let rule = explain(&euclid, 30, "golden ratio");
    assert!(!rule.first_wins(7_540_113_804_746_346_429, 12_200_160_415_121_876_737));
    explain_part(&euclid, 1..41, 40, "a ≠ b");
    explain(&cells(|a, b| a.max(b) <= 2 * a.min(b)), 40, "b ≤ 2a and a ≤ 2b");
    explain(&cells(|a, b| 2 * b < 3 * a), 40, "b ≤ floor((3a - 1)/2)");
    explain(&cells(|a, b| b * b <= 2 * a * a && a <= 3 * b), 80, "b ≤ floor(a·√2) and a ≤ 3b");
}

#[test]
fn lines_and_cones_without_a_formula_get_their_slope() {
    let knight_too = brute::taking(SIZE, |x, y| x == 0 || y == 0 || x == y || x * y == 2);
    let found = findings(&knight_too, 0..SIZE, SIZE);
    let Rule::Trend(Trend::Lines { slopes: [Some(slope), _], .. }) = found[0].rule else {
        panic!("{found}")
    };
    assert!((slope - 1.618).abs() < 0.02 && found.to_string().contains("No exact formula"));

    let cone = cells(|a, b| a.max(b) as f64 <= a.min(b) as f64 * 5f64.ln());
    let found = findings(&cone, 0..SIZE, SIZE);
    let Rule::Trend(Trend::Cone { slopes: [Some(slope), _] }) = found[0].rule else {
        panic!("{found}")
    };
    assert!((slope - 5f64.ln()).abs() < 0.002);
}
