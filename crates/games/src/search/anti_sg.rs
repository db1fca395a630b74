//! Anti-SG: a sum of games in which whoever makes the last move loses, from the parts' Grundy values.
//!
//! The sum plays like misère Nim on the ordinary Grundy values if no move splits a part, and
//! either of these holds:
//! - The game stops as soon as every part has value 0, and the player to move has then won.
//! - Every position of value 0 either has no move or has a move to value 1.
//!
//! Moves down in value are those of Nim. A move up gains nothing: from a lost sum it leaves a
//! non-zero xor with some value above 1, or an even number of ones, and both of those win.
//!
//! Otherwise the rule can be wrong: in Kayles, which splits, a row of 4 has value 1 and so has a
//! row of 8, yet in misère play the first loses and the second wins. Search such games with
//! [`WinLoss::misere`](crate::win_loss::WinLoss::misere), taking the whole sum as the position.
//!
//! ```
//! use games::{anti_sg, solver::Solver};
//!
//! // Take 1 to 3 items from a heap. Whoever takes the last item loses.
//! let mut game = Solver::new(|&heap: &u32, moves| moves.extend(heap.saturating_sub(3)..heap));
//! let heaps = [5, 7];
//! let best = anti_sg::winning_move(&heaps.map(|heap| game.grundy(&heap))).unwrap();
//! assert_eq!((best.part, game.moves_to(&heaps[best.part], best.grundy)), (1, vec![vec![4]]));
//! ```
#![doc(alias = "SJ定理", alias = "反常游戏")]

use crate::misere;

/// A move that takes the part at index `part` to the value `grundy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the part.
    pub part: usize,
    /// Its Grundy value afterwards, which is less than before, so such a move exists.
    pub grundy: u64,
}

/// Whether the player to move wins, given each part's Grundy value in normal play. O(n).
///
/// The rule holds only under the conditions that this module states.
pub fn first_wins(grundies: &[u64]) -> bool {
    misere::first_wins(grundies)
}

/// A winning move. `None` also if all values are 0: if play goes on, any move to value 1 wins. O(n).
pub fn winning_move(grundies: &[u64]) -> Option<Move> {
    let misere::Move { pile, take } = misere::winning_move(grundies)?;
    Some(Move { part: pile, grundy: grundies[pile] - take })
}
