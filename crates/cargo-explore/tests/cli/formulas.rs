//! Compiles what `--rust` prints, and checks it from the table to the end of `u64`.
//!
//! `OLD_RUSTC` names the compiler, if it is set.

use crate::{assert_refused, explore, run};
use itertools::Itertools;
use num_bigint::BigUint;
use std::process::{Command, Stdio};
use testkit::Random;

/// A printed formula, a call of it on `a` (and `b`), and the right answer to each question.
struct Case {
    code: String,
    call: &'static str,
    answers: Vec<((u64, u64), String)>,
}

/// Positions from `first` on: the small ones, some of every size, and those around `marks`.
fn positions(first: u64, marks: &[u64]) -> Vec<u64> {
    let mut random = Random::new(1);
    let spread = (0..64).flat_map(|bit| [1 << bit, random.u64() >> bit, u64::MAX]);
    let around = spread
        .chain(marks.iter().copied())
        .flat_map(|n| [n.saturating_sub(1), n, n.saturating_add(1)]);
    (0..300).chain(around).filter(|&n| n >= first).unique().collect()
}

/// A table of `len` values, of which those in `u64` must come back from `value`.
fn of_values(first: u64, len: u64, value: impl Fn(u64) -> u128) -> [Case; 2] {
    let table = (first..first + len).map(&value).join(" ");
    let code = explore(&format!("sequence --from {first} --rust"), table);
    let asked = positions(first, &[]).into_iter().map(|n| ((n, 0), value(n))).collect_vec();
    let wins = asked.iter().map(|&(at, value)| (at, (value != 0).to_string()));
    let shown = |value| u64::try_from(value).map_or("panic".into(), |value| value.to_string());
    let values = asked.iter().map(|&(at, value)| (at, shown(value)));
    [
        Case { code: code.clone(), call: "first_wins(a)", answers: wins.collect() },
        Case { code, call: "value(a)", answers: values.collect() },
    ]
}

fn of_losses(len: u64, marks: &[u64], loses: impl Fn(u64) -> bool) -> Case {
    let table: String = (0..len).map(|n| if loses(n) { 'L' } else { 'W' }).collect();
    let answers = positions(0, marks).into_iter().map(|n| ((n, 0), (!loses(n)).to_string()));
    Case {
        code: explore("sequence --rust", table),
        call: "first_wins(a)",
        answers: answers.collect(),
    }
}

/// The terms that fit in `u64`, from two on.
fn of_terms(len: u64, mut terms: Vec<i128>, next: fn(&[i128]) -> i128) -> Case {
    while next(&terms) <= u64::MAX.into() {
        terms.push(next(&terms));
    }
    let terms = terms.into_iter().map(|term| term as u64).collect_vec();
    of_losses(len, &terms, |n| terms.contains(&n))
}

/// `near` gives cells close to the shape's edge, for a number of any size.
fn of_cells(
    size: u64,
    near: impl Fn(u64) -> (u128, u128),
    loses: impl Fn(u128, u128) -> bool,
) -> Case {
    let row =
        |a: u64| (0..size).map(|b| if loses(a.into(), b.into()) { 'L' } else { 'W' }).join(" ");
    let code = explore("grid --rust", (0..size).map(row).join("\n"));
    let edge = positions(280, &[7_046_029_254_386_353_130]).into_iter().map(near);
    let edge = edge.filter_map(|(a, b)| Some((u64::try_from(a).ok()?, u64::try_from(b).ok()?)));
    let edge = edge
        .flat_map(|(a, b)| [(a, b), (b, a), (a, b.saturating_add(1)), (a, b.saturating_sub(1))]);
    let ends = (0..12).chain(u64::MAX - 8..=u64::MAX);
    let cells = ends.clone().cartesian_product(ends).chain(edge);
    let answers = cells.map(|(a, b)| ((a, b), (!loses(a.into(), b.into())).to_string()));
    Case { code, call: "first_wins(a, b)", answers: answers.collect() }
}

/// floor(k · √radicand).
fn root(radicand: u32, k: impl Into<BigUint>) -> u128 {
    (k.into().pow(2) * radicand).sqrt().try_into().unwrap()
}

/// floor(k · the golden ratio).
fn golden(k: u128) -> u128 {
    (k + root(5, k)) / 2
}

fn check(cases: &[Case]) {
    let mut source = String::from("#![deny(warnings)]\n");
    for (index, Case { code, call, .. }) in cases.iter().enumerate() {
        assert!(code.is_ascii() && !code.contains("f64") && !code.contains("f32"), "{code}");
        source += &format!(
            "#[allow(dead_code)] mod case{index} {{\n{code}\
             pub fn ask(a: u64, b: u64) -> String {{ let _ = b; {call}.to_string() }}\n}}\n"
        );
    }
    source += &format!(
        "fn main() {{
            std::panic::set_hook(Box::new(|_| ()));
            let cases: &[fn(u64, u64) -> String] = &[{}];
            for line in std::io::stdin().lines().collect::<Vec<_>>() {{
                let n: Vec<u64> = line.unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
                let answer = std::panic::catch_unwind(|| cases[n[0] as usize](n[1], n[2]));
                println!(\"{{}}\", answer.unwrap_or(\"panic\".into()));
            }}
        }}",
        (0..cases.len()).map(|index| format!("case{index}::ask")).join(", ")
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("formulas.rs"), source).unwrap();
    // Without -O an overflow panics.
    let mut rustc = Command::new(std::env::var_os("OLD_RUSTC").unwrap_or("rustc".into()));
    let built =
        rustc.args(["--edition=2021", "formulas.rs"]).current_dir(&folder).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));

    let asked = || {
        cases
            .iter()
            .enumerate()
            .flat_map(|(index, case)| case.answers.iter().map(move |answer| (index, answer)))
    };
    let mut program = Command::new(folder.path().join("formulas"));
    program.stdin(Stdio::piped()).stdout(Stdio::piped());
    let output =
        run(program, asked().map(|(index, ((a, b), _))| format!("{index} {a} {b}\n")).join(""));
    for ((index, (at, right)), given) in
        asked().zip_eq(String::from_utf8(output.stdout).unwrap().lines())
    {
        assert_eq!(given, right, "{} at {at:?} of\n{}", cases[index].call, cases[index].code);
    }
}

#[test]
fn values() {
    let kayles = testkit::tables::numbers("kayles");
    fn up_to_half(n: u64) -> u128 {
        if n.is_multiple_of(2) { u128::from(n / 2) } else { up_to_half(n / 2) }
    }
    fn rounded_up(n: u64) -> u128 {
        match n {
            0 => 0,
            _ if n % 2 == 1 => u128::from(n / 2 + 1),
            _ => rounded_up(n / 2 - 1),
        }
    }
    let in_base = |base: u128, n: u64| {
        (0..64).rev().fold(0, |sum, bit| sum * base + u128::from(n >> bit & 1))
    };
    let cases = [
        of_values(0, 300, |n| kayles[n.min(72 + n.saturating_sub(72) % 12) as usize].into()),
        of_values(0, 50, |n| (n % 4).into()),
        of_values(3, 300, |n| (n % 30 * (n % 30) % 30 % 7).into()),
        of_values(0, 50, |_| 0),
        of_values(0, 50, |_| 3),
        of_values(0, 50, |n| n.min(2).into()),
        of_values(0, 50, u128::from),
        of_values(1, 50, |n| u128::from(n - 1)),
        of_values(0, 50, |n| 3 * u128::from(n) + 5_000_000_000),
        of_values(0, 90, |n| (n / 3).into()),
        of_values(0, 90, |n| u128::from(n) + [0, 1, 1, 2][n as usize % 4] - u128::from(n > 0)),
        of_values(0, 200, up_to_half),
        of_values(0, 200, rounded_up),
        of_values(0, 200, |n| n.count_ones().into()),
        of_values(0, 200, |n| (n.count_ones() % 2).into()),
        of_values(1, 200, |n| 1 << n.trailing_zeros()),
        of_values(1, 200, |n| 2 * u128::from(n - (1 << n.ilog2())) + 1),
        of_values(0, 200, |n| in_base(3, n)),
        of_values(0, 200, |n| u128::from(n % 2) * 3 * u128::from(n)),
    ];
    let mut cases = cases.into_iter().flatten().collect_vec();
    let answers = vec![((0, 0), "panic".into()), ((1, 0), "true".into())];
    cases.push(Case {
        code: explore("sequence --from 1 --rust", "WL".repeat(20)),
        call: "first_wins(a)",
        answers,
    });
    check(&cases);
}

#[test]
fn losing_positions() {
    let sparse = (0..30).map(|k| k * k * 7 % 101).collect_vec();
    let is_multiple_of_root_2 = |n: u128| n == 0 || root(2, root(2, n) / 2 + 1) == n;
    check(&[
        of_losses(300, &[], |n| n % 7 == 2 || n == 1),
        of_losses(900, &[], |n| sparse.contains(&(n % 101))),
        of_losses(900, &[], |n| sparse.contains(&n)),
        of_losses(50, &[], |n| n > 1),
        of_losses(200, &[], |n| n.count_ones() % 2 == 0),
        of_terms(300, vec![0, 1, 2], |x| x[x.len() - 1] + x[x.len() - 2]),
        of_terms(300, vec![0], |x| 2 * x[x.len() - 1] + 1),
        of_terms(3000, vec![0, 4, 5, 9], |x| 2 * x[x.len() - 1] - 3),
        of_terms(30_000, vec![1, 2], |x| 3 * x[x.len() - 1] - x[x.len() - 2]),
        of_terms(1000, vec![0, 1, 2, 3, 4, 6], |x| x[x.len() - 1] + x[x.len() - 4]),
        of_losses(900, &[u64::from(u32::MAX).pow(2)], |n| n.isqrt().pow(2) == n),
        of_losses(900, &[6_074_000_999 * 3_037_000_500], |n| {
            let square = 8 * u128::from(n) + 1;
            n == 2 || square.isqrt().pow(2) == square
        }),
        of_losses(9000, &[2_642_245u64.pow(3)], |n| BigUint::from(n).cbrt().pow(3) == n.into()),
        of_losses(300, &[], |n| is_multiple_of_root_2(n.into())),
        of_losses(400, &[], |n| n == 0 || n > 2 && is_multiple_of_root_2(u128::from(n) + 1)),
        of_losses(300, &[11_400_714_819_323_198_485], |n| {
            let n = u128::from(n);
            n == 0 || golden(golden(n) - n + 1) == n
        }),
    ]);
}

#[test]
fn losing_cells() {
    let diagonal = |n: u64| (n.into(), n.into());
    let wythoff = |a: u128, b: u128| golden(a.abs_diff(b)) == a.min(b);
    let wythoff_pair = |k: u64| (golden(k.into()), golden(k.into()) + u128::from(k));
    let euclid = |a: u128, b: u128| a.min(b) == 0 || a != b && a.max(b) <= golden(a.min(b));
    let golden_edge = |n: u64| (n.into(), golden(n.into()));
    let double = |n: u64| (n.into(), 2 * u128::from(n));
    let knight = |a: u128, b: u128| match a.min(b) % 3 {
        0 => true,
        1 => a == b,
        _ => false,
    };
    check(&[
        Case { code: explore("wythoff --rust", ""), ..of_cells(30, wythoff_pair, wythoff) },
        Case { code: explore("euclid --rust", ""), ..of_cells(30, golden_edge, euclid) },
        of_cells(60, wythoff_pair, |a, b| {
            if a.max(b) < 3 { a + b == 1 || a + b == 4 } else { wythoff(a, b) }
        }),
        of_cells(60, double, |a, b| b == 2 * a || a == 3 * b + 1),
        of_cells(60, double, |a, b| b == 2 * a),
        of_cells(60, double, |a, b| 2 * b < 3 * a),
        of_cells(80, |n| (n.into(), root(2, n)), |a, b| b <= root(2, a) && a <= 3 * b),
        of_cells(16, diagonal, |a, b| (a == b) != (a.max(b) < 2)),
        of_cells(16, diagonal, |a, b| a.abs_diff(b) <= 1),
        of_cells(16, diagonal, |a, b| a < b),
        of_cells(30, diagonal, |a, b| a <= b + 1 && b <= a + 3),
        of_cells(32, diagonal, |a, b| a ^ b == 5),
        of_cells(32, diagonal, |a, b| (a ^ b) < 2),
        of_cells(32, |n| (n.into(), (!n).into()), |a, b| a & b == 0),
        of_cells(60, diagonal, |a, b| a.abs_diff(b) <= 2 && a % 3 != 1),
        of_cells(40, diagonal, |a, b| (a + b) % 7 == 0),
        of_cells(40, diagonal, |a, b| a % 3 == b.min(6 + b % 2) % 5),
        of_cells(20, diagonal, |a, b| a * b.min(1) == 0),
        of_cells(20, diagonal, |_, _| false),
        of_cells(30, diagonal, knight),
    ]);
}

#[test]
fn a_slope_without_a_name_is_no_formula() {
    let losing = (0..2000).map(|k| (f64::from(k) * std::f64::consts::E) as u32).collect_vec();
    let table = (0..3000).map(|n| losing.binary_search(&n).is_err()).join(" ");
    assert_refused("sequence --rust", table, "fitted slope 2.718");
}
