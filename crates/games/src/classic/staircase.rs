//! Staircase Nim: a move slides any number of items one step down; `steps[0]` is the ground.
//!
//! Items on the ground stay there, and whoever cannot move loses. Every move changes exactly
//! one odd step, so it changes the xor of the odd steps, and sliding from an odd step can lower
//! that xor to any smaller value, as in Nim. So that xor is the Grundy value. No steps, or the
//! ground alone, lose.
#![doc(alias = "阶梯博弈")]

use crate::nim;
pub use crate::nim::Move;

/// The Grundy value: the xor of `steps[1]`, `steps[3]` and so on. O(n).
pub fn grundy(steps: &[u64]) -> u64 {
    steps.chunks_exact(2).fold(0, |xor, pair| xor ^ pair[1])
}

/// Whether the player to move wins. O(n).
pub fn first_wins(steps: &[u64]) -> bool {
    grundy(steps) != 0
}

/// A winning move: slide `take` items from step `pile` to step `pile - 1`. O(n).
///
/// It is on the lowest odd step that has one.
///
/// ```
/// use games::staircase::{self, Move};
///
/// assert_eq!(staircase::winning_move(&[9, 2, 7, 5]), Some(Move { pile: 3, take: 3 }));
/// assert_eq!(staircase::winning_move(&[9, 2, 7, 2]), None);
/// ```
pub fn winning_move(steps: &[u64]) -> Option<Move> {
    let odd_steps = steps.iter().copied().enumerate().skip(1).step_by(2);
    nim::moves_changing_xor(odd_steps, grundy(steps)).next()
}

/// All winning moves, from the lowest step up; a step has at most one. O(n).
///
/// Besides lowering an odd step, a move may raise one, from the even step above it.
///
/// ```
/// use games::staircase::{self, Move};
///
/// let moves = [Move { pile: 2, take: 3 }, Move { pile: 3, take: 3 }];
/// assert!(staircase::winning_moves(&[9, 2, 7, 5]).eq(moves));
/// ```
pub fn winning_moves(steps: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let xor = grundy(steps);
    (1..steps.len()).step_by(2).filter_map(move |odd| {
        let wanted = steps[odd] ^ xor;
        let pile = odd + usize::from(wanted > steps[odd]);
        let take = wanted.abs_diff(steps[odd]);
        (1..=*steps.get(pile)?).contains(&take).then_some(Move { pile, take })
    })
}
