//! The sentences for grids and for slopes.

use super::words::{LOSES, all, any, height, pairs, slope};
use crate::pattern::{Cells, Cone, Ray, Shape, Slanted, Trend};
use crate::period::Period;

pub fn cells(rule: &Cells) -> String {
    let mut text = shape(&rule.shape);
    for (in_shape, verb) in [(false, "also loses"), (true, "wins all the same")] {
        let odd = rule.exceptions.iter().filter(|&&(a, b)| rule.shape.row(a)(b) == in_shape);
        let odd = pairs(&odd.copied().collect::<Vec<_>>());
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
            any(&pairs(cells))
        ),
        Shape::Periodic { rows, columns, cells } => both_periodic(*rows, *columns, cells),
        Shape::Slanted(Slanted { step: (down, across), margin, rows, columns, cells }) => format!(
            "The losing cells repeat along a slant: (a + {down}, b + {across}) is like (a, b) when both \
             are at least {margin}. Along the axes they have period {} from a = {}, and period {} from \
             b = {}. They start with {}.",
            rows.length,
            rows.preperiod,
            columns.length,
            columns.preperiod,
            all(&pairs(cells)),
        ),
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
    format!("{text} They start with {}.", all(&pairs(cells)))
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

pub fn trend(rule: &Trend) -> String {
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
