//! Grundy values of any impartial game, from its rules.
//!
//! Both players have the same moves, and whoever cannot move loses. The rules are a closure that
//! is given a position and lists its moves: [`Moves::to`] another position, or [`Moves::split`]
//! into parts that are then played side by side. It may run more than once on a position, and
//! must list the same moves each time.
//!
//! By the Sprague-Grundy theorem a position plays like a Nim pile whose size is the mex of its
//! moves' values, and parts side by side are worth the xor of theirs. Value 0 loses.
//!
//! Time is linear in the moves of the positions reached, and memory in those positions.
//! Values are kept between calls. Nothing recurses, so a game may be millions of moves deep.
//!
//! ```
//! use games::solver::Solver;
//!
//! // Grundy's game: split a heap into two unequal heaps.
//! let mut game = Solver::new(|&heap: &u32, moves| {
//!     for left in 1..heap.div_ceil(2) {
//!         moves.split([left, heap - left]);
//!     }
//! });
//! assert_eq!(game.grundy(&100), 2);
//! let best = game.sum(&[5, 9, 12]).winning_move().unwrap();
//! assert_eq!((best.part, best.becomes), (0, vec![1, 4]));
//! ```
//!
//! # Panics
//! If a position can follow itself. Such games are for `games::retrograde`.
#![doc(alias = "SG函数")]

use super::engine::{Probe, Search, Waiting};
use super::marks::{Marks, Window};
use super::memo::{Hashed, Memo, Numbered};
use super::note::{Note, Part};
use std::hash::Hash;
use std::num::NonZeroUsize;

/// A Grundy value plus one, so that an empty slot takes no extra room.
type Stored = NonZeroUsize;

impl Note<Stored> for Part {
    type Tally = Window;

    #[inline(always)]
    fn merge(self, window: &mut Window, reply: Stored) -> bool {
        match self {
            Self::Whole => window.mark(reply.get() - 1),
            // One part does not tell the value of a split. A full window brings a new attempt.
            Self::First | Self::Later => *window = Window::FULL,
        }
        false
    }

    #[inline(always)]
    fn value(window: Window) -> Option<Stored> {
        window.mex().map(|mex| Stored::MIN.saturating_add(mex))
    }

    #[inline(always)]
    fn arrange<P>(missed: &mut [(P, Self)], backwards: bool) {
        Self::arrange(missed, backwards);
    }
}

/// Finds Grundy values and winning moves from a closure that lists each position's moves.
pub struct Solver<P, R, M = Hashed<P, Stored>> {
    rules: R,
    search: Search<P, M, Stored, Part>,
    marks: Marks,
}

/// Takes the moves of one position from the rules.
pub struct Moves<'a, P, M = Hashed<P, Stored>> {
    probe: Probe<'a, P, M, Part>,
    marks: &'a mut [u8],
    stamp: u8,
    /// The marks, until there is a table for them.
    word: u64,
    /// Where the moves go when they are wanted themselves, not their values.
    list: Option<&'a mut Vec<Vec<P>>>,
}

impl<P, M: Memo<P, Stored>> Moves<'_, P, M> {
    /// A move to `next`.
    #[inline(always)]
    pub fn to(&mut self, next: P) {
        if let Some(list) = &mut self.list {
            record(list, [next]);
        } else if let Some(stored) = self.probe.get(next, Part::Whole) {
            self.mark(stored.get() - 1);
        }
    }

    /// A move to each of `positions`.
    #[inline(always)]
    pub fn extend(&mut self, positions: impl IntoIterator<Item = P>) {
        for next in positions {
            self.to(next);
        }
    }

    /// One move that leaves all of `parts`, side by side. With no parts it leaves nothing.
    #[inline(always)]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        if let Some(list) = &mut self.list {
            return record(list, parts);
        }
        let (mut xor, mut note) = (0, Part::First);
        for part in parts {
            xor ^= self.probe.get(part, note).map_or(0, |stored| stored.get() - 1);
            note = Part::Later;
        }
        self.mark(xor);
    }

    #[inline(always)]
    fn mark(&mut self, value: usize) {
        match self.marks.get_mut(value) {
            Some(byte) => *byte = self.stamp,
            None => self.word |= 1 << value,
        }
    }
}

/// Out of line, to keep the caller's loop over moves small.
#[cold]
#[inline(never)]
pub(super) fn record<P>(list: &mut Vec<Vec<P>>, parts: impl IntoIterator<Item = P>) {
    list.push(parts.into_iter().collect());
}

impl<P: Clone + Hash + Eq, R: FnMut(&P, &mut Moves<P>)> Solver<P, R> {
    /// A solver for any hashable position.
    pub fn new(rules: R) -> Self {
        Self { rules, search: Search::new(Hashed::new()), marks: Marks::default() }
    }
}

impl<P: Clone, N, R> Solver<P, R, Numbered<N, Stored>>
where
    N: Fn(&P) -> usize,
    R: FnMut(&P, &mut Moves<P, Numbered<N, Stored>>),
{
    /// A faster solver, for positions that `number` maps to distinct small numbers, below 2^30.
    pub fn numbered(number: N, rules: R) -> Self {
        Self { rules, search: Search::new(Numbered::new(number)), marks: Marks::default() }
    }
}

impl<P: Clone, R: FnMut(&P, &mut Moves<P, M>), M: Memo<P, Stored>> Solver<P, R, M> {
    /// As separate arguments these cannot overlap, so the loop over moves reloads none of them
    /// after marking a value. That makes it about twice as fast.
    #[inline(never)]
    fn run(
        rules: &mut R,
        position: &P,
        memo: &M,
        waiting: &mut Waiting<P, Part>,
        marks: &mut [u8],
        stamp: u8,
        list: Option<&mut Vec<Vec<P>>>,
    ) -> u64 {
        let mut moves = Moves { probe: Probe { memo, waiting }, marks, stamp, word: 0, list };
        rules(position, &mut moves);
        moves.word
    }

    /// The Grundy value of `position`.
    pub fn grundy(&mut self, position: &P) -> u64 {
        let Self { rules, search, marks } = self;
        let stored = search.solve(position, |position, probe| {
            marks.reset();
            let word = Self::run(
                rules,
                position,
                probe.memo,
                probe.waiting,
                &mut marks.bytes,
                marks.stamp,
                None,
            );
            marks.window(word, probe.is_complete())
        });
        stored.get() as u64 - 1
    }

    /// Whether the player to move wins.
    pub fn first_wins(&mut self, position: &P) -> bool {
        self.grundy(position) != 0
    }

    /// The parts that the first winning move leaves. A move made with `to` leaves one.
    pub fn winning_move(&mut self, position: &P) -> Option<Vec<P>> {
        self.winning_moves(position).into_iter().next()
    }

    /// The parts that each winning move leaves, in the order of the rules.
    pub fn winning_moves(&mut self, position: &P) -> Vec<Vec<P>> {
        self.moves_to(position, 0)
    }

    /// The moves whose parts are together worth `grundy`, in the order of the rules.
    pub fn moves_to(&mut self, position: &P, grundy: u64) -> Vec<Vec<P>> {
        self.choices(position, grundy).into_iter().map(|(_, parts)| parts).collect()
    }

    /// The same moves, each with its index among all the moves.
    fn choices(&mut self, position: &P, grundy: u64) -> Vec<(usize, Vec<P>)> {
        let mut list = Vec::new();
        let probe = self.search.probe();
        Self::run(
            &mut self.rules,
            position,
            probe.memo,
            probe.waiting,
            &mut [],
            0,
            Some(&mut list),
        );
        list.into_iter()
            .enumerate()
            .filter(|(_, parts)| self.sum(parts).grundy() == grundy)
            .collect()
    }

    /// The game of all `parts` side by side, where a move is made in one of them.
    pub fn sum<'a>(&'a mut self, parts: &'a [P]) -> Sum<'a, P, R, M> {
        let grundy = parts.iter().fold(0, |xor, part| xor ^ self.grundy(part));
        Sum { solver: self, parts, grundy }
    }
}

/// Positions side by side, from [`Solver::sum`].
pub struct Sum<'a, P, R, M> {
    solver: &'a mut Solver<P, R, M>,
    parts: &'a [P],
    grundy: u64,
}

/// A move in a sum: the position at index `part` gives way to those in `becomes`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<P> {
    /// The index of the part.
    pub part: usize,
    /// Which move it is: the index among those that the rules list for the part.
    pub choice: usize,
    /// What the move leaves of it.
    pub becomes: Vec<P>,
}

impl<P: Clone, R: FnMut(&P, &mut Moves<P, M>), M: Memo<P, Stored>> Sum<'_, P, R, M> {
    /// The Grundy value: the xor of the parts' values.
    pub fn grundy(&self) -> u64 {
        self.grundy
    }

    /// Whether the player to move wins.
    pub fn first_wins(&self) -> bool {
        self.grundy != 0
    }

    /// The first winning move on the earliest part that has one.
    pub fn winning_move(&mut self) -> Option<Move<P>> {
        (0..self.parts.len()).find_map(|part| self.winning_moves_on(part).next())
    }

    /// All winning moves, by part and then in the order of the rules.
    pub fn winning_moves(&mut self) -> Vec<Move<P>> {
        (0..self.parts.len()).flat_map(|part| self.winning_moves_on(part)).collect()
    }

    fn winning_moves_on(&mut self, part: usize) -> std::vec::IntoIter<Move<P>> {
        let mut moves = Vec::new();
        if self.first_wins() {
            let position = &self.parts[part];
            let wanted = self.grundy ^ self.solver.grundy(position);
            let found = self.solver.choices(position, wanted);
            moves.extend(found.into_iter().map(|(choice, becomes)| Move { part, choice, becomes }));
        }
        moves.into_iter()
    }
}
