//! Prints tables for a terminal. A losing position is `[0]`; among bare wins and losses it is `L`.

use super::{Grid, Sequence};
use std::fmt::{self, Formatter};

/// How the values of one table are written.
struct Style {
    only_outcomes: bool,
    width: usize,
}

impl Style {
    /// `label` is the largest column heading.
    fn new<'a>(all: &[u64], shown: impl Iterator<Item = &'a u64>, label: u64) -> Self {
        let only_outcomes = all.iter().all(|&value| value <= 1);
        let widest = shown.copied().fold(label, u64::max).to_string().len();
        Self { only_outcomes, width: widest.max(2) + 1 }
    }

    fn heading(
        &self,
        f: &mut Formatter,
        corner: &str,
        labels: std::ops::Range<u64>,
    ) -> fmt::Result {
        let width = self.width;
        let labels: String = labels.map(|label| format!("{label:>width$} ")).collect();
        let rule = "-".repeat(corner.len() + 1) + "+" + &"-".repeat(labels.len());
        write!(f, "{corner} |{}\n{rule}", labels.trim_end())
    }

    fn row(&self, f: &mut Formatter, label: &str, values: &[u64]) -> fmt::Result {
        let (on, off) = if f.alternate() { ("\x1b[1;31m", "\x1b[0m") } else { ("", "") };
        let width = self.width;
        let cell = |&value: &u64| match (value, self.only_outcomes) {
            (0, true) => format!("{on}{:>width$}{off} ", "L"),
            (0, false) => format!("{on}{:>width$}]{off}", "[0"),
            (_, true) => format!("{:>width$} ", "."),
            (_, false) => format!("{value:>width$} "),
        };
        write!(f, "\n{label} |{}", values.iter().map(cell).collect::<String>().trim_end())
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        const COLUMNS: usize = 10;
        let shown = &self.values[..self.values.len().min(f.precision().unwrap_or(usize::MAX))];
        let style = Style::new(&self.values, shown.iter(), 0);
        let width = (self.first + shown.len().saturating_sub(1) as u64).to_string().len().max(3);
        style.heading(f, &format!("{:>width$}", "n +"), 0..COLUMNS as u64)?;
        let mut rows = (self.first..).step_by(COLUMNS).zip(shown.chunks(COLUMNS));
        rows.try_for_each(|(n, values)| style.row(f, &format!("{n:>width$}"), values))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let most = f.precision().unwrap_or(usize::MAX);
        let [height, columns] = [self.height(), self.width].map(|len| len.min(most));
        let rows = || self.rows().take(height).map(|row| &row[..columns]);
        let last = |len: usize| self.first + len.saturating_sub(1) as u64;
        let style = Style::new(&self.values, rows().flatten(), last(columns));
        let width = last(height).to_string().len().max(3);
        style.heading(
            f,
            &format!("{:>width$}", "a\\b"),
            self.first..self.first + columns as u64,
        )?;
        (self.first..)
            .zip(rows())
            .try_for_each(|(a, row)| style.row(f, &format!("{a:>width$}"), row))
    }
}
