//! Straight lines rounded down to whole numbers, and how to fit them.

use super::Surd;

/// An irrational slope is named only if one so simple would fit by chance less often than this.
pub const NAMING_ODDS: f64 = 1.0 / 32.0;
/// So many points pin a slope down as far as `f64` can tell.
const MOST_FITTED: usize = 50_000;
/// Steeper lines are not tried, which keeps the arithmetic of surds within `i64`.
const STEEPEST: f64 = 10_000.0;

/// The whole numbers floor(`slope` · k + `offset` / `slope.denominator`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Positive.
    pub slope: Surd,
    /// In parts of the slope's denominator. With an irrational slope they make a whole number.
    pub offset: i128,
}

impl Line {
    /// The exact height at `k`. O(log k).
    pub fn at(self, k: u64) -> i128 {
        (self.slope.numerator_times(k) + self.offset).div_euclid(self.slope.denominator as i128)
    }

    /// The least k from `first` on at which the line has height `y`.
    pub(super) fn index_of(self, first: u64, y: u64) -> Option<u64> {
        // The estimate only narrows the search: `f64` is off by far less than one part in 2^40.
        let intercept = self.offset / self.slope.denominator as i128;
        let estimate = ((y as i128 - intercept) as f64 / self.slope.approximate()) as u64;
        let slack = 2 + (estimate >> 40);
        let high = estimate.saturating_add(slack).max(first);
        let k = least(estimate.saturating_sub(slack).max(first), high, |k| self.at(k) >= y as i128);
        (self.at(k) == y as i128).then_some(k)
    }

    /// The line with these heights from k = `first` on, fitted on the first half of them,
    /// and the odds that so simple a slope fits them all by chance.
    pub(super) fn fit(first: u64, heights: &[u64]) -> Option<(Self, f64)> {
        let slope = mean_rise(heights)?;
        if !(1.0 / STEEPEST..STEEPEST).contains(&slope) {
            return None;
        }
        let start = (first == 0).then_some(heights[0] as i128);
        let mut intercepts = start.into_iter().chain([0, -1, 1, -2, 2, -3, 3]);
        (1..=heights.len() / 8)
            .take(12)
            .find_map(|denominator| Some((Self::rational(first, heights, denominator)?, 0.0)))
            .or_else(|| intercepts.find_map(|at_zero| Self::irrational(first, heights, at_zero)))
    }

    fn rational(first: u64, heights: &[u64], run: usize) -> Option<Self> {
        let rise =
            heights[run].checked_sub(heights[0]).filter(|rise| (1..1 << 20).contains(rise))?;
        let slope = Surd::new(rise as i64, 0, 1, run as i64);
        let lowest_offset = |(k, &y): (u64, &u64)| {
            y as i128 * slope.denominator as i128 - slope.whole as i128 * k as i128
        };
        let offset = (first..).zip(&heights[..run]).map(lowest_offset).max()?;
        let line = Self { slope, offset };
        let starts_right = (first..).zip(&heights[..run]).all(|(k, &y)| line.at(k) == y as i128);
        let mut rises = heights.iter().zip(&heights[run..]).rev();
        (starts_right && rises.all(|(from, to)| from + rise == *to)).then_some(line)
    }

    fn irrational(first: u64, heights: &[u64], at_zero: i128) -> Option<(Self, f64)> {
        let all = Bounds::of(first, heights, at_zero)?;
        let fitted = &heights[..heights.len().div_ceil(2).min(MOST_FITTED)];
        let (low, high) = Bounds::of(first, fitted, at_zero)?.slopes();
        if high - low > 0.5 || high > STEEPEST {
            return None;
        }
        let (slope, rank) = Surd::simplest_between(low, high)?;
        let line = Self { slope, offset: at_zero * slope.denominator as i128 };
        let exact = |(y, k): (i128, i128)| line.at(k as u64) == y + at_zero;
        let (low, high) = all.slopes();
        let odds = rank * (high - low) * (1 + 2 * at_zero.abs().min(3)) as f64;
        (exact(all.floor) && exact(all.ceiling)).then_some((line, odds))
    }
}

/// The two points (y, k) that hem in a slope with y = floor(slope · k) the most, from below and
/// from above. A slope that suits both suits every point.
struct Bounds {
    floor: (i128, i128),
    ceiling: (i128, i128),
}

impl Bounds {
    fn of(first: u64, heights: &[u64], at_zero: i128) -> Option<Self> {
        let mut points = (first as i128..).zip(heights).map(|(k, &y)| (y as i128 - at_zero, k));
        if first == 0 && points.next()?.0 != 0 {
            return None;
        }
        let start = points.next()?;
        let (mut floor, mut ceiling) = (start, start);
        for (y, k) in points {
            if y * floor.1 > floor.0 * k {
                floor = (y, k);
            }
            if (y + 1) * ceiling.1 < (ceiling.0 + 1) * k {
                ceiling = (y, k);
            }
            if floor.0 * ceiling.1 >= (ceiling.0 + 1) * floor.1 {
                return None;
            }
        }
        Some(Self { floor, ceiling })
    }

    fn slopes(&self) -> (f64, f64) {
        let Self { floor, ceiling } = self;
        (floor.0 as f64 / floor.1 as f64, (ceiling.0 + 1) as f64 / ceiling.1 as f64)
    }
}

/// The mean step between at least six heights.
pub fn mean_rise(heights: &[u64]) -> Option<f64> {
    let rise = heights.last()?.checked_sub(heights[0]).filter(|_| heights.len() >= 6)?;
    Some(rise as f64 / (heights.len() - 1) as f64)
}

/// The least k in `low..=high` that passes a test which all larger ones pass too, or else `high`.
pub fn least(mut low: u64, mut high: u64, passes: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = if passes(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

/// A least-squares line through points (x, y).
pub struct Regression {
    pub slope: f64,
    /// The greatest distance in y from a point to the line.
    pub spread: f64,
}

impl Regression {
    /// The line through all the points, if the later half stay about as close to the line
    /// through the earlier half as those do.
    pub fn fit(points: &[(u64, u64)]) -> Option<Self> {
        let earlier = Some(&points[..points.len() / 2]).filter(|earlier| earlier.len() >= 4)?;
        let tolerance = 2.0 * Self::through_all(earlier).spread + 0.5;
        (Self::through(earlier, points).spread <= tolerance).then(|| Self::through_all(points))
    }

    pub fn through_all(points: &[(u64, u64)]) -> Self {
        Self::through(points, points)
    }

    fn through(fitted: &[(u64, u64)], measured: &[(u64, u64)]) -> Self {
        // Counting from the first point keeps a table that starts far out within reach of `f64`.
        let (left, bottom) = fitted[0];
        let moved = |&(x, y): &(u64, u64)| ((x - left) as f64, (y as i64 - bottom as i64) as f64);
        let mean = |of: &dyn Fn((f64, f64)) -> f64| {
            fitted.iter().map(moved).map(of).sum::<f64>() / fitted.len() as f64
        };
        let (mid_x, mid_y) = (mean(&|(x, _)| x), mean(&|(_, y)| y));
        let variance = mean(&|(x, _)| (x - mid_x).powi(2)).max(f64::MIN_POSITIVE);
        let slope = mean(&|(x, y)| (x - mid_x) * (y - mid_y)) / variance;
        let distance = |(x, y): (f64, f64)| (y - mid_y - slope * (x - mid_x)).abs();
        Self { slope, spread: measured.iter().map(moved).map(distance).fold(0.0, f64::max) }
    }
}
