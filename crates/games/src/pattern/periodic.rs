//! Values that repeat, and losing positions that do.

use super::{Rule, Sequence, evidence};
use crate::period::Period;

/// From the preperiod on, value(n + period) = value(n) + `step`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Periodic {
    /// The first position of the table.
    pub first: u64,
    /// The period; its preperiod is a position.
    pub period: Period,
    /// What each round adds; 0 if the values just repeat.
    pub step: u64,
    /// The values from `first` to the end of the first round.
    pub values: Vec<u64>,
}

/// From `start` on, n loses exactly when n mod `modulus` is among the `residues`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Residues {
    /// The losing positions below `start`.
    pub early: Vec<u64>,
    /// Where the residues take over.
    pub start: u64,
    /// The least modulus that works.
    pub modulus: u64,
    /// The losing residues, in increasing order.
    pub residues: Vec<u64>,
}

impl Residues {
    /// Whether the player to move wins. O(log) of the lists.
    pub fn first_wins(&self, n: u64) -> bool {
        if n < self.start {
            return self.early.binary_search(&n).is_err();
        }
        self.residues.binary_search(&(n % self.modulus)).is_err()
    }
}

/// The least period by which the first half of `len` terms predicts the second, if it comes round
/// three times and the terms that break it have plainly stopped.
pub(super) fn repeat(len: usize, term: impl Fn(usize) -> u64) -> Option<Period> {
    let period = Period::find(len, (len / 2).max(1), &term)?;
    let (preperiod, length) = (period.preperiod as usize, period.length as usize);
    let breaks: Vec<usize> = (0..preperiod).filter(|&i| term(i) != term(i + length)).collect();
    let rounds = (len - preperiod) / length;
    let round = || (len - length..len).map(&term).collect::<Vec<_>>();
    let is_shown = rounds >= 16 || rounds >= 3 && !is_self_similar(&round());
    (is_shown && evidence::is_long_silence(&breaks, len - length)).then_some(period)
}

/// Whether a round nearly repeats within itself at a power of 2 or 3. Rules on the digits of n do
/// so at every power, and one of those always looks like a period for a few rounds.
fn is_self_similar(round: &[u64]) -> bool {
    let len = round.len();
    [2, 3].into_iter().filter(|base| len % (base * base * base) == 0).any(|base| {
        let misses = (0..len).filter(|&i| round[i] != round[(i + len / base) % len]).count();
        (misses as f64) < 0.6 * evidence::odds_of_differing(round) * len as f64
    })
}

impl Periodic {
    /// The value at `n`, or `None` if it is beyond `u64`. O(1).
    ///
    /// # Panics
    /// If `n` comes before the table.
    pub fn value(&self, n: u64) -> Option<u64> {
        assert!(n >= self.first, "the table starts at {}, after {n}", self.first);
        let like = self.period.reduce(n);
        let rounds = (n - like) / self.period.length;
        self.step.checked_mul(rounds)?.checked_add(self.values[(like - self.first) as usize])
    }

    /// The rule with this period, if the whole table obeys it.
    pub(super) fn with_period(table: &Sequence, period: Period, step: u64) -> Option<Self> {
        let stored = period.preperiod.checked_sub(table.first)?.checked_add(period.length)?;
        let values = table.values.get(..usize::try_from(stored).ok()?)?.to_vec();
        let rule = Self { first: table.first, period, step, values };
        table.entries().all(|(n, value)| rule.value(n) == Some(value)).then_some(rule)
    }

    pub(super) fn fit(table: &Sequence) -> Option<Self> {
        let values = &table.values;
        // The differences repeat in both cases, and their sum over a round is the step.
        let rise = |index: usize| values[index + 1].wrapping_sub(values[index]);
        let Period { preperiod, length } = repeat(values.len().checked_sub(1)?, rise)?;
        let (start, stored) = (preperiod as usize, (preperiod + length) as usize);
        let step = values[stored].checked_sub(values[start])?;
        let convincing = if length == 1 && step == 0 {
            let others: Vec<usize> = (0..start).filter(|&i| values[i] != values[start]).collect();
            evidence::have_ended(&others, values.len())
        } else {
            evidence::is_convincing(values, stored)
        };
        let period = Period { preperiod: table.first + preperiod, length };
        convincing.then(|| Self::with_period(table, period, step))?
    }

    /// Whether a table that ends at `end` shows so many rounds that no other rule need be tried.
    pub(super) fn is_plain(&self, end: u64) -> bool {
        (end - self.period.preperiod) / self.period.length >= 8
    }

    /// The losing positions that these values imply.
    pub(super) fn losses(&self) -> Rule {
        let losing = (self.first..).zip(&self.values).filter(|&(_, &value)| value == 0);
        let losing: Vec<u64> = losing.map(|(n, _)| n).collect();
        if self.step > 0 || losing.last() < Some(&self.period.preperiod) {
            return Rule::Finite(losing);
        }
        // The losses may repeat sooner, and from earlier on, than the values do.
        let round = self.period.length as usize;
        let loses = |index: usize| u64::from(self.value(self.first + index as u64) == Some(0));
        let period = Period::find(self.values.len() + round, round, loses).expect("it repeats");
        let (start, modulus) = (self.first + period.preperiod, period.length);
        let in_round = losing.iter().filter(|&n| (start..start + modulus).contains(n));
        let mut residues: Vec<u64> = in_round.map(|n| n % modulus).collect();
        residues.sort_unstable();
        let early = losing.into_iter().take_while(|&n| n < start).collect();
        let start = if start == self.first { 0 } else { start };
        Rule::Residues(Residues { early, start, modulus, residues })
    }
}
