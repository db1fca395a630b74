//! Losing positions that are spread evenly at an irrational distance.

use super::line::{self, NAMING_ODDS, Regression};
use super::{Line, Sequence, Trend};

/// So many losing positions may come before the line takes over.
const MOST_SKIPPED: usize = 3;

/// The losing positions are `early`, and then `line.at(k)` for each k from `first_k` on.
#[derive(Clone, Debug, PartialEq)]
pub struct Beatty {
    /// The losing positions before the line takes over.
    pub early: Vec<u64>,
    /// Its slope is irrational and above 1.
    pub line: Line,
    /// Where k starts.
    pub first_k: u64,
    /// The slope that least squares give.
    pub fitted_slope: f64,
}

impl Beatty {
    /// Whether the player to move wins. O(log² n).
    pub fn first_wins(&self, n: u64) -> bool {
        !self.early.contains(&n) && self.line.index_of(self.first_k, n).is_none()
    }

    pub(super) fn fit(table: &Sequence, losing: &[u64]) -> Option<Self> {
        // With few long gaps or few short ones, their even spread could be luck.
        if rarer_gaps(losing.get(MOST_SKIPPED..)?) < 7 {
            return None;
        }
        starts(losing).find_map(|(skipped, first_k)| {
            let (early, terms) = losing.split_at(skipped);
            let (line, odds) = Line::fit(first_k, terms)?;
            let complete = line.at(first_k + terms.len() as u64) >= table.end() as i128;
            let named = line.slope.roots != 0 && odds <= NAMING_ODDS && complete;
            let fitted_slope = named.then(|| Regression::through_all(&numbered(terms)))?.slope;
            Some(Self { early: early.to_vec(), line, first_k, fitted_slope })
        })
    }

    /// The slope of a Beatty sequence that has no name.
    pub(super) fn trend(table: &Sequence, losing: &[u64]) -> Option<Trend> {
        let points = (rarer_gaps(losing) >= 20).then(|| numbered(losing))?;
        let Regression { slope, spread } = Regression::fit(&points)?;
        let complete = (table.end() - losing.last()?) as f64 <= slope + 1.0;
        (spread < 0.6 && complete).then_some(Trend::Beatty { slope })
    }
}

/// The ways in which increasing `terms` might begin a line: how many to skip, and the k of the next.
pub(super) fn starts(terms: &[u64]) -> impl Iterator<Item = (usize, u64)> + '_ {
    (0..=MOST_SKIPPED).flat_map(|skipped| {
        let terms = terms.get(skipped..).unwrap_or_default();
        let k =
            line::mean_rise(terms).map(|slope| (terms[0] as f64 / slope.max(1.0)).round() as u64);
        let near = k.into_iter().flat_map(|k| [k, k + 1, k.saturating_sub(1), 0]);
        near.map(move |k| (skipped, k))
    })
}

fn numbered(terms: &[u64]) -> Vec<(u64, u64)> {
    (0..).zip(terms.iter().copied()).collect()
}

/// How often the rarer of two sizes of gap occurs; 0 if there are more sizes.
fn rarer_gaps(terms: &[u64]) -> usize {
    let gaps = || terms.windows(2).map(|pair| pair[1] - pair[0]);
    let short = gaps().min().unwrap_or(0);
    let [shorts, longs] = [short, short + 1].map(|size| gaps().filter(|&gap| gap == size).count());
    if shorts + longs + 1 == terms.len() { shorts.min(longs) } else { 0 }
}
