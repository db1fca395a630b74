//! A number plus a nimber, and the reasons why a position may have no such value.

use crate::dyadic::Dyadic;
use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg};

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Gains from positive values.
    Left,
    /// Gains from negative values.
    Right,
}

impl Player {
    /// The other player.
    pub fn opponent(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    /// `Greater` if this player would rather have `a` than `b`.
    #[inline]
    pub(super) fn compare(self, a: Dyadic, b: Dyadic) -> Ordering {
        if self == Self::Left { a.cmp(&b) } else { b.cmp(&a) }
    }
}

/// The value `number + *nimber`: a number beside a Nim pile. It prints as `3/4`, `*2` or `1*`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value {
    /// How many spare moves Left has.
    pub number: Dyadic,
    /// The size of the pile.
    pub nimber: u64,
}

impl Value {
    /// Whether `player` wins by moving first. The nimber matters only if the number is 0.
    pub fn first_wins(self, player: Player) -> bool {
        player.compare(self.number, Dyadic::ZERO).then(self.nimber.cmp(&0)).is_gt()
    }

    /// The value of both games side by side, or `None` on overflow.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        let number = self.number.checked_add(other.number)?;
        Some(Self { number, nimber: self.nimber ^ other.nimber })
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.checked_add(other).expect("a sum of values overflows")
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { number: -self.number, ..self }
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.number != Dyadic::ZERO || self.nimber == 0 {
            write!(out, "{}", self.number)?;
        }
        match self.nimber {
            0 => Ok(()),
            1 => write!(out, "*"),
            nimber => write!(out, "*{nimber}"),
        }
    }
}

/// Why there is no [`Value`] or verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// The game is not a number plus a nimber: it is hot, say, or an infinitesimal like up.
    OtherKind,
    /// The answer rests on a sum with two or more parts of another kind.
    Undecided,
    /// The answer rests on a number too large or too fine for a [`Dyadic`].
    Overflow,
}

impl fmt::Display for NoValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::OtherKind => "the game is not a number plus a nimber",
            Self::Undecided => "a sum has several parts that are not a number plus a nimber",
            Self::Overflow => "a number overflows: it must be a multiple of 2^-64 in -2^63..2^63",
        })
    }
}

impl std::error::Error for NoValue {}
