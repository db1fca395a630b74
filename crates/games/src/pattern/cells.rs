//! The shapes that the losing cells of a grid can form.

use super::{Line, Slanted, Surd};
use crate::period::Period;

/// The cell (a, b) loses when it is in `shape`, unless it is among the `exceptions`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    /// The shape.
    pub shape: Shape,
    /// A few cells near the origin that lose though not in the shape, or win though in it.
    pub exceptions: Vec<(u64, u64)>,
}

/// A set of cells (a, b).
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    /// a = b.
    Equal,
    /// b - a is from `low` to `high`; one of them may be open.
    Band { low: Option<i64>, high: Option<i64> },
    /// a xor b is one of these.
    Xor(Vec<u64>),
    /// a xor b = a + b: they have no bit in common.
    Disjoint,
    /// (a mod `period`, b - a) is among the `cells`: a band with holes that repeat.
    Diagonal { period: u64, cells: Vec<(u64, i64)> },
    /// (`rows.reduce(a)`, `columns.reduce(b)`) is among the sorted `cells`.
    Periodic { rows: Period, columns: Period, cells: Vec<(u64, u64)> },
    /// Repeats along a slant.
    Slanted(Slanted),
    /// Between two lines.
    Cone(Cone),
    /// (a, b) is on the first ray, or (b, a) is on the second.
    Lines([Option<Ray>; 2]),
}

/// The cells with b ≤ `edges[0].at(a)` and a ≤ `edges[1].at(b)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cone {
    /// One of them may be open.
    pub edges: [Option<Line>; 2],
    /// The slopes that least squares give.
    pub fitted_slopes: [Option<f64>; 2],
    /// Whether the cells with a = b are left out.
    pub without_diagonal: bool,
    /// Whether the cells with a = 0 or b = 0 are added.
    pub with_axes: bool,
}

/// The pairs (`small.at(k)`, `large.at(k)`) for each k from `first_k` on.
#[derive(Clone, Debug, PartialEq)]
pub struct Ray {
    /// The smaller coordinate.
    pub small: Line,
    /// The larger coordinate.
    pub large: Line,
    /// Where k starts.
    pub first_k: u64,
    /// The slope of the larger coordinate against the smaller that least squares give.
    pub fitted_slope: f64,
}

impl Ray {
    /// The exact slope of the larger coordinate against the smaller.
    pub fn slope(&self) -> Surd {
        self.large.slope.over(self.small.slope)
    }
}

impl Cells {
    /// Whether the player to move wins (a, b). O(log² max(a, b)) at most.
    pub fn first_wins(&self, a: u64, b: u64) -> bool {
        self.shape.row(a)(b) == self.exceptions.contains(&(a, b))
    }
}

impl Shape {
    /// Tells for each b whether (a, b) is in the shape, with the work for the row done once.
    pub(super) fn row(&self, a: u64) -> Box<dyn Fn(u64) -> bool + '_> {
        let lead = move |b: u64| b as i128 - a as i128;
        match self {
            Self::Equal => Box::new(move |b| a == b),
            Self::Band { low, high } => {
                let band = low.map_or(i128::MIN, i128::from)..=high.map_or(i128::MAX, i128::from);
                Box::new(move |b| band.contains(&lead(b)))
            }
            Self::Xor(xors) => Box::new(move |b| xors.contains(&(a ^ b))),
            Self::Disjoint => Box::new(move |b| a & b == 0),
            Self::Diagonal { period, cells } => {
                let cells = in_row(cells, a % period);
                Box::new(move |b| cells.binary_search_by_key(&lead(b), |c| c.1 as i128).is_ok())
            }
            Self::Periodic { rows, columns, cells } => {
                let cells = in_row(cells, rows.reduce(a));
                Box::new(move |b| cells.binary_search_by_key(&columns.reduce(b), |c| c.1).is_ok())
            }
            Self::Slanted(rule) => {
                Box::new(move |b| rule.cells.binary_search(&rule.reduce(a, b)).is_ok())
            }
            Self::Cone(cone) => {
                let [upper, lower] = cone.edges;
                let reaches = |b| lower.map_or(true, |edge| edge.at(b) >= a as i128);
                let low = super::line::least(0, u64::MAX, reaches);
                let high = upper.map_or(i128::MAX, |edge| edge.at(a));
                let inside = low as i128..=if reaches(low) { high } else { -1 };
                Box::new(move |b| {
                    cone.with_axes && (a == 0 || b == 0)
                        || inside.contains(&(b as i128)) && !(cone.without_diagonal && a == b)
                })
            }
            Self::Lines([upper, lower]) => {
                let partner = |known: Line, other: Line, first_k| {
                    known.index_of(first_k, a).map(|k| other.at(k))
                };
                let partners = [
                    upper.as_ref().and_then(|ray| partner(ray.small, ray.large, ray.first_k)),
                    lower.as_ref().and_then(|ray| partner(ray.large, ray.small, ray.first_k)),
                ];
                Box::new(move |b| partners.contains(&Some(b as i128)))
            }
        }
    }
}

fn in_row<T>(cells: &[(u64, T)], row: u64) -> &[(u64, T)] {
    &cells[cells.partition_point(|cell| cell.0 < row)..cells.partition_point(|cell| cell.0 <= row)]
}
