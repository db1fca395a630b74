//! Values of hashable positions, in a chained hash table.
//!
//! Positions lie in the order the search met them, so those that it uses together tend to share
//! cache lines. A position's chain is the top bits of its digest times a secret odd factor. Two
//! digests then share a chain with chance at most 2 / chains, whatever they are, and positions in
//! a range or a grid usually spread more evenly than at random. An unlucky factor is replaced.

use super::Memo;
use crate::hasher::Keys;
use std::hash::Hash;

/// Ends a chain. No slot is this large.
const END: u32 = u32::MAX;
/// Up to this many entries stay in the cache anyway.
const CACHED_ENTRIES: usize = 1 << 14;

#[derive(Clone)]
struct Entry<P, V> {
    position: P,
    value: Option<V>,
    next: u32,
}

/// Takes any hashable position. A look-up costs O(1) on average, whatever the input.
#[derive(Clone)]
pub struct Hashed<P, V> {
    keys: Keys,
    /// The first slot of each chain. They are a power of two, and at least twice the entries.
    heads: Vec<u32>,
    /// Leaves as many bits of a product as number the chains.
    shift: u32,
    entries: Vec<Entry<P, V>>,
    /// How many other positions `enter` has passed since the keys were drawn.
    collisions: usize,
}

impl<P: Hash + Eq, V> Hashed<P, V> {
    pub(crate) fn new() -> Self {
        let (heads, entries) = (vec![END; 256], Vec::with_capacity(32));
        Self { keys: Keys::default(), heads, shift: 64 - 8, entries, collisions: 0 }
    }

    #[inline(always)]
    fn chain(&self, position: &P) -> usize {
        (self.keys.product(position) >> self.shift) as usize
    }

    /// Brings the first entry in the chain of each of `positions` into the cache.
    pub(crate) fn warm(&self, positions: &[P]) {
        if self.entries.len() > CACHED_ENTRIES {
            for position in positions {
                let slot = self.heads[self.chain(position)] as usize;
                std::hint::black_box(self.entries[slot.min(self.entries.len() - 1)].next);
            }
        }
    }

    /// Makes room for one more entry, and chains all of them anew with new keys.
    #[cold]
    fn rebuild(&mut self) {
        assert!(self.entries.len() < 1 << 31, "a solver holds at most 2^31 positions");
        let chains = (2 * self.entries.len() + 1).next_power_of_two().max(self.heads.len());
        self.heads.clear();
        self.heads.resize(chains, END);
        (self.keys, self.shift, self.collisions) = (Keys::default(), 64 - chains.ilog2(), 0);
        for slot in 0..self.entries.len() {
            let chain = self.chain(&self.entries[slot].position);
            self.entries[slot].next = std::mem::replace(&mut self.heads[chain], slot as u32);
        }
    }
}

impl<P: Clone + Hash + Eq, V: Copy> Memo<P, V> for Hashed<P, V> {
    #[inline(always)]
    fn find(&self, position: &P) -> Option<usize> {
        let mut slot = self.heads[self.chain(position)] as usize;
        loop {
            let entry = self.entries.get(slot)?;
            if entry.position == *position {
                return Some(slot);
            }
            slot = entry.next as usize;
        }
    }

    #[inline]
    fn enter(&mut self, position: &P) -> usize {
        let len = self.entries.len();
        // The collisions already paid for cover the cost of rebuilding.
        if len == self.heads.len() / 2 || self.collisions > len / 4 + 32 {
            self.rebuild();
        }
        let chain = self.chain(position);
        let next = self.heads[chain];
        let (mut slot, mut passed) = (next as usize, 0);
        while let Some(entry) = self.entries.get(slot) {
            if entry.position == *position {
                return slot;
            }
            (slot, passed) = (entry.next as usize, passed + 1);
        }
        self.collisions += passed;
        self.entries.push(Entry { position: position.clone(), value: None, next });
        self.heads[chain] = len as u32;
        len
    }

    #[inline(always)]
    fn get(&self, slot: usize) -> Option<V> {
        self.entries[slot].value
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, value: V) {
        self.entries[slot].value = Some(value);
    }

    fn clear(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.value = None);
    }
}
