//! The two kinds of table.

use super::{Findings, grid_search, sequence_search};
use crate::period::Period;
use std::ops::RangeInclusive;

/// The largest index at which a table may start.
pub const MAX_FIRST: u64 = 1_000_000_000_000_000_000;

/// A table of the positions n = 0, 1, 2, …, from integers or from `bool`s with `true` for a win.
pub fn sequence<T: Copy + TryInto<u64>>(values: &[T]) -> Sequence {
    Sequence::new(widen(values).collect())
}

/// A table of the positions (a, b), in which `rows[a][b]` is an integer or `true` for a win.
pub fn grid<T: Copy + TryInto<u64>>(rows: &[impl AsRef<[T]>]) -> Grid {
    let width = rows.first().map_or(0, |row| row.as_ref().len());
    let mut values = Vec::with_capacity(rows.len() * width);
    for (a, row) in rows.iter().enumerate() {
        let len = row.as_ref().len();
        assert!(len == width, "ragged grid: row {a} has {len} values, but row 0 has {width}");
        values.extend(widen(row.as_ref()));
    }
    Grid::new(width, values)
}

fn widen<T: Copy + TryInto<u64>>(values: &[T]) -> impl Iterator<Item = u64> + '_ {
    values.iter().map(|&value| value.try_into().ok().expect("a value is negative or beyond u64"))
}

fn checked_first(first: u64) -> u64 {
    assert!(first <= MAX_FIRST, "a table cannot start at {first}, above {MAX_FIRST}");
    first
}

/// The values of consecutive positions. It prints as a table: `{:.50}` stops after 50 values,
/// and `{:#}` adds colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub(super) first: u64,
    pub(super) values: Vec<u64>,
}

impl Sequence {
    /// Like [`sequence`], without a copy.
    pub fn new(values: Vec<u64>) -> Self {
        Self { first: 0, values }
    }

    /// The same values, for the positions from `first` on.
    pub fn starting_at(self, first: u64) -> Self {
        Self { first: checked_first(first), ..self }
    }

    /// The rules that explain the values and the losing positions, simplest kind first. O(n).
    pub fn findings(&self) -> Findings {
        sequence_search::findings(self)
    }

    /// The findings that follow from a period that a theorem has proved. O(n).
    ///
    /// # Panics
    /// If the table does not show one whole round of the period, or contradicts it.
    pub fn proved_findings(&self, period: Period) -> Findings {
        sequence_search::proved(self, period)
    }

    /// The first position.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The values, from the first position on.
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    pub(super) fn end(&self) -> u64 {
        self.first + self.values.len() as u64
    }

    pub(super) fn at(&self, n: u64) -> u64 {
        self.values[(n - self.first) as usize]
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        (self.first..).zip(self.values.iter().copied())
    }
}

/// The values of the positions (a, b) in a rectangle. It prints as a table: `{:.20}` stops after
/// 20 rows and columns, and `{:#}` adds colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) first: u64,
    pub(super) width: usize,
    pub(super) values: Vec<u64>,
}

impl Grid {
    /// Like [`grid`], from rows of `width` values laid end to end, without a copy.
    pub fn new(width: usize, values: Vec<u64>) -> Self {
        let len = values.len();
        let left = len.checked_rem(width).unwrap_or(len);
        assert!(left == 0, "ragged grid: {len} values do not fill rows of {width}");
        Self { first: 0, width, values }
    }

    /// The same values, with both coordinates counted from `first`.
    pub fn starting_at(self, first: u64) -> Self {
        Self { first: checked_first(first), ..self }
    }

    /// The rule that explains the losing cells, if there is one. O(cells).
    pub fn findings(&self) -> Findings {
        grid_search::findings(self)
    }

    /// The first value of both coordinates.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The number of columns, which are the values of b.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows, which are the values of a.
    pub fn height(&self) -> usize {
        self.values.len().checked_div(self.width).unwrap_or(0)
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.values.chunks(self.width.max(1))
    }

    pub(super) fn row_range(&self) -> RangeInclusive<u64> {
        self.first..=self.first + self.height() as u64 - 1
    }

    pub(super) fn column_range(&self) -> RangeInclusive<u64> {
        self.first..=self.first + self.width as u64 - 1
    }

    pub(super) fn loses(&self, a: u64, b: u64) -> bool {
        self.values[(a - self.first) as usize * self.width + (b - self.first) as usize] == 0
    }
}
