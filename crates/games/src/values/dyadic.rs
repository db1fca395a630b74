//! Exact dyadic numbers, such as 13/16, and the simplicity rule for partisan games.
//!
//! If every move of a game leads to a number, and all of Left's are below all of Right's, the game
//! is worth the simplest number strictly between: the integer nearest 0 if one fits, or else the
//! fraction with the least denominator. Left wins a positive number whoever starts, Right wins a
//! negative one, and at 0 the player to move loses.
//!
//! A [`Dyadic`] is a multiple of 2^-64, from -2^63 up to but not including 2^63. It is held in
//! fixed point, so equal numbers have one form and every operation is O(1).
//!
//! ```
//! use games::dyadic::{self, Dyadic};
//!
//! let value = dyadic::simplest([Dyadic::new(6, 8)], [Dyadic::new(7, 8)]).unwrap();
//! assert_eq!(value.to_string(), "13/16");
//! assert_eq!(value - Dyadic::from(1), Dyadic::new(-3, 16));
//! ```
//!
//! # Panics
//! The operators panic on overflow, in every build. The `checked_` methods return `None`.
#![doc(alias = "超现实数", alias = "二进分数")]

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Bound, Neg, Sub, SubAssign};

const ONE: i128 = 1 << 64;
const OVERFLOW: &str = "a dyadic number overflows: it must be a multiple of 2^-64 in -2^63..2^63";

/// A fraction whose denominator is a power of two, up to 2^64.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic {
    /// The number times 2^64.
    units: i128,
}

impl Dyadic {
    /// The number 0.
    pub const ZERO: Self = Self { units: 0 };

    /// `numerator / denominator`, which need not be in lowest terms.
    ///
    /// # Panics
    /// If `denominator` is not a power of two, or the number is out of range.
    pub fn new(numerator: i128, denominator: u128) -> Self {
        assert!(denominator.is_power_of_two(), "denominator {denominator} is not a power of two");
        let common = numerator.trailing_zeros().min(denominator.trailing_zeros());
        let unit = ONE >> (denominator.trailing_zeros() - common);
        let units = (numerator >> common).checked_mul(unit).filter(|_| unit > 0);
        Self { units: units.expect(OVERFLOW) }
    }

    /// The numerator in lowest terms.
    pub fn numerator(self) -> i128 {
        self.units >> self.units.trailing_zeros().min(64)
    }

    /// The denominator in lowest terms.
    pub fn denominator(self) -> u128 {
        1 << 64u32.saturating_sub(self.units.trailing_zeros())
    }

    /// The sum, or `None` on overflow.
    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Some(Self { units: self.units.checked_add(other.units)? })
    }

    /// The difference, or `None` on overflow.
    #[inline]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        Some(Self { units: self.units.checked_sub(other.units)? })
    }
}

/// Why the simplicity rule gives no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoNumber {
    /// One of Left's options is not below one of Right's.
    NoGap,
    /// The number is too large or too fine for a [`Dyadic`].
    Overflow,
}

/// The simplest number above all of `left` and below all of `right`. Either may be empty. O(n).
pub fn simplest(
    left: impl IntoIterator<Item = Dyadic>,
    right: impl IntoIterator<Item = Dyadic>,
) -> Result<Dyadic, NoNumber> {
    let beyond = |option: Option<Dyadic>| option.map_or(Bound::Unbounded, Bound::Excluded);
    simplest_within(beyond(left.into_iter().max()), beyond(right.into_iter().min()))
}

/// The simplest number from `low` to `high`, each of which may be included. O(1).
pub fn simplest_within(low: Bound<Dyadic>, high: Bound<Dyadic>) -> Result<Dyadic, NoNumber> {
    use Bound::{Excluded, Included, Unbounded};
    match (low, high) {
        (Included(low), Included(high)) if low == high => return Ok(low),
        (Included(low) | Excluded(low), Included(high) | Excluded(high)) if low >= high => {
            return Err(NoNumber::NoGap);
        }
        _ => {}
    }
    let innermost = |bound: Bound<Dyadic>, step: i128, end: i128| match bound {
        Included(number) => Ok(number.units),
        Excluded(number) => number.units.checked_add(step).ok_or(NoNumber::Overflow),
        Unbounded => Ok(end),
    };
    let (first, last) = (innermost(low, 1, i128::MIN)?, innermost(high, -1, i128::MAX)?);
    let integer =
        if first > 0 { first.checked_add(ONE - 1) } else { Some(last.min(0)) }.map(|x| x & -ONE);
    let units = match integer {
        Some(integer) if (first..=last).contains(&integer) => integer,
        _ if first > last || high == Unbounded => return Err(NoNumber::Overflow),
        // Cut `last` off after the top bit in which it differs from the numbers below the gap.
        _ => last & -1 << ((first - 1) ^ last).ilog2(),
    };
    Ok(Dyadic { units })
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        Self { units: i128::from(integer) * ONE }
    }
}

impl Add for Dyadic {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.checked_add(other).expect(OVERFLOW)
    }
}

impl Sub for Dyadic {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.checked_sub(other).expect(OVERFLOW)
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Dyadic {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Dyadic {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.numerator(), self.denominator()) {
            (integer, 1) => write!(out, "{integer}"),
            (numerator, denominator) => write!(out, "{numerator}/{denominator}"),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl fmt::Display for NoNumber {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NoGap => "no number lies between Left's options and Right's",
            Self::Overflow => OVERFLOW,
        })
    }
}

impl std::error::Error for NoNumber {}
