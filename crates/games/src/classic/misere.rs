//! Misère Nim: Nim where whoever takes the last item loses.
//!
//! When no pile exceeds 1, play is forced and an odd number of ones loses. With one larger
//! pile the player to move wins, by cutting it to 0 or 1 to leave an odd number of ones; the
//! xor is not 0 there either. With more, play as in Nim: a move to xor 0 never leaves just one
//! larger pile, so it is the opponent who will. With no items at all, the player to move has won.
#![doc(alias = "反尼姆博弈")]

use crate::nim;
pub use crate::nim::Move;

/// Whether the player to move wins. O(n).
pub fn first_wins(piles: &[u64]) -> bool {
    nim::first_wins(piles) == piles.iter().any(|&pile| pile > 1)
}

/// The winning move on the earliest pile that has one. `None` also when no items are left. O(n).
///
/// ```
/// use games::misere::{self, Move};
///
/// assert_eq!(misere::winning_move(&[1, 5, 1]), Some(Move { pile: 1, take: 4 }));
/// assert_eq!(misere::winning_move(&[1, 1, 1]), None);
/// ```
pub fn winning_move(piles: &[u64]) -> Option<Move> {
    winning_moves(piles).next()
}

/// All winning moves in pile order; a pile has at most one. O(n).
pub fn winning_moves(piles: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let endgame = piles.iter().filter(|&&pile| pile > 1).nth(1).is_none();
    // The endgame aims for xor 1, by a move on the large pile if there is one.
    let change = nim::grundy(piles) ^ u64::from(endgame);
    nim::moves_changing_xor(piles.iter().copied().enumerate(), change)
}
