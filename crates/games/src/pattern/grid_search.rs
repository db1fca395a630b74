//! Proposes shapes from the first rows of a grid, and keeps the simplest that the rest bears out.

use super::{Cells, Finding, Findings, Grid, Rule, Shape, evidence, periodic, rays};
use crate::period::Period;
use std::collections::HashMap;
use std::hash::Hash;

/// The most cells that may disagree with a shape.
const MOST_EXCEPTIONS: usize = 12;

pub fn findings(grid: &Grid) -> Findings {
    if side(grid) < 4 {
        return Findings::default();
    }
    let proposals: [fn(&Grid) -> Option<Shape>; 7] =
        [band, xor, |_| Some(Shape::Disjoint), both_periodic, diagonal, rays::cone, rays::lines];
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
    let placed = |period: Period| Period { preperiod: grid.first + period.preperiod, ..period };
    let stored = |period: Period| grid.first..period.preperiod + period.length;
    let rows = grid.rows().map(|row| row.iter().map(|&value| value == 0).collect::<Vec<_>>());
    let rows = placed(repeat(rows)?);
    let column = |b| stored(rows).map(|a| grid.loses(a, b)).collect::<Vec<_>>();
    let columns = placed(repeat(grid.column_range().map(column))?);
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

/// The period of a sequence of rows or columns.
fn repeat<T: Hash + Eq>(items: impl Iterator<Item = T>) -> Option<Period> {
    let mut names = HashMap::new();
    let named: Vec<u64> =
        (0..).zip(items).map(|(name, item)| *names.entry(item).or_insert(name)).collect();
    periodic::repeat(named.len(), |index| named[index])
}
