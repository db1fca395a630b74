//! What a search returns.

use super::{Beatty, Cells, Halving, Periodic, Recurrence, Residues};
use std::fmt;
use std::ops::{Deref, RangeInclusive};

/// A rule behind a table. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    /// The values repeat, or repeat with a constant step added.
    Periodic(Periodic),
    /// The losing positions are some residues.
    Residues(Residues),
    /// These positions lose, and no other does.
    Finite(Vec<u64>),
    /// Each losing position follows from those before it.
    Recurrence(Recurrence),
    /// The losing positions are the multiples of a quadratic irrational, rounded down.
    Beatty(Beatty),
    /// The values at 2n and 2n + 1 follow from n or from the value at n.
    Halving(Halving),
    /// The losing cells of a grid form a shape.
    Cells(Cells),
    /// The losing positions follow a slope that has no known exact value.
    Trend(Trend),
}

/// A fitted slope without a formula. For a grid it is that of b against a, above the diagonal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    /// The k-th losing position stays within 1 of a line.
    Beatty {
        /// The mean distance between losing positions.
        slope: f64,
    },
    /// The losing cells stay close to a line, or to one on each side of the diagonal.
    Lines {
        /// The slope of b against a above the diagonal, and of a against b below it.
        slopes: [Option<f64>; 2],
        /// The greatest distance from a cell to its line, along the larger coordinate.
        spread: f64,
    },
    /// The losing cells fill a cone.
    Cone {
        /// The slope of the largest b against a, and of the largest a against b.
        slopes: [Option<f64>; 2],
    },
}

impl Rule {
    /// Whether the player to move wins position `n` of a sequence, from the table's start on.
    /// `None` for a trend, and for a grid, whose rule is asked with [`Cells::first_wins`].
    pub fn first_wins(&self, n: u64) -> Option<bool> {
        Some(match self {
            Self::Periodic(rule) => rule.value(n) != Some(0),
            Self::Halving(rule) => rule.value(n) != Some(0),
            Self::Residues(rule) => rule.first_wins(n),
            Self::Finite(losing) => losing.binary_search(&n).is_err(),
            Self::Recurrence(rule) => rule.first_wins(n),
            Self::Beatty(rule) => rule.first_wins(n),
            Self::Cells(_) | Self::Trend(_) => return None,
        })
    }

    /// The value at `n`, from the table's start on, if the rule gives values and it fits in `u64`.
    pub fn value(&self, n: u64) -> Option<u64> {
        match self {
            Self::Periodic(rule) => rule.value(n),
            Self::Halving(rule) => rule.value(n),
            _ => None,
        }
    }
}

/// A rule, and how far it can be trusted. It prints a sentence a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The rule.
    pub rule: Rule,
    /// Whether a theorem gives the rule. If not, it is a conjecture.
    pub proved: bool,
    /// The positions on which it was checked: one range for a sequence, two for a grid.
    pub checked: Vec<RangeInclusive<u64>>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rule = self.rule.to_string().replace(". ", ".\n  ");
        if self.proved {
            return write!(f, "{rule}\n  Proved for every n, by the periodicity theorem.");
        }
        let names: &[&str] = if self.checked.len() == 1 { &["n"] } else { &["a", "b"] };
        let ranges: Vec<String> = (names.iter().zip(&self.checked))
            .map(|(name, range)| format!("{name} = {} to {}", range.start(), range.end()))
            .collect();
        write!(f, "{rule}\n  Conjecture, checked for {}.", ranges.join(" and "))
    }
}

/// A slice of findings that prints them all, or "no pattern found".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings(pub(super) Vec<Finding>);

impl Deref for Findings {
    type Target = [Finding];

    fn deref(&self) -> &[Finding] {
        &self.0
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let findings: Vec<String> = self.iter().map(Finding::to_string).collect();
        f.write_str(&if self.is_empty() { "no pattern found".into() } else { findings.join("\n") })
    }
}
