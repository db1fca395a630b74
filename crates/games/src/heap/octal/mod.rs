//! Octal games, such as Kayles and Dawson's: a move takes items from a heap and may split it.
//!
//! Digit `k` after the point of the code says what taking `k` items may leave. It is the sum of
//! 1 (nothing), 2 (one heap) and 4 (two heaps). A 4 before the point allows a split that takes
//! nothing. Whoever cannot move loses.
//!
//! The value of a heap is the least that no move leaves, and two heaps are worth their xor. So `n`
//! heaps cost O(n²) for each digit that splits, at worst. Many games have a *sparse space*, which
//! is found as the table grows and makes the cost close to linear. Once a period is proved, every
//! heap costs O(1): see [`heap_game`](crate::heap_game).
//!
//! ```
//! let mut officers = games::octal::game("0.6")?;
//! assert!(officers.values(7).eq([0, 0, 1, 2, 0, 1, 2, 3]));
//! assert!(!officers.first_wins(&[3, 6]));
//! assert_eq!(games::octal::dawsons_kayles().grundy(1_000_000_000_000), 4);
//! # Ok::<(), games::octal::CodeError>(())
//! ```
#![doc(alias = "八进制游戏")]

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod code;
mod dense;
mod sparse;
mod tabulator;

use crate::heap_game::{HeapGame, Rule};
pub use code::CodeError;
use tabulator::Tabulator;

/// The game with this code, such as `0.77`, `.07` or `4.3`.
///
/// ```
/// let error = games::octal::game("0.18").err().unwrap();
/// assert_eq!(error.to_string(), "'8' at place 2 after the point is not a digit from 0 to 7");
/// ```
pub fn game(code: &str) -> Result<HeapGame, CodeError> {
    code::parse(code).map(with_rules)
}

/// Kayles, 0.77: knock down one pin of a row, or two that are adjacent.
pub fn kayles() -> HeapGame {
    with_digits(&[7, 7])
}

/// Dawson's Kayles, 0.07: knock down two adjacent pins of a row.
pub fn dawsons_kayles() -> HeapGame {
    with_digits(&[0, 7])
}

/// Dawson's chess, 0.137: knock down a pin of a row together with its neighbours.
pub fn dawsons_chess() -> HeapGame {
    with_digits(&[1, 3, 7])
}

fn with_digits(digits: &[u8]) -> HeapGame {
    with_rules((1..).zip(digits).map(|(take, &leaves)| Rule { take, leaves }).collect())
}

pub(crate) fn with_rules(rules: Vec<Rule>) -> HeapGame {
    let mut tabulator = Tabulator::new(&rules);
    HeapGame::new(rules, Box::new(move |rules, table, len| tabulator.extend(rules, table, len)))
}
