//! Reading an octal code.

use crate::heap_game::Rule;
use std::fmt;

/// Why a text is no octal code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeError {
    /// There is no digit at all.
    Empty,
    /// There is no point, so it is unclear how many items each digit is about.
    NoPoint,
    /// This stands before the point, where only a single 0 or 4 may.
    BeforePoint(char),
    /// This is not one of 0 to 7.
    Digit {
        /// The character.
        digit: char,
        /// Its place after the point, from 1.
        place: usize,
    },
}

impl fmt::Display for CodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(out, "an octal code needs a digit, as in 0.77"),
            Self::NoPoint => write!(out, "an octal code needs a point, as in 0.77"),
            Self::BeforePoint(digit) => {
                write!(out, "{digit:?} stands before the point, where only a single 0 or 4 may")
            }
            Self::Digit { digit, place } => {
                write!(out, "{digit:?} at place {place} after the point is not a digit from 0 to 7")
            }
        }
    }
}

/// The message, so that `unwrap` shows it.
impl fmt::Debug for CodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for CodeError {}

/// The rules of the digits that are not 0.
pub(super) fn parse(code: &str) -> Result<Vec<Rule>, CodeError> {
    let code = code.trim();
    if matches!(code, "" | "." | "·") {
        return Err(CodeError::Empty);
    }
    // Books print the point raised.
    let (before, after) = code.split_once(['.', '·']).ok_or(CodeError::NoPoint)?;
    if let Some(digit) = before.strip_prefix(['0', '4']).unwrap_or(before).chars().next() {
        return Err(CodeError::BeforePoint(digit));
    }
    let digits = before.chars().map(|digit| (0, digit)).chain((1..).zip(after.chars()));
    let mut rules = Vec::new();
    for (place, digit) in digits.filter(|&(_, digit)| digit != '0') {
        let leaves = digit.to_digit(8).ok_or(CodeError::Digit { digit, place })?;
        rules.push(Rule { take: place as u64, leaves: leaves as u8 });
    }
    Ok(rules)
}
