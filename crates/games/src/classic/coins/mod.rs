//! Coin-turning games: turtles, mock turtles, ruler, any rules from a closure, and their products.
//!
//! Coins lie in a row and are numbered from 1. A move turns over a set of coins that the rules
//! allow, of which the last, the leader, must go from heads to tails. Whoever cannot move loses.
//!
//! Turning a coin acts like adding another head in its place, since two equal games cancel. So a
//! position is the sum of its heads, and the value of a lone head is the mex, over the moves that
//! it leads, of the xor of the other coins turned.
//!
//! ```
//! use games::coins::{Game, MockTurtles, Product, Ruler, Turtles};
//!
//! assert_eq!(MockTurtles.grundy(&[2, 3, 5]), 2 ^ 4 ^ 8);
//! assert_eq!(MockTurtles.winning_move(&[2, 3, 5]), Some(vec![2, 3, 5]));
//! assert_eq!(Ruler.winning_move(&[3, 4]), Some(3..=4));
//! assert!(!Product(Turtles, Turtles).first_wins(&[(1, 2), (2, 1)]));
//! ```
//!
//! # Panics
//! On coin 0, and on a coin past the last that the game states.
#![doc(alias = "翻硬币游戏")]

mod custom;
mod standard;

pub use custom::{Custom, Moves};
pub use standard::{MockTurtles, Ruler, Turtles};

use crate::nimber;

/// What every coin-turning game answers. `heads` lists each coin that shows heads once, in any
/// order.
pub trait Game {
    /// Where a coin lies.
    type Coin: Copy + PartialEq;
    /// The coins that a move turns.
    type Move;

    /// The Grundy value of a lone head.
    fn value(&self, coin: Self::Coin) -> u64;

    /// A move that takes a lone head to the Grundy value `target`, if that is below its own.
    fn move_to(&self, coin: Self::Coin, target: u64) -> Option<Self::Move>;

    /// The Grundy value: the xor of the values of the heads. O(n).
    fn grundy(&self, heads: &[Self::Coin]) -> u64 {
        heads.iter().fold(0, |xor, &coin| xor ^ self.value(coin))
    }

    /// Whether the player to move wins. O(n).
    fn first_wins(&self, heads: &[Self::Coin]) -> bool {
        self.grundy(heads) != 0
    }

    /// A winning move, led by the first listed head whose value can fall to win. O(n).
    ///
    /// # Panics
    /// If that head is listed twice.
    fn winning_move(&self, heads: &[Self::Coin]) -> Option<Self::Move> {
        let xor = self.grundy(heads);
        let top = 1 << xor.checked_ilog2()?;
        let at = heads.iter().position(|&coin| self.value(coin) & top != 0)?;
        assert!(!heads[at + 1..].contains(&heads[at]), "the head at index {at} is listed twice");
        self.move_to(heads[at], self.value(heads[at]) ^ xor)
    }
}

/// Two games on a grid: a move picks rows by a move of the first and columns by a move of the
/// second, and turns the coins where they cross. A coin is `(row, column)`, and its value is the
/// nim product of theirs.
///
/// That is the tartan theorem: the values that the moves reach are those in the definition of
/// the [nim product](crate::nimber). Turning corners is the product of [`Turtles`] with itself,
/// and rugs that of [`Ruler`]. Products nest, for more dimensions.
///
/// ```
/// use games::coins::{Game, Product, Ruler};
///
/// let rugs = Product(Ruler, Ruler);
/// assert_eq!(rugs.value((4, 4)), 6);
/// assert_eq!(rugs.winning_move(&[(4, 3), (4, 4)]), Some((4..=4, 3..=4)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Product<A, B>(pub A, pub B);

impl<A: Game, B: Game> Game for Product<A, B> {
    type Coin = (A::Coin, B::Coin);
    type Move = (A::Move, B::Move);

    fn value(&self, (row, column): Self::Coin) -> u64 {
        nimber::product(self.0.value(row), self.1.value(column))
    }

    fn move_to(&self, (row, column): Self::Coin, target: u64) -> Option<Self::Move> {
        let (a, b) = nimber::lower_factors(self.0.value(row), self.1.value(column), target)?;
        self.0.move_to(row, a).zip(self.1.move_to(column, b))
    }
}

/// Lends a game to a [`Product`], so that one table serves both sides.
impl<G: Game> Game for &G {
    type Coin = G::Coin;
    type Move = G::Move;

    fn value(&self, coin: Self::Coin) -> u64 {
        G::value(self, coin)
    }

    fn move_to(&self, coin: Self::Coin, target: u64) -> Option<Self::Move> {
        G::move_to(self, coin, target)
    }
}

#[inline]
fn check_coin(coin: u64, last: u64) {
    assert!((1..=last).contains(&coin), "coin {coin} is not in 1..={last}");
}
