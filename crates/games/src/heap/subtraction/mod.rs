//! Subtraction games: a move takes from one heap a number of items that is in a given set.

use crate::heap_game::{HeapGame, Rule};

/// The game in which a move takes one of `moves` items, in any order and with repeats.
///
/// # Panics
/// If a move takes 0 items.
pub fn game(moves: impl IntoIterator<Item = u64>) -> HeapGame {
    let mut moves: Vec<u64> = moves.into_iter().collect();
    moves.sort_unstable();
    moves.dedup();
    assert!(moves.first() != Some(&0), "a move that takes 0 items never ends the game");
    let leaves = Rule::NOTHING | Rule::ONE_HEAP;
    crate::heap_game::plain(moves.into_iter().map(|take| Rule { take, leaves }).collect())
}
