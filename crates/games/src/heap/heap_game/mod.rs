//! Values, proved periods and winning moves of a subtraction game, an octal game or Grundy's game.
//!
//! [`subtraction::game`](crate::subtraction::game), [`octal::game`](crate::octal::game) and
//! [`grundys_game::game`](crate::grundys_game::game) each give a [`HeapGame`]. It tabulates Grundy
//! values as far as it is asked and keeps them, at 2 bytes a heap, or 4 if they pass 65535. A move
//! is made in one heap, so by the Sprague-Grundy theorem several heaps lose exactly when their
//! values xor to 0.
//!
//! A period is reported only once it is proved. If no move splits a heap and none takes more than
//! `t` items, a value follows from the `t` before it, so `t` values that recur prove it. With
//! splitting, Guy and Smith's theorem does: a period `p` from heap `e >= 1` that lasts for the
//! first `2e + 2p + t` heaps lasts for ever, since the larger part of any later split is periodic.
//!
//! ```
//! use games::heap_game::Move;
//! use games::period::Period;
//!
//! let mut game = games::octal::kayles();
//! assert!(game.values(5).eq([0, 1, 2, 3, 1, 4]));
//! assert_eq!(game.period(100), None);
//! assert_eq!(game.period(1000), Some(Period { preperiod: 71, length: 12 }));
//! assert_eq!(game.grundy(u64::MAX), 8);
//! assert_eq!(game.winning_move(&[5, 1]), Some(Move { pile: 0, take: 1, parts: [0, 4] }));
//! ```
//!
//! # Panics
//! A heap above [`MAX_TABULATED`] can only be valued through a period. If none is proved yet, the
//! first 65536 heaps are searched, and failing that the call panics. A game with `k` moves that
//! never split is searched further: to heap 2^28 / `k`, and 2^24 at most. [`HeapGame::period`]
//! searches as far as you choose.

mod rules;
mod table;

use crate::period::Period;
pub(crate) use rules::Rule;
pub(crate) use table::Table;

/// The largest heap that a table holds.
pub const MAX_TABULATED: u64 = 1_000_000_000;

/// A move: take `take` items from the heap at index `pile`, and leave `parts` in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the heap.
    pub pile: usize,
    /// How many items leave the game.
    pub take: u64,
    /// What stays, the smaller part first. That one is empty unless the move splits the heap.
    pub parts: [u64; 2],
}

/// Makes a table at least so long.
type Extend = Box<dyn FnMut(&[Rule], &mut Table, usize) + Send + Sync>;

/// A game on heaps, with the Grundy values found so far.
///
/// # Panics
/// Its methods panic on a heap above [`MAX_TABULATED`] unless a period is proved.
pub struct HeapGame {
    /// In rising order of what they take.
    rules: Vec<Rule>,
    /// Whether any move splits a heap.
    splits: bool,
    extend: Extend,
    table: Table,
    period: Option<Period>,
    /// The length of the table when a period was last looked for.
    searched: usize,
}

impl HeapGame {
    pub(crate) fn new(rules: Vec<Rule>, extend: Extend) -> Self {
        let splits = rules.iter().any(|rule| rule.has(Rule::TWO_HEAPS));
        Self { rules, splits, extend, table: Table::default(), period: None, searched: 0 }
    }

    /// The Grundy value of one heap. O(1) once the table or a period covers it.
    #[inline]
    pub fn grundy(&mut self, heap: u64) -> u64 {
        self.cover(heap);
        self.value(heap)
    }

    /// The Grundy values of the heaps `0..=last`.
    ///
    /// The work is done before it returns and is kept, so a long table can be grown in steps.
    pub fn values(&mut self, last: u64) -> impl Iterator<Item = u64> + '_ {
        self.cover(last);
        (0..=last).map(|heap| self.value(heap))
    }

    /// The least period and preperiod of the values, if the heaps up to `last`, or those
    /// tabulated before, prove one.
    ///
    /// The search stops soon after a proof is in reach, and at [`MAX_TABULATED`] at the latest.
    /// For Grundy's game the answer is always `None`.
    pub fn period(&mut self, last: u64) -> Option<Period> {
        let len = last.min(MAX_TABULATED) as usize + 1;
        if rules::proof_window(&self.rules, len).is_some() {
            self.tabulate(len);
        }
        self.look_for_period();
        self.period
    }

    /// Whether the player to move wins on these heaps.
    pub fn first_wins(&mut self, heaps: &[u64]) -> bool {
        self.xor(heaps) != 0
    }

    /// The first of the [`winning_moves`](Self::winning_moves).
    pub fn winning_move(&mut self, heaps: &[u64]) -> Option<Move> {
        self.winning_moves(heaps).next()
    }

    /// All winning moves, lazily, in order of pile, then of items taken, then of the smaller part.
    pub fn winning_moves<'a>(&'a mut self, heaps: &'a [u64]) -> impl Iterator<Item = Move> + 'a {
        let xor = self.xor(heaps);
        let game = &*self;
        let piles = if xor == 0 { &[] } else { heaps };
        piles.iter().enumerate().flat_map(move |(pile, &heap)| {
            let wanted = game.value(heap) ^ xor;
            game.rules.iter().take_while(move |rule| rule.take <= heap).flat_map(move |&rule| {
                let found = game.parts_worth(wanted, heap, rule);
                found.map(move |parts| Move { pile, take: rule.take, parts })
            })
        })
    }

    /// What `rule` can leave of `heap` that has the value `wanted`.
    fn parts_worth(
        &self,
        wanted: u64,
        heap: u64,
        rule: Rule,
    ) -> impl Iterator<Item = [u64; 2]> + '_ {
        let mut smaller = rule.smaller_parts(heap);
        std::iter::from_fn(move || {
            // Once both parts are periodic, a whole period without a find means there is no more.
            let patience = self.period.map_or(usize::MAX, |period| {
                (period.preperiod.saturating_sub(smaller.start) + period.length) as usize
            });
            let mut parts = smaller.by_ref().take(patience).map(|a| [a, heap - rule.take - a]);
            parts.find(|&[a, b]| self.value(a) ^ self.value(b) == wanted)
        })
    }

    fn xor(&mut self, heaps: &[u64]) -> u64 {
        if self.period.is_none() {
            self.cover(heaps.iter().copied().max().unwrap_or(0));
        }
        heaps.iter().fold(0, |xor, &heap| xor ^ self.value(heap))
    }

    /// The value of a heap that is covered.
    #[inline]
    fn value(&self, heap: u64) -> u64 {
        self.table.get(self.period.map_or(heap, |period| period.reduce(heap)) as usize) as u64
    }

    /// Makes the table or a period reach `heap`.
    #[inline]
    fn cover(&mut self, heap: u64) {
        if self.period.is_some() || heap < self.table.len() as u64 {
            return;
        }
        if heap <= MAX_TABULATED {
            return self.tabulate(heap as usize + 1);
        }
        // Without splits a heap costs a step for each move, so the search can afford more heaps.
        let affordable = if self.splits { 0 } else { (1 << 28) / self.rules.len().max(16) as u64 };
        assert!(
            self.period(affordable.max(0xffff)).is_some(),
            "heap {heap} is too large for a table, and no period is proved: see HeapGame::period"
        );
    }

    /// Grows the table to `len` values, unless a period turns up on the way.
    fn tabulate(&mut self, len: usize) {
        while self.period.is_none() && self.table.len() < len {
            if self.table.len() >= self.next_search() {
                self.look_for_period();
            }
            if self.period.is_none() {
                let step = len.min(self.next_search());
                (self.extend)(&self.rules, &mut self.table, step);
            }
        }
    }

    /// Looking for a period is cheap beside tabulating splits, but not beside subtraction.
    fn next_search(&self) -> usize {
        let growth = if self.splits { self.searched / 2 } else { self.searched.saturating_mul(3) };
        self.searched.saturating_add(growth).max(256)
    }

    fn look_for_period(&mut self) {
        let len = self.table.len();
        if self.period.is_some() || std::mem::replace(&mut self.searched, len) == len {
            return;
        }
        let Some(window) = rules::proof_window(&self.rules, len) else { return };
        let (value, low) = (|heap| self.table.get(heap) as u64, &self.table.low[1..]);
        let from_one = if self.table.high.is_empty() {
            Period::find(low.len(), window, |at| low[at].into())
        } else {
            Period::find(low.len(), window, |at| value(at + 1))
        };
        self.period = from_one.map(|Period { preperiod, length }| {
            let from_zero = preperiod == 0 && value(0) == value(length as usize);
            Period { preperiod: preperiod + u64::from(!from_zero), length }
        });
    }
}
