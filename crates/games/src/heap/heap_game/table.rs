//! The Grundy values found so far.

use super::Rule;
use std::ops::Range;

/// Two bytes a heap, and two more only once some value needs them.
#[derive(Default)]
pub(crate) struct Table {
    /// The low half of each value.
    pub low: Vec<u16>,
    /// The high halves, as far as the last that is not 0.
    pub high: Vec<u16>,
}

impl Table {
    #[inline]
    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline]
    pub fn get(&self, heap: usize) -> usize {
        usize::from(self.low[heap]) | self.high.get(heap).map_or(0, |&high| usize::from(high) << 16)
    }

    /// The value of each option that `rule` gives `heap`.
    #[inline]
    pub fn options(&self, rule: Rule, heap: usize) -> impl Iterator<Item = usize> + '_ {
        let parts = rule.smaller_parts(heap as u64).map(|part| part as usize);
        parts.map(move |part| self.get(part) ^ self.get(heap - rule.take as usize - part))
    }

    /// The low halves of the values of `parts`, and in reverse of the heaps that add up with them to `rest`.
    #[inline]
    pub fn splits(&self, rest: usize, parts: Range<usize>) -> (&[u16], &[u16]) {
        (&self.low[parts.clone()], &self.low[rest + 1 - parts.end..rest + 1 - parts.start])
    }

    /// A bit for each of the 64 heaps from `first` that has this value.
    #[inline]
    pub fn matches(&self, first: usize, value: usize) -> u64 {
        let lows = &self.low[first..][..64];
        // Most words have no match, which this finds out with vectors.
        if !lows.iter().fold(false, |any, &low| any | (low == value as u16)) {
            return 0;
        }
        (0..64).fold(0, |bits, bit| bits | u64::from(self.get(first + bit) == value) << bit)
    }

    /// Makes room for `len` heaps. Growing by an eighth keeps small steps cheap and little to spare.
    pub fn reserve(&mut self, len: usize) {
        if len > self.low.capacity() {
            self.low.reserve_exact((len - self.len()).max(self.len() / 8));
        }
    }

    /// Adds `count` heaps, to be [`set`](Self::set).
    pub fn grow(&mut self, count: usize) {
        self.reserve(self.len() + count);
        self.low.resize(self.len() + count, 0);
    }

    /// Gives a heap its value, for the first time.
    #[inline]
    pub fn set(&mut self, heap: usize, value: usize) {
        self.low[heap] = value as u16;
        if value >> 16 != 0 {
            self.high.resize(self.high.len().max(heap + 1), 0);
            self.high[heap] = (value >> 16) as u16;
        }
    }

    #[inline]
    pub fn push(&mut self, value: usize) {
        self.low.push(0);
        self.set(self.len() - 1, value);
    }
}
