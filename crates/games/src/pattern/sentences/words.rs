//! Numbers, formulas and lists as one would write them.

use crate::pattern::{Line, Surd};
use std::fmt::Display;

pub const LOSES: &str = "The player to move loses";
/// Longer lists are cut short.
const MOST_LISTED: usize = 48;

pub fn slope(exact: Surd, fitted: f64) -> String {
    let name = exact.name().map_or(String::new(), |name| format!(", {name}"));
    match exact.roots {
        0 => format!("slope {exact}"),
        _ => format!("slope {exact} = {:.6}{name} (fitted: {fitted:.4})", exact.approximate()),
    }
}

pub fn height(line: Line, k: &str) -> String {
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

pub fn affine(factor: i128, name: &str, offset: i128) -> String {
    sum([(factor, name.into()), (offset, String::new())].into_iter())
}

/// A sum of multiples of names, as one would write it. The empty name stands for 1.
pub fn sum(terms: impl Iterator<Item = (i128, String)>) -> String {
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

pub fn pairs(cells: &[(u64, impl Display)]) -> Vec<String> {
    cells.iter().map(|(a, b)| format!("({a}, {b})")).collect()
}

pub fn all(items: &[impl Display]) -> String {
    list(items, " and ")
}

pub fn any(items: &[impl Display]) -> String {
    list(items, " or ")
}

pub fn list(items: &[impl Display], before_last: &str) -> String {
    let mut words: Vec<String> = items.iter().take(MOST_LISTED).map(ToString::to_string).collect();
    let last = match items.len() - words.len() {
        0 => words.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if words.is_empty() { last } else { words.join(", ") + before_last + &last }
}
