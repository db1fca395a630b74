//! Puts the rules into words.

use super::{Beatty, Branch, Cells, Cone, Halving, Line, Periodic, Ray, Recurrence, Residues};
use super::{Rule, Shape, Surd, Trend};
use crate::period::Period;
use std::fmt::{self, Display};

const LOSES: &str = "The player to move loses";
/// Longer lists are cut short.
const MOST_LISTED: usize = 48;

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Periodic(rule) => periodic(rule),
            Self::Residues(rule) => residues(rule),
            Self::Finite(losing) => match losing.last() {
                None => "The player to move always wins.".into(),
                Some(last) => format!("{LOSES} only at {}, and at no n after {last}.", all(losing)),
            },
            Self::Recurrence(rule) => recurrence(rule),
            Self::Beatty(rule) => beatty(rule),
            Self::Halving(rule) => halving(rule),
            Self::Cells(rule) => cells(rule),
            Self::Trend(rule) => trend(rule),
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
        1 => "always".into(),
        _ => format!("exactly when n mod {modulus} is {}", any(residues)),
    };
    match (start, early.is_empty()) {
        (0, _) => format!("{LOSES} {when}."),
        (_, true) => format!("{LOSES} {when}, from n = {start} on, and never before."),
        _ => format!("{LOSES} {when}, from n = {start} on, and before that at {}.", all(early)),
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

fn cells(rule: &Cells) -> String {
    let mut text = shape(&rule.shape);
    for (in_shape, verb) in [(false, "also loses"), (true, "wins all the same")] {
        let odd = rule.exceptions.iter().filter(|&&(a, b)| rule.shape.row(a)(b) == in_shape);
        let odd: Vec<String> = odd.map(pair).collect();
        if !odd.is_empty() {
            text += &format!(" That player {verb} at {}.", all(&odd));
        }
    }
    text
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Equal => format!("{LOSES} exactly when a and b are equal, that is, a xor b = 0."),
        Shape::Band { low, high } => {
            let band = match (*low, *high) {
                (Some(low), Some(high)) if low == high => format!("b - a = {low}"),
                (Some(low), Some(high)) if low == -high => format!("|a - b| ≤ {high}"),
                (Some(low), Some(high)) => format!("{low} ≤ b - a ≤ {high}"),
                (Some(low), None) => format!("b - a ≥ {low}"),
                (None, high) => format!("b - a ≤ {}", high.unwrap_or(i64::MAX)),
            };
            format!("{LOSES} exactly in the diagonal band {band}.")
        }
        Shape::Xor(xors) => format!("{LOSES} exactly when a xor b is {}.", any(xors)),
        Shape::Disjoint => format!("{LOSES} exactly when a xor b = a + b, that is, a & b = 0."),
        Shape::Diagonal { period, cells } => format!(
            "{LOSES} in a diagonal band, exactly when (a mod {period}, b - a) is {}.",
            any(&cells.iter().map(pair).collect::<Vec<_>>())
        ),
        Shape::Periodic { rows, columns, cells } => both_periodic(*rows, *columns, cells),
        Shape::Cone(rule) => cone(rule),
        Shape::Lines([Some(upper), Some(lower)]) if upper == lower => {
            format!("{LOSES} exactly when (a, b) or (b, a) is {}.", ray(upper))
        }
        Shape::Lines(rays) => {
            let sides =
                sides(rays, |name, _, rule| format!("({name}) is {}", ray(rule)), ["a, b", "b, a"]);
            format!("{LOSES} exactly when {}.", sides.join(". That player also loses when "))
        }
    }
}

fn both_periodic(rows: Period, columns: Period, cells: &[(u64, u64)]) -> String {
    let text = format!(
        "The losing cells are periodic in both directions: with period {} from a = {}, \
         and period {} from b = {}.",
        rows.length, rows.preperiod, columns.length, columns.preperiod
    );
    if cells.is_empty() {
        return text + " The player to move always wins.";
    }
    // A full set of diagonals in a square is better said as a sum or a difference.
    let modulus = rows.length;
    let is_square =
        modulus > 1 && rows == columns && cells[0].0 >= rows.preperiod && rows.preperiod <= 1;
    for (sign, weight) in [('+', 1), ('-', modulus - 1)].into_iter().filter(|_| is_square) {
        let mut residues: Vec<u64> =
            cells.iter().map(|(a, b)| (a + weight * b) % modulus).collect();
        residues.sort_unstable();
        residues.dedup();
        let in_round = cells.iter().all(|cell| cell.1 >= columns.preperiod);
        if in_round && residues.len() as u64 * modulus == cells.len() as u64 {
            let residues = any(&residues);
            return format!(
                "{text} From there they are those where (a {sign} b) mod {modulus} is {residues}."
            );
        }
    }
    format!("{text} They start with {}.", all(&cells.iter().map(pair).collect::<Vec<_>>()))
}

fn cone(rule: &Cone) -> String {
    let mut terms =
        sides(&rule.edges, |y, x, &edge| format!("{y} ≤ {}", height(edge, x)), ["b", "a"]);
    terms.extend(rule.without_diagonal.then(|| "a ≠ b".into()));
    let axes = if rule.with_axes { ", and where a or b is 0" } else { "" };
    let edges = rule.edges.iter().flatten().zip(rule.fitted_slopes.iter().flatten());
    let mut slopes: Vec<String> = edges.map(|(edge, &fitted)| slope(edge.slope, fitted)).collect();
    slopes.dedup();
    format!(
        "{LOSES} exactly in the cone where {}{axes}. It has {}.",
        all(&terms),
        slopes.join(", and ")
    )
}

fn ray(rule: &Ray) -> String {
    format!(
        "({}, {}) for some k ≥ {}. That is a Beatty line of {}",
        height(rule.small, "k"),
        height(rule.large, "k"),
        rule.first_k,
        slope(rule.slope(), rule.fitted_slope),
    )
}

fn trend(rule: &Trend) -> String {
    let about = |slopes: &[Option<f64>; 2], relation: &str| {
        sides(slopes, |y, x, slope| format!("{y} {relation} {slope:.4} {x}"), ["b", "a"])
            .join(" and ")
    };
    let text = match rule {
        Trend::Beatty { slope } => {
            format!("The losing positions look like a Beatty sequence of fitted slope {slope:.6}.")
        }
        Trend::Lines { slopes, spread } => format!(
            "The losing cells lie within {:.1} of lines with the fitted slopes {}.",
            (spread * 10.0).ceil() / 10.0,
            about(slopes, "≈"),
        ),
        Trend::Cone { slopes } => {
            format!("The losing cells fill a cone with the fitted edges {}.", about(slopes, "≈"))
        }
    };
    text + " No exact formula was found."
}

/// Describes each side of the diagonal that is there, given its name and the other side's.
fn sides<T>(
    sides: &[Option<T>; 2],
    describe: impl Fn(&str, &str, &T) -> String,
    names: [&str; 2],
) -> Vec<String> {
    (0..2).filter_map(|i| Some(describe(names[i], names[1 - i], sides[i].as_ref()?))).collect()
}

fn slope(exact: Surd, fitted: f64) -> String {
    let name = exact.name().map_or(String::new(), |name| format!(", {name}"));
    match exact.roots {
        0 => format!("slope {exact}"),
        _ => format!("slope {exact} = {:.6}{name} (fitted: {fitted:.4})", exact.approximate()),
    }
}

fn height(line: Line, k: &str) -> String {
    let Surd { whole, roots, denominator, .. } = line.slope;
    if roots == 0 {
        let numerator = affine(whole.into(), k, line.offset);
        return if denominator == 1 {
            numerator
        } else {
            format!("floor(({numerator})/{denominator})")
        };
    }
    let bare_sum = denominator == 1 && whole != 0;
    let factor = if bare_sum { format!("({})", line.slope) } else { line.slope.to_string() };
    affine(1, &format!("floor({k}·{factor})"), line.offset / denominator as i128)
}

fn affine(factor: i128, name: &str, offset: i128) -> String {
    sum([(factor, name.into()), (offset, String::new())].into_iter())
}

/// A sum of multiples of names, as one would write it. The empty name stands for 1.
fn sum(terms: impl Iterator<Item = (i128, String)>) -> String {
    let mut text = String::new();
    for (weight, name) in terms.filter(|term| term.0 != 0) {
        text += [[" + ", " - "], ["", "-"]][usize::from(text.is_empty())][usize::from(weight < 0)];
        text += &match (weight.abs(), name.len()) {
            (1, 1..) => name,
            (weight, 0 | 1) => format!("{weight}{name}"),
            (weight, _) => format!("{weight} {name}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

fn pair(cell: &(u64, impl Display)) -> String {
    format!("({}, {})", cell.0, cell.1)
}

fn all(items: &[impl Display]) -> String {
    list(items, " and ")
}

fn any(items: &[impl Display]) -> String {
    list(items, " or ")
}

fn list(items: &[impl Display], before_last: &str) -> String {
    let mut words: Vec<String> = items.iter().take(MOST_LISTED).map(ToString::to_string).collect();
    let last = match items.len() - words.len() {
        0 => words.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if words.is_empty() { last } else { words.join(", ") + before_last + &last }
}
