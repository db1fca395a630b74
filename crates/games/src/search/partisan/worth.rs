//! How any game compares with every number plus a nimber, worked out from its options.
//!
//! Let a player move second in `G - (x + *k)`. There is a stop such that they win when `x` is
//! worse for them than the stop and lose when it is better; at the stop they win for some set of
//! `k`. That is the player's [`Floor`] under `G`. The two floors of a position follow from its
//! options' floors, so a value is found exactly even where some options have none.

use super::stars::Stars;
use super::value::{NoValue, Player, Value};
use crate::dyadic::{self, Dyadic, NoNumber};
use std::cmp::Ordering;
use std::ops::Bound;

/// To one player, a game is at least `stop + *k` for just the `k` in `stars`.
pub(super) struct Floor {
    stop: Dyadic,
    stars: Stars,
}

/// Left's and Right's floors under each game met that is not a number plus a nimber.
pub(super) type Others = Vec<[Floor; 2]>;

/// A value, beside at most one game of another kind: an index into [`Others`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Worth {
    plain: Value,
    other: Option<usize>,
}

impl Worth {
    pub(super) fn value(self) -> Result<Value, NoValue> {
        self.other.map_or(Ok(self.plain), |_| Err(NoValue::OtherKind))
    }

    pub(super) fn plus(self, part: Self) -> Result<Self, NoValue> {
        if self.other.is_some() && part.other.is_some() {
            return Err(NoValue::Undecided);
        }
        let plain = self.plain.checked_add(part.plain).ok_or(NoValue::Overflow)?;
        Ok(Self { plain, other: self.other.or(part.other) })
    }

    /// What is left of a sum when one of its parts is taken away.
    pub(super) fn without(self, part: Self) -> Result<Self, NoValue> {
        let number = self.plain.number.checked_sub(part.plain.number).ok_or(NoValue::Overflow)?;
        let plain = Value { number, nimber: self.plain.nimber ^ part.plain.nimber };
        Ok(Self { plain, other: self.other.xor(part.other) })
    }

    /// Whether `player` wins by moving second.
    pub(super) fn second_wins(self, player: Player, others: &Others) -> Result<bool, NoValue> {
        let mut options = Options::default();
        options.add(self, player, others)?;
        let stop = options.stop.expect("there is one option");
        Ok(match player.compare(stop, Dyadic::ZERO) {
            Ordering::Equal => options.stars.contains(0),
            order => order.is_gt(),
        })
    }
}

/// One player's options: the best stop of their floors, and all the stars at that stop.
#[derive(Default)]
pub(super) struct Options {
    stop: Option<Dyadic>,
    stars: Stars,
}

impl Options {
    pub fn clear(&mut self) {
        self.stop = None;
    }

    #[inline]
    pub fn add(&mut self, option: Worth, player: Player, others: &Others) -> Result<(), NoValue> {
        let Value { number, nimber } = option.plain;
        let floor = option.other.map(|index| &others[index][player as usize]);
        let stop = floor.map_or(Some(number), |floor| floor.stop.checked_add(number));
        let stop = stop.ok_or(NoValue::Overflow)?;
        match self.stop.map(|best| player.compare(stop, best)) {
            Some(Ordering::Less) => return Ok(()),
            Some(Ordering::Equal) => {}
            _ => self.stars.clear(),
        }
        self.stop = Some(stop);
        match floor {
            Some(floor) => self.stars.insert_all(&floor.stars, nimber),
            None => self.stars.insert(nimber),
        }
        Ok(())
    }

    /// The end of the numbers that no option reaches.
    fn bound(&self) -> Bound<Dyadic> {
        match self.stop {
            Some(stop) if self.stars.contains(0) => Bound::Excluded(stop),
            Some(stop) => Bound::Included(stop),
            None => Bound::Unbounded,
        }
    }
}

/// The worth of a position with these options.
pub(super) fn combine([left, right]: &[Options; 2], others: &mut Others) -> Result<Worth, NoValue> {
    let plain = |number, nimber| Ok(Worth { plain: Value { number, nimber }, other: None });
    match dyadic::simplest_within(left.bound(), right.bound()) {
        Ok(number) => return plain(number, 0),
        Err(NoNumber::Overflow) => return Err(NoValue::Overflow),
        Err(NoNumber::NoGap) => {}
    }
    let (high, low) = left.stop.zip(right.stop).expect("with no gap, both players have options");
    let (left_mex, right_mex) = (left.stars.mex(), right.stars.mex());
    if high == low && left_mex == right_mex && left_mex != u64::MAX {
        return plain(high, left_mex);
    }
    // The second player beats `stop + *k` if no option of the opponent answers it. But where the
    // stops meet and the second player has the smaller mex, the opponent shrinks the pile to it.
    let floor = |stop, opponent: &Options, outrun: bool| {
        let stars =
            if high == low && outrun { Stars::default() } else { opponent.stars.complement() };
        Floor { stop, stars }
    };
    others.push([floor(low, right, left_mex < right_mex), floor(high, left, right_mex < left_mex)]);
    Ok(Worth { plain: Value::default(), other: Some(others.len() - 1) })
}
