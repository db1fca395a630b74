//! The bodies of `first_wins(n)` and `value(n)`.

use super::{array, block, is_none_of, line, plus, times};
use games::pattern::{Beatty, Branch, Halving, Periodic, Recurrence, Residues, Rule};
use itertools::Itertools;

const TOO_LARGE: &str = "expect(\"the value is beyond u64\")";

/// `has_value` tells whether `value` is printed too.
pub fn first_wins(rule: &Rule, has_value: bool) -> String {
    match rule {
        Rule::Residues(rule) => residues(rule),
        Rule::Finite(losing) if losing.is_empty() => "let _ = n;\ntrue".into(),
        Rule::Finite(losing) => statement(is_none_of("n", "LOSING", "u64", losing)),
        Rule::Recurrence(rule) => recurrence(rule),
        Rule::Beatty(rule) => beatty(rule),
        Rule::Halving(rule) if has_value && stays_in_u64(rule) => "value(n) != 0".into(),
        Rule::Halving(rule) => wide_halving(rule) + "wide(n) != 0",
        Rule::Periodic(_) | Rule::Cells(_) | Rule::Trend(_) => {
            unreachable!("{rule:?} gives no losses")
        }
    }
}

pub fn value(rule: &Rule) -> String {
    match rule {
        Rule::Periodic(rule) => periodic(rule),
        Rule::Halving(rule) if stays_in_u64(rule) => halving(rule, "value", "u64"),
        Rule::Halving(rule) => format!("{}u64::try_from(wide(n)).{TOO_LARGE}", wide_halving(rule)),
        _ => unreachable!("{rule:?} gives no values"),
    }
}

fn statement((declarations, test): (String, String)) -> String {
    declarations + &test
}

/// Answers at once for the positions below `start`, of which `losing` lose.
fn early_return(start: u64, losing: &[u64]) -> String {
    let (declarations, test) = is_none_of("n", "EARLY", "u64", losing);
    match start {
        0 => String::new(),
        _ if losing.len() as u64 == start => block(&format!("if n < {start}"), "return false;"),
        _ => declarations + &block(&format!("if n < {start}"), &format!("return {test};")),
    }
}

fn residues(rule: &Residues) -> String {
    let test = match rule.modulus {
        1 if rule.start == 0 => "let _ = n;\nfalse".into(),
        1 => "false".into(),
        modulus => {
            statement(is_none_of(&format!("n % {modulus}"), "LOSING", "u64", &rule.residues))
        }
    };
    early_return(rule.start, &rule.early) + &test
}

fn recurrence(rule: &Recurrence) -> String {
    if let Some((start, [base, rise, bend, twist])) = rule.polynomial() {
        let parts = [(rise, "k"), (bend, "pairs")].into_iter().filter(|part| part.0 != 0);
        let mut sum = plus(&parts.map(|(weight, name)| times(weight, name)).join(" + "), base);
        if twist != 0 {
            let cubic = format!("(pairs * (k - 2) / 3).saturating_mul({twist})");
            sum = format!("{cubic}.saturating_add({sum})");
        }
        let term = format!("let k = k as i128;\nlet pairs = k * (k - 1) / 2;\n{sum}");
        let early = if start == 0 { 0 } else { rule.terms[start] };
        return early_return(early, &rule.terms[..start])
            + &block("fn term(k: u64) -> i128", &term)
            + line::INDEX
            + "term(index(term, 0, 1 << 33, n)) != n as i128";
    }
    let order = rule.coefficients.len();
    let (early, seed) = rule.terms.split_at(rule.terms.len() - order);
    let weighted = (0..order).rev().zip(&rule.coefficients).filter(|term| *term.1 != 0);
    let next = weighted.map(|(at, &weight)| times(weight.into(), &format!("x[{at}]"))).join(" + ");
    let next = plus(&next.replace("+ -1 * ", "- ").replace("+ -", "- "), rule.constant.into());
    let shifted = (1..order).map(|at| format!("x[{at}]")).chain([next]).join(", ");
    let last = order - 1;
    let found = if order == 1 { "x[0] != n as i128" } else { "!x.contains(&(n as i128))" };
    early_return(if early.is_empty() { 0 } else { seed[0] }, early)
        + &format!("let mut x: [i128; {order}] = [{}];\n", seed.iter().join(", "))
        + &block(&format!("while x[{last}] < n as i128"), &format!("x = [{shifted}];"))
        + found
}

fn beatty(rule: &Beatty) -> String {
    early_return(rule.early.last().map_or(0, |last| last + 1), &rule.early)
        + &line::function("term", rule.line)
        + line::INDEX
        + &format!("term(index(term, {}, u64::MAX, n)) != n as i128", rule.first_k)
}

fn periodic(rule: &Periodic) -> String {
    let (start, length) = (rule.period.preperiod, rule.period.length);
    let (early, round) = rule.values.split_at((start - rule.first) as usize);
    let mut code = listed_values(early, rule.first, "");
    let past = if start == 0 { "n".into() } else { format!("(n - {start})") };
    let (in_round, rounds) = match round {
        [only] => (only.to_string(), past),
        _ if round.iter().copied().eq(0..length) => {
            (format!("{past} % {length}"), format!("({past} / {length})"))
        }
        _ => {
            code += &array("ROUND", "u64", round);
            (format!("ROUND[({past} % {length}) as usize]"), format!("({past} / {length})"))
        }
    };
    let sum = match rule.step {
        0 if length == 1 && early.is_empty() => format!("let _ = n;\n{in_round}"),
        0 => in_round,
        1 if length == 1 && round[0] == start => "n".into(),
        step => format!(
            "let total = {rounds} as u128 * {step} + ({in_round}{}) as u128;\nu64::try_from(total).{TOO_LARGE}",
            if length == 1 { "_u64" } else { "" },
        ),
    };
    code + &sum
}

/// Answers at once for the `values` of the positions from `first` on.
fn listed_values(values: &[u64], first: u64, cast: &str) -> String {
    let test = format!("if n < {}", first + values.len() as u64);
    let index = if first == 0 { "n".into() } else { format!("(n - {first})") };
    match values {
        [] => String::new(),
        [only] => block(&test, &format!("return {only};")),
        _ => {
            array("EARLY", "u64", values)
                + &block(&test, &format!("return EARLY[{index} as usize]{cast};"))
        }
    }
}

/// Whether plain `u64` arithmetic is sure to do: no branch multiplies, and none adds much.
fn stays_in_u64(rule: &Halving) -> bool {
    const SMALL: u64 = 1 << 32;
    let is_tame = |branch: &Branch| match branch {
        Branch::Linear { factor, offset } | Branch::Scaled { factor, offset, .. } => {
            *factor <= 1 && offset.unsigned_abs() < SMALL
        }
        Branch::Lookup { cases, otherwise, .. } => {
            cases.iter().map(|case| case.1).chain([*otherwise]).all(|image| image < SMALL)
        }
    };
    is_tame(&rule.even) && is_tame(&rule.odd) && rule.values.iter().all(|&value| value < SMALL)
}

fn wide_halving(rule: &Halving) -> String {
    block("fn wide(n: u64) -> i128", &halving(rule, "wide", "i128"))
}

/// The body of the recursive function `name`, which returns an `integer`.
fn halving(rule: &Halving, name: &str, integer: &str) -> String {
    let is_wide = integer != "u64";
    let call = |shift: &i64| format!("{name}({})", plus("n / 2", (*shift).into()));
    let [even, odd] = [&rule.even, &rule.odd].map(|branch| match branch {
        Branch::Linear { factor: 0, offset } | Branch::Scaled { factor: 0, offset, .. } => {
            offset.to_string()
        }
        Branch::Linear { factor, offset } => {
            let half = if is_wide { "(n / 2) as i128" } else { "n / 2" };
            plus(&times((*factor).into(), half), (*offset).into())
        }
        Branch::Scaled { shift, factor, offset } if is_wide => {
            let scaled = format!("{}.saturating_mul({factor})", call(shift));
            let scaled = if *factor == 1 { call(shift) } else { scaled };
            if *offset == 0 { scaled } else { format!("{scaled}.saturating_add({offset})") }
        }
        Branch::Scaled { shift, offset, .. } => plus(&call(shift), (*offset).into()),
        Branch::Lookup { shift, cases, otherwise } => {
            let arms = cases.iter().map(|(key, image)| format!("{key} => {image},\n")).join("");
            block(&format!("match {}", call(shift)), &format!("{arms}_ => {otherwise},"))
        }
    });
    listed_values(&rule.values, rule.first, if is_wide { " as i128" } else { "" })
        + block("if n % 2 == 0", &even).trim_end()
        + &block(" else", &odd)
}
