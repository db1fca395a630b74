//! Where a solver keeps its values: in a hash table, or by the caller's numbers.
//!
//! A solver's `new` picks [`Hashed`] and its `numbered` picks [`Numbered`].
//! These types need naming only in the signature of a function that takes a solver's `moves`.

use crate::hasher::Map;
use std::hash::Hash;

/// What is known of a position.
#[derive(Clone, Copy)]
pub enum Slot<V> {
    /// Nothing.
    Unseen,
    /// It waits for the values of positions after it.
    Open,
    /// Its value.
    Known(V),
}

/// A table from positions `P` to values `V`.
pub trait Memo<P, V> {
    /// What is known of `position`.
    fn get(&self, position: &P) -> Slot<V>;
    /// Replaces what is known of `position`.
    fn set(&mut self, position: P, slot: Slot<V>);
    /// Forgets every position.
    fn clear(&mut self);
}

/// Takes any hashable position. A look-up costs O(1) on average, whatever the input.
pub struct Hashed<P, V>(Map<P, Option<V>>);

impl<P, V> Hashed<P, V> {
    pub(crate) fn new() -> Self {
        Self(Map::default())
    }
}

impl<P: Hash + Eq, V: Copy> Memo<P, V> for Hashed<P, V> {
    #[inline(always)]
    fn get(&self, position: &P) -> Slot<V> {
        self.0.get(position).map_or(Slot::Unseen, |value| value.map_or(Slot::Open, Slot::Known))
    }

    #[inline]
    fn set(&mut self, position: P, slot: Slot<V>) {
        match slot {
            Slot::Unseen => self.0.remove(&position),
            Slot::Open => self.0.insert(position, None),
            Slot::Known(value) => self.0.insert(position, Some(value)),
        };
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

/// Maps positions to small numbers. Any closure `Fn(&P) -> usize` does.
pub trait Numbering<P> {
    /// The number of `position`.
    fn number(&self, position: &P) -> usize;
}

impl<P, N: Fn(&P) -> usize> Numbering<P> for N {
    #[inline(always)]
    fn number(&self, position: &P) -> usize {
        self(position)
    }
}

/// An array that grows to the largest number met. Positions with one number are one position.
///
/// # Panics
/// On a number of 2^30 or more, which would take gigabytes.
pub struct Numbered<N, V> {
    numbering: N,
    values: Vec<Option<V>>,
    /// A bit for each number, set while its position is open.
    open: Vec<u64>,
}

impl<N, V: Copy> Numbered<N, V> {
    pub(crate) fn new(numbering: N) -> Self {
        Self { numbering, values: Vec::new(), open: Vec::new() }
    }

    #[cold]
    fn make_room(&mut self, number: usize) {
        assert!(number < 1 << 30, "position numbers need over 2^30 slots: hash them with `new`");
        let words = number / 64 + 1;
        self.open.resize(words, 0);
        if self.values.is_empty() {
            // Unlike `resize`, this leaves pages untouched until a position needs them.
            self.values = vec![None; 64 * words];
        }
        self.values.resize(64 * words, None);
    }
}

impl<P, N: Numbering<P>, V: Copy> Memo<P, V> for Numbered<N, V> {
    #[inline(always)]
    fn get(&self, position: &P) -> Slot<V> {
        let number = self.numbering.number(position);
        match self.values.get(number) {
            Some(&Some(value)) => Slot::Known(value),
            Some(None) if self.open[number / 64] >> (number % 64) & 1 == 1 => Slot::Open,
            _ => Slot::Unseen,
        }
    }

    #[inline]
    fn set(&mut self, position: P, slot: Slot<V>) {
        let number = self.numbering.number(&position);
        if number >= self.values.len() {
            self.make_room(number);
        }
        match slot {
            Slot::Unseen => self.open[number / 64] &= !(1 << (number % 64)),
            Slot::Open => self.open[number / 64] |= 1 << (number % 64),
            Slot::Known(value) => self.values[number] = Some(value),
        }
    }

    fn clear(&mut self) {
        self.values.clear();
        self.open.clear();
    }
}
