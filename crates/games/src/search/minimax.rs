//! Score games where one player raises a score and the other lowers it, each with their own moves.
//!
//! The rules are told whose turn it is, and the solver keeps the two players' values apart.
//! A position is worth the greatest, for [`Player::Max`], or the least, for [`Player::Min`], of a
//! move's gain plus the worth of the position it reaches; with no move it is worth 0.
//! The rules may run more than once on a position, and must list the same moves each time.
//! Where both players have the same moves and collect points, [`negamax`](crate::negamax) does
//! half the work.
//!
//! Time is linear in the moves of the positions reached, and memory in those positions.
//! Scores are kept between calls. Nothing recurses, so a game may be millions of moves deep.
//!
//! ```
//! use games::minimax::{Minimax, Player};
//!
//! // Max drops one number from an end of a row, Min one or two. The last one left is the score.
//! let row = [3, 9, 4, 7, 5];
//! let mut game = Minimax::new(|&(first, last): &(usize, usize), player, moves| {
//!     if first == last {
//!         moves.end(row[first]);
//!     }
//!     let most = if player == Player::Max { 1 } else { 2 };
//!     for drop in 1..=(last - first).min(most) {
//!         moves.to((first + drop, last), 0);
//!         moves.to((first, last - drop), 0);
//!     }
//! });
//! assert_eq!(game.score(&(0, 4), Player::Max), 4);
//! assert_eq!(game.best_move(&(0, 4), Player::Max), Some((1, 4)));
//! ```
//!
//! # Panics
//! If a position can follow itself with the same player to move: such games are for
//! `games::retrograde`. If a gain, or the score after any move, lies outside `-i64::MAX..=i64::MAX`.
#![doc(alias = "极大极小搜索", alias = "对抗搜索")]

use super::memo::{Hashed, Memo, Numbered, Numbering};
use super::score::{Choice, Gain, OVERFLOW, ScoreSearch, Stored};
use std::hash::Hash;

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants the score high.
    Max,
    /// Wants the score low.
    Min,
}

impl Player {
    /// The other player.
    pub fn opponent(self) -> Self {
        if self == Self::Max { Self::Min } else { Self::Max }
    }

    /// Turns a score into what this player wants high, and back.
    fn sign(self) -> i64 {
        if self == Self::Max { 1 } else { -1 }
    }
}

/// Finds the score and the best move from a closure that lists each player's moves.
pub struct Minimax<P, R, M = Hashed<(P, Player), Stored>> {
    rules: R,
    search: ScoreSearch<(P, Player), M>,
}

/// Takes the moves of one player in one position from the rules.
pub struct Moves<'a, 'b, P, M = Hashed<(P, Player), Stored>> {
    choice: &'a mut Choice<'b, (P, Player), M>,
    player: Player,
}

impl<P: Clone, M: Memo<(P, Player), Stored>> Moves<'_, '_, P, M> {
    /// A move to `next` that adds `gain` to the score, whoever makes it.
    #[inline(always)]
    pub fn to(&mut self, next: P, gain: i64) {
        let points = self.to_mover(gain);
        self.choice.offer((next, self.player.opponent()), Gain::new(points, false));
    }

    /// Like `to`, but the same player moves again.
    #[inline(always)]
    pub fn again(&mut self, next: P, gain: i64) {
        let points = self.to_mover(gain);
        self.choice.offer((next, self.player), Gain::new(points, true));
    }

    /// A move that adds `gain` to the score and ends the game.
    #[inline(always)]
    pub fn end(&mut self, gain: i64) {
        self.choice.consider(Some(self.to_mover(gain)), None);
    }

    #[inline(always)]
    fn to_mover(&self, gain: i64) -> i64 {
        gain.checked_mul(self.player.sign()).expect(OVERFLOW)
    }
}

impl<P: Clone + Hash + Eq, R: FnMut(&P, Player, &mut Moves<P>)> Minimax<P, R> {
    /// A solver for any hashable position.
    pub fn new(rules: R) -> Self {
        Self { rules, search: ScoreSearch::new(Hashed::new()) }
    }
}

impl<P: Clone, N, R> Minimax<P, R, Numbered<EachPlayer<N>, Stored>>
where
    N: Fn(&P) -> usize,
    R: FnMut(&P, Player, &mut Moves<P, Numbered<EachPlayer<N>, Stored>>),
{
    /// A faster solver, for positions that `number` maps to distinct small numbers, below 2^29.
    pub fn numbered(number: N, rules: R) -> Self {
        Self { rules, search: ScoreSearch::new(Numbered::new(EachPlayer(number))) }
    }
}

/// Gives each of the caller's numbers two slots, one for each player.
pub struct EachPlayer<N>(N);

impl<P, N: Fn(&P) -> usize> Numbering<(P, Player)> for EachPlayer<N> {
    #[inline(always)]
    fn number(&self, (position, player): &(P, Player)) -> usize {
        self.0(position).saturating_mul(2) | *player as usize
    }
}

impl<P, R, M> Minimax<P, R, M>
where
    P: Clone,
    R: FnMut(&P, Player, &mut Moves<P, M>),
    M: Memo<(P, Player), Stored>,
{
    /// The score with best play, when `player` is to move.
    pub fn score(&mut self, position: &P, player: Player) -> i64 {
        let turn = (position.clone(), player);
        player.sign()
            * self.search.score(&turn, |(position, player), choice| {
                (self.rules)(position, *player, &mut Moves { choice, player: *player })
            })
    }

    /// Where the first best move of `player` leads, or `None` if best play ends the game here.
    pub fn best_move(&mut self, position: &P, player: Player) -> Option<P> {
        let turn = (position.clone(), player);
        self.search
            .best_move(&turn, |(position, player), choice| {
                (self.rules)(position, *player, &mut Moves { choice, player: *player })
            })
            .map(|(next, _)| next)
    }
}
