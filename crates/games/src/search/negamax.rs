//! Score games where each player collects points: the mover's lead, and the best move.
//!
//! Each player wants to finish as far ahead as possible. The lead of the player to move is the
//! best, over the moves, of the move's gain minus the opponent's lead afterwards; with no move it
//! is 0. If the points add up to a known total, the first player gets `(total + lead) / 2`.
//! The rules may run more than once on a position, and must list the same moves each time.
//! Where the players have different moves or aims, use [`minimax`](crate::minimax).
//!
//! Time is linear in the moves of the positions reached, and memory in those positions.
//! Leads are kept between calls. Nothing recurses, so a game may be millions of moves deep.
//!
//! ```
//! use games::negamax::Negamax;
//!
//! // Take the number at either end of a row.
//! let row = [4, 5, 1, 3];
//! let mut game = Negamax::new(|&(from, to): &(usize, usize), moves| {
//!     if from < to {
//!         moves.to((from + 1, to), row[from]);
//!         moves.to((from, to - 1), row[to - 1]);
//!     }
//! });
//! assert_eq!(game.lead(&(0, 4)), 3);
//! assert_eq!(game.best_move(&(0, 4)), Some((0, 3)));
//! ```
//!
//! # Panics
//! If a position can follow itself: such games are for `games::retrograde`.
//! If the lead after any move lies outside `-i64::MAX..=i64::MAX`.
#![doc(alias = "负极大值搜索", alias = "博弈DP")]

use super::memo::{Hashed, Memo, Numbered};
use super::score::{Choice, Gain, ScoreSearch, Stored};
use std::hash::Hash;

/// Finds the mover's lead and best move from a closure that lists each position's moves.
pub struct Negamax<P, R, M = Hashed<P, Stored>> {
    rules: R,
    search: ScoreSearch<P, M>,
}

/// Takes the moves of one position from the rules.
pub struct Moves<'a, 'b, P, M = Hashed<P, Stored>>(&'a mut Choice<'b, P, M>);

impl<P: Clone, M: Memo<P, Stored>> Moves<'_, '_, P, M> {
    /// A move to `next` that gives the mover `gain` points.
    #[inline(always)]
    pub fn to(&mut self, next: P, gain: i64) {
        self.0.offer(next, Gain::new(gain, false));
    }

    /// Like `to`, but the same player moves again.
    #[inline(always)]
    pub fn again(&mut self, next: P, gain: i64) {
        self.0.offer(next, Gain::new(gain, true));
    }

    /// A move that gives the mover `gain` points and ends the game.
    #[inline(always)]
    pub fn end(&mut self, gain: i64) {
        self.0.consider(Some(gain), None);
    }
}

impl<P: Clone + Hash + Eq, R: FnMut(&P, &mut Moves<P>)> Negamax<P, R> {
    /// A solver for any hashable position.
    pub fn new(rules: R) -> Self {
        Self { rules, search: ScoreSearch::new(Hashed::new()) }
    }
}

impl<P: Clone, N, R> Negamax<P, R, Numbered<N, Stored>>
where
    N: Fn(&P) -> usize,
    R: FnMut(&P, &mut Moves<P, Numbered<N, Stored>>),
{
    /// A faster solver, for positions that `number` maps to distinct small numbers, below 2^30.
    pub fn numbered(number: N, rules: R) -> Self {
        Self { rules, search: ScoreSearch::new(Numbered::new(number)) }
    }
}

impl<P: Clone, R: FnMut(&P, &mut Moves<P, M>), M: Memo<P, Stored>> Negamax<P, R, M> {
    /// The points of the player to move minus the opponent's, with best play.
    pub fn lead(&mut self, position: &P) -> i64 {
        self.search.score(position, |position, choice| (self.rules)(position, &mut Moves(choice)))
    }

    /// Where the first best move leads, or `None` if best play ends the game here.
    pub fn best_move(&mut self, position: &P) -> Option<P> {
        self.search
            .best_move(position, |position, choice| (self.rules)(position, &mut Moves(choice)))
    }
}
