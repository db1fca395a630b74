//! Fits lines to a grid: through its losing cells, or along the edges of the cone that they fill.

use super::grid_search::side;
use super::line::{NAMING_ODDS, Regression};
use super::{Cone, Grid, Line, Ray, Shape, Trend, beatty, evidence};

/// A grid as it is, or with a and b swapped, so that one piece of code serves both of its sides.
#[derive(Clone, Copy)]
struct View<'a> {
    grid: &'a Grid,
    swapped: bool,
}

impl<'a> View<'a> {
    fn both(grid: &'a Grid) -> [Self; 2] {
        [false, true].map(|swapped| Self { grid, swapped })
    }

    fn loses(self, x: u64, y: u64) -> bool {
        if self.swapped { self.grid.loses(y, x) } else { self.grid.loses(x, y) }
    }

    /// The last x and the last y.
    fn last(self) -> (u64, u64) {
        let (a, b) = (*self.grid.row_range().end(), *self.grid.column_range().end());
        if self.swapped { (b, a) } else { (a, b) }
    }

    /// The losing cells with x ≤ y, in order, unless they are too many for a line.
    fn points(self) -> Option<Vec<(u64, u64)>> {
        let (last_x, last_y) = self.last();
        let most = 4 * side(self.grid) as usize;
        let cells = (self.grid.first..=last_x).flat_map(|x| (x..=last_y).map(move |y| (x, y)));
        let points: Vec<_> = cells.filter(|&(x, y)| self.loses(x, y)).take(most).collect();
        (points.len() < most).then_some(points)
    }

    /// The last losing y for each x, until it meets the border. It leaves out the first rows,
    /// where the axes and the exceptions are.
    fn edge(self) -> Option<Vec<(u64, u64)>> {
        let (last_x, last_y) = self.last();
        let top = |x| Some((x, (self.grid.first.max(1)..=last_y).rfind(|&y| self.loses(x, y))?));
        let tops = (self.grid.first + 2..=last_x).map(top);
        tops.take_while(|top| top.map_or(true, |(_, y)| y < last_y)).collect()
    }
}

/// What `fit` makes of each side that has points enough, if it suits them all, and one at least.
fn on_both_sides<T>(
    sides: &[Option<Vec<(u64, u64)>>; 2],
    fit: impl Fn(&[(u64, u64)]) -> Option<T>,
) -> Option<[Option<T>; 2]> {
    let fit_side = |side: &Option<Vec<(u64, u64)>>| match side.as_deref()? {
        points if points.len() < 4 => Some(None),
        points => fit(points).map(Some),
    };
    let fits = [fit_side(&sides[0])?, fit_side(&sides[1])?];
    fits.iter().any(Option::is_some).then_some(fits)
}

pub fn cone(grid: &Grid) -> Option<Shape> {
    let fits = on_both_sides(&View::both(grid).map(View::edge), |points| {
        let heights: Vec<u64> = points.iter().map(|point| point.1).collect();
        let (line, odds) = Line::fit(points[0].0, &heights)?;
        (odds <= NAMING_ODDS).then_some((line, Regression::through_all(points).slope))
    })?;
    let edges = fits.map(|fit| fit.map(|fit| fit.0));
    let middle = grid.first + side(grid) / 2 - 1;
    let has_diagonal = edges.iter().flatten().all(|edge| edge.at(middle) >= middle as i128);
    Some(Shape::Cone(Cone {
        edges,
        fitted_slopes: fits.map(|fit| fit.map(|fit| fit.1)),
        without_diagonal: has_diagonal && !grid.loses(middle, middle),
        with_axes: grid.first == 0 && grid.loses(0, middle) && grid.loses(middle, 0),
    }))
}

pub fn lines(grid: &Grid) -> Option<Shape> {
    on_both_sides(&View::both(grid).map(View::points), ray).map(Shape::Lines)
}

fn ray(points: &[(u64, u64)]) -> Option<Ray> {
    let (smalls, larges): (Vec<u64>, Vec<u64>) = points.iter().copied().unzip();
    let mut starts = beatty::starts(&smalls);
    starts.find_map(|(skipped, first_k)| {
        let (small, small_odds) = Line::fit(first_k, &smalls[skipped..])?;
        let (large, large_odds) = Line::fit(first_k, &larges[skipped..])?;
        let [low, high] = [small, large].map(|line| line.slope.approximate());
        // Where each number is in one pair and the differences rise evenly, as in Wythoff's game,
        // algebra leaves the slopes no choice.
        let is_whole = |x: f64| (x - x.round()).abs() < 1e-9;
        let forced = (1.0 / low + 1.0 / high - 1.0).abs() < 1e-9 && is_whole(high - low);
        let named = forced || small_odds.max(large_odds) <= NAMING_ODDS;
        let fitted_slope = Regression::through_all(&points[skipped..]).slope;
        (named && low >= 1.0 && small.slope.radicand == large.slope.radicand).then_some(Ray {
            small,
            large,
            first_k,
            fitted_slope,
        })
    })
}

/// The slopes of lines or of a cone that no exact formula was found for.
pub fn trend(grid: &Grid) -> Option<Trend> {
    lines_trend(grid).or_else(|| cone_trend(grid))
}

fn lines_trend(grid: &Grid) -> Option<Trend> {
    let size = side(grid) as f64;
    let last = grid.first + side(grid);
    let fits = on_both_sides(&View::both(grid).map(View::points), |points| {
        let fit = Regression::fit(points)?;
        // Each later cell fell in a narrow strip, and they go on to the border.
        let bits = (points.len() / 2) as f64 * (size / (8.0 * fit.spread + 2.0)).log2();
        let reaches = last.saturating_sub(points.last()?.1) <= side(grid) / 4;
        let narrow = fit.spread <= size / 25.0 && (0.9..size / 4.0).contains(&fit.slope);
        (narrow && reaches && bits >= evidence::needed(grid.values.len())).then_some(fit)
    })?;
    let spread = fits.iter().flatten().map(|fit| fit.spread).fold(0.0, f64::max);
    Some(Trend::Lines { slopes: fits.map(|fit| fit.map(|fit| fit.slope)), spread })
}

fn cone_trend(grid: &Grid) -> Option<Trend> {
    let slopes = on_both_sides(&View::both(grid).map(View::edge), |points| {
        Regression::fit(points)
            .filter(|fit| fit.spread < 1.0 && fit.slope > 0.1)
            .map(|fit| fit.slope)
    })?;
    // Past the first rows, and off the axes and the diagonal, each row must lose in one run.
    let is_solid = |a: u64| {
        let columns = grid.column_range().filter(|&b| b != 0 && b != a);
        let losses = columns.map(|b| grid.loses(a, b));
        !losses.skip_while(|&loses| !loses).skip_while(|&loses| loses).any(|loses| loses)
    };
    let opens = slopes.iter().map(|slope| slope.unwrap_or(f64::INFINITY)).product::<f64>() > 1.1;
    (opens && grid.row_range().skip(2).all(is_solid)).then_some(Trend::Cone { slopes })
}
