//! Subtraction games: a move takes from one heap a number of items that is in a given set.
//!
//! Whoever cannot move loses. A heap loses if no move leads to a lost heap, which a sieve finds for
//! 64 heaps at a time: that is [`win_table`]. With `k` moves up to `t`, a sieve of `n` heaps costs
//! O(nk / 64), or O(min(k, t / 64)) for each lost heap if that is less.
//!
//! [`game`] gives Grundy values, for several heaps. The same sieve, run on the heaps that remain,
//! finds those of value 1, then 2, and so on. Where moves are few and values small, bit masks of
//! the values are quicker, at O(nk) with vectors. For an infinite set, such as the squares, pass
//! the members up to the largest heap. Periods and huge heaps: see [`heap_game`](crate::heap_game).
//!
//! ```
//! use games::subtraction;
//!
//! let wins = subtraction::win_table((1..=10).map(|root| root * root), 100);
//! assert!(wins[94] && !wins[95]);
//!
//! let mut game = subtraction::game([2, 3]);
//! assert!(game.values(5).eq([0, 0, 1, 1, 2, 0]));
//! assert_eq!(game.winning_move(&[4]).unwrap().take, 3);
//! assert!(!game.first_wins(&[u64::MAX, 7, 8])); // through the period, 5
//! ```
#![doc(alias = "减法游戏")]

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod masks;
mod sieve;

use crate::heap_game::{HeapGame, MAX_TABULATED, Rule, Table};
use sieve::{PAD, Sieve};

/// The game in which a move takes one of `moves` items. Their order and repeats do not matter.
///
/// # Panics
/// If a move takes 0 items.
pub fn game(moves: impl IntoIterator<Item = u64>) -> HeapGame {
    let moves = sorted(moves);
    let leaves = Rule::NOTHING | Rule::ONE_HEAP;
    let rules = moves.iter().map(|&take| Rule { take, leaves }).collect();
    let moves = usable(&moves, MAX_TABULATED);
    HeapGame::new(rules, Box::new(move |_, table, len| extend(&moves, table, len)))
}

/// Who wins each of the heaps `0..=last`, where a move takes one of `moves` items. A bit a heap.
///
/// # Panics
/// If a move takes 0 items, or `last` is above [`MAX_TABULATED`].
pub fn win_table(moves: impl IntoIterator<Item = u64>, last: u64) -> WinTable {
    assert!(last <= MAX_TABULATED, "heap {last} is too large for a table");
    let moves = usable(&sorted(moves), last);
    let sieve = Sieve::new(&moves);
    let words = PAD + last as usize / 64 + 1;
    let mut lost = Vec::with_capacity(words);
    lost.resize(PAD, 0);
    while lost.len() < words {
        // Steps that double let the sieve see how dense the lost heaps are.
        let known = lost.len();
        lost.resize(words.min(2 * known), !0);
        sieve.run(&mut lost, known);
    }
    WinTable { lost, last }
}

/// Who wins a single heap of a subtraction game: `table[heap]` is `table.first_wins(heap)`.
pub struct WinTable {
    lost: Vec<u64>,
    last: u64,
}

impl WinTable {
    /// Whether the player to move wins. O(1).
    ///
    /// # Panics
    /// If the heap is past the table's last.
    #[inline]
    pub fn first_wins(&self, heap: u64) -> bool {
        assert!(heap <= self.last, "heap {heap} is past the table's last, {}", self.last);
        self.lost[PAD + heap as usize / 64] >> (heap % 64) & 1 == 0
    }

    /// Whether the player to move wins, for each heap from 0.
    pub fn iter(&self) -> impl Iterator<Item = bool> + '_ {
        (0..self.last + 1).map(|heap| self.first_wins(heap))
    }
}

impl std::ops::Index<u64> for WinTable {
    type Output = bool;

    #[inline]
    fn index(&self, heap: u64) -> &bool {
        if self.first_wins(heap) { &true } else { &false }
    }
}

fn sorted(moves: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut moves: Vec<u64> = moves.into_iter().collect();
    moves.sort_unstable();
    moves.dedup();
    assert!(moves.first() != Some(&0), "a move that takes 0 items never ends the game");
    moves
}

/// The moves that a heap up to `last`, which a table can hold, is large enough for.
fn usable(moves: &[u64], last: u64) -> Vec<u32> {
    moves[..moves.partition_point(|&take| take <= last)].iter().map(|&take| take as u32).collect()
}

/// Adds whole words of heaps, each stretch by the method that suits the values before it.
fn extend(moves: &[u32], table: &mut Table, len: usize) {
    let largest = moves.last().map_or(0, |&take| take as usize);
    table.reserve(len);
    while table.len() < len {
        let start = table.len();
        let history = start.min(largest.next_multiple_of(64));
        // Reading the history back must not outweigh the stretch, which should stay in the cache.
        let stretch = |most: usize| (len - start).max(history / 8).min(most).next_multiple_of(64);
        let recent = &table.low[start.saturating_sub(256)..];
        let count_from = |least: u16| recent.iter().filter(|&&value| value >= least).count();
        let short = stretch((4 * history).min(len / 16).max(1 << 12));
        // Masks take several bytes a heap of the history, and many moves do better in the sieve.
        let few_moves = moves.get(512).map_or(true, |&take| take as usize >= start + short);
        let masks_fit = few_moves && history <= (len / 32).max(1 << 14);
        // A mask need only be wide enough for nearly all the values.
        if masks_fit && count_from(32) <= 8 {
            masks::extend::<u32>(moves, table, history, short);
        } else if masks_fit && count_from(64) <= 32 {
            masks::extend::<u64>(moves, table, history, short);
        } else {
            sieve_values(moves, table, history, stretch((8 * history).max(1 << 18)));
        }
    }
}

/// Adds `count` heaps a value at a time. No move reaches further back than `history`.
fn sieve_values(moves: &[u32], table: &mut Table, history: usize, count: usize) {
    let start = table.len();
    let sieve =
        Sieve::new(&moves[..moves.partition_point(|&take| (take as usize) < start + count)]);
    table.grow(count);
    // Very many values come in long rising runs, so most words of the history are quickly passed over.
    let span = |first: usize| {
        let values = || (first..first + 64).map(|heap| table.get(heap));
        (first, values().min().unwrap_or(0)..=values().max().unwrap_or(0))
    };
    let spans: Vec<_> = (start - history..start).step_by(64).map(span).collect();
    let (mut unvalued, mut layer, mut value) = (vec![!0; count / 64], Vec::new(), 0);
    while unvalued.iter().any(|&word| word != 0) {
        layer.clear();
        layer.resize(PAD, 0);
        layer.extend(spans.iter().map(|(first, span)| {
            if span.contains(&value) { table.matches(*first, value) } else { 0 }
        }));
        let known = layer.len();
        layer.extend_from_slice(&unvalued);
        sieve.run(&mut layer, known);
        for (word, (unvalued, &found)) in unvalued.iter_mut().zip(&layer[known..]).enumerate() {
            *unvalued ^= found;
            sieve::ones(found).for_each(|bit| table.set(start + 64 * word + bit, value));
        }
        value += 1;
    }
}

/// Runs `work`, which must be inlined with all it calls, compiled for the widest vectors at hand.
#[inline(always)]
fn vectorised(work: impl FnOnce()) {
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    let Err(work) = avx2::run(work) else { return };
    work();
}
