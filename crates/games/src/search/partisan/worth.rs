//! How any game compares with every number plus a nimber, worked out from its options.
//!
//! Let a player move second in `G - (x + *k)`. There is a stop such that they win when `x` is
//! worse for them than the stop and lose when it is better; at the stop they win for some set of
//! `k`. That is the player's [`Floor`] under `G`. The two floors of a position follow from its
//! options' floors, so a value is found exactly even where some options have none.

use super::super::engine::unlikely;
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

/// A number and a nimber, and what else the game holds.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    number: Dyadic,
    nimber: u64,
    rest: Rest,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Rest {
    #[default]
    Nothing,
    /// A game of another kind, by its index in [`Others`].
    Other(u32),
    Failed(NoValue),
}

impl From<NoValue> for Worth {
    fn from(failure: NoValue) -> Self {
        Self { rest: Rest::Failed(failure), ..Self::default() }
    }
}

impl Worth {
    pub(super) fn value(self) -> Result<Value, NoValue> {
        match self.rest {
            Rest::Nothing => Ok(Value { number: self.number, nimber: self.nimber }),
            Rest::Other(_) => Err(NoValue::OtherKind),
            Rest::Failed(failure) => Err(failure),
        }
    }

    #[inline(always)]
    pub(super) fn plus(self, part: Self) -> Self {
        if let (Some(number), Rest::Nothing) = (self.number.checked_add(part.number), part.rest) {
            return Self { number, nimber: self.nimber ^ part.nimber, ..self };
        }
        unlikely();
        let rest = match (self.rest, part.rest) {
            (rest, Rest::Nothing) | (Rest::Nothing, rest) => rest,
            (Rest::Other(_), Rest::Other(_)) => Rest::Failed(NoValue::Undecided),
            (failed @ Rest::Failed(_), _) | (_, failed) => failed,
        };
        self.with(self.number.checked_add(part.number), part, rest)
    }

    /// What is left of a sum that has not failed, when one of its parts is taken away.
    pub(super) fn without(self, part: Self) -> Self {
        let rest = if part.rest == Rest::Nothing { self.rest } else { Rest::Nothing };
        self.with(self.number.checked_sub(part.number), part, rest)
    }

    #[inline(always)]
    fn with(self, number: Option<Dyadic>, part: Self, rest: Rest) -> Self {
        let nimber = self.nimber ^ part.nimber;
        number.map_or(NoValue::Overflow.into(), |number| Self { number, nimber, rest })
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

    #[inline(always)]
    pub fn add(&mut self, option: Worth, player: Player, others: &Others) -> Result<(), NoValue> {
        match option.rest {
            Rest::Nothing => {
                if self.admit(option.number, player) {
                    self.stars.insert(option.nimber);
                }
            }
            Rest::Other(index) => {
                let floor = &others[index as usize][player as usize];
                let stop = floor.stop.checked_add(option.number).ok_or(NoValue::Overflow)?;
                if self.admit(stop, player) {
                    self.stars.insert_all(&floor.stars, option.nimber);
                }
            }
            Rest::Failed(failure) => return Err(failure),
        }
        Ok(())
    }

    /// Whether `stop` is as good as any so far. If it is better, the stars so far are dropped.
    #[inline(always)]
    fn admit(&mut self, stop: Dyadic, player: Player) -> bool {
        let order = self.stop.map_or(Ordering::Greater, |best| player.compare(stop, best));
        if order.is_gt() {
            self.stop = Some(stop);
            self.stars.clear();
        }
        order.is_ge()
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
pub(super) fn combine([left, right]: &[Options; 2], others: &mut Others) -> Worth {
    let plain = |number, nimber| Worth { number, nimber, rest: Rest::Nothing };
    match dyadic::simplest_within(left.bound(), right.bound()) {
        Ok(number) => return plain(number, 0),
        Err(NoNumber::Overflow) => return NoValue::Overflow.into(),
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
    let index = u32::try_from(others.len() - 1).expect("a memo has fewer than 2^32 slots");
    Worth { rest: Rest::Other(index), ..Worth::default() }
}
