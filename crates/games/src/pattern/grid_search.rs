//! Proposes shapes from the first rows of a grid, and keeps the simplest that the rest bears out.

use super::{Cells, Finding, Findings, Grid, Rule, Shape, evidence, periodic, rays, slanted};
use crate::period::Period;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

/// The most cells that may disagree with a shape.
const MOST_EXCEPTIONS: usize = 12;

pub fn findings(grid: &Grid) -> Findings {
    if side(grid) < 4 {
        return Findings::default();
    }
    let proposals: [fn(&Grid) -> Option<Shape>; 8] = [
        band,
        xor,
        |_| Some(Shape::Disjoint),
        both_periodic,
        diagonal,
        rays::cone,
        rays::lines,
        slanted::fit,
    ];
    let rule = (proposals.iter())
        .find_map(|propose| check(grid, propose(grid)?).map(Rule::Cells))
        .or_else(|| rays::trend(grid).map(Rule::Trend));
    let checked = || vec![grid.row_range(), grid.column_range()];
    Findings(
        rule.into_iter().map(|rule| Finding { rule, proved: false, checked: checked() }).collect(),
    )
}

/// The side of the largest square that the grid holds.
pub fn side(grid: &Grid) -> u64 {
    grid.width.min(grid.height()) as u64
}

/// The shape with its exceptions, if they are few and near the origin, and the fit is not luck.
fn check(grid: &Grid, shape: Shape) -> Option<Cells> {
    let corner = grid.first + (side(grid) / 4).max(2);
    let middle = grid.first + side(grid) / 2;
    let (mut exceptions, mut losses, mut late_losses) = (vec![], 0, 0);
    for (a, row) in (grid.first..).zip(grid.rows()) {
        let in_shape = shape.row(a);
        for (b, &value) in (grid.first..).zip(row) {
            losses += usize::from(value == 0);
            late_losses += usize::from(value == 0 && a.max(b) >= middle);
            if in_shape(b) != (value == 0) {
                if a.max(b) >= corner || exceptions.len() == MOST_EXCEPTIONS {
                    return None;
                }
                exceptions.push((a, b));
            }
        }
    }
    let cells = grid.values.len();
    let late_cells = cells - (side(grid) as usize / 2).pow(2);
    let bits = evidence::of_events(late_losses, late_cells, losses as f64 / cells as f64);
    let convincing = bits >= evidence::needed(cells) || is_uniform(grid, &shape);
    convincing.then_some(Cells { shape, exceptions })
}

/// Whether the shape says that all cells are alike, bar the very first: too plain to need evidence.
fn is_uniform(grid: &Grid, shape: &Shape) -> bool {
    let Shape::Periodic { rows, columns, .. } = shape else { return false };
    let is_still = |period: &Period| period.length == 1 && period.preperiod <= grid.first + 2;
    is_still(rows) && is_still(columns) && evidence::would_show_zero(&grid.values)
}

/// The last row of the first half, and its losing columns.
fn sample_row(grid: &Grid) -> (u64, Vec<u64>) {
    let a = grid.first + (side(grid) - 1) / 2;
    (a, grid.column_range().filter(|&b| grid.loses(a, b)).collect())
}

fn band(grid: &Grid) -> Option<Shape> {
    let (a, losing) = sample_row(grid);
    let edge = |b: u64, border: &u64| (b != *border).then_some(b as i64 - a as i64);
    let low = edge(*losing.first()?, grid.column_range().start());
    let high = edge(*losing.last()?, grid.column_range().end());
    match (low, high) {
        (None, None) => None,
        (Some(0), Some(0)) => Some(Shape::Equal),
        _ => Some(Shape::Band { low, high }),
    }
}

fn xor(grid: &Grid) -> Option<Shape> {
    let (a, losing) = sample_row(grid);
    let mut xors: Vec<u64> = losing.iter().map(|b| a ^ b).collect();
    xors.sort_unstable();
    // A large xor may be the first of many that a period would explain.
    (xors.len() <= 8 && *xors.last()? < side(grid) / 2 && (xors.len() as u64) < side(grid) / 4)
        .then_some(Shape::Xor(xors))
}

fn both_periodic(grid: &Grid) -> Option<Shape> {
    let stored = |period: Period| grid.first..period.preperiod + period.length;
    let rows = strip_period(grid, grid.first..grid.first + grid.width as u64, true)?;
    let columns = strip_period(grid, stored(rows), false)?;
    let cells = stored(rows).flat_map(|a| stored(columns).map(move |b| (a, b)));
    Some(Shape::Periodic {
        rows,
        columns,
        cells: cells.filter(|&(a, b)| grid.loses(a, b)).collect(),
    })
}

fn diagonal(grid: &Grid) -> Option<Shape> {
    let leads = |a: u64| -> Vec<i64> {
        grid.column_range().filter(|&b| grid.loses(a, b)).map(|b| b as i64 - a as i64).collect()
    };
    // Only in these rows is all of a band of the greatest width in view.
    let margin = side(grid) / 6;
    let rows = grid.first + margin..grid.first + side(grid) - margin;
    let Period { preperiod, length: period } = repeat(rows.clone().map(leads))?;
    let round = rows.skip(preperiod as usize).take(period as usize);
    let mut cells: Vec<_> =
        round.flat_map(|a| leads(a).into_iter().map(move |lead| (a % period, lead))).collect();
    cells.sort_unstable();
    (!cells.is_empty()).then_some(Shape::Diagonal { period, cells })
}

/// The period of the columns within these rows, or with `swapped` of the rows within these columns.
pub fn strip_period(grid: &Grid, strip: Range<u64>, swapped: bool) -> Option<Period> {
    let loses =
        |across, along| if swapped { grid.loses(along, across) } else { grid.loses(across, along) };
    let along = if swapped { grid.row_range() } else { grid.column_range() };
    let period =
        repeat(along.map(|at| strip.clone().map(|across| loses(across, at)).collect::<Vec<_>>()))?;
    Some(Period { preperiod: grid.first + period.preperiod, ..period })
}

/// The period of a sequence of rows or columns.
fn repeat<T: Hash + Eq>(items: impl Iterator<Item = T>) -> Option<Period> {
    let mut names = HashMap::new();
    let named: Vec<u64> =
        (0..).zip(items).map(|(name, item)| *names.entry(item).or_insert(name)).collect();
    periodic::repeat(named.len(), |index| named[index])
}
