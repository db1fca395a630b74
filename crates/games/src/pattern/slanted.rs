//! Losing cells that repeat along a slant, as they do when a move takes fixed amounts from two heaps.

use super::grid_search::{side, strip_period};
use super::{Grid, Shape};
use crate::period::Period;

/// The longest step that is tried along each side.
const LONGEST: u64 = 24;

/// A cell is like the one a `step` back, as long as both its coordinates stay at `margin` or above.
/// That leads to one of the two strips along the axes, and each of those is periodic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slanted {
    /// What a step adds to a and to b.
    pub step: (u64, u64),
    /// The least coordinate that takes part in steps.
    pub margin: u64,
    /// The period in a of the strip where b is small.
    pub rows: Period,
    /// The period in b of the strip where a is small.
    pub columns: Period,
    /// The losing cells of both strips, to the end of their first rounds, sorted.
    pub cells: Vec<(u64, u64)>,
}

impl Slanted {
    /// The cell near the origin that is like (a, b). O(1).
    pub fn reduce(&self, a: u64, b: u64) -> (u64, u64) {
        let (down, across) = self.step;
        let steps =
            (a.saturating_sub(self.margin) / down).min(b.saturating_sub(self.margin) / across);
        let (a, b) = (a - steps * down, b - steps * across);
        if a < self.margin + down { (a, self.columns.reduce(b)) } else { (self.rows.reduce(a), b) }
    }
}

pub fn fit(grid: &Grid) -> Option<Shape> {
    let longest = (side(grid) / 4).min(LONGEST);
    let mut steps: Vec<_> =
        (1..=longest).flat_map(|a| (1..=longest).map(move |b| (a, b))).collect();
    steps.sort_by_key(|step| step.0 + step.1);
    // The step is fitted on a square that leaves out over half of the grid.
    let end = grid.first + (side(grid) * 2 / 3).min(8 * LONGEST);
    let (step, margin) = steps.into_iter().find_map(|(down, across)| {
        let cells =
            (grid.first..end - down).flat_map(|a| (grid.first..end - across).map(move |b| (a, b)));
        let breaks = cells.filter(|&(a, b)| grid.loses(a, b) != grid.loses(a + down, b + across));
        let mut margins = breaks.map(|(a, b)| a.min(b) + 1);
        let small = |margin: &u64| margin - grid.first <= longest / 2;
        let margin =
            margins.try_fold(grid.first, |most, margin| Some(most.max(margin)).filter(small))?;
        Some(((down, across), margin))
    })?;

    let columns = strip_period(grid, grid.first..margin + step.0, false)?;
    let rows = strip_period(grid, grid.first..margin + step.1, true)?;

    let stored =
        |period: Period, step| grid.first..(period.preperiod + period.length).max(margin + step);
    let near = stored(rows, step.0).flat_map(|a| stored(columns, step.1).map(move |b| (a, b)));
    let in_strip = |a, b| a < margin + step.0 || b < margin + step.1;
    let cells = near.filter(|&(a, b)| in_strip(a, b) && grid.loses(a, b)).collect();
    Some(Shape::Slanted(Slanted { step, margin, rows, columns, cells }))
}
