//! Coin-turning games whose rules are a closure.

use super::{Game, check_coin};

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
        let mut values = Vec::new();
        // Its length is a power of two above every value so far, and so above every xor of them.
        let mut reached_by = vec![0];
        for coin in 1..=last {
            rules(coin, &mut Moves { earlier: &values, task: Task::Mark(&mut reached_by) });
            let mex = reached_by.iter().take_while(|&&leader| leader == coin).count();
            if mex == reached_by.len() {
                reached_by.resize(2 * mex, 0);
            }
            values.push(mex as u64);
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
        let (earlier, mut found) = (&self.values[..coin as usize - 1], None);
        (self.rules)(coin, &mut Moves { earlier, task: Task::Find { target, found: &mut found } });
        let mut turned = found.unwrap_or_else(|| panic!("the rules for coin {coin} have changed"));
        turned.push(coin);
        Some(turned)
    }
}

/// Takes the moves that one coin leads.
pub struct Moves<'a> {
    /// The values of the coins before the leader.
    earlier: &'a [u64],
    task: Task<'a>,
}

enum Task<'a> {
    /// Write the leader at each value that a move reaches.
    Mark(&'a mut [u64]),
    /// Keep the first move that reaches `target`.
    Find { target: u64, found: &'a mut Option<Vec<u64>> },
}

impl Moves<'_> {
    /// A move that turns the leader and these other coins, which may be none. Panics unless they
    /// all come before the leader.
    #[inline]
    pub fn turn(&mut self, others: impl IntoIterator<Item = u64>) {
        let earlier = self.earlier;
        let leader = earlier.len() as u64 + 1;
        let add = move |xor: u64, coin: u64| {
            let index = usize::try_from(coin.wrapping_sub(1)).unwrap_or(usize::MAX);
            xor ^ earlier.get(index).unwrap_or_else(move || cannot_lead(leader, coin))
        };
        match &mut self.task {
            Task::Mark(reached_by) => reached_by[others.into_iter().fold(0, add) as usize] = leader,
            Task::Find { found: Some(_), .. } => {}
            Task::Find { target, found } => {
                let others: Vec<u64> = others.into_iter().collect();
                **found = (others.iter().copied().fold(0, add) == *target).then_some(others);
            }
        }
    }
}

#[cold]
fn cannot_lead(leader: u64, coin: u64) -> ! {
    panic!("coin {leader} cannot lead coin {coin}")
}
