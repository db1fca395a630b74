//! The coin-turning games whose values have a closed form.

use super::{Game, check_coin};
use std::ops::RangeInclusive;

/// Turning turtles: a move turns one coin or two. Coin n has value n, like a Nim pile. A move
/// lists its coins in increasing order.
#[derive(Clone, Copy, Debug)]
pub struct Turtles;

impl Game for Turtles {
    type Coin = u64;
    type Move = Vec<u64>;

    #[inline]
    fn value(&self, coin: u64) -> u64 {
        check_coin(coin, u64::MAX);
        coin
    }

    fn move_to(&self, coin: u64, target: u64) -> Option<Vec<u64>> {
        (target < self.value(coin))
            .then(|| if target == 0 { vec![coin] } else { vec![target, coin] })
    }
}

/// Mock turtles: a move turns one, two or three coins. Coin n, up to 2^63, has the nth value with
/// an odd number of ones: 1, 2, 4, 7, 8, … A move lists its coins in increasing order.
///
/// One earlier coin reaches each smaller value with an odd number of ones, and two or none reach
/// those with an even number, and only such.
#[derive(Clone, Copy, Debug)]
pub struct MockTurtles;

impl Game for MockTurtles {
    type Coin = u64;
    type Move = Vec<u64>;

    #[inline]
    fn value(&self, coin: u64) -> u64 {
        check_coin(coin, 1 << 63);
        2 * (coin - 1) + u64::from((coin - 1).count_ones() % 2 == 0)
    }

    fn move_to(&self, coin: u64, target: u64) -> Option<Vec<u64>> {
        let worth = |value: u64| value / 2 + 1;
        (target < self.value(coin)).then(|| match target.checked_ilog2() {
            None => vec![coin],
            Some(_) if target.count_ones() % 2 == 1 => vec![worth(target), coin],
            Some(top) => vec![worth(target ^ (1 << top)), worth(1 << top), coin],
        })
    }
}

/// The ruler game: a move turns any run of adjacent coins. The value of coin n is the greatest
/// power of two that divides n.
///
/// The first n values xor to the Gray code `n ^ n / 2`. So the runs that end just before n reach
/// each value below that power once, and longer runs reach only higher bits.
#[derive(Clone, Copy, Debug)]
pub struct Ruler;

impl Game for Ruler {
    type Coin = u64;
    type Move = RangeInclusive<u64>;

    #[inline]
    fn value(&self, coin: u64) -> u64 {
        check_coin(coin, u64::MAX);
        1 << coin.trailing_zeros()
    }

    fn move_to(&self, coin: u64, target: u64) -> Option<RangeInclusive<u64>> {
        (target < self.value(coin)).then(|| {
            // The run before the leader is as long as the number whose Gray code is `target`.
            let others = (0..6).fold(target, |xor, level| xor ^ (xor >> (1 << level)));
            coin - others..=coin
        })
    }
}
