//! Grundy's game: a move splits one heap into two of unequal size, whoever cannot move loses.
//!
//! The value of a heap is the least that is not the xor of the two parts of a split. No period
//! is known, so heaps are tabulated, by the method of [`octal`](crate::octal) games and in close
//! to linear time. Of the heaps up to 10^6, the last that loses is 1222.
//!
//! ```
//! let mut game = games::grundys_game::game();
//! assert!(game.values(8).eq([0, 0, 0, 1, 0, 2, 1, 0, 2]));
//! assert_eq!(game.winning_move(&[8]).unwrap().parts, [1, 7]);
//! ```
//!
//! # Panics
//! On a heap above [`MAX_TABULATED`](crate::heap_game::MAX_TABULATED).
#![doc(alias = "格兰迪游戏")]

use crate::heap_game::{HeapGame, Rule};

/// Grundy's game.
pub fn game() -> HeapGame {
    crate::octal::with_rules(vec![Rule { take: 0, leaves: Rule::TWO_HEAPS | Rule::UNEQUAL }])
}
