//! Every-SG: a turn moves in every part that still has a move, and whoever has none loses.
//!
//! Each part is an impartial game that ends and never splits. As every part advances on every
//! turn, the one that lasts longest decides. So in each part the winner drags play out and the
//! loser hurries it; a part then lasts an odd number of steps just if its first player wins it,
//! and the player to move wins just if the longest part's steps are odd.
//! The rules may run more than once on a position, and must list the same moves each time.
//!
//! Time is linear in the moves of the positions reached, and memory in those positions.
//!
//! ```
//! use games::every_sg::EverySg;
//!
//! // Take 1 or 2 items from every heap that has any.
//! let mut game = EverySg::new(|&heap: &u32, moves| moves.extend(heap.saturating_sub(2)..heap));
//! assert_eq!((game.steps(&3), game.steps(&4)), (2, 3));
//! assert!(!game.first_wins(&[1, 3]));
//! assert_eq!(game.winning_move(&[0, 3, 4]), Some(vec![0, 1, 3]));
//! ```
//!
//! # Panics
//! If a position can follow itself. Such games are for `games::retrograde`.
#![doc(alias = "Every-SG游戏")]

use super::memo::{Hashed, Memo, Numbered};
use super::score::{Choice, ScoreSearch, Step, Stored};
use std::hash::Hash;

/// Solves Every-SG games from a closure that lists the moves of one part.
pub struct EverySg<P, R, M = Hashed<P, Stored>> {
    rules: R,
    search: ScoreSearch<P, M, Turn>,
}

/// A position's score is its steps if it wins and minus its steps if it loses. The greatest
/// score is then the longest win, or failing that the shortest loss.
#[derive(Clone, Copy, Default)]
struct Turn;

impl Step for Turn {
    #[inline(always)]
    fn total(self, reply: i64) -> Option<i64> {
        Some(if reply > 0 { -reply - 1 } else { 1 - reply })
    }
}

/// Takes the moves of one position from the rules.
pub struct Moves<'a, 'b, P, M = Hashed<P, Stored>>(&'a mut Choice<'b, P, M, Turn>);

impl<P: Clone, M: Memo<P, Stored>> Moves<'_, '_, P, M> {
    /// A move to `next`.
    #[inline(always)]
    pub fn to(&mut self, next: P) {
        self.0.offer(next, Turn);
    }

    /// A move to each of `positions`.
    #[inline(always)]
    pub fn extend(&mut self, positions: impl IntoIterator<Item = P>) {
        positions.into_iter().for_each(|next| self.to(next));
    }
}

impl<P: Clone + Hash + Eq, R: FnMut(&P, &mut Moves<P>)> EverySg<P, R> {
    /// A solver for any hashable position.
    pub fn new(rules: R) -> Self {
        Self { rules, search: ScoreSearch::new(Hashed::new()) }
    }
}

impl<P: Clone, N, R> EverySg<P, R, Numbered<N, Stored>>
where
    N: Fn(&P) -> usize,
    R: FnMut(&P, &mut Moves<P, Numbered<N, Stored>>),
{
    /// A faster solver, for positions that `number` maps to distinct small numbers, below 2^30.
    pub fn numbered(number: N, rules: R) -> Self {
        Self { rules, search: ScoreSearch::new(Numbered::new(number)) }
    }
}

impl<P: Clone, R: FnMut(&P, &mut Moves<P, M>), M: Memo<P, Stored>> EverySg<P, R, M> {
    /// How many moves one part lasts when its winner delays and its loser hurries.
    pub fn steps(&mut self, part: &P) -> u64 {
        self.search
            .score(part, |position, choice| (self.rules)(position, &mut Moves(choice)))
            .unsigned_abs()
    }

    /// Whether the player to move wins all of `parts` played at once.
    pub fn first_wins(&mut self, parts: &[P]) -> bool {
        parts.iter().map(|part| self.steps(part)).max().is_some_and(|steps| steps % 2 == 1)
    }

    /// The parts after a winning turn. Those with no move stay as they are.
    pub fn winning_move(&mut self, parts: &[P]) -> Option<Vec<P>> {
        self.first_wins(parts).then(|| {
            let advance = |part: &P| {
                let next = self
                    .search
                    .best_move(part, |position, choice| (self.rules)(position, &mut Moves(choice)));
                next.unwrap_or_else(|| part.clone())
            };
            parts.iter().map(advance).collect()
        })
    }
}
