//! Puts the rules into words.

mod grid;
mod words;

use super::{Beatty, Branch, Halving, Periodic, Recurrence, Residues, Rule};
use crate::period::Period;
use std::fmt::{self, Display};
use words::{LOSES, affine, all, any, height, list, slope, sum};

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Periodic(rule) => periodic(rule),
            Self::Residues(rule) => residues(rule),
            Self::Finite(losing) => match losing.last() {
                None => "The player to move always wins.".into(),
                Some(_) if losing.len() <= 3 => format!("{LOSES} only at {}.", all(losing)),
                Some(last) => format!("{LOSES} only at {}, and at no n after {last}.", all(losing)),
            },
            Self::Recurrence(rule) => recurrence(rule),
            Self::Beatty(rule) => beatty(rule),
            Self::Halving(rule) => halving(rule),
            Self::Cells(rule) => grid::cells(rule),
            Self::Trend(rule) => grid::trend(rule),
        })
    }
}

fn periodic(rule: &Periodic) -> String {
    let Period { preperiod, length } = rule.period;
    let round = list(&rule.values[(preperiod - rule.first) as usize..], ", ");
    match rule.step {
        0 => format!("The values are periodic with period {length} from n = {preperiod}: {round}."),
        step => format!(
            "The values are periodic plus a step: value(n + {length}) = value(n) + {step} \
             from n = {preperiod}, starting with {round}."
        ),
    }
}

fn residues(rule: &Residues) -> String {
    let Residues { early, start, modulus, residues } = rule;
    let when = match modulus {
        1 => "The player to move always loses".into(),
        _ => format!("{LOSES} exactly when n mod {modulus} is {}", any(residues)),
    };
    match (start, early.is_empty()) {
        (0, _) => format!("{when}."),
        (_, true) => format!("{when}, from n = {start} on, and never before."),
        _ => format!("{when}, from n = {start} on, and before that at {}.", all(early)),
    }
}

fn recurrence(rule: &Recurrence) -> String {
    let weighted =
        (1..).zip(&rule.coefficients).map(|(back, &c)| (c.into(), format!("x(k-{back})")));
    let formula = sum(weighted.chain([(rule.constant.into(), String::new())]));
    let shown: Vec<u64> = rule.losing().take(rule.terms.len() + 5).collect();
    let is_fibonacci = (rule.coefficients == [1, 1] && rule.constant == 0)
        && [[5, 8], [89, 144]].iter().any(|pair| shown.windows(2).any(|terms| terms == pair));
    let name = if is_fibonacci { ", the Fibonacci numbers" } else { "" };
    format!(
        "{LOSES} exactly at {} and so on{name}. They follow the recurrence x(k) = {formula} from {} on.",
        list(&shown, ", "),
        shown.get(rule.terms.len()).map_or("there".into(), u64::to_string),
    )
}

fn beatty(rule: &Beatty) -> String {
    let early = if rule.early.is_empty() { String::new() } else { all(&rule.early) + ", and at " };
    format!(
        "{LOSES} exactly at {early}{} for k ≥ {}. That is a Beatty sequence of {}.",
        height(rule.line, "k"),
        rule.first_k,
        slope(rule.line.slope, rule.fitted_slope),
    )
}

fn halving(rule: &Halving) -> String {
    let value = |shift: i64| format!("value({})", affine(1, "n", shift.into()));
    let [even, odd] = [&rule.even, &rule.odd].map(|branch| match *branch {
        Branch::Linear { factor, offset } => affine(factor.into(), "n", offset.into()),
        Branch::Scaled { shift, factor, offset } => {
            affine(factor.into(), &value(shift), offset.into())
        }
        Branch::Lookup { shift, ref cases, otherwise } => {
            let case = |(key, image): &(u64, u64)| format!("{image} if {} = {key}, ", value(shift));
            format!("({}else {otherwise})", cases.iter().map(case).collect::<String>())
        }
    });
    let after = match rule.values.len() {
        0 => String::new(),
        1 => format!(", after value({}) = {}", rule.first, rule.values[0]),
        _ => format!(", after the values {} up to {}", list(&rule.values, ", "), rule.start() - 1),
    };
    format!("The values follow value(2n) = {even} and value(2n + 1) = {odd}{after}.")
}
