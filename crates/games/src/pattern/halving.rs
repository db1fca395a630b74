//! Values that follow from the binary digits of the position.

use super::{Sequence, evidence};
use std::collections::BTreeMap;

/// At most so many values may come before the rule takes over.
const MOST_EXCEPTIONS: u64 = 32;

/// After the listed `values`, the value at 2n follows `even` and the value at 2n + 1 follows `odd`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halving {
    /// The first position of the table.
    pub first: u64,
    /// The values from `first` on that the rule does not give.
    pub values: Vec<u64>,
    /// The value at 2n.
    pub even: Branch,
    /// The value at 2n + 1.
    pub odd: Branch,
}

/// A value in terms of n, which is half of its position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Branch {
    /// `factor` · n + `offset`.
    Linear { factor: u32, offset: i64 },
    /// `factor` · value(n + `shift`) + `offset`.
    Scaled { shift: i64, factor: u32, offset: i64 },
    /// What `cases` pairs with value(n + `shift`), or else `otherwise`.
    Lookup { shift: i64, cases: Vec<(u64, u64)>, otherwise: u64 },
}

impl Branch {
    /// Saturates far above `u64`. No branch brings such a value back down, save by `otherwise`.
    fn apply(&self, n: u64, value: impl Fn(u64) -> i128) -> i128 {
        match self {
            Self::Linear { factor, offset } => *factor as i128 * n as i128 + *offset as i128,
            Self::Scaled { shift, factor, offset } => value(n.saturating_add_signed(*shift))
                .saturating_mul(*factor as i128)
                .saturating_add(*offset as i128),
            Self::Lookup { shift, cases, otherwise } => {
                let key = value(n.saturating_add_signed(*shift));
                let case = cases.iter().find(|case| case.0 as i128 == key);
                case.map_or(*otherwise, |case| case.1) as i128
            }
        }
    }

    /// Whether the table bears it out at `position`.
    fn holds(&self, table: &Sequence, position: u64) -> bool {
        let lowest = match self {
            Self::Linear { .. } => 0,
            // The value that it builds on must be in the table, and come earlier.
            Self::Scaled { shift, .. } | Self::Lookup { shift, .. } => {
                (2 * (table.first as i64 - shift)).max(2 * shift + 1) as u64
            }
        };
        position >= lowest
            && self.apply(position / 2, |n| table.at(n) as i128) == table.at(position) as i128
    }

    /// The simplest branch that is fitted from `settled` to the middle, and holds to the end.
    fn fit(table: &Sequence, settled: u64, parity: u64) -> Option<Self> {
        let positions = |end: u64| (settled + (settled + parity) % 2..end).step_by(2);
        let fitted = || positions(table.first + table.values.len() as u64 / 2);
        let pairs = |shift: i64| {
            fitted().map(move |at| (table.at((at / 2).saturating_add_signed(shift)), table.at(at)))
        };
        let linear = line_through(fitted().map(|at| (at / 2, table.at(at))))
            .map(|(factor, offset)| Self::Linear { factor, offset });
        let scaled = [0, -1, 1].into_iter().filter_map(|shift| {
            let (factor, offset) = line_through(pairs(shift))?;
            Some(Self::Scaled { shift, factor, offset })
        });
        let lookup = [0, -1, 1].into_iter().filter_map(|shift| Self::lookup(shift, pairs(shift)));
        let mut branches = linear.into_iter().chain(scaled).chain(lookup);
        branches.find(|branch| positions(table.end()).all(|at| branch.holds(table, at)))
    }

    fn lookup(shift: i64, pairs: impl Iterator<Item = (u64, u64)>) -> Option<Self> {
        let mut images = BTreeMap::new();
        for (key, image) in pairs.take(4096) {
            if *images.entry(key).or_insert(image) != image {
                return None;
            }
        }
        // Keys that are yet to come will be large, so the largest so far speaks for them.
        let otherwise = *images.values().next_back()?;
        let cases: Vec<_> = images.into_iter().filter(|case| case.1 != otherwise).collect();
        (cases.len() <= 4).then_some(Self::Lookup { shift, cases, otherwise })
    }
}

/// The rising line with whole coefficients through the first two points that differ in x.
fn line_through(points: impl Iterator<Item = (u64, u64)>) -> Option<(u32, i64)> {
    let mut points = points.map(|(x, y)| (x as i128, y as i128));
    let (x, y) = points.next()?;
    let (other_x, other_y) = points.find(|point| point.0 != x)?;
    let factor = u32::try_from((other_y - y) / (other_x - x)).ok()?;
    Some((factor, i64::try_from(y - factor as i128 * x).ok()?))
}

impl Halving {
    /// The value at `n`, or `None` if it is beyond `u64`. O(log n).
    ///
    /// # Panics
    /// If `n` comes before the table.
    pub fn value(&self, n: u64) -> Option<u64> {
        assert!(n >= self.first, "the table starts at {}, after {n}", self.first);
        self.wide_value(n).try_into().ok()
    }

    /// The first position that the branches give.
    pub fn start(&self) -> u64 {
        self.first + self.values.len() as u64
    }

    fn wide_value(&self, n: u64) -> i128 {
        if n < self.start() {
            return self.values[(n - self.first) as usize] as i128;
        }
        self.branch(n).apply(n / 2, |half| self.wide_value(half))
    }

    fn branch(&self, n: u64) -> &Branch {
        if n % 2 == 0 { &self.even } else { &self.odd }
    }

    pub(super) fn fit(table: &Sequence) -> Option<Self> {
        let len = table.values.len();
        let settled = table.first + (len as u64 / 6).min(MOST_EXCEPTIONS);
        if settled < 2 * table.first + 3 {
            return None;
        }
        let (even, odd) = (Branch::fit(table, settled, 0)?, Branch::fit(table, settled, 1)?);
        let mut rule = Self { first: table.first, values: vec![], even, odd };
        let exception = (table.first..settled).rfind(|&n| !rule.branch(n).holds(table, n));
        rule.values = (table.first..exception.map_or(0, |n| n + 1)).map(|n| table.at(n)).collect();

        // A branch that could sink below every value so far might one day go negative.
        let least = *table.values[(settled / 2 - 1 - table.first) as usize..].iter().min()? as i128;
        let sinks = |branch: &Branch| {
            matches!(branch, Branch::Scaled { .. }) && branch.apply(1, |_| least) < least
        };
        let constant = |branch: &Branch| matches!(branch, Branch::Linear { factor: 0, .. });
        let branches = [&rule.even, &rule.odd];
        let sound = !branches.into_iter().any(sinks) && !branches.into_iter().all(constant);
        (sound && evidence::is_convincing(&table.values, len / 2)).then_some(rule)
    }
}
