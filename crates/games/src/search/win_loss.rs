//! Win or loss of any game from its rules, in normal or misère play.
//!
//! A position wins if some move leaves a lost one. The search tries moves in the order of the
//! rules and stops at the first that wins, so it often visits far fewer positions than Grundy
//! values need: list promising moves first. If the players have different moves, make the mover
//! part of the position. The rules may run more than once on a position, and must list the same
//! moves each time.
//!
//! Time is at most linear in the moves of the positions reached, and memory in those positions.
//! Verdicts are kept between calls. Nothing recurses, so a game may be millions of moves deep.
//!
//! ```
//! use games::win_loss::WinLoss;
//!
//! // Take 1, 3 or 4 items.
//! let mut game = WinLoss::new(|&heap: &u32, moves| {
//!     moves.extend([1, 3, 4].into_iter().filter_map(|take| heap.checked_sub(take)));
//! });
//! assert!(!game.first_wins(&7));
//! assert_eq!(game.winning_move(&10), Some(9));
//! assert!(game.misere().first_wins(&7));
//! ```
//!
//! # Panics
//! If the search meets a position that follows itself. Such games are for `games::retrograde`.
#![doc(alias = "必胜态", alias = "必败态")]

use super::engine::{Probe, Search};
use super::memo::{Hashed, Memo, Numbered};
use super::note::Note;
use std::hash::Hash;

/// Finds who wins, and how, from a closure that lists each position's moves.
pub struct WinLoss<P, R, M = Hashed<P, bool>> {
    rules: R,
    search: Search<P, M, bool, Try>,
    misere: bool,
}

/// A move that wins if it leaves a lost position.
#[derive(Clone, Copy, Default)]
struct Try;

impl Note<bool> for Try {
    type Tally = bool;

    #[inline(always)]
    fn merge(self, wins: &mut bool, opponent_wins: bool) -> bool {
        *wins = !opponent_wins;
        *wins
    }

    #[inline(always)]
    fn value(wins: bool) -> Option<bool> {
        Some(wins)
    }
}

/// Takes the moves of one position from the rules.
pub struct Moves<'a, P, M = Hashed<P, bool>> {
    probe: Probe<'a, P, M, Try>,
    won: bool,
    stuck: bool,
    /// Where the moves go when they are wanted themselves, not their verdicts.
    list: Option<&'a mut Vec<P>>,
}

impl<P, M: Memo<P, bool>> Moves<'_, P, M> {
    /// A move to `next`.
    #[inline(always)]
    pub fn to(&mut self, next: P) {
        self.stuck = false;
        if let Some(list) = &mut self.list {
            list.push(next);
        } else if !self.won && self.probe.get(next, Try) == Some(false) {
            self.won = true;
        }
    }

    /// A move to each of `positions`. Once one is known to win, the rest are never made.
    #[inline(always)]
    pub fn extend(&mut self, positions: impl IntoIterator<Item = P>) {
        for next in positions {
            self.to(next);
            if self.won {
                break;
            }
        }
    }

    /// The player to move can win on the spot, in either kind of play.
    pub fn win(&mut self) {
        self.won |= self.list.is_none();
    }

    /// The player to move can lose on the spot, and must if there is no other move.
    pub fn lose(&mut self) {
        self.stuck = false;
    }
}

impl<P: Clone + Hash + Eq, R: FnMut(&P, &mut Moves<P>)> WinLoss<P, R> {
    /// A solver for any hashable position. Whoever cannot move loses.
    pub fn new(rules: R) -> Self {
        Self { rules, search: Search::new(Hashed::new()), misere: false }
    }
}

impl<P: Clone, N, R> WinLoss<P, R, Numbered<N, bool>>
where
    N: Fn(&P) -> usize,
    R: FnMut(&P, &mut Moves<P, Numbered<N, bool>>),
{
    /// A faster solver, for positions that `number` maps to distinct small numbers, below 2^30.
    pub fn numbered(number: N, rules: R) -> Self {
        Self { rules, search: Search::new(Numbered::new(number)), misere: false }
    }
}

impl<P: Clone, R: FnMut(&P, &mut Moves<P, M>), M: Memo<P, bool>> WinLoss<P, R, M> {
    /// The same game in misère play: whoever cannot move wins.
    #[must_use]
    pub fn misere(mut self) -> Self {
        self.search.clear();
        Self { misere: true, ..self }
    }

    /// Whether the player to move wins.
    pub fn first_wins(&mut self, position: &P) -> bool {
        let Self { rules, search, misere } = self;
        search.solve(position, |position, probe| {
            let mut moves = Moves { probe, won: false, stuck: true, list: None };
            rules(position, &mut moves);
            if moves.won {
                moves.probe.settle();
            }
            moves.won || moves.stuck && *misere
        })
    }

    /// The first lost position that a move reaches. A win on the spot reaches none.
    pub fn winning_move(&mut self, position: &P) -> Option<P> {
        self.moves(position).into_iter().find(|next| !self.first_wins(next))
    }

    /// All lost positions that a move reaches, in the order of the rules.
    pub fn winning_moves(&mut self, position: &P) -> Vec<P> {
        self.moves(position).into_iter().filter(|next| !self.first_wins(next)).collect()
    }

    fn moves(&mut self, position: &P) -> Vec<P> {
        let mut list = Vec::new();
        let probe = self.search.probe();
        (self.rules)(
            position,
            &mut Moves { probe, won: false, stuck: true, list: Some(&mut list) },
        );
        list
    }
}
