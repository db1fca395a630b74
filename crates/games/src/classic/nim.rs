//! Nim: a move takes any number of items from one pile, whoever cannot move loses.
//!
//! Every move changes the xor of the piles, so from xor 0 it leaves a non-zero xor.
//! From a non-zero xor, a pile that has the xor's top bit can shrink to make it 0 again.
//! So the player to move loses exactly on xor 0, which includes having no piles.
#![doc(alias = "尼姆博弈")]

/// A move: take `take` items from the pile at index `pile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the pile.
    pub pile: usize,
    /// How many items leave it.
    pub take: u64,
}

/// The Grundy value: the xor of the piles. O(n).
pub fn grundy(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |xor, pile| xor ^ pile)
}

/// Whether the player to move wins. O(n).
pub fn first_wins(piles: &[u64]) -> bool {
    grundy(piles) != 0
}

/// The winning move on the earliest pile that has one. O(n).
///
/// ```
/// use games::nim::{self, Move};
///
/// assert_eq!(nim::winning_move(&[9, 6, 5]), Some(Move { pile: 0, take: 6 }));
/// assert_eq!(nim::winning_move(&[1, 2, 3]), None);
/// ```
pub fn winning_move(piles: &[u64]) -> Option<Move> {
    winning_moves(piles).next()
}

/// All winning moves in pile order; a pile has at most one. O(n).
pub fn winning_moves(piles: &[u64]) -> impl Iterator<Item = Move> + '_ {
    moves_changing_xor(piles.iter().copied().enumerate(), grundy(piles))
}

/// The moves on these numbered piles that flip exactly the bits of `change` in their xor.
pub(crate) fn moves_changing_xor(
    piles: impl Iterator<Item = (usize, u64)>,
    change: u64,
) -> impl Iterator<Item = Move> {
    piles.filter_map(move |(pile, size)| {
        let take = size.saturating_sub(size ^ change);
        (take > 0).then_some(Move { pile, take })
    })
}
