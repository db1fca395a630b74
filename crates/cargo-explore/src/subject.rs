//! The table under study, wherever it came from.

use crate::cli::Source;
use crate::{input, named};
use anyhow::Result;
use games::pattern::{Findings, Grid, Sequence};
use games::period::Period;

/// The most values that a table may hold.
pub const MAX_CELLS: usize = 100_000_000;

pub enum Table {
    Sequence(Sequence),
    Grid(Grid),
}

pub struct Subject {
    pub title: String,
    pub table: Table,
    /// Whether the 0s and 1s stand for losses and wins, and are no Grundy values.
    pub only_outcomes: bool,
    /// A period that the table and the rules prove together.
    pub proved: Option<Period>,
}

impl Table {
    /// All the values, row by row.
    pub fn values(&self) -> Box<dyn Iterator<Item = u64> + '_> {
        match self {
            Self::Sequence(sequence) => Box::new(sequence.values().iter().copied()),
            Self::Grid(grid) => Box::new(grid.rows().flatten().copied()),
        }
    }

    pub fn first(&self) -> u64 {
        match self {
            Self::Sequence(sequence) => sequence.first(),
            Self::Grid(grid) => grid.first(),
        }
    }
}

impl Subject {
    pub fn new(title: impl Into<String>, table: Table) -> Self {
        Self { title: title.into(), table, only_outcomes: false, proved: None }
    }

    pub fn load(source: Source) -> Result<Self> {
        Ok(match source {
            Source::Wythoff(grid) => named::wythoff(grid.size),
            Source::Nim(grid) => named::nim(grid.size),
            Source::Euclid(grid) => named::euclid(grid.size),
            Source::Bash { most, heaps } => named::bash(most, heaps)?,
            Source::Fibonacci(heaps) => named::fibonacci(heaps),
            Source::Grundy(heaps) => named::grundy(heaps),
            Source::Subtraction { moves, heaps } => named::subtraction(&moves, heaps)?,
            Source::Octal { code, heaps } => named::octal(&code, heaps)?,
            Source::Sequence(file) => input::sequence(&file)?,
            Source::Grid(file) => input::grid(&file)?,
        })
    }

    pub fn findings(&self) -> Findings {
        match (&self.table, self.proved) {
            (Table::Sequence(sequence), Some(period)) => sequence.proved_findings(period),
            (Table::Sequence(sequence), None) => sequence.findings(),
            (Table::Grid(grid), _) => grid.findings(),
        }
    }
}
