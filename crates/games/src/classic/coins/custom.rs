//! Coin-turning games whose rules are a closure.

use super::{Game, check_coin};
use crate::mex::mex;

/// Any coin-turning game on a row. The rules get a leading coin and list its moves. A returned
/// move has the coins in the order of the rules, and then the leader.
///
/// ```
/// use games::coins::{Custom, Game};
///
/// // Turn exactly three coins.
/// let triplets = Custom::new(10, |coin, moves| {
///     for second in 1..coin {
///         for first in 1..second {
///             moves.turn([first, second]);
///         }
///     }
/// });
/// assert_eq!(triplets.values(), [0, 0, 1, 2, 4, 7, 8, 11, 13, 14]);
/// assert_eq!(triplets.winning_move(&[3, 5]), Some(vec![1, 3, 5]));
/// ```
#[derive(Clone)]
pub struct Custom<R> {
    rules: R,
    values: Vec<u64>,
}

impl<R: Fn(u64, &mut Moves)> Custom<R> {
    /// Finds the values of coins 1 to `last`, in time linear in all that the rules list.
    pub fn new(last: u64, rules: R) -> Self {
        let (mut values, mut reached) = (Vec::new(), Vec::new());
        for coin in 1..=last {
            rules(coin, &mut Moves { earlier: &values, reached: &mut reached, turned: None });
            values.push(mex(reached.drain(..)));
        }
        Self { rules, values }
    }

    /// The value of each coin in order, so that coin 1 is at index 0.
    pub fn values(&self) -> &[u64] {
        &self.values
    }
}

impl<R: Fn(u64, &mut Moves)> Game for Custom<R> {
    type Coin = u64;
    type Move = Vec<u64>;

    fn value(&self, coin: u64) -> u64 {
        check_coin(coin, self.values.len() as u64);
        self.values[coin as usize - 1]
    }

    fn move_to(&self, coin: u64, target: u64) -> Option<Vec<u64>> {
        if target >= self.value(coin) {
            return None;
        }
        let earlier = &self.values[..coin as usize - 1];
        let mut moves =
            Moves { earlier, reached: &mut Vec::new(), turned: Some((target, Vec::new())) };
        (self.rules)(coin, &mut moves);
        assert!(moves.reached.last() == Some(&target), "the rules for coin {coin} have changed");
        moves.turned.map(|(_, others)| [others, vec![coin]].concat())
    }
}

/// Takes the moves that one coin leads.
pub struct Moves<'a> {
    /// The values of the coins before the leader.
    earlier: &'a [u64],
    reached: &'a mut Vec<u64>,
    /// While a move is sought: the value it must reach, and the coins of the last move tried.
    turned: Option<(u64, Vec<u64>)>,
}

impl Moves<'_> {
    /// A move that turns the leader and these other coins, which may be none. Panics unless they
    /// all come before the leader.
    #[inline]
    pub fn turn(&mut self, others: impl IntoIterator<Item = u64>) {
        if let Some((target, turned)) = &mut self.turned {
            if self.reached.last() == Some(target) {
                return;
            }
            turned.clear();
        }
        let leader = self.earlier.len() as u64 + 1;
        let mut xor = 0;
        for coin in others {
            assert!((1..leader).contains(&coin), "coin {leader} cannot lead coin {coin}");
            xor ^= self.earlier[coin as usize - 1];
            if let Some((_, turned)) = &mut self.turned {
                turned.push(coin);
            }
        }
        self.reached.push(xor);
    }
}
